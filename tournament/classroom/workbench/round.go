package workbench

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"io/fs"
	"net/http"

	"github.com/gladcode-arena/gladcode/engine"
	"github.com/gladcode-arena/gladcode/engine/diagnostic"
	"github.com/gladcode-arena/gladcode/engine/message"
	"github.com/gladcode-arena/gladcode/glads/build/toolchain"
	"github.com/gladcode-arena/gladcode/replay"
	"github.com/gladcode-arena/gladcode/replay/viewer"
	"github.com/gladcode-arena/gladcode/replay/web"
	"github.com/gladcode-arena/gladcode/sandbox"
	"github.com/gladcode-arena/gladcode/tournament/arena"
	"github.com/gladcode-arena/gladcode/tournament/drill"
)

// bout is all that decides a round. The edited program has the first seat.
type bout struct {
	Text   string   `json:"text"`
	Rivals []string `json:"rivals"`
	Seed   string   `json:"seed"`
}

// lineup is a bout that is ready to play.
type lineup struct {
	arena.Fight
	// arena is the bench's, or has the rules of the drill. That is nil against rivals.
	arena *arena.Arena
	drill *drill.Drill
}

func (l lineup) play(ctx context.Context) (arena.Outcome, error) { return l.arena.Fight(ctx, l.Fight) }

// played is the page's account of a bout. If a program is invalid, it has only findings and the task.
type played struct {
	Findings []finding       `json:"findings"`
	Round    json.RawMessage `json:"round,omitempty"`
	Trace    *trace          `json:"trace,omitempty"`
	Crash    *finding        `json:"crash,omitempty"`
	Task     *task           `json:"task,omitempty"`
}

func (d *Desk) playRound(r *http.Request) (any, error) {
	asked, err := readWithText(d, r, func(b *bout) *string { return &b.Text })
	if err != nil {
		return nil, err
	}
	d.tellChoice(asked)
	var answer played
	err = d.Bench.do(r.Context(), d.Owner, Foreground, func(ctx context.Context) (err error) {
		answer, err = d.play(ctx, asked)
		return err
	})
	return answer, err
}

// play leaves the trace of a C program to [Desk.traceRound], since its second build would delay the first frame.
func (d *Desk) play(ctx context.Context, asked bout) (played, error) {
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
	files, err := d.logOf(ctx, fight)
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

func (d *Desk) logOf(ctx context.Context, fight lineup) (replay.Files, error) {
	fight.Log = new(replay.Writer)
	outcome, err := fight.play(ctx)
	return outcome.Files, err
}

// traced returns a fight in which a build of the edited program is heard, with its lines.
func traced(fight lineup, build *arena.Program, hear func(*sandbox.Moment)) lineup {
	fight.Programs = append([]*arena.Program{build}, fight.Programs[1:]...)
	fight.Traces, fight.Located = make([]func(*sandbox.Moment), len(fight.Programs)), []int{0}
	fight.Traces[0] = hear
	return fight
}

// stampOf changes with any file that a bout names but does not carry: a header, an imported module, a rival or a drill.
func stampOf(fight lineup) string {
	var parts []byte
	for _, program := range fight.Programs {
		parts = append(parts, program.Hash...)
	}
	if fight.drill != nil {
		parts = append(parts, fight.drill.Identity...)
	}
	mine := fight.Programs[0]
	for _, path := range toolchain.Needs(mine.Files, mine.Main) {
		content, _ := fs.ReadFile(mine.Files, path) // one that is gone changes the stamp too
		parts = append(parts, replay.Hash(content)...)
	}
	return replay.Hash(parts)
}

// shown is a bout whose round the page has. With the trace's Stamp, it is refused if it would now go otherwise.
type shown struct {
	bout
	Stamp string `json:"stamp"`
}

var errOutdated = web.Refuse(http.StatusConflict, roundOutdated.With())

func (d *Desk) lineUpAgain(ctx context.Context, asked shown) (lineup, diagnostic.List, error) {
	fight, diagnostics, err := d.lineUp(ctx, asked.bout)
	if err == nil && (diagnostics.Err() != nil || asked.Stamp != "" && asked.Stamp != stampOf(fight)) {
		err = errOutdated
	}
	return fight, diagnostics, err
}

// traceRound answers as playRound does, with the trace that was pending and without the round.
func (d *Desk) traceRound(r *http.Request) (any, error) {
	asked, err := readWithText(d, r, func(s *shown) *string { return &s.Text })
	if err != nil {
		return nil, err
	}
	var answer played
	err = d.Bench.do(r.Context(), d.Owner, Foreground, func(ctx context.Context) error {
		fight, diagnostics, err := d.lineUpAgain(ctx, asked)
		if err != nil {
			return err
		}
		tracer, err := d.traceUnoptimised(ctx, fight)
		if err == nil && tracer == nil {
			tracer = newTracer(locatorOf(fight.Programs[0]))
			tracer.trace.Optimised, tracer.trace.Complete = true, false
			_, err = traced(fight, fight.Programs[0], tracer.hear).play(ctx)
		}
		if err != nil {
			return err
		}
		answer.Findings = findingsOf(diagnostics)
		answer.add(tracer, stampOf(fight))
		return nil
	})
	return answer, err
}

// traceUnoptimised returns nil unless the unoptimised build plays the very round that the real one does.
func (d *Desk) traceUnoptimised(ctx context.Context, fight lineup) (*tracer, error) {
	build, err := d.Bench.Arena.LoadUnoptimised(ctx, fight.Programs[0])
	if build == nil {
		return nil, err
	}
	want, err := d.logOf(ctx, fight)
	if err != nil {
		return nil, err
	}
	tracer := newTracer(locatorOf(build))
	got, err := d.logOf(ctx, traced(fight, build, tracer.hear))
	if err != nil || !got.SamePlay(want) {
		return nil, ctx.Err() // any other error is that of its setup
	}
	return tracer, nil
}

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

func (d *Desk) findSteps(r *http.Request) (any, error) {
	asked, err := readWithText(d, r, func(w *stepsWanted) *string { return &w.Text })
	if err != nil {
		return nil, err
	}
	// Setup and the first ticks share a picture, and no other picture has more than one.
	const mostTicks = 3
	found := &stepper{ticks: span{asked.First, min(asked.Last, asked.First+mostTicks-1)}, since: asked.Since, steps: steps{Steps: []*step{}}}
	err = d.Bench.do(r.Context(), d.Owner, Foreground, func(ctx context.Context) error {
		fight, _, err := d.lineUpAgain(ctx, shown{asked.bout, asked.Stamp})
		if err != nil {
			return err
		}
		build := fight.Programs[0]
		if build.Debug != nil && !asked.Optimised {
			if build, err = d.Bench.Arena.LoadUnoptimised(ctx, build); build == nil {
				return cmp.Or[error](err, errOutdated)
			}
		}
		enough := errors.New("the wanted ticks are over")
		ctx, stop := context.WithCancelCause(ctx)
		defer stop(nil)
		found.locator, found.done, found.hidesValues = locatorOf(build), func() { stop(enough) }, asked.Optimised
		if _, err = traced(fight, build, found.hear).play(ctx); errors.Is(context.Cause(ctx), enough) {
			return nil
		}
		return err
	})
	return found.steps, err
}

// lineUp admits a bout's programs just as gladcode fight does. The diagnostics are
// all of the edited program's, and whatever keeps a rival from playing.
func (d *Desk) lineUp(ctx context.Context, asked bout) (lineup, diagnostic.List, error) {
	a := d.Bench.Arena
	seed, err := engine.ParseSeed(asked.Seed)
	if err != nil {
		return lineup{}, nil, web.Refuse(http.StatusBadRequest, badSeed.With())
	}
	rivals, err := d.findRivals(asked.Rivals)
	if err != nil {
		return lineup{}, nil, err
	}
	sources := []arena.Source{d.sourceWith(asked.Text)}
	if rivals[0].Drill != nil {
		return d.lineUpDrill(ctx, sources[0], rivals[0], seed)
	}
	for _, rival := range rivals {
		sources = append(sources, rival.Source())
	}
	if err := a.CheckSeats(len(sources)); err != nil {
		return lineup{}, nil, web.Refuse(http.StatusBadRequest, message.Of(err))
	}
	programs, err := a.Admit(ctx, sources, arena.Admission{Entrances: a.Entrances(seed, len(sources))})
	if err != nil {
		return lineup{}, nil, err
	}

	fight, diagnostics := lineup{Fight: arena.Fight{Seed: seed, Programs: programs, Masters: map[int]string{}}, arena: a}, diagnosticsOf(programs[0])
	for i, rival := range rivals {
		problems := programs[i+1].Diagnostics.Only(diagnostic.Error)
		if rival.Group == Classmates {
			fight.Muted = append(fight.Muted, i+1)
			fight.Masters[0], fight.Masters[i+1] = d.Student, rival.Master
			if len(problems) > 0 {
				problems = diagnostic.Of(rival.Name, diagnostic.New(rivalCannotPlay, chooseAnother))
			}
		}
		diagnostics = append(diagnostics, problems...)
	}
	return fight, diagnostics, nil
}

func diagnosticsOf(program *arena.Program) diagnostic.List {
	if program.Remark.IsZero() {
		return program.Diagnostics
	}
	return append(program.Diagnostics, diagnostic.Warn(program.File, program.Remark, nil))
}

func locatorOf(program *arena.Program) locator {
	l := locator{info: program.DebugInfo(), file: program.File, word: program.Word}
	if program.Debug != nil {
		l.lineOfStack = map[string]int{}
	}
	return l
}

func findingsOf(diagnostics diagnostic.List) []finding {
	findings := make([]finding, len(diagnostics))
	for i, d := range diagnostics {
		findings[i].Diagnostic = d
	}
	return findings
}
