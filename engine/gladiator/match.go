package gladiator

import (
	"iter"

	"github.com/gladcode-arena/gladcode/engine"
	"github.com/gladcode-arena/gladcode/engine/ground"
)

// match is one round. Every stage visits gladiators by start place, never by seat.
type match struct {
	rules *rules
	// tick is the tick in play, from 1.
	tick            int
	bySeat, byPlace []*gladiator

	// free are neither busy nor stunned in this tick. Next has yet to name the undecided.
	free, undecided group
	// acted have their action logged for the last tick. The rest waited.
	acted group
	// hidden were invisible when the last tick ended.
	hidden            group
	charging, burning group
	// spared is whom sudden death left alone in the last tick, or nil.
	spared *gladiator

	projectiles []projectile
	hits        []hit
	// attacks counts the attacks so far, which gives each its Ref.
	attacks int

	rowWriter engine.RowWriter
	ground.Floor
}

// stages is one tick, after Decide.
var stages = engine.Stages[match]{
	(*match).act,
	(*match).closeRing,
	(*match).fly,
	(*match).hurt,
	(*match).recover,
	(*match).dieThenLevel,
}

func (m *match) Step() bool {
	stages.Play(m)
	m.beginTick()
	return m.Living() > 1
}

func (m *match) beginTick() {
	m.tick++
	m.endLostCharges()
	m.free &= m.Alive &^ m.charging
	m.undecided = m.free
}

// Next is the Decide stage.
func (m *match) Next() (seat int, ok bool) {
	if m.undecided == 0 {
		return 0, false
	}
	g := m.byPlace[m.undecided.FirstPlace()]
	m.undecided &= m.undecided - 1
	return g.Seat, true
}

// Forfeit leaves the body standing until the Die stage, so that all decide on the same world.
func (m *match) Forfeit(seat int, cause string) {
	g := m.bySeat[seat]
	g.order = noOrder
	m.Doom(&g.Body, ground.Forfeited(cause))
}

func (m *match) Living() int { return m.Alive.Count() }

func (m *match) Results() []engine.Result {
	results := make([]engine.Result, len(m.bySeat))
	for seat, g := range m.bySeat {
		results[seat] = engine.Result{DeathTick: g.deathTick, Cause: g.Fate.Cause, HP: g.hp, Damage: g.damageDealt, Spared: g == m.spared}
	}
	return results
}

func (m *match) Verdict() engine.Verdict { return engine.Judge(m.Results(), m.tick-1) }

func (r *rules) NewMatch(lineup engine.Lineup) engine.Match {
	seats := len(lineup.Players)
	m := &match{
		rules:       r,
		bySeat:      make([]*gladiator, seats),
		byPlace:     make([]*gladiator, seats),
		projectiles: make([]projectile, 0, seats),
		hits:        make([]hit, 0, 2*seats),
	}
	m.Bodies, m.Emit = make([]*ground.Body, seats), lineup.Emit
	burnShares := make([]burnShare, seats*seats)
	for seat, player := range lineup.Players {
		g := player.(*gladiator)
		g.round = round{match: m, Body: ground.Body{Seat: seat, Place: lineup.Places[seat]}, ap: g.maxAP, order: noOrder, burnShares: burnShares[seat*seats:][:seats]}
		m.bySeat[seat], m.byPlace[g.Place], m.Bodies[g.Place] = g, g, &g.Body
	}
	for seat, start := range lineup.Starts {
		g := m.bySeat[seat]
		g.hp, g.ap = ground.StartPoints(start, g.hp, g.ap)
	}
	m.Start(r.Spawn, lineup)
	m.free = m.Alive
	m.beginTick()
	return m
}

// each yields a group's gladiators in order of start place.
func (m *match) each(s group) iter.Seq[*gladiator] { return ground.Each(s, m.byPlace) }
