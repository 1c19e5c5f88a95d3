package trial

import (
	"cmp"
	"context"
	"slices"

	"github.com/gladcode-arena/gladcode/engine"
	"github.com/gladcode-arena/gladcode/engine/diagnostic"
	"github.com/gladcode-arena/gladcode/engine/message"
	"github.com/gladcode-arena/gladcode/glads/build/debuginfo"
	"github.com/gladcode-arena/gladcode/sandbox"
	"github.com/gladcode-arena/gladcode/tournament/arena"
)

const (
	maxFindings = 20
	// maxLocated bounds the calls whose lines are looked up.
	maxLocated = 20_000
	// patienceTicks is how long a program may hold upgrade points: it may be in a long action.
	patienceTicks = 5 * engine.TicksPerSecond
)

// watcher follows a program through a trial, and keeps each of its mistakes once.
type watcher struct {
	program *arena.Program
	// player is set once setup is over.
	player engine.Player
	// lines is nil where calls are not to be located.
	lines   debuginfo.Info
	located int
	// idleCalls did nothing, and indexes were outside their arrays.
	idleCalls, indexes diagnostic.List
	// unspent is the finding about points, if any.
	unspent      diagnostic.List
	holdingTicks int
}

// watch returns a fight in which a new watcher traces the first program.
func watch(fight arena.Fight) (arena.Fight, *watcher) {
	w := &watcher{program: fight.Programs[0]}
	fight.Traces = make([]func(*sandbox.Moment), len(fight.Programs))
	fight.Traces[0] = w.see
	return fight, w
}

func (w *watcher) warning(cause message.Message, mend *message.Key) diagnostic.Diagnostic {
	return diagnostic.Warn(w.program.File, cause, mend)
}

func (w *watcher) see(m *sandbox.Moment) {
	if m.Kind != sandbox.Called {
		return
	}
	if found, ok := w.program.Finding(m.Func, m.Call); ok {
		found.File = w.program.KnownAs(found.File)
		w.indexes = addNew(w.indexes, found)
		return
	}
	why := m.Note()
	if why.IsZero() || w.located == maxLocated {
		return
	}
	found := diagnostic.Warn(w.program.File, why, nil)
	if w.lines != nil {
		w.located++
		if frames := w.lines.Frames(m); len(frames) > 0 {
			found.File, found.Line = frames[0].File, frames[0].Line
		}
	}
	w.idleCalls = addNew(w.idleCalls, found)
}

func addNew(list diagnostic.List, d diagnostic.Diagnostic) diagnostic.List {
	if len(list) == maxFindings || slices.ContainsFunc(list, d.Same) {
		return list
	}
	return append(list, d)
}

func (w *watcher) afterSetup(player engine.Player) {
	w.player = player
	if points := w.unspentPoints(); points > 0 {
		w.unspent = diagnostic.List{w.warning(unspentInSetup.With(points), spendInSetup)}
	}
}

func (w *watcher) afterTick() {
	points := w.unspentPoints()
	if points == 0 {
		w.holdingTicks = 0
		return
	}
	w.holdingTicks++
	if w.holdingTicks > patienceTicks && w.unspent == nil {
		w.unspent = diagnostic.List{w.warning(unspentLater.With(points), spendLater)}
	}
}

func (w *watcher) unspentPoints() int {
	if spender, ok := w.player.(engine.Spender); ok {
		return spender.UnspentPoints()
	}
	return 0
}

// findings returns the mistakes that the watcher saw in a trial. It plays the trial again only if there
// are source lines to find or arrays to check, since both make a trial slower.
func (w *watcher) findings(ctx context.Context, a *arena.Arena, fight arena.Fight) (diagnostic.List, error) {
	checking, err := a.LoadChecking(ctx, w.program)
	if err != nil {
		return nil, err
	}
	fight.Programs = append([]*arena.Program{cmp.Or(checking, w.program)}, fight.Programs[1:]...)
	fight, again := watch(fight)
	if w.idleCalls != nil {
		again.lines = again.program.DebugInfo()
	}
	if again.lines != nil && again.program.Debug != nil {
		fight.Located = []int{0}
	}
	if checking != nil || again.lines != nil {
		// A checking build uses more fuel, and may fail where the trial did not. What it found by then stands.
		_, _, _ = play(ctx, a, fight, again)
	}
	found := slices.Concat(again.indexes, again.idleCalls)
	for _, call := range w.idleCalls {
		if !slices.ContainsFunc(found, func(d diagnostic.Diagnostic) bool { return d.Message.String() == call.Message.String() }) {
			found = append(found, call)
		}
	}
	slices.SortStableFunc(found, func(a, b diagnostic.Diagnostic) int {
		return cmp.Or(cmp.Compare(a.File, b.File), cmp.Compare(a.Line, b.Line))
	})
	if len(fight.Programs) > 1 { // points are for fighting, and a drill may have no rival
		found = append(found, w.unspent...)
	}
	return found, ctx.Err()
}
