package grid

import (
	"iter"

	"github.com/gladcode-arena/gladcode/engine"
)

// Change is one thing that the network protocol tells a bot, its cockpit or a
// display.
type Change struct {
	Kind ChangeKind
	// State is that of the bot concerned, after the change. For a pod, Seat is
	// engine.Nobody and only At counts.
	State
	// From is the square that a bot Moved from.
	From Point
	// Direction and Distance, in cells to a bot or the outer wall, are a Shot's.
	Direction Direction
	Distance  int
	// Radius and Cells are what a bot Scanned. Cells is valid during the call.
	Radius int
	Cells  []Cell
}

// ChangeKind says what happened.
type ChangeKind uint8

// The kinds of change.
const (
	// Joined: a bot entered the running match.
	Joined ChangeKind = iota
	// TurnBegan: a bot paid its upkeep, and Next is about to name it.
	TurnBegan
	// LevelsChanged: any of a bot's Levels changed, other than by TurnBegan.
	LevelsChanged
	// ShieldChanged and CloakChanged each follow a LevelsChanged.
	ShieldChanged
	CloakChanged
	// Scanned follows the LevelsChanged of its cost.
	Scanned
	// Moved follows PodTaken, if there was a pod.
	Moved
	Shot
	// Died is the last change of a bot. The PodAdded of its remains follows.
	Died
	PodAdded
	PodTaken
)

// State is a bot as its cockpit shows it.
type State struct {
	Seat int
	// Turn counts the bot's own turns, from 1.
	Turn int
	At   Point
	Levels
}

// State returns a seat as it is now. A dead bot has no energy.
func (m *Match) State(seat int) State { return m.bots[seat].state() }

// Upcoming yields the bots that Next has yet to name in this tick, each as its
// turn will begin unless it is hit first.
func (m *Match) Upcoming() iter.Seq[State] {
	return func(yield func(State) bool) {
		for _, b := range m.order[m.played:] {
			state := b.state()
			state.Turn++
			state.Energy -= m.upkeep(b)
			raise(&state.Score, m.rules.turnScore)
			if state.Energy > 0 && !yield(state) {
				return
			}
		}
	}
}

// Map returns the map as it is now, row y = 0 first, with cloaked bots shown.
// The cells are the match's own: read them before it goes on.
func (m *Match) Map() (width, height int, cells []Cell) {
	return m.board.width, m.board.height, m.board.cells
}

// Watch has every later change reported, in order, as it happens.
func (m *Match) Watch(watcher func(Change)) {
	m.watch = watcher
	for _, b := range m.bots {
		b.announced = b.Levels
	}
}

func (b *bot) state() State { return State{Seat: b.seat, Turn: b.turn, At: b.at, Levels: b.Levels} }

func (m *Match) announce(kind ChangeKind, b *bot) {
	if m.watch != nil {
		m.send(b, Change{Kind: kind})
	}
}

func (m *Match) announceLevels(b *bot) {
	if m.watch == nil || b.dead() || b.Levels == b.announced {
		return
	}
	old := b.announced
	m.announce(LevelsChanged, b)
	if b.Shield != old.Shield {
		m.announce(ShieldChanged, b)
	}
	if b.Cloak != old.Cloak {
		m.announce(CloakChanged, b)
	}
}

func (m *Match) announceScan(b *bot, radius int, cells []Cell) {
	if m.watch != nil {
		m.announceLevels(b)
		m.send(b, Change{Kind: Scanned, Radius: radius, Cells: cells})
	}
}

func (m *Match) announceMove(b *bot, from Point) {
	if m.watch != nil {
		m.announceLevels(b)
		m.send(b, Change{Kind: Moved, From: from})
	}
}

func (m *Match) announceShot(b *bot, direction Direction, end Point) {
	if m.watch != nil {
		m.announceLevels(b)
		m.send(b, Change{Kind: Shot, Direction: direction, Distance: b.at.stepsTo(end)})
	}
}

func (m *Match) announceCell(kind ChangeKind, at Point) {
	if m.watch != nil {
		m.watch(Change{Kind: kind, State: State{Seat: engine.Nobody, At: at}})
	}
}

func (m *Match) send(b *bot, change Change) {
	change.State, b.announced = b.state(), b.Levels
	m.watch(change)
}
