// Package gladiator2 is the rules of gladCode 2.x, as docs/gladiator2.md gives them.
//
// An API call changes only what its own gladiator will do. The stages of a tick then
// carry out everyone's plans at once, so nobody gains by deciding first.
package gladiator2

import (
	"github.com/gladcode-arena/gladcode/engine"
	"github.com/gladcode-arena/gladcode/engine/ground"
)

// Game is gladCode 2.x.
var Game = &engine.Game{
	Name:               "gladiator2",
	Title:              "gladCode 2.x",
	Noun:               engine.Gladiator,
	RulesVersion:       1,
	MaxSeats:           ground.MaxBodies,
	BotsPerMaster:      3,
	Formats:            []engine.Format{engine.Knockout, engine.Groups, engine.Classic},
	API:                &api,
	Log:                layout,
	NothingCarriesOver: true,
	NewRules:           func() engine.Rules { return defaultRules() },
}

type (
	vec   = engine.Vec
	group = ground.Group
)
