package workbench

import (
	"context"
	"encoding/json"

	"github.com/gladcode-arena/gladcode/engine/message"
	"github.com/gladcode-arena/gladcode/replay/viewer"
	"github.com/gladcode-arena/gladcode/sandbox"
	"github.com/gladcode-arena/gladcode/tournament/arena"
)

// played is the page's account of a bout. If a program is invalid, it has only findings and the task.
type played struct {
	Findings []finding       `json:"findings"`
	Round    json.RawMessage `json:"round,omitempty"`
	Trace    *trace          `json:"trace,omitempty"`
	Crash    *finding        `json:"crash,omitempty"`
	Task     *task           `json:"task,omitempty"`
}

// task is what the page shows of a drill beside the code.
type task struct {
	Title message.Message `json:"title"`
	Task  message.Message `json:"task,omitzero"`
	Hint  message.Message `json:"hint,omitzero"`
}

func (d *Desk) playRound(ctx context.Context, asked bout) (any, error) {
	d.tellChoice(asked)
	return queued(Foreground, (*Desk).play)(d, ctx, asked)
}

// play leaves the trace of a C program to [Desk.traceRound], since its second build would delay the first frame.
func (d *Desk) play(ctx context.Context, asked bout) (any, error) {
	fight, diagnostics, err := d.lineUp(ctx, asked)
	answer := played{Findings: findingsOf(diagnostics)}
	if fight.drill != nil {
		answer.Task = &task{fight.drill.Title, fight.drill.Task, fight.drill.Hint}
	}
	if err != nil || diagnostics.Err() != nil {
		return answer, err
	}
	mine := fight.Programs[0]
	tracer := newTracer(locator{})
	if mine.Debug == nil {
		tracer = newTracer(locatorOf(mine))
		fight = traced(fight, mine, tracer.hear)
	}
	files, err := fight.playLogged(ctx)
	if err != nil {
		return answer, err
	}
	tracer.trace.Pending = mine.Debug != nil
	answer.add(tracer, stampOf(fight))
	answer.Round, err = viewer.EncodeRound(files)
	return answer, err
}

func (p *played) add(t *tracer, stamp string) {
	t.trace.Stamp = stamp
	p.Findings, p.Trace, p.Crash = append(p.Findings, t.findings...), &t.trace, t.crash
}

// traced puts a build of the edited program in its seat, and passes each of its moments to hear, with the stack.
func traced(fight lineup, build *arena.Program, hear func(*sandbox.Moment)) lineup {
	fight.Programs = append([]*arena.Program{build}, fight.Programs[1:]...)
	fight.Traces, fight.Located = make([]func(*sandbox.Moment), len(fight.Programs)), []int{0}
	fight.Traces[0] = hear
	return fight
}

// traceRound answers as playRound does, with the trace that was pending and without the round.
func (d *Desk) traceRound(ctx context.Context, asked shown) (any, error) {
	fight, diagnostics, err := d.lineUpAgain(ctx, asked)
	if err != nil {
		return nil, err
	}
	tracer, err := d.traceUnoptimised(ctx, fight)
	if err == nil && tracer == nil {
		tracer = newTracer(locatorOf(fight.Programs[0]))
		tracer.trace.Optimised, tracer.trace.Complete = true, false
		_, err = traced(fight, fight.Programs[0], tracer.hear).play(ctx)
	}
	if err != nil {
		return nil, err
	}
	answer := played{Findings: findingsOf(diagnostics)}
	answer.add(tracer, stampOf(fight))
	return answer, nil
}

// traceUnoptimised returns nil unless the unoptimised build plays the very round that the real one does.
func (d *Desk) traceUnoptimised(ctx context.Context, fight lineup) (*tracer, error) {
	build, err := d.Bench.Arena.LoadUnoptimised(ctx, fight.Programs[0])
	if build == nil {
		return nil, err
	}
	want, err := fight.playLogged(ctx)
	if err != nil {
		return nil, err
	}
	tracer := newTracer(locatorOf(build))
	got, err := traced(fight, build, tracer.hear).playLogged(ctx)
	if err != nil || !got.SamePlay(want) {
		return nil, ctx.Err() // any other error is that of its setup
	}
	return tracer, nil
}
