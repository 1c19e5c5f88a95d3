// Package fight turns a single round into what a person reads: a commentary of
// prints and traced calls while it plays, and then its result.
package fight

import (
	"slices"

	"github.com/gladcode-arena/gladcode/engine"
	"github.com/gladcode-arena/gladcode/engine/text"
	"github.com/gladcode-arena/gladcode/tournament/arena"
)

// Result is how a fight ended.
type Result struct {
	Seed  uint64 `json:"seed"`
	Ticks int    `json:"ticks"`
	// Log is for whoever stores the log to fill in.
	Log       string         `json:"log"`
	Standings []Standing     `json:"standings"`
	Verdict   engine.Verdict `json:"verdict"`
	// Words is the verdict as a sentence.
	Words string `json:"words"`
}

// Standing is how one program fared.
type Standing struct {
	Place int `json:"place"`
	ID    int `json:"id"`
	// Name is as in the log, and DistinctName tells it from its namesakes.
	Name         string   `json:"name"`
	DistinctName string   `json:"-"`
	HP           float64  `json:"hp"`
	DeathTick    int      `json:"death_tick"`
	Fault        string   `json:"fault"`
	Stack        []string `json:"stack,omitempty"`
	Summary      string   `json:"summary"`
}

// ResultOf sums up a fight that has been played.
func ResultOf(fight arena.Fight, outcome arena.Outcome) Result {
	result := Result{Seed: fight.Seed, Ticks: outcome.Ticks, Verdict: outcome.Verdict}
	var names []string
	for id, seat := range outcome.Seats {
		profile := seat.Player.Profile()
		standing := Standing{Place: seat.Place, ID: id, Name: profile.Name, HP: seat.ShownHP(), DeathTick: seat.DeathTick, Summary: profile.Summary}
		if seat.Fault != nil {
			standing.Fault, standing.Stack = seat.Fault.Error(), seat.Fault.Stack
		}
		result.Standings, names = append(result.Standings, standing), append(names, profile.Name)
	}
	names = text.Distinct(names)
	for id, name := range names {
		result.Standings[id].DistinctName = name
	}
	result.Words = outcome.Verdict.Words(names)
	slices.SortStableFunc(result.Standings, func(a, b Standing) int { return a.Place - b.Place })
	return result
}
