package workbench

import (
	"cmp"
	"context"

	"github.com/gladcode-arena/gladcode/engine/diagnostic"
	"github.com/gladcode-arena/gladcode/engine/message"
	"github.com/gladcode-arena/gladcode/tournament/arena"
	"github.com/gladcode-arena/gladcode/tournament/classroom/marks"
	"github.com/gladcode-arena/gladcode/tournament/drill"
)

var drillPlaysAlone = message.New("A drill brings its own rivals: choose it alone.", "Um treino traz os próprios rivais: escolha-o sozinho.")

// task is what the page shows of a drill beside the code.
type task struct {
	Title message.Message `json:"title"`
	Task  message.Message `json:"task,omitzero"`
	Hint  message.Message `json:"hint,omitzero"`
}

// DrillOnDisk returns a drill to choose. Its file is read again for each round, so that its author sees each change.
func (b *Bench) DrillOnDisk(id string, file *drill.File) Rival {
	return Rival{ID: id, Name: file.Name(), Title: file.Title, Group: Drills, Drill: func(ctx context.Context) (*drill.Drill, error) {
		fresh, err := drill.Read(file.Path)
		if err != nil {
			return nil, err
		}
		return fresh.Open(ctx, b.Arena)
	}}
}

// lineUpDrill is lineUp for a drill. Its problems are among the diagnostics.
func (d *Desk) lineUpDrill(ctx context.Context, source arena.Source, chosen Rival, seed uint64) (lineup, diagnostic.List, error) {
	program, err := d.Bench.admit(ctx, source)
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

// wrongDrill says why a drill cannot be opened.
type wrongDrill struct{ message.Message }

// ladderOf returns the ladder whose one rung is the drill with an id, or for "" the game's.
func (d *Desk) ladderOf(ctx context.Context, id string) (*marks.Ladder, error) {
	if id == "" {
		return d.Bench.Ladder, nil
	}
	found, err := d.findRivals([]string{id})
	if err != nil {
		return nil, err
	} else if found[0].Drill == nil {
		return nil, errNoRival
	}
	var opened *drill.Drill
	err = d.Bench.InBackground(d.Owner)(ctx, func() (err error) {
		opened, err = found[0].Drill(ctx)
		return err
	})
	if err != nil {
		return nil, cmp.Or[error](ctx.Err(), wrongDrill{message.Of(err)})
	}
	ladder := marks.Of(d.Bench.Arena, []marks.Rung{{Drill: opened}})
	ladder.Allowance = d.Bench.Ladder.Allowance
	return ladder, nil
}
