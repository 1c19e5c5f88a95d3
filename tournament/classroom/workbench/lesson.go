package workbench

import (
	"context"
	"errors"
	"net/http"
	"slices"
	"strconv"

	"github.com/gladcode-arena/gladcode/engine"
	"github.com/gladcode-arena/gladcode/engine/message"
	"github.com/gladcode-arena/gladcode/replay/viewer"
	"github.com/gladcode-arena/gladcode/replay/web"
	"github.com/gladcode-arena/gladcode/tournament/arena"
	"github.com/gladcode-arena/gladcode/tournament/classroom/marks"
	"github.com/gladcode-arena/gladcode/tournament/drill"
)

// Lesson is what a class adds to a desk. The page keeps asking for it.
type Lesson struct {
	// Title is the assignment's. Task is empty if it has none besides its drill's.
	Title message.Message `json:"title"`
	Task  message.Message `json:"task,omitzero"`
	// Notice says whether saves are handed in, and Closed that no more can be.
	Notice message.Message `json:"notice"`
	Closed bool            `json:"closed"`
	// ReadOnly is for the teacher, whose page follows the student's typing and their Last choice.
	ReadOnly bool    `json:"readOnly"`
	Last     *Choice `json:"last,omitempty"`
	// OnRound, if set, hears of the choice for each round.
	OnRound func(Choice) `json:"-"`
}

// Choice is the rivals and the seed of a round.
type Choice struct {
	Rivals []string `json:"rivals"`
	Seed   string   `json:"seed"`
}

func (d *Desk) lesson(*http.Request) (any, error) { return d.Lesson, nil }

// tellChoice tells the class which round the student asked for, unless the teacher's page could not play it too.
func (d *Desk) tellChoice(asked bout) {
	if d.Lesson == nil || d.Lesson.OnRound == nil {
		return
	}
	_, seedErr := engine.ParseSeed(asked.Seed)
	if _, err := d.findRivals(asked.Rivals); err == nil && seedErr == nil {
		d.Lesson.OnRound(Choice{asked.Rivals, asked.Seed})
	}
}

// Against returns a bench with the same queue and runner, and another ladder, whose rungs come first among its rivals.
func (b *Bench) Against(ladder *marks.Ladder) *Bench {
	if ladder == b.Ladder {
		return b
	}
	other := &Bench{Arena: ladder.Arena(), Ladder: ladder, Runner: b.Runner, Queue: b.Queue, ownRungs: true}
	for i, rung := range ladder.Rungs {
		rival := Rival{ID: ownRungID(i), Name: rung.Name}
		if rung.Drill != nil {
			rival.Group, rival.Title, rival.Drill = Drills, rung.Drill.Title, func(context.Context) (*drill.Drill, error) { return rung.Drill, nil }
		} else {
			// As a module, it stays what was marked against, and none of its source can reach a student.
			source := arena.InMemory("rival.wasm", rung.Rival.Module.Bytes())
			source.File, source.DefaultName, source.Loadout = rung.Name, rung.Rival.DefaultName, rung.Rival.Loadout
			rival.Group, rival.Source = Rungs, func() arena.Source { return source }
		}
		other.rivals = append(other.rivals, rival)
	}
	other.rivals = append(other.rivals, slices.DeleteFunc(slices.Clone(b.rivals), func(r Rival) bool { return r.Group != Samples })...)
	return other
}

func ownRungID(index int) string { return "rung-" + strconv.Itoa(index+1) }

// Watch plays a match with a rung of the ladder again, and encodes it for the viewer. Load admits the program, in the owner's turn.
func (b *Bench) Watch(ctx context.Context, owner string, load func(context.Context, *arena.Arena) (*arena.Program, error), rung int, seed uint64) (round []byte, err error) {
	err = b.do(ctx, owner, Foreground, func(ctx context.Context) error {
		program, err := load(ctx, b.Arena)
		if err != nil {
			return err
		}
		files, err := b.Ladder.Log(ctx, program, rung, seed)
		if failures, ok := errors.AsType[arena.SetupError](err); ok {
			return web.Refuse(http.StatusUnprocessableEntity, neverStarted.With(arena.Cause(failures[0])))
		} else if err == nil {
			round, err = viewer.EncodeRound(files)
		}
		return err
	})
	return round, err
}
