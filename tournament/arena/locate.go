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
	if info, is := python.DebugInfo(p.Module.Bytes()); is && p.Language == nil {
		return info
	} else if is {
		return renamedFiles{info, filepath.Dir(p.mainPath()), p.Source}
	}
	info, err := debuginfo.FromDWARF(p.Debug, p.DebugFiles, p.DebugLocals...)
	if err != nil {
		return nil
	}
	return renamedFiles{info, "", p.Source}
}

// Word writes a traced moment of the program, a call in the form that its language gives it.
func (p *Program) Word(m *sandbox.Moment) string {
	if p.Language == sdk.Python && m.Kind != sandbox.Faulted {
		return python.WordCall(m)
	}
	return m.String()
}

// renamedFiles puts each frame's file in a folder, and gives the main one the user's name for it.
type renamedFiles struct {
	debuginfo.Info
	folder string
	source Source
}

func (r renamedFiles) Frames(state debuginfo.State) []debuginfo.Frame {
	frames := r.Info.Frames(state)
	for i, frame := range frames {
		frames[i].File = r.source.KnownAs(filepath.Join(r.folder, frame.File))
	}
	return frames
}

// buildsToLocate lists the builds of a program in which to look for the line of a fault, best first:
// the optimiser may make one instruction of several lines.
func (a *Arena) buildsToLocate(ctx context.Context, program *Program) []*Program {
	if unoptimised, _ := a.LoadUnoptimised(ctx, program); unoptimised != nil { // the real build will do without it
		return []*Program{unoptimised, program}
	}
	return []*Program{program}
}

// LocateFaults rewrites the Stack of each fault in a fight's outcome as "aim (mine.c:12)",
// where the program has debug information. To find those it plays the fight again, as
// far as each such fault, so that fights without one pay nothing.
func (a *Arena) LocateFaults(ctx context.Context, fight Fight, outcome Outcome) {
	fight.Log, fight.Console = nil, nil
	for seat, program := range fight.Programs {
		if outcome.Seats[seat].Fault == nil {
			continue
		}
		for _, build := range a.buildsToLocate(ctx, program) {
			if a.locateFault(ctx, fight, seat, build, outcome.Seats[seat]) {
				break
			}
		}
	}
}

// locateFault plays a fight with a build in a seat, and reports whether that failed just as the seat did.
func (a *Arena) locateFault(ctx context.Context, fight Fight, seat int, build *Program, ended SeatOutcome) (alike bool) {
	info := build.DebugInfo()
	if info == nil {
		return false
	}
	ctx, stop := context.WithCancel(ctx)
	defer stop()
	fight.Programs, fight.Located, fight.Traces = slices.Clone(fight.Programs), nil, make([]func(*sandbox.Moment), len(fight.Programs))
	if build.Debug != nil {
		fight.Located = []int{seat}
	}
	fight.Programs[seat], fight.Traces[seat] = build, func(m *sandbox.Moment) {
		if m.Kind == sandbox.Faulted && m.Tick == ended.DeathTick && m.Fault.Error() == ended.Fault.Error() {
			restack(ended.Fault, info.Frames(m))
			alike = true
		}
		if m.Kind == sandbox.Faulted || m.Tick > ended.DeathTick {
			stop()
		}
	}
	_, _ = a.Fight(ctx, fight) // it is stopped early
	return alike
}

// locateSetupFault is LocateFaults for a setup, unless that is too slow to run again.
// It returns the line of the program's own file that led to the fault, or 0.
func (a *Arena) locateSetupFault(ctx context.Context, program *Program, entrance Entrance, fault *sandbox.Fault) (line int) {
	if fault.SetupDrawn > a.Limits.SetupFuel/4 {
		return 0
	}
	for _, build := range a.buildsToLocate(ctx, program) {
		info := build.DebugInfo()
		if info == nil {
			continue
		}
		var frames []debuginfo.Frame
		entrance.Locate, entrance.Trace = build.Debug != nil, func(m *sandbox.Moment) {
			if m.Kind == sandbox.Faulted && m.Fault.Error() == fault.Error() {
				frames = info.Frames(m)
			}
		}
		fighter, _ := a.enter(ctx, build, entrance) // it fails as before
		fighter.dismiss()
		restack(fault, frames)
		if i := slices.IndexFunc(frames, func(f debuginfo.Frame) bool { return f.File == program.File }); i >= 0 {
			return frames[i].Line
		}
	}
	return 0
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
