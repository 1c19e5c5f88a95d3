package drill

import (
	"cmp"
	"fmt"
	"math"
	"strconv"

	"github.com/gladcode-arena/gladcode/engine"
	"github.com/gladcode-arena/gladcode/engine/message"
)

// judge gives the report of a round that has just ended.
func (r *referee) judge() Report {
	report := Report{Goals: r.judgeGoals()}
	var misses []message.Message
	for _, goal := range report.Goals {
		if goal.Met {
			report.Progress++
		} else {
			misses, report.Progress = append(misses, goal.Miss), report.Progress+min(max(goal.progress, 0), 1)
		}
	}
	if report.Passed = misses == nil; report.Passed {
		report.Progress = 1
		return report
	}
	report.Progress *= nearestMiss / float64(len(report.Goals))
	report.Miss = message.Join("; ", misses...)
	if !r.crash.IsZero() {
		report.Miss = misses[len(misses)-1]
	}
	return report
}

func (r *referee) judgeGoals() (goals []Goal) {
	if r.points != nil {
		goals = append(goals, r.judgeVisit())
	}
	if r.answers != nil {
		goals = append(goals, r.judgePrint())
	}
	if r.win {
		goals = append(goals, r.judgeWin())
	}
	if r.defeatTicks > 0 {
		goals = append(goals, r.judgeDefeat())
	}
	if r.survive {
		goals = append(goals, r.judgeSurvive())
	}
	if r.mostLost != nil {
		goals = append(goals, r.judgeLoss())
	}
	for _, a := range r.use {
		tick := r.firstUse[a.what]
		goals = append(goals, judged(toUse.With(a.function), tick > 0, cmp.Or(tick, r.tick), neverUsed.With(a.function), 0))
	}
	for _, a := range r.avoid {
		tick := r.firstUse[a.what]
		goals = append(goals, judged(toAvoid.With(a.function), tick == 0, cmp.Or(tick, r.tick), usedAt.With(a.function, engine.Time(tick)), 0))
	}
	if r.mostCalls != nil {
		goals = append(goals, r.judgeCalls())
	}
	if !r.crash.IsZero() { // no drill is passed by a program that crashes, whatever its goals
		goals = append(goals, judged(toKeepRunning.With(), false, r.tick, crashedAt.With(engine.Time(r.tick), r.crash), 0))
	}
	return goals
}

// judged keeps the miss only for a goal that was not met.
func judged(text message.Message, met bool, tick int, miss message.Message, progress float64) Goal {
	if met {
		return Goal{Text: text, Met: true, Tick: tick}
	}
	return Goal{Text: text, Tick: tick, Miss: miss, progress: progress}
}

// ending words when the round ended, for a miss to end with: "when time ran out".
func (r *referee) ending() message.Message {
	switch {
	case !r.crash.IsZero():
		return whenItCrashed.With()
	case r.deathTick != 0:
		return whenItFell.With(engine.Time(r.deathTick))
	}
	return whenTimeRanOut.With()
}

func (r *referee) judgeVisit() Goal {
	reached, all := len(r.reached), len(r.points)
	text := message.ByCount(all, toVisitOne, toVisit).With(all)
	if reached == all {
		return Goal{Text: text, Met: true, Tick: r.reached[all-1]}
	}
	// Rounded down, the distance of a near miss could read as within reach.
	paces := strconv.FormatFloat(math.Ceil(r.toNextPoint()*10-1e-6)/10, 'f', 1, 64)
	miss := missedThePoint.With(paces, r.ending())
	if all > 1 {
		next := ofPoint.With(reached + 1)
		if reached < len(ofOrdinal) {
			next = ofOrdinal[reached]
		}
		miss = missedPoints.With(reached, all, paces, next, r.ending())
	}
	return judged(text, false, r.tick, miss, (float64(reached)+1-r.nearest/max(r.leg, r.reach))/float64(all))
}

func (r *referee) judgePrint() Goal {
	p, all := &r.printing, len(r.answers)
	text := message.ByCount(all, toPrintOne, toPrint).With(all)
	if all == 1 && r.answers[0].text != "" {
		text = toPrintText.With(strconv.Quote(r.answers[0].text))
	}
	if p.right == all {
		return Goal{Text: text, Met: true, Tick: p.tick}
	}
	expected := shown(p.numbers[p.right])
	if words := r.answers[p.right].text; words != "" {
		expected = strconv.Quote(words)
	}
	miss, tick := notPrinted.With(expected, r.ending()), r.tick
	if p.wrong != "" {
		miss, tick = printedWrong.With(p.wrong, expected), p.tick
	}
	if all > 1 {
		miss = ofAnswer.With(p.right+1, all, miss)
	}
	return judged(text, false, tick, miss, float64(p.right)/float64(all))
}

// rivalsStanding words how many rivals are alive, and the hp that they have left.
func (r *referee) rivalsStanding(when message.Message) message.Message {
	hp := 0.0
	for _, rival := range r.Results()[1:] {
		hp += rival.HP
	}
	if all := len(r.attempt.Drill.Rivals); all > 1 {
		return rivalsStand.With(r.rivalsLeft, all, fmt.Sprint(math.Ceil(hp)), when)
	}
	return rivalStands.With(fmt.Sprint(math.Ceil(hp)), when)
}

func (r *referee) judgeWin() Goal {
	progress := shareDealt(r.Results())
	if r.rivalsLeft > 0 {
		return judged(toWin.With(), false, r.tick, r.rivalsStanding(r.ending()), progress)
	}
	return judged(toWin.With(), r.deathTick != r.lastFallTick, r.lastFallTick, fellTogether.With(), progress)
}

func (r *referee) judgeDefeat() Goal {
	limit, progress := shown(engine.Seconds(r.defeatTicks)), shareDealt(r.Results())
	text := message.ByCount(len(r.attempt.Drill.Rivals), toDefeatOne, toDefeat).With(limit)
	switch {
	case r.rivalsLeft > 0 && r.deathTick == 0:
		return judged(text, false, r.defeatTicks, r.rivalsStanding(afterSeconds.With(engine.Time(r.tick))), progress)
	case r.rivalsLeft > 0:
		return judged(text, false, min(r.tick, r.defeatTicks), r.rivalsStanding(r.ending()), progress)
	case r.leftToArena > 0:
		return judged(text, false, min(r.lastFallTick, r.defeatTicks), arenaDidIt.With(), 0)
	}
	return judged(text, r.lastFallTick <= r.defeatTicks, min(r.lastFallTick, r.defeatTicks), tookTooLong.With(engine.Time(r.lastFallTick), limit), progress)
}

func (r *referee) judgeSurvive() Goal {
	ticks := r.attempt.Drill.ticks
	limit := shown(engine.Seconds(ticks))
	return judged(toSurvive.With(limit), r.deathTick == 0, r.tick, lastedOnly.With(engine.Time(r.tick), limit), float64(r.tick)/float64(ticks))
}

func (r *referee) judgeLoss() Goal {
	text := toLoseAtMost.With(shown(*r.mostLost))
	if *r.mostLost == 0 {
		text = toLoseNothing.With()
	}
	return judged(text, r.overLostTick == 0, cmp.Or(r.overLostTick, r.tick), lostTooMuch.With(shown(r.lost()), shown(*r.mostLost)), (*r.mostLost+1)/(r.lost()+1))
}

func (r *referee) judgeCalls() Goal {
	written, most := r.attempt.written, *r.mostCalls
	text := message.ByCount(most, toWriteOne, toWrite).With(most)
	if !written.doubt.IsZero() {
		return judged(text, false, 1, written.doubt, 0)
	}
	return judged(text, written.calls <= most, 1, wroteTooMany.With(written.calls, most), float64(most)/float64(max(written.calls, 1)))
}
