package marks

import (
	"context"
	"fmt"
	"sync"
	"time"

	lru "github.com/hashicorp/golang-lru/v2"
	"golang.org/x/sync/errgroup"

	"github.com/gladcode-arena/gladcode/replay"
	"github.com/gladcode-arena/gladcode/tournament"
	"github.com/gladcode-arena/gladcode/tournament/arena"
	"github.com/gladcode-arena/gladcode/tournament/drill"
)

// Runner marks programs against any number of ladders. It keeps each match as it ends, so
// a mark that was cut short goes on, and one that is known costs nothing. It is safe for concurrent use.
type Runner struct {
	tallies *lru.Cache[resultKey, *tally]
}

// resultKey is all that decides a Result. The arena stands for its game, rules and limits, which never change.
type resultKey struct {
	arena   *arena.Arena
	attempt drill.Key
	series  Series
}

// NewRunner returns one that has played nothing.
func NewRunner() *Runner {
	const most = 1 << 16                           // enough for every program of the largest class
	tallies, _ := lru.New[resultKey, *tally](most) // only a size below 1 fails
	return &Runner{tallies: tallies}
}

// Turn runs a job once a core is free for it, and returns the job's error or the context's.
type Turn func(ctx context.Context, job func() error) error

// longestTurn lets others play between a slow program's matches. The clock decides when a match is played, and nothing else.
const longestTurn = time.Second

// onWorkers is the Turn for a command, which shares the arena's workers with nobody.
func onWorkers(a *arena.Arena) Turn {
	busy := make(chan struct{}, a.Workers)
	return func(_ context.Context, job func() error) error {
		busy <- struct{}{}
		defer func() { <-busy }()
		return job()
	}
}

// Mark plays the matches that a valid program has left, its rungs side by side. A nil turn
// takes all the arena's workers. The error is the context's.
func (r *Runner) Mark(ctx context.Context, l *Ladder, program *arena.Program, turn Turn) (Mark, error) {
	return r.mark(ctx, l, l.attemptsOf(program), turn)
}

func (r *Runner) mark(ctx context.Context, l *Ladder, attempts []*drill.Attempt, turn Turn) (Mark, error) {
	if turn == nil {
		turn = onWorkers(l.arena)
	}
	tallies := r.talliesOf(l, attempts)
	var rungs errgroup.Group
	for i, tally := range tallies {
		goesOn := func() bool { return tally.read().Matches < l.Matches && !l.passesAllowance(tallies) }
		playSome := func() (err error) {
			for began := time.Now(); err == nil && goesOn() && time.Since(began) < longestTurn; {
				err = tally.playNext(ctx, l, attempts[i])
			}
			return err
		}
		rungs.Go(func() (err error) {
			for err == nil && goesOn() {
				err = turn(ctx, playSome)
			}
			return err
		})
	}
	err := rungs.Wait()
	return l.markOf(tallies), err
}

// Sheet marks every valid program of the masters. TurnOf gives the turns of the program that a key
// stands for; nil takes all the arena's workers. Progress may be nil. The error is the context's.
func (r *Runner) Sheet(ctx context.Context, l *Ladder, masters []tournament.Master, turnOf func(key string) Turn, progress func(done, total int)) (*Sheet, error) {
	markOf, err := r.markAll(ctx, l, masters, turnOf, progress)
	if err != nil {
		return nil, err
	}
	return l.sheet(masters, markOf), nil
}

// Row is one master's in a Sheet, without Files and the rest that the search for copies adds.
func (r *Runner) Row(ctx context.Context, l *Ladder, master tournament.Master, turn Turn) (Row, error) {
	markOf, err := r.markAll(ctx, l, []tournament.Master{master}, func(string) Turn { return turn }, nil)
	if err != nil {
		return Row{}, err
	}
	sheet := l.emptySheet()
	sheet.addMaster(master, markOf)
	return sheet.Rows[0], nil
}

func (r *Runner) markAll(
	ctx context.Context, l *Ladder, masters []tournament.Master, turnOf func(key string) Turn, progress func(done, total int),
) (markOf func(*arena.Program) Mark, err error) {
	// Programs that play alike have one key, and are marked once.
	keys, attemptsOf := map[*arena.Program]string{}, map[string][]*drill.Attempt{}
	for _, master := range masters {
		for _, program := range master.Programs {
			if program.Valid() {
				attempts := l.attemptsOf(program)
				keys[program] = keyOfAll(attempts)
				attemptsOf[keys[program]] = attempts
			}
		}
	}
	var group errgroup.Group
	if turnOf == nil {
		shared := onWorkers(l.arena)
		turnOf = func(string) Turn { return shared }
		group.SetLimit(l.arena.Workers)
	}
	var keeping sync.Mutex
	marks := map[string]Mark{}
	for key, attempts := range attemptsOf {
		group.Go(func() error {
			mark, err := r.mark(ctx, l, attempts, turnOf(key))
			keeping.Lock()
			defer keeping.Unlock()
			if marks[key] = mark; progress != nil {
				progress(len(marks), len(attemptsOf))
			}
			return err
		})
	}
	return func(program *arena.Program) Mark { return marks[keys[program]] }, group.Wait()
}

func keyOfAll(attempts []*drill.Attempt) string {
	var keys []byte
	for _, attempt := range attempts {
		keys = fmt.Appendf(keys, "%q", attempt.Key())
	}
	return replay.Hash(keys)
}

// SheetSoFar plays nothing. A master with matches left has no score in it.
func (r *Runner) SheetSoFar(l *Ladder, masters []tournament.Master) *Sheet {
	return l.sheet(masters, func(program *arena.Program) Mark { return l.markOf(r.talliesOf(l, l.attemptsOf(program))) })
}

func (r *Runner) talliesOf(l *Ladder, attempts []*drill.Attempt) (tallies []*tally) {
	for _, attempt := range attempts {
		key, kept := resultKey{l.arena, attempt.Key(), l.Series}, &tally{result: Result{Drill: attempt.Drill.File != nil}}
		if known, ok, _ := r.tallies.PeekOrAdd(key, kept); ok {
			kept = known
		}
		tallies = append(tallies, kept)
	}
	return tallies
}

// passesAllowance does not depend on the order of play: once some matches have passed it, so would all of them.
func (l *Ladder) passesAllowance(tallies []*tally) bool {
	var effort int64
	for _, tally := range tallies {
		effort += tally.read().effort
	}
	return effort/effortPerSecond >= int64(l.AllowanceInForce())
}

func (l *Ladder) markOf(tallies []*tally) (mark Mark) {
	for _, tally := range tallies {
		result := tally.read()
		mark.Results, mark.MatchesLeft = append(mark.Results, result), mark.MatchesLeft+l.Matches-result.Matches
	}
	if l.passesAllowance(tallies) {
		return Mark{PassedAllowance: l.AllowanceInForce()}
	} else if mark.MatchesLeft > 0 {
		mark.Results = nil
	}
	return mark
}

// tally is a Result that grows, shared by all who ask for it.
type tally struct {
	mu     sync.Mutex
	result Result
}

func (t *tally) read() Result {
	t.mu.Lock()
	defer t.mu.Unlock()
	return t.result
}

// playNext adds a match, unless another job has added it meanwhile.
func (t *tally) playNext(ctx context.Context, l *Ladder, attempt *drill.Attempt) error {
	played := t.read().Matches
	if played == l.Matches || ctx.Err() != nil {
		return ctx.Err()
	}
	seed := l.FirstSeed + uint64(played)
	report, err := attempt.Play(ctx, seed)
	t.mu.Lock()
	defer t.mu.Unlock()
	if err == nil && t.result.Matches == played {
		t.result = t.result.with(seed, report)
	}
	return err
}
