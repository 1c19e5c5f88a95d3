package arena

import (
	"context"
	"path/filepath"
	"slices"

	"github.com/gladcode-arena/gladcode/glads/build/debuginfo"
	"github.com/gladcode-arena/gladcode/glads/build/python"
	"github.com/gladcode-arena/gladcode/glads/sdk"
	"github.com/gladcode-arena/gladcode/sandbox"
)

// DebugInfo returns what finds the program's lines and variables, or nil if it has
// none. Frames call the main file by the program's File. A program with a Debug
// module has lines only where it entered with Entrance.Locate.
func (p *Program) DebugInfo() debuginfo.Info {
	main := filepath.Join(p.Folder, filepath.FromSlash(p.Main))
	if info, is := python.DebugInfo(p.Module); is && p.Language == nil {
		return info
	} else if is {
		return renamedFiles{info, filepath.Dir(main), main, p.File}
	}
	info, err := debuginfo.FromDWARF(p.Debug, p.DebugFiles)
	if err != nil {
		return nil
	}
	return renamedFiles{info, "", main, p.File}
}

// Word writes a traced moment of the program, a call in the form that its language gives it.
func (p *Program) Word(m *sandbox.Moment) string {
	if p.Language == sdk.Python && m.Kind != sandbox.Faulted {
		return python.WordCall(m)
	}
	return m.String()
}

// renamedFiles puts each frame's file in a folder, and gives the main one another name.
type renamedFiles struct {
	debuginfo.Info
	folder, main, mainName string
}

func (r renamedFiles) Frames(state debuginfo.State) []debuginfo.Frame {
	frames := r.Info.Frames(state)
	for i, frame := range frames {
		frames[i].File = filepath.Join(r.folder, frame.File)
		if frames[i].File == r.main {
			frames[i].File = r.mainName
		}
	}
	return frames
}

// LocateFaults rewrites the Stack of each fault in a fight's outcome as "aim (mine.c:12)",
// where the program has debug information. To find those it plays the fight again, as
// far as the last such fault, so that fights without one pay nothing.
func (a *Arena) LocateFaults(ctx context.Context, fight Fight, outcome Outcome) {
	ctx, stop := context.WithCancel(ctx)
	defer stop()
	fight.Log, fight.Console, fight.Located = nil, nil, nil
	fight.Traces = make([]func(*sandbox.Moment), len(fight.Programs))
	toCome := 0
	for seat, program := range fight.Programs {
		fault := outcome.Seats[seat].Fault
		if fault == nil {
			continue
		}
		info := program.DebugInfo()
		if info == nil {
			continue
		}
		if program.Debug != nil {
			fight.Located = append(fight.Located, seat)
		}
		toCome++
		fight.Traces[seat] = func(m *sandbox.Moment) {
			if m.Kind != sandbox.Faulted {
				return
			}
			restack(fault, info.Frames(m))
			toCome--
			if toCome == 0 {
				stop()
			}
		}
	}
	if toCome > 0 {
		_, _ = a.Fight(ctx, fight) // it is stopped early
	}
}

// locateSetupFault is LocateFaults for a setup, unless that is too slow to run twice.
// It returns the line of the program's own file that led to the fault, or 0.
func (a *Arena) locateSetupFault(ctx context.Context, program *Program, entrance Entrance, fault *sandbox.Fault) (line int) {
	if fault.SetupDrawn > a.Limits.SetupFuel/4 {
		return 0
	}
	info := program.DebugInfo()
	if info == nil {
		return 0
	}
	entrance.Locate, entrance.Trace = program.Debug != nil, func(m *sandbox.Moment) {
		if m.Kind != sandbox.Faulted {
			return
		}
		frames := info.Frames(m)
		restack(fault, frames)
		if i := slices.IndexFunc(frames, func(f debuginfo.Frame) bool { return f.File == program.File }); i >= 0 {
			line = frames[i].Line
		}
	}
	fighter, _ := a.enter(ctx, program, entrance) // it fails as before
	fighter.dismiss()
	return line
}

func restack(fault *sandbox.Fault, frames []debuginfo.Frame) {
	if len(frames) == 0 {
		return
	}
	fault.Stack = nil
	for i, frame := range frames {
		if i == 0 || frame.String() != frames[i-1].String() { // a recursion is told once
			fault.Stack = append(fault.Stack, frame.String())
		}
	}
}
