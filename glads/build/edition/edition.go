// Package edition tells which edition of gladCode a program was written for: a
// module by its imports, and a source by the names that it calls.
package edition

import (
	"io"
	"io/fs"
	"slices"

	"github.com/gladcode-arena/gladcode/engine"
	"github.com/gladcode-arena/gladcode/engine/games"
	"github.com/gladcode-arena/gladcode/engine/message"
	"github.com/gladcode-arena/gladcode/engine/text"
	"github.com/gladcode-arena/gladcode/glads/build/tokens"
	"github.com/gladcode-arena/gladcode/glads/build/toolchain"
	"github.com/gladcode-arena/gladcode/glads/sdk"
	"github.com/gladcode-arena/gladcode/sandbox/meter"
)

// Finding is what a program shows of its edition.
type Finding struct {
	// Game is nil for a program that fits both editions, or neither.
	Game *engine.Game
	// Sign words the best evidence for Game, as "calls getX".
	Sign message.Message
	// LacksSetup marks a source with a loop and no setup, which only the second edition plays.
	LacksSetup bool
}

// Whatever is larger gets its refusal from the loader.
const (
	mostSourceBytes = 4 << 20
	mostModuleBytes = 64 << 20
)

// Of reads the program at a path among its files. One that cannot be read shows nothing.
func Of(files fs.FS, main string) Finding {
	language := sdk.Of(main)
	if language == nil {
		return ofModule(read(files, main, mostModuleBytes))
	}
	sources := []string{main}
	if language == sdk.C { // Its headers may define functions or call the API.
		sources = toolchain.Needs(files, main)
	}
	var code []tokens.Token
	for _, source := range sources {
		code = append(code, tokens.Of(source, text.Decode(read(files, source, mostSourceBytes)))...)
	}
	return ofSource(language, code)
}

func read(files fs.FS, name string, mostBytes int64) []byte {
	if info, err := fs.Stat(files, name); err != nil || !info.Mode().IsRegular() || info.Size() > mostBytes {
		return nil
	}
	file, err := files.Open(name)
	if err != nil {
		return nil
	}
	defer file.Close()
	content, _ := io.ReadAll(io.LimitReader(file, mostBytes)) // the loader tells of any failure
	return content
}

func ofModule(wasm []byte) Finding {
	module, err := meter.Parse(wasm)
	if err != nil {
		return Finding{}
	}
	for _, game := range games.Editions {
		if slices.ContainsFunc(module.Imports, func(i meter.Import) bool { return i.Module == game.API.Module }) {
			return Finding{Game: game, Sign: importsFrom.With(game.API.Module)}
		}
	}
	return Finding{}
}
