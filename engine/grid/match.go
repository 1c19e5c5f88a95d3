package grid

import (
	"slices"

	"github.com/gladcode-arena/gladcode/engine"
)

// Match is one match in play: an engine.Match, Joiner and Leaver. A tick is one
// turn of every bot, and what a bot does takes effect at once.
type Match struct {
	rules  *rules
	emit   func(engine.Event)
	watch  func(Change)
	random engine.Rand
	board  board
	// firstCells is the map before any bot played.
	firstCells []Cell
	// bots is by seat. order is by place, and drops the dead after each tick.
	bots, order []*bot
	// tick is the one in play, from 1, and played is how much of order has had it.
	tick, played int
	living       int
	attacks      int
	rowWriter    engine.RowWriter
}

func (r *rules) NewMatch(lineup engine.Lineup) engine.Match {
	seats := len(lineup.Players)
	m := &Match{
		rules: r, random: engine.NewRand(lineup.Seed, "grid"), board: newBoard(r.width, r.height),
		bots: make([]*bot, seats), order: make([]*bot, seats), tick: 1,
	}
	for range r.walls {
		m.board.set(m.board.pickEmpty(&m.random), Wall)
	}
	for seat, place := range lineup.Places {
		b := m.admit(lineup.Players[seat], seat)
		m.bots[seat], m.order[place] = b, b
	}
	for _, b := range m.order {
		m.enter(b)
	}
	m.refillPods()
	m.firstCells = slices.Clone(m.board.cells)
	// Only now, since the header has the first pods.
	m.emit = lineup.Emit
	return m
}

// admit makes a player forget any earlier match.
func (m *Match) admit(player engine.Player, seat int) *bot {
	b := player.(*bot)
	*b = bot{Identity: b.Identity, Levels: Levels{Energy: m.rules.startEnergy}, match: m, seat: seat}
	m.living++
	return b
}

func (m *Match) enter(b *bot) {
	b.start = m.board.pickEmpty(&m.random)
	m.stand(b, b.start)
}

func (m *Match) stand(b *bot, at Point) {
	b.at = at
	m.board.set(at, Bot)
	m.board.seats[m.board.index(at)] = uint16(b.seat)
}

func (m *Match) botAt(p Point) *bot { return m.bots[m.board.seats[m.board.index(p)]] }

// Join implements engine.Joiner. The newcomer takes a free cell, and plays last.
func (m *Match) Join(player engine.Player) (seat int, ok bool) {
	if len(m.bots) == maxSeats || m.board.count[Empty] == 0 {
		return 0, false
	}
	b := m.admit(player, len(m.bots))
	m.bots, m.order = append(m.bots, b), append(m.order, b)
	m.enter(b)
	m.record(engine.Event{Kind: eventJoin, ID: b.seat, At: b.at.vec()})
	m.announce(Joined, b)
	return b.seat, true
}

// Leave implements engine.Leaver. The bot dies, and the match goes on.
func (m *Match) Leave(seat int) { m.remove(m.bots[seat], engine.CauseDisconnect, "") }

// Forfeit implements engine.Match.
func (m *Match) Forfeit(seat int, cause string) { m.remove(m.bots[seat], engine.CauseForfeit, cause) }

func (m *Match) remove(b *bot, cause, why string) {
	if !b.dead() {
		m.kill(b, engine.Nobody, cause, why)
	}
}

// Next implements engine.Match. It passes over a bot that its upkeep kills.
func (m *Match) Next() (seat int, ok bool) {
	if m.played > 0 {
		turnStages.Play(m)
	}
	for m.played < len(m.order) {
		b := m.order[m.played]
		m.played++
		if !b.dead() {
			m.beginTurn(b)
		}
		if !b.dead() {
			return b.seat, true
		}
	}
	return 0, false
}

// turnStages follows each bot's turn. Were pods refilled only once a tick, the
// first to play would always scan a fuller map than the others.
var turnStages = engine.Stages[Match]{
	(*Match).closeTurn,
	(*Match).refillPods,
}

// stages is what is left of a tick when every bot has had its turn.
var stages = engine.Stages[Match]{
	(*Match).dropTheDead,
	(*Match).beginTick,
}

func (m *Match) closeTurn() { m.order[m.played-1].endTurn() }

func (m *Match) beginTick() { m.tick, m.played = m.tick+1, 0 }

func (m *Match) dropTheDead() {
	if m.living < len(m.order) {
		m.order = slices.DeleteFunc(m.order, (*bot).dead)
	}
}

// Step implements engine.Match.
func (m *Match) Step() bool {
	stages.Play(m)
	return m.living > 1 && m.tick <= m.rules.turnLimit
}

// Living implements engine.Match.
func (m *Match) Living() int { return m.living }

// Results implements engine.Match.
func (m *Match) Results() []engine.Result {
	results := make([]engine.Result, len(m.bots))
	for seat, b := range m.bots {
		results[seat] = engine.Result{DeathTick: b.deathTick, Cause: b.deathCause, HP: float64(b.Energy), Damage: float64(b.damage), Score: float64(b.Score)}
	}
	return results
}

// Verdict implements engine.Match.
func (m *Match) Verdict() engine.Verdict { return engine.Judge(m.Results(), m.tick-1) }
