package live

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"reflect"
	"slices"

	"github.com/gladcode-arena/gladcode/engine"
	"github.com/gladcode-arena/gladcode/replay"
	"github.com/gladcode-arena/gladcode/tournament"
	"github.com/gladcode-arena/gladcode/tournament/arena"
)

// Verify plays a served match again, its bots from their modules and its network
// clients from their logged inputs, and compares everything to the byte. The
// arena is on the record's terms.
func Verify(ctx context.Context, path string, record *replay.Record, a *arena.Arena) error {
	if len(record.Rounds) != 1 {
		return fmt.Errorf("%w: a served match has 1 round, not %d", tournament.ErrDiffers, len(record.Rounds))
	}
	dir, recorded := filepath.Dir(path), record.Rounds[0]
	eventsPath := replay.EventsPath(filepath.Join(dir, recorded.Log))
	events, err := os.ReadFile(eventsPath)
	if err != nil {
		return fmt.Errorf("%w: keep the events beside the record, since they hold the clients' moves", err)
	}
	inputs, err := readInputs(a.Game.API, events)
	if err != nil {
		return fmt.Errorf("%w: %s: %w", tournament.ErrDiffers, eventsPath, err)
	}
	occupants, err := firstOccupants(ctx, a, dir, record.Seed, record.Masters, inputs)
	if err != nil {
		return err
	}

	played, outcome, err := conduct(a, record.Seed, occupants, &script{ctx: ctx, inputs: inputs})
	if err := errors.Join(err, ctx.Err()); err != nil {
		return err
	}
	again := played.describe(outcome)
	if err := tournament.VerifyRound(dir, recorded, again.Rounds[0], outcome.Files); err != nil {
		return fmt.Errorf("%w: %w", tournament.ErrDiffers, err)
	}
	if !reflect.DeepEqual(record.Masters, again.Masters) || !slices.Equal(record.Standings, again.Standings) {
		return fmt.Errorf("%w: the players or standings on record are not those of the replay", tournament.ErrDiffers)
	}
	return nil
}

// firstOccupants returns those who were seated before the first latecomer.
func firstOccupants(ctx context.Context, a *arena.Arena, dir string, seed uint64, masters []replay.Master, inputs []input) ([]occupant, error) {
	seats := len(masters)
	if late := slices.IndexFunc(inputs, func(in input) bool { return in.Kind == inputConnect }); late >= 0 {
		seats = min(seats, max(inputs[late].Seat, 0))
	}
	if err := a.CheckSeats(seats); err != nil {
		return nil, fmt.Errorf("%w: no match starts with %d players", tournament.ErrDiffers, seats)
	}
	occupants := make([]occupant, seats)
	var sources []arena.Source
	var seated []int
	for seat, master := range masters[:seats] {
		if len(master.Bots) != 1 {
			return nil, fmt.Errorf("%w: %s must have 1 bot", tournament.ErrDiffers, master.Name)
		}
		entry := master.Bots[0]
		occupants[seat].name = entry.DefaultName
		if entry.Module != "" {
			sources, seated = append(sources, tournament.StoredSource(dir, entry)), append(seated, seat)
		}
	}
	entrances := a.Entrances(seed, seats)
	programs, err := a.Admit(ctx, sources, arena.Admission{Entrances: func(i int) []arena.Entrance { return entrances(seated[i]) }})
	for i, program := range programs {
		occupants[seated[i]].bot = program
	}
	return occupants, cmp.Or(err, arena.Problems(programs))
}

// script is the source of a match that is played again. An input that is out of
// place is never taken, so the replay's events differ there.
type script struct {
	*conductor
	ctx    context.Context
	inputs []input
}

// take consumes the next input if it is of this kind and seat, on this tick.
func (s *script) take(kind string, seat int) (in input, ok bool) {
	if len(s.inputs) == 0 {
		return in, false
	}
	in = s.inputs[0]
	if in.Tick != s.tick || in.Kind != kind || in.Seat != seat {
		return in, false
	}
	s.inputs = s.inputs[1:]
	return in, true
}

func (s *script) begin(c *conductor) { s.conductor = c }

func (s *script) beginTick() {
	for in, ok := s.take(inputConnect, len(s.players)); ok; in, ok = s.take(inputConnect, len(s.players)) {
		s.admit(in.Text)
	}
}

func (s *script) play(turn Turn) {
	for in, ok := s.take(inputCall, turn.seat); ok; in, ok = s.take(inputCall, turn.seat) {
		turn.Call(in.What, in.args...)
	}
	if _, canLeave := s.Match.(engine.Leaver); canLeave {
		if _, ok := s.take(inputDisconnect, turn.seat); ok {
			turn.leave()
		}
	}
}

func (s *script) endTick() (stop bool) {
	_, stop = s.take(inputStop, engine.Nobody)
	return stop || s.ctx.Err() != nil
}
