package marines

import "github.com/gladcode-arena/gladcode/engine"

// match is one battle.
type match struct {
	rules *Rules
	emit  func(engine.Event)
	// The stages go by place, so that the order of listing decides nothing.
	bySeat, byPlace [sides]*Player
	// tick is the one in play, from 1.
	tick     int
	nextSeat int
	living   int
	// abandoned says that a player has left.
	abandoned bool

	// bullets and flares are in the air, oldest first.
	bullets []bullet
	flares  []flare
	shots   int

	rowWriter engine.RowWriter
}

// NewMatch implements engine.Rules.
func (r *Rules) NewMatch(lineup engine.Lineup) engine.Match {
	m := &match{rules: r, emit: lineup.Emit, tick: 1, living: sides}
	for seat, place := range lineup.Places {
		p, enemy := lineup.Players[seat].(*Player), lineup.Players[sides-1-seat].(*Player)
		p.deploy(m, seat, enemy, engine.NewRand(lineup.Seed, "start", place))
		m.bySeat[seat], m.byPlace[place] = p, p
	}
	return m
}

func (m *match) Next() (seat int, ok bool) {
	if m.nextSeat == sides {
		return 0, false
	}
	m.nextSeat++
	return m.nextSeat - 1, true
}

func (m *match) Forfeit(seat int, cause string) {
	m.bySeat[seat].forfeited, m.bySeat[seat].forfeitCause = true, cause
}

// Leave ends the battle with no winner: the tick in play is not played out.
func (m *match) Leave(seat int) {
	m.abandoned = true
	m.record(engine.Event{Kind: engine.EventAbandon, ID: seat * SquadSize})
}

func (m *match) Step() bool {
	for _, p := range m.byPlace {
		p.inbox.beginTick()
	}
	if !m.abandoned {
		stages.Play(m)
	}
	m.tick++
	m.nextSeat = 0
	return m.living == sides && !m.abandoned && m.tick <= m.rules.timeLimitTicks
}

func (m *match) Living() int { return m.living }

func (m *match) Results() []engine.Result {
	results := make([]engine.Result, sides)
	for seat, p := range m.bySeat {
		results[seat] = engine.Result{DeathTick: p.deathTick, HP: float64(p.hp()), Damage: float64(p.damage)}
		if p.deathTick != 0 {
			results[seat].Cause = p.lastDeathCause
		}
	}
	return results
}

func (m *match) Verdict() engine.Verdict {
	if m.abandoned {
		return engine.Unfinished(engine.Abandoned, m.Results(), m.tick-1)
	}
	return engine.Judge(m.Results(), m.tick-1)
}
