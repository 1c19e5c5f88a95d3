// Package gladiator is the rules of gladCode, as docs/rules.md gives them.
//
// API calls only read the world and leave an order. The stages of a tick then
// carry out all orders at once, so nobody gains by deciding first.
package gladiator

import (
	"github.com/gladcode-arena/gladcode/engine"
	"github.com/gladcode-arena/gladcode/engine/ground"
)

// Game is gladCode.
var Game = &engine.Game{
	Name:          "gladiator",
	Title:         "gladCode",
	Noun:          engine.Gladiator,
	RulesVersion:  3,
	EarlierRules:  map[int]map[string]string{2: {"invisible_ap_returns": string(apAlways)}},
	MaxSeats:      ground.MaxBodies,
	BotsPerMaster: 3,
	Formats:       []engine.Format{engine.Classic, engine.Groups},
	API:           &api,
	Log:           layout,
	NewRules:      func() engine.Rules { return defaultRules() },
}

type (
	vec   = engine.Vec
	group = ground.Group
)
