// Package gladiator is the rules of gladCode, as docs/rules.md gives them.
//
// API calls only read the world and leave an order. The stages of a tick then
// carry out all orders at once, so nobody gains by deciding first.
package gladiator

import "github.com/gladcode-arena/gladcode/engine"

// Game is gladCode.
var Game = &engine.Game{
	Name:          "gladiator",
	Title:         "gladCode",
	Noun:          "gladiator",
	RulesVersion:  2,
	MaxSeats:      maxSeats,
	BotsPerMaster: 3,
	Formats:       []engine.Format{engine.Classic, engine.Groups},
	API:           &api,
	Log:           layout,
	NewRules:      func() engine.Rules { return defaultRules() },
}

const (
	// maxSeats must fit in a group.
	maxSeats = 60
	// arenaPaces is no setting, because programs have it compiled in as screenW.
	arenaPaces = 25
	// slack is spared on every range, in paces or degrees, since programs see f32.
	slack = 0.0001
	// dust is more than rounding can leave of a sum that should be zero.
	dust = 1e-9
)

type vec = engine.Vec

var centre = vec{X: arenaPaces / 2.0, Y: arenaPaces / 2.0}
