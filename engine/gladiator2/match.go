package gladiator2

import (
	"iter"

	"github.com/gladcode-arena/gladcode/engine"
	"github.com/gladcode-arena/gladcode/engine/ground"
)

// match is one round. Every stage visits gladiators by start place, never by seat.
type match struct {
	rules *rules
	// tick is the tick in play, from 1.
	tick int
	// landed says that this tick's Land stage has been played, and decided that Decide has.
	landed, decided bool
	bySeat, byPlace []*gladiator

	// due are not busy in this tick, or have finished a wind-up.
	due group
	// windingUp await an effect. The ongoing are in the middle of a turn, a
	// moveForward or a charge.
	windingUp, ongoing group
	// acting have a part in this tick's Act stage. Next has yet to name the undecided.
	acting, undecided         group
	stunned, hidden, charging group
	// exposed did something in this tick that cuts invisibility short.
	exposed group
	// upgraded spent points in this Decide stage.
	upgraded group
	speaking group

	projectiles []projectile
	// hits and awards wait for the stage to settle.
	hits   []hit
	awards []award
	// attacks counts the attacks so far, which gives each its Ref.
	attacks int

	rowWriter engine.RowWriter
	ground.Floor
}

func (r *rules) NewMatch(lineup engine.Lineup) engine.Match {
	seats := len(lineup.Players)
	m := &match{
		rules:       r,
		tick:        1,
		bySeat:      make([]*gladiator, seats),
		byPlace:     make([]*gladiator, seats),
		projectiles: make([]projectile, 0, 2*seats),
		hits:        make([]hit, 0, 2*seats),
		awards:      make([]award, 0, 2*seats),
	}
	m.Bodies, m.Emit = make([]*ground.Body, seats), lineup.Emit
	for seat, player := range lineup.Players {
		g := me(player)
		g.startRound()
		g.match, g.Seat, g.Place = m, seat, lineup.Places[seat]
		g.random = engine.NewRand(lineup.Seed, "potions", g.Place)
		m.bySeat[seat], m.byPlace[g.Place], m.Bodies[g.Place] = g, g, &g.Body
	}
	for seat, start := range lineup.Starts {
		g := m.bySeat[seat]
		g.hp, g.ap = ground.StartPoints(start, g.hp, g.ap)
	}
	m.Start(r.Spawn, lineup)
	m.due = m.Alive
	return m
}

// each yields a group's gladiators in order of start place.
func (m *match) each(s group) iter.Seq[*gladiator] { return ground.Each(s, m.byPlace) }

// stages is one tick, after Land and Decide.
var stages = engine.Stages[match]{
	(*match).act,
	(*match).fly,
	(*match).recover,
}

// Next is the Decide stage. Its first call in a tick plays the Land stage, which
// Step cannot do: the last tick's frame is taken between the two.
func (m *match) Next() (seat int, ok bool) {
	if !m.landed {
		m.beginTick()
	}
	if m.undecided == 0 {
		return 0, false
	}
	g := m.byPlace[m.undecided.FirstPlace()]
	m.undecided &= m.undecided - 1
	return g.Seat, true
}

func (m *match) beginTick() {
	m.landed = true
	if finished := m.due & m.windingUp &^ m.stunned; finished != 0 {
		m.land(finished)
	}
	m.acting = m.due & m.Alive &^ m.stunned
	m.undecided = m.acting &^ m.ongoing
	if m.tick == 1 { // everyone idles
		m.undecided = 0
		m.reportSlots()
	}
}

// Forfeit leaves the body standing until Act settles, so that all decide on the same world.
func (m *match) Forfeit(seat int, cause string) {
	g := m.bySeat[seat]
	g.plan, g.Next = planIdle, g.Pos
	m.Doom(&g.Body, ground.Forfeited(cause))
}

func (m *match) Step() bool {
	if !m.landed {
		m.beginTick()
	}
	m.decided, m.upgraded = true, 0
	stages.Play(m)
	m.tick++
	m.landed, m.decided = false, false
	return m.Living() > 1
}

func (m *match) Living() int { return m.Alive.Count() }

func (m *match) Results() []engine.Result {
	results := make([]engine.Result, len(m.bySeat))
	for seat, g := range m.bySeat {
		results[seat] = engine.Result{DeathTick: g.deathTick, Cause: g.Fate.Cause, HP: g.hp, LastHP: g.lastHP, Damage: g.damageDealt}
	}
	return results
}

func (m *match) Verdict() engine.Verdict { return engine.Judge(m.Results(), m.tick-1) }
