package arena

import (
	"github.com/gladcode-arena/gladcode/engine"
	"github.com/gladcode-arena/gladcode/replay"
)

// Scene sets up a round of a drill. It may give the lineup its Starts and listen in on its
// Emit, and returns a new referee each time, so that a fight can be played again.
type Scene func(Round, *engine.Lineup) Referee

// Referee follows one round of a drill.
type Referee interface {
	// Hear is given what a seat printed in one turn, or in setup.
	Hear(seat int, output []byte)
	// Watch returns the match to play in this one's stead, which ends when the drill does.
	Watch(engine.Match) engine.Match
	// About describes the finished round for its log.
	About() *replay.Drill
}

// Under returns an arena with other rules of the same game, which must not change afterwards.
// It plays this one's programs, and is closed with it.
func (a *Arena) Under(rules engine.Rules) (*Arena, error) {
	other := *a
	other.Rules = rules
	var err error
	other.rulesJSON, err = other.prepare()
	return &other, err
}
