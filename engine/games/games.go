// Package games is the one place that lists the games.
package games

import (
	"strconv"
	"strings"

	"github.com/gladcode-arena/gladcode/engine"
	"github.com/gladcode-arena/gladcode/engine/gladiator"
	"github.com/gladcode-arena/gladcode/engine/gladiator2"
	"github.com/gladcode-arena/gladcode/engine/grid"
	"github.com/gladcode-arena/gladcode/engine/marines"
	"github.com/gladcode-arena/gladcode/engine/message"
)

// Default names the game of a command, config or log that names none.
const Default = "gladiator"

// All lists the games, the default first.
var All = []*engine.Game{gladiator.Game, gladiator2.Game, marines.Game, grid.Game}

// Editions lists the editions of gladCode, oldest first. Package edition tells which one a program was written for.
var Editions = []*engine.Game{gladiator.Game, gladiator2.Game}

// Names lists the games' names.
func Names() []string {
	names := make([]string, len(All))
	for i, game := range All {
		names[i] = game.Name
	}
	return names
}

// Find returns the game with this name, in any letter case.
func Find(name string) (*engine.Game, error) {
	for _, game := range All {
		if strings.EqualFold(game.Name, name) {
			return game, nil
		}
	}
	return nil, unknownGame.With(strconv.Quote(name), message.OneOf(Names()))
}

var unknownGame = message.New("unknown game {name}: use {games}", "o jogo {name} não existe: use {games}")
