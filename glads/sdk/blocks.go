package sdk

import (
	"slices"

	"github.com/gladcode-arena/gladcode/engine"
	"github.com/gladcode-arena/gladcode/engine/games"
	"github.com/gladcode-arena/gladcode/engine/message"
)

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
