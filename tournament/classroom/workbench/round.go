package workbench

import (
	"context"
	"encoding/json"
	"errors"
	"net/http"

	"github.com/gladcode-arena/gladcode/engine"
	"github.com/gladcode-arena/gladcode/engine/diagnostic"
	"github.com/gladcode-arena/gladcode/engine/message"
	"github.com/gladcode-arena/gladcode/replay"
	"github.com/gladcode-arena/gladcode/replay/viewer"
	"github.com/gladcode-arena/gladcode/replay/web"
	"github.com/gladcode-arena/gladcode/sandbox"
	"github.com/gladcode-arena/gladcode/tournament/arena"
)

// bout is all that decides a round. The edited program has the first seat.
type bout struct {
	Text   string   `json:"text"`
	Rivals []string `json:"rivals"`
	Seed   string   `json:"seed"`
}

// played is the page's account of a bout. If a program is invalid, it has only findings.
type played struct {
	Findings []finding       `json:"findings"`
	Round    json.RawMessage `json:"round,omitempty"`
	Trace    *trace          `json:"trace,omitempty"`
	Crash    *finding        `json:"crash,omitempty"`
}

func (d *Desk) playRound(r *http.Request) (any, error) {
	asked, err := readWithText(d, r, func(b *bout) *string { return &b.Text })
	if err != nil {
		return nil, err
	}
	var answer played
	err = d.Bench.do(r.Context(), d.Owner, Foreground, func(ctx context.Context) (err error) {
		answer, err = d.play(ctx, asked)
		return err
	})
	return answer, err
}

func (d *Desk) play(ctx context.Context, asked bout) (played, error) {
	fight, diagnostics, err := d.lineUp(ctx, asked)
	answer := played{Findings: findingsOf(diagnostics)}
	if err != nil || diagnostics.Err() != nil {
		return answer, err
	}
	tracer := newTracer(locatorOf(fight.Programs[0]))
	fight.Traces[0], fight.Log = tracer.hear, new(replay.Writer)
	outcome, err := d.Bench.Arena.Fight(ctx, fight)
	if err != nil {
		return answer, err
	}
	answer.Findings, answer.Trace, answer.Crash = append(answer.Findings, tracer.findings...), &tracer.trace, tracer.crash
	answer.Round, err = viewer.EncodeRound(outcome.Files)
	return answer, err
}

// stepsWanted is a bout, the ticks whose calls are wanted, and the last tick before them that has calls.
type stepsWanted struct {
	bout
	First int `json:"first"`
	Last  int `json:"last"`
	Since int `json:"since"`
}

var errOutdated = web.Refuse(http.StatusConflict, roundOutdated.With())

func (d *Desk) findSteps(r *http.Request) (any, error) {
	asked, err := readWithText(d, r, func(w *stepsWanted) *string { return &w.Text })
	if err != nil {
		return nil, err
	}
	// Setup and the first ticks share a picture, and no other picture has more than one.
	const mostTicks = 3
	found := &stepper{ticks: span{asked.First, min(asked.Last, asked.First+mostTicks-1)}, since: asked.Since, steps: steps{Steps: []*step{}}}
	err = d.Bench.do(r.Context(), d.Owner, Foreground, func(ctx context.Context) error {
		fight, diagnostics, err := d.lineUp(ctx, asked.bout)
		if err != nil {
			return err
		} else if diagnostics.Err() != nil {
			return errOutdated
		}
		enough := errors.New("the wanted ticks are over")
		ctx, stop := context.WithCancelCause(ctx)
		defer stop(nil)
		found.locator, found.done, fight.Traces[0] = locatorOf(fight.Programs[0]), func() { stop(enough) }, found.hear
		if _, err = d.Bench.Arena.Fight(ctx, fight); errors.Is(context.Cause(ctx), enough) {
			return nil
		}
		return err
	})
	return found.steps, err
}

// lineUp admits a bout's programs just as gladcode fight does. The diagnostics are
// all of the edited program's, and whatever keeps a rival from playing.
func (d *Desk) lineUp(ctx context.Context, asked bout) (arena.Fight, diagnostic.List, error) {
	a := d.Bench.Arena
	seed, err := engine.ParseSeed(asked.Seed)
	if err != nil {
		return arena.Fight{}, nil, web.Refuse(http.StatusBadRequest, badSeed.With())
	}
	rivals, err := d.findRivals(asked.Rivals)
	if err != nil {
		return arena.Fight{}, nil, err
	}
	sources := []arena.Source{d.sourceWith(asked.Text)}
	for _, rival := range rivals {
		sources = append(sources, rival.Source())
	}
	if err := a.CheckSeats(len(sources)); err != nil {
		return arena.Fight{}, nil, web.Refuse(http.StatusBadRequest, message.Of(err))
	}
	programs, err := a.Admit(ctx, sources, arena.Admission{Entrances: a.Entrances(seed, len(sources))})
	if err != nil {
		return arena.Fight{}, nil, err
	}

	fight := arena.Fight{Seed: seed, Programs: programs, Traces: make([]func(*sandbox.Moment), len(programs)), Located: []int{0}}
	diagnostics := programs[0].Diagnostics
	if remark := programs[0].Remark; !remark.IsZero() {
		diagnostics = append(diagnostics, diagnostic.Warn(programs[0].File, remark, nil))
	}
	for i, rival := range rivals {
		problems := programs[i+1].Diagnostics.Only(diagnostic.Error)
		if rival.Group == Classmates {
			fight.Muted = append(fight.Muted, i+1)
			if len(problems) > 0 {
				problems = diagnostic.Of(rival.Name, diagnostic.New(rivalCannotPlay, chooseAnother))
			}
		}
		diagnostics = append(diagnostics, problems...)
	}
	return fight, diagnostics, nil
}

func locatorOf(program *arena.Program) locator {
	return locator{program.DebugInfo(), program.File, program.Word}
}

func findingsOf(diagnostics diagnostic.List) []finding {
	findings := make([]finding, len(diagnostics))
	for i, d := range diagnostics {
		findings[i].Diagnostic = d
	}
	return findings
}
