package arena

import (
	"context"

	"github.com/gladcode-arena/gladcode/glads/build/toolchain"
	"github.com/gladcode-arena/gladcode/replay"
)

// LoadChecking builds a valid program again, as [toolchain.Request.Checking] says. It
// returns nil if that build has nothing to check, or does not load. The error is as Load's.
func (a *Arena) LoadChecking(ctx context.Context, program *Program) (*Program, error) {
	if !program.Checkable {
		return nil, nil
	}
	result, err := a.builder.Build(ctx, toolchain.Request{API: a.Game.API, Files: program.Files, Main: program.Main, Folder: program.Folder, Checking: true})
	if err != nil || result.Module == nil {
		return nil, err
	}
	checking := *program
	checking.Result, checking.Hash = result, replay.Hash(result.Module)
	if checking.compiled, _ = a.compile(ctx, result.Module); checking.compiled == nil { // it may be over a limit that the other is not
		return nil, nil
	}
	return &checking, nil
}
