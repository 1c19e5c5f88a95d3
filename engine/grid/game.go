// Package grid is BattleIA: bots on a walled grid take turns, and pay energy to
// scan, move, shield, cloak and shoot. docs/grid.md has the rules in words.
package grid

import "github.com/gladcode-arena/gladcode/engine"

const maxSeats = 500

// Game is BattleIA. Its matches are *Match.
var Game = &engine.Game{
	Name:          "grid",
	Title:         "BattleIA",
	Noun:          engine.Bot,
	RulesVersion:  2,
	MaxSeats:      maxSeats,
	BotsPerMaster: 1,
	Formats:       []engine.Format{engine.Melee},
	API:           api,
	Log:           layout,
	NewRules:      func() engine.Rules { return defaultRules() },
}
