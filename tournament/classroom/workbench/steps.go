package workbench

import (
	"cmp"
	"context"
	"errors"

	"github.com/gladcode-arena/gladcode/engine/message"
	"github.com/gladcode-arena/gladcode/glads/build/debuginfo"
	"github.com/gladcode-arena/gladcode/sandbox"
)

// stepsWanted is a bout, the ticks whose calls are wanted, and the last tick before them that has calls.
type stepsWanted struct {
	bout
	// Stamp and Optimised are the trace's.
	Stamp     string `json:"stamp"`
	Optimised bool   `json:"optimised"`
	First     int    `json:"first"`
	Last      int    `json:"last"`
	Since     int    `json:"since"`
}

// findSteps plays the round again, as far as the wanted ticks.
func (d *Desk) findSteps(ctx context.Context, asked stepsWanted) (any, error) {
	fight, _, err := d.lineUpAgain(ctx, shown{asked.bout, asked.Stamp})
	if err != nil {
		return nil, err
	}
	build := fight.Programs[0]
	if build.Debug != nil && !asked.Optimised {
		if build, err = d.Bench.Arena.LoadUnoptimised(ctx, build); build == nil {
			return nil, cmp.Or[error](err, errOutdated)
		}
	}
	enough := errors.New("the wanted ticks are over")
	ctx, stop := context.WithCancelCause(ctx)
	defer stop(nil)
	// Setup and the first ticks share a picture, and no other picture has more than one.
	const mostTicks = 3
	found := &stepper{
		locator: locatorOf(build), ticks: span{asked.First, min(asked.Last, asked.First+mostTicks-1)}, since: asked.Since,
		done: func() { stop(enough) }, hidesValues: asked.Optimised, steps: steps{Steps: []*step{}},
	}
	if _, err = traced(fight, build, found.hear).play(ctx); errors.Is(context.Cause(ctx), enough) {
		err = nil
	}
	return found.steps, err
}

// step is one API call, or the crash, with the program's state at that moment.
type step struct {
	Tick  int    `json:"tick"`
	Words string `json:"words"`
	// Cause is the words of a crash, in each language.
	Cause message.Message `json:"cause,omitzero"`
	Lines []int           `json:"lines"`
	// Note says why the call did nothing.
	Note message.Message `json:"note,omitzero"`
	// Kind is "call", "action" or "crash".
	Kind string `json:"kind"`
	// Locals has those of each running function, innermost first. Variables has the global ones.
	Locals    []locals             `json:"locals,omitempty"`
	Variables []debuginfo.Variable `json:"variables"`
}

// locals is the variables of a running function.
type locals struct {
	Function  string               `json:"function"`
	Variables []debuginfo.Variable `json:"variables"`
}

// steps is what a program did in a few ticks.
type steps struct {
	Steps []*step `json:"steps"`
	// More counts the calls that were left out.
	More int `json:"more"`
	// Running is an action that began earlier and lasts through these ticks.
	Running *step `json:"running,omitempty"`
}

// mostSteps bounds the calls that are listed. Actions and the crash always are.
const mostSteps = 200

// stepper keeps the steps of the ticks that it was asked for.
type stepper struct {
	locator
	ticks span
	// since is the tick of the last call before them, whose action may still be under way.
	since int
	// done is called once nothing more is wanted.
	done func()
	// hidesValues is for a build whose variables are not true.
	hidesValues bool

	steps steps
	// awaiting is the listed action whose result has yet to come.
	awaiting *step
}

func (s *stepper) hear(m *sandbox.Moment) {
	switch {
	case m.Kind == sandbox.Returned && s.awaiting != nil:
		s.awaiting.Words, s.awaiting = s.word(m), nil
	case m.Kind == sandbox.Returned && m.Tick <= s.ticks[1]:
		s.steps.Running = nil
	case m.Tick > s.ticks[1]:
		s.done()
	case m.Tick >= s.ticks[0]:
		s.list(m)
	case m.Tick == s.since && m.Kind == sandbox.Called && m.Call.Acted:
		s.steps.Running = s.describe(m)
	}
}

func (s *stepper) list(m *sandbox.Moment) {
	if m.Kind == sandbox.Called && !m.Call.Acted && len(s.steps.Steps) >= mostSteps {
		s.steps.More++
		return
	}
	listed := s.describe(m)
	s.steps.Steps = append(s.steps.Steps, listed)
	if listed.Kind == "action" {
		s.awaiting = listed
	}
}

func (s *stepper) describe(m *sandbox.Moment) *step {
	described := &step{Tick: m.Tick, Words: s.word(m), Lines: s.lines(m), Kind: "crash", Variables: []debuginfo.Variable{}}
	if m.Fault != nil {
		described.Cause = m.Fault.Cause
	}
	if m.Kind == sandbox.Called {
		described.Kind, described.Note = "call", m.Note()
		if m.Call.Acted {
			described.Kind = "action"
		}
	}
	if s.info == nil || s.hidesValues {
		return described
	}
	described.Variables = append(described.Variables, s.info.Globals(m)...)
	for _, frame := range s.info.Frames(m) {
		if own := frame.Locals(m); own != nil {
			described.Locals = append(described.Locals, locals{frame.Function, own})
		}
	}
	return described
}
