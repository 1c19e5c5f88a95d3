// Package marines is CodeBattle: two marines a side, in real time, blind but
// for flares, shots and hits. docs/marines.md has the rules in words.
package marines

import "github.com/gladcode-arena/gladcode/engine"

const (
	sides = 2
	// SquadSize is how many marines a side has.
	SquadSize = 2
)

// Game is CodeBattle. Its rules are *Rules, its players are *Player, and its
// matches are engine.Leavers.
var Game = &engine.Game{
	Name:          "marines",
	Title:         "CodeBattle",
	Noun:          engine.Bot,
	RulesVersion:  2,
	MaxSeats:      sides,
	BotsPerMaster: 1,
	Formats:       []engine.Format{engine.RoundRobin},
	API:           api,
	Log:           layout,
	NewRules:      func() engine.Rules { return defaultRules() },
}
