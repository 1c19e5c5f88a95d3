package arena

import (
	"cmp"
	"context"
	"errors"
	"io"
	"strconv"

	"github.com/gladcode-arena/gladcode/engine"
	"github.com/gladcode-arena/gladcode/engine/diagnostic"
	"github.com/gladcode-arena/gladcode/engine/games"
	"github.com/gladcode-arena/gladcode/engine/interned"
	"github.com/gladcode-arena/gladcode/engine/message"
	"github.com/gladcode-arena/gladcode/engine/text"
	"github.com/gladcode-arena/gladcode/glads/build/toolchain"
	"github.com/gladcode-arena/gladcode/glads/sdk"
	"github.com/gladcode-arena/gladcode/replay"
	"github.com/gladcode-arena/gladcode/sandbox"
	"github.com/gladcode-arena/gladcode/tournament/userfile"
)

// Program is a competitor's code, loaded. If it is valid, any number of fighters
// can start from it. It is not changed once it is made, and needs no closing.
type Program struct {
	Source
	// Result has its diagnostics, those of loading and setup included. Its module has moved to Module.
	toolchain.Result
	Module interned.Bytes
	Game   *engine.Game
	// Language is nil for one that came as a module.
	Language *sdk.Language
	// Hash is that of the module.
	Hash string
	// Name is what it called itself when it was admitted, or else its DefaultName.
	Name string
	// SetupFault is why it cannot make the first of the entrances that it was admitted with.
	SetupFault string
	// SetupDrawn is as [sandbox.Guest.SetupDrawn], for the setup that admitted it.
	SetupDrawn int
	// Remark is as [engine.Equipped.Remark], from when it was admitted.
	Remark message.Message

	compiled *sandbox.Module
}

// Err returns what makes the program invalid, as a [diagnostic.List], or nil.
func (p *Program) Err() error { return p.Diagnostics.Err() }

// Valid reports whether the program can play.
func (p *Program) Valid() bool { return p.Err() == nil }

// Load builds or reads a program, without running it. What is wrong with it is in
// its diagnostics. The error is the context's, or a [toolchain.MachineError].
func (a *Arena) Load(ctx context.Context, source Source) (*Program, error) {
	source.DefaultName = cmp.Or(source.DefaultName, text.Name(userfile.Stem(source.Main)))
	source.File = cmp.Or(source.File, source.mainPath())
	p := &Program{Source: source, Game: a.Game, Name: source.DefaultName}

	problem := cmp.Or(source.Problem, LackedLanguage(source.Main))
	switch {
	case problem != nil:
	case toolchain.IsSource(source.Main):
		var err error
		p.Language = sdk.Of(source.Main)
		p.Result, err = a.builder.Build(ctx, toolchain.Request{API: a.Game.API, Files: source.Files, Main: source.Main, Folder: source.Folder})
		if err != nil {
			return nil, err
		}
		for i, d := range p.Diagnostics {
			p.Diagnostics[i].File = source.KnownAs(d.File)
		}
		if !p.Valid() {
			problem = a.otherEdition(source)
		}
		if problem != nil { // the compiler's complaints would only mislead
			p.Diagnostics = nil
		}
	default:
		p.Result.Module, problem = a.readModule(source)
	}
	if problem == nil && p.Valid() {
		problem = a.takeModule(ctx, p)
	}
	p.Diagnostics = append(p.Diagnostics, diagnostic.Of(p.File, problem)...)
	return p, ctx.Err()
}

// readModule stops just past the limit, which is enough for the sandbox to refuse it.
func (a *Arena) readModule(source Source) ([]byte, error) {
	file, err := source.Files.Open(source.Main)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	return io.ReadAll(io.LimitReader(file, int64(a.Limits.ModuleMiB)<<20+1))
}

// takeModule keeps and compiles the module of a program's Result.
func (a *Arena) takeModule(ctx context.Context, p *Program) (err error) {
	module := p.Result.Module
	p.Module, p.Hash, p.Result.Module = interned.Of(module), replay.Hash(module), nil
	p.compiled, err = a.sandbox.Compile(ctx, module)
	if foreign, ok := errors.AsType[*sandbox.ForeignImport](err); ok {
		for _, game := range games.All {
			if game.API.Module == foreign.Module {
				quoted := strconv.Quote(game.Name)
				return diagnostic.New(forAnotherGame.With(game.Noun, quoted), nameTheGame.With(game.Name, quoted))
			}
		}
	}
	return err
}
