package grid

import (
	"strconv"

	"github.com/gladcode-arena/gladcode/engine"
)

// Levels are a bot's four numbers, each from 0 to 65,535.
type Levels struct {
	Energy, Shield, Cloak, Score int
}

func raise(level *int, amount int) { *level = min(*level+amount, maxLevel) }

// lower takes up to amount from a level, and returns what it took.
func lower(level *int, amount int) int {
	taken := min(amount, *level)
	*level -= taken
	return taken
}

// bot is the game's engine.Player.
type bot struct {
	engine.Identity
	Levels
	// match is nil during setup.
	match     *Match
	seat      int
	start, at Point
	// turn counts the bot's own turns, from 1.
	turn int
	// mayScan and mayAct say what is left of its turn.
	mayScan, mayAct bool
	// action is the last that it took, on actionTick.
	action     action
	actionTick int
	// announced is what the match's watcher last heard of its levels.
	announced Levels

	damage     int
	deathTick  int
	deathCause string
}

func (b *bot) Profile() engine.Profile {
	return engine.Profile{Name: b.Name, HP: float64(b.Energy), Summary: "score " + strconv.Itoa(b.Score)}
}

func (b *bot) dead() bool { return b.deathTick != 0 }

// hiddenFrom reports whether the bot's cloak covers a scanner's square.
func (b *bot) hiddenFrom(scanner Point) bool {
	return b.Cloak > 0 && b.at.stepsTo(scanner) <= b.Cloak
}

// stepsTo is the distance on the axis where it is greater.
func (p Point) stepsTo(q Point) int { return max(p.X-q.X, q.X-p.X, p.Y-q.Y, q.Y-p.Y) }
