package workbench

import (
	"context"
	"io/fs"
	"net/http"

	"github.com/gladcode-arena/gladcode/engine"
	"github.com/gladcode-arena/gladcode/engine/diagnostic"
	"github.com/gladcode-arena/gladcode/engine/message"
	"github.com/gladcode-arena/gladcode/glads/build/toolchain"
	"github.com/gladcode-arena/gladcode/replay"
	"github.com/gladcode-arena/gladcode/replay/web"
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
	// arena is the bench's, or has the rules of the drill.
	arena *arena.Arena
	// drill is nil in a fight against rivals.
	drill *drill.Drill
}

func (l lineup) play(ctx context.Context) (arena.Outcome, error) { return l.arena.Fight(ctx, l.Fight) }

func (l lineup) playLogged(ctx context.Context) (replay.Files, error) {
	l.Log = new(replay.Writer)
	outcome, err := l.play(ctx)
	return outcome.Files, err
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
	if rivals[0].Drill != nil {
		return d.lineUpDrill(ctx, asked.Text, rivals[0], seed)
	}
	sources := []arena.Source{d.sourceWith(asked.Text)}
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

// lineUpDrill is lineUp for a drill. Its problems are among the diagnostics.
func (d *Desk) lineUpDrill(ctx context.Context, typed string, chosen Rival, seed uint64) (lineup, diagnostic.List, error) {
	program, err := d.admit(ctx, typed)
	if err != nil {
		return lineup{}, nil, err
	}
	diagnostics := diagnosticsOf(program)
	opened, err := chosen.Drill(ctx)
	if err != nil {
		return lineup{}, append(diagnostics, diagnostic.Of("", err)...), ctx.Err()
	}
	fight := lineup{arena: opened.Arena, drill: opened}
	if program.Valid() {
		fight.Fight = opened.Attempt(program).Fight(seed)
	}
	return fight, diagnostics, nil
}

// admit returns the desk's program with this text, valid or not.
func (d *Desk) admit(ctx context.Context, typed string) (*arena.Program, error) {
	programs, err := d.Bench.Arena.Admit(ctx, []arena.Source{d.sourceWith(typed)}, arena.Admission{})
	if err != nil {
		return nil, err
	}
	return programs[0], nil
}

func diagnosticsOf(program *arena.Program) diagnostic.List {
	if program.Remark.IsZero() {
		return program.Diagnostics
	}
	return append(program.Diagnostics, diagnostic.Warn(program.File, program.Remark, nil))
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

// lineUpAgain is lineUp for a round that the page has.
func (d *Desk) lineUpAgain(ctx context.Context, asked shown) (lineup, diagnostic.List, error) {
	fight, diagnostics, err := d.lineUp(ctx, asked.bout)
	if err == nil && (diagnostics.Err() != nil || asked.Stamp != "" && asked.Stamp != stampOf(fight)) {
		err = errOutdated
	}
	return fight, diagnostics, err
}
