package sdk

import (
	"embed"
	"slices"

	"github.com/gladcode-arena/gladcode/engine"
	"github.com/gladcode-arena/gladcode/engine/games"
	"github.com/gladcode-arena/gladcode/engine/message"
	"github.com/gladcode-arena/gladcode/engine/text"
)

//go:embed _starters/*
var starters embed.FS

// Starter returns a first program for a game.
func (l *Language) Starter(game *engine.Game) ([]byte, error) {
	return starters.ReadFile("_starters/" + game.Name + l.Extensions[0])
}

var (
	attributeSetter = text.Pattern(`(?i)(set_?(?:str|agi|int)\()\d+`)
	wholeNumber     = text.Pattern(`\d+`)
)

// StarterWith is Starter, but gives a 2.x gladiator the three numbers of attributes, such as "20/4/2", in its calls of setSTR, setAGI and setINT.
func (l *Language) StarterWith(game *engine.Game, attributes string) ([]byte, error) {
	starter, err := l.Starter(game)
	points := wholeNumber().FindAllString(attributes, -1)
	if game != games.Editions[1] || len(points) != len(attributeSetter().FindAll(starter, -1)) {
		return starter, err
	}
	return attributeSetter().ReplaceAllFunc(starter, func(call []byte) []byte {
		call, points = attributeSetter().ReplaceAll(call, []byte("${1}"+points[0])), points[1:]
		return call
	}), err
}

// BlockSuffix ends the name of a starter in blocks. Only the workbench's page turns blocks into Python, so each is a file that it saved.
const BlockSuffix = "-blocks.py"

// BlockFinder is in the Python of any blocks that use a finder, so that a student has no tuple or None to handle.
const BlockFinder = `found_x = found_y = 0


def found(place):
    global found_x, found_y
    if place:
        found_x, found_y = place
    return place is not None
`

var noBlocks = message.New("blocks are for gladiators, and {game} has none: write its program as text",
	"os blocos são para gladiadores, e {game} não os tem: escreva o programa como texto")

// HasBlocks reports whether a game's programs can be made from blocks.
func HasBlocks(game *engine.Game) bool { return slices.Contains(games.Editions, game) }

// BlockStarter returns a first program in blocks, which sets its attributes and takes no action.
// That of 2.x has a call that only 2.x can serve, since a program shows its edition by its calls.
func BlockStarter(game *engine.Game) ([]byte, error) {
	if !HasBlocks(game) {
		return nil, noBlocks.With(game.Name)
	}
	return starters.ReadFile("_starters/" + game.Name + BlockSuffix)
}
