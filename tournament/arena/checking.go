package arena

import (
	"context"

	"github.com/gladcode-arena/gladcode/glads/build/toolchain"
)

// LoadChecking builds a valid program again, as [toolchain.Request.Checking] says. It
// returns nil if that build has nothing to check, or does not load. The error is as Load's.
func (a *Arena) LoadChecking(ctx context.Context, program *Program) (*Program, error) {
	if !program.Checkable {
		return nil, nil
	}
	return a.rebuild(ctx, program, toolchain.Request{Checking: true})
}

// LoadUnoptimised builds a valid program again, as [toolchain.Request.Unoptimised] says. It returns nil
// if the program is not in C, or that build does not load. It may play another round than the real build,
// since it uses more fuel, and since C leaves open what some mistakes do. The error is as Load's.
func (a *Arena) LoadUnoptimised(ctx context.Context, program *Program) (*Program, error) {
	if program.Debug == nil {
		return nil, nil
	}
	return a.rebuild(ctx, program, toolchain.Request{Unoptimised: true})
}

func (a *Arena) rebuild(ctx context.Context, program *Program, request toolchain.Request) (*Program, error) {
	request.API, request.Files, request.Main, request.Folder = a.Game.API, program.Files, program.Main, program.Folder
	result, err := a.builder.Build(ctx, request)
	if err != nil || result.Module == nil {
		return nil, err
	}
	rebuilt := *program
	rebuilt.Result = result
	if problem := a.takeModule(ctx, &rebuilt); problem != nil { // it may be over a limit that the other is not
		return nil, nil
	}
	return &rebuilt, nil
}
