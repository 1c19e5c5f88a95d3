package drill

import (
	"bytes"
	"slices"
	"strconv"

	"github.com/gladcode-arena/gladcode/engine"
	"github.com/gladcode-arena/gladcode/engine/ground"
	"github.com/gladcode-arena/gladcode/engine/message"
	"github.com/gladcode-arena/gladcode/replay"
	"github.com/gladcode-arena/gladcode/sandbox"
	"github.com/gladcode-arena/gladcode/tournament/arena"
)

// referee follows one round by what its log would hold: rows, events and prints. It
// stands in for the match, which it ends once the goals are settled. The program has seat 0.
type referee struct {
	engine.Match
	*goals
	attempt *Attempt
	layout  layout
	guest   *sandbox.Guest

	// tick is the tick in play, from 1.
	tick int
	// frame is room for a tick's rows, and columns says where x, y and hp stand in one.
	frame   []byte
	columns [3]int

	at engine.Vec
	hp float64
	// reached has the tick of each point so far. leg and nearest are the first and the least distance to the next.
	reached      []int
	leg, nearest float64
	// hit sums the hp lost by the hit events, and dropped by the rows. Each can fall short, so the larger counts:
	// events report burns up to a second late, and in a row healing can cancel a hit.
	hit, dropped float64
	// overLostTick is when more was lost than the goal allows.
	overLostTick int
	// firstUse has the tick on which each ability and attack was first used, by the What of its events.
	firstUse map[string]int
	printing printing

	rivalsLeft, lastFallTick int
	// leftToArena counts the rivals that the gas or sudden death took.
	leftToArena int
	deathTick   int
	crash       message.Message

	report Report
}

func newReferee(attempt *Attempt, round arena.Round, lineup *engine.Lineup) *referee {
	d := attempt.Drill
	r := &referee{
		goals: &d.goals, attempt: attempt, layout: d.layoutOf(round.Seed), guest: round.Fighters[0].Guest,
		tick: 1, rivalsLeft: len(d.Rivals), firstUse: map[string]int{},
	}
	r.printing = printing{answers: r.answers, numbers: r.layout.answers, tolerance: r.tolerance}
	const timeAndID = 2
	for i, name := range []string{"x", "y", "hp"} {
		r.columns[i] = timeAndID + d.Arena.Game.Log.Index(name)
	}
	log := lineup.Emit
	lineup.Starts, lineup.Emit = r.layout.starts, func(e engine.Event) {
		r.noteEvent(e)
		if log != nil {
			log(e)
		}
	}
	return r
}

func (r *referee) Watch(match engine.Match) engine.Match {
	r.Match, r.at, r.hp = match, match.Header().Starts[0], engine.Hundredths(match.Results()[0].HP)
	r.beginLeg()
	return r
}

func (r *referee) Hear(seat int, output []byte) {
	if seat == 0 {
		r.printing.hear(string(output), r.guest.Notes(), r.tick)
	}
}

func (r *referee) Forfeit(seat int, cause string) {
	if seat == 0 {
		r.crash = sandbox.ReadCause(cause)
		if r.printing.tick == r.tick { // the numbers of a traceback are no answer
			r.printing.wrong = ""
		}
	}
	r.Match.Forfeit(seat, cause)
}

func (r *referee) noteEvent(e engine.Event) {
	switch {
	case e.Kind == engine.EventDeath && e.ID == 0:
		r.deathTick = r.tick
	case e.Kind == engine.EventDeath:
		r.rivalsLeft, r.lastFallTick = r.rivalsLeft-1, r.tick
		if ownDoing := []string{engine.CauseForfeit, ground.WhatBurn, ground.Fireball.String()}; e.By == engine.Nobody && !slices.Contains(ownDoing, e.What) {
			r.leftToArena++
		}
	case e.ID != 0:
	case e.Kind == engine.EventHit:
		r.hit += e.Amount
	case (e.Kind == engine.EventAbility || e.Kind == engine.EventAttack) && r.firstUse[e.What] == 0:
		r.firstUse[e.What] = r.tick
	}
}

// Step ignores the game's own end, at one gladiator left. A drill ends when the program falls, time runs out or the goals are settled.
func (r *referee) Step() bool {
	r.Match.Step()
	r.readRow()
	if r.deathTick == 0 && r.tick < r.attempt.Drill.ticks && !r.settled() {
		r.tick++
		return true
	}
	r.report = r.judge()
	return false
}

// readRow takes the program's place and hp as the log has them, so that the viewer shows just what was judged.
func (r *referee) readRow() {
	if r.points == nil && r.mostLost == nil {
		return
	}
	r.frame = r.AppendFrame(r.frame[:0])
	var values [3]float64
	column := 0
	for field := range bytes.SplitSeq(r.frame, []byte("|")) {
		if i := slices.Index(r.columns[:], column); i >= 0 {
			values[i], _ = strconv.ParseFloat(string(field), 64) // the game wrote a number
		}
		if column++; column > slices.Max(r.columns[:]) {
			break
		}
	}
	if r.crash.IsZero() {
		r.dropped += max(r.hp-values[2], 0)
	}
	r.at, r.hp = engine.Vec{X: values[0], Y: values[1]}, values[2]
	if r.mostLost != nil && r.overLostTick == 0 && r.lost() > *r.mostLost {
		r.overLostTick = r.tick
	}
	for len(r.reached) < len(r.points) && r.toNextPoint() <= r.reach+ground.Slack {
		r.reached = append(r.reached, r.tick)
		r.beginLeg()
	}
	r.nearest = min(r.nearest, r.toNextPoint())
}

func (r *referee) lost() float64 { return engine.Hundredths(max(r.hit, r.dropped)) }

func (r *referee) beginLeg() { r.leg, r.nearest = r.toNextPoint(), r.toNextPoint() }

func (r *referee) toNextPoint() float64 {
	if len(r.reached) == len(r.points) {
		return 0
	}
	return r.layout.points[len(r.reached)].Sub(r.at).Len()
}

// settled reports whether everything that the program must achieve is achieved, or can no longer be.
func (r *referee) settled() bool {
	unused := func(a ability) bool { return r.firstUse[a.what] == 0 }
	return r.endsEarly() && !r.survive && len(r.reached) == len(r.points) && r.printing.settled() && !slices.ContainsFunc(r.use, unused) &&
		(r.rivalsLeft == 0 || !r.win && r.tick >= r.defeatTicks)
}

func (r *referee) Verdict() engine.Verdict {
	reason := engine.GoalsMissed
	if r.report.Passed {
		reason = engine.GoalsMet
	}
	return engine.Unfinished(reason, r.Results(), r.tick)
}

func (r *referee) About() *replay.Drill {
	about := &replay.Drill{Title: r.attempt.Drill.Title.Translations()}
	for i, point := range r.layout.points {
		logged := replay.DrillPoint{X: engine.Hundredths(point.X), Y: engine.Hundredths(point.Y)}
		if i < len(r.reached) {
			logged.Tick = r.reached[i]
		}
		about.Points, about.Reach = append(about.Points, logged), r.reach
	}
	for _, goal := range r.report.Goals {
		logged := replay.DrillGoal{Text: goal.Text.Translations(), Tick: goal.Tick, Visits: goal.Text.Key() == toVisit || goal.Text.Key() == toVisitOne}
		if !goal.Met {
			logged.Miss = goal.Miss.Translations()
		}
		about.Goals = append(about.Goals, logged)
	}
	return about
}
