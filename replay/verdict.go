package replay

import (
	"slices"

	"github.com/gladcode-arena/gladcode/engine"
)

// verdict returns the stored verdict, or else has the engine judge what the rows and events tell.
// Without events, a log that ends with several seats alive may be a time-out or may be cut off, so it gets no winner.
func (c *counter) verdict(results []engine.Result, logCut bool) engine.Verdict {
	switch {
	case logCut, c.rowsOnly && c.livingSeats() > 1:
		return engine.Unfinished(engine.CutOff, results, c.ticks)
	case c.stored != nil && c.stored.Fits(len(results)):
		return *c.stored
	case c.interrupted != "":
		return engine.Unfinished(c.interrupted, results, c.ticks)
	}
	return engine.Judge(results, c.ticks)
}

func (c *counter) results(tallies []Tally) (results []engine.Result) {
	for squad := range slices.Chunk(c.units, c.layout.UnitsPerSeat) {
		seat := len(results)
		result, lives := engine.Result{Damage: tallies[seat].DamageDealt, Spared: seat == c.spared}, false
		for _, unit := range squad {
			switch died := unit.died(); {
			case died == 0:
				lives = true
				result.HP += c.unscaled(unit.hp, c.hp)
			case died > result.DeathTick:
				result.DeathTick, result.Cause = died, unit.cause
			}
			if c.score >= 0 {
				result.Score += c.unscaled(unit.score, c.score)
			}
		}
		if lives {
			result.DeathTick, result.Cause = 0, ""
		}
		results = append(results, result)
	}
	return results
}

// noteEnding keeps the events that bear on the verdict.
func (c *counter) noteEnding(e *Event) {
	switch e.Kind {
	case kindVerdict:
		c.stored = e.Verdict
	case engine.EventSpared:
		c.spared = c.seatOf(e.ID)
	case engine.EventAbandon:
		c.interrupted = engine.Abandoned
	case engine.EventStop:
		c.interrupted = engine.Stopped
	}
}
