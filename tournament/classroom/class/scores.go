package class

import (
	"context"
	"crypto/sha256"
	"errors"
	"fmt"
	"io/fs"
	"sync"
	"time"

	"github.com/gladcode-arena/gladcode/engine/diagnostic"
	"github.com/gladcode-arena/gladcode/engine/message"
	"github.com/gladcode-arena/gladcode/tournament/arena"
	"github.com/gladcode-arena/gladcode/tournament/classroom/marks"
	"github.com/gladcode-arena/gladcode/tournament/classroom/workbench"
)

// score is a program's result on the ladder, or why it has none. Both are empty while it waits.
type score struct {
	Score   *int            `json:"score,omitempty"`
	Problem message.Message `json:"problem,omitzero"`
	// Plays says that the problem is only with its mark.
	Plays bool `json:"plays,omitempty"`
}

// scores starts, in the background, the marks that the teacher's page asks for. It knows a
// program by its files, so that the page can keep asking without anything being built again.
type scores struct {
	mark    func(ctx context.Context, owner string, source arena.Source) (marks.Mark, error)
	ctx     context.Context
	stop    context.CancelFunc
	working sync.WaitGroup

	mu sync.Mutex
	// known has each student's scores, as of the last time that they were asked for.
	known map[string]map[programVersion]*scoring
}

type programVersion struct{ name, version string }

type scoring struct {
	score
	cancel context.CancelFunc
	// failedAt is set if the problem is this machine's, which may pass, as when a compiler is installed.
	failedAt time.Time
}

const retryAfter = 10 * time.Second

func newScores(ctx context.Context, bench *workbench.Bench) *scores {
	s := &scores{mark: bench.Mark, known: map[string]map[programVersion]*scoring{}}
	s.ctx, s.stop = context.WithCancel(ctx)
	return s
}

func (s *scores) close() {
	s.stop()
	s.working.Wait()
}

// versionOf changes with any file that a program can read.
func versionOf(source arena.Source) programVersion {
	names, _ := fs.Glob(source.Files, "*") // they are in memory
	hash := sha256.New()
	for _, name := range names {
		content, _ := fs.ReadFile(source.Files, name)
		fmt.Fprintf(hash, "%q %d %s", name, len(content), content)
	}
	return programVersion{source.Main, string(hash.Sum(nil))}
}

// of returns the scores of a student's programs, by name. It starts on those that
// are new, and forgets those that are gone.
func (s *scores) of(id string, sources []arena.Source) map[string]score {
	s.mu.Lock()
	defer s.mu.Unlock()
	found, kept := map[string]score{}, map[programVersion]*scoring{}
	for _, source := range sources {
		key := versionOf(source)
		kept[key] = s.known[id][key]
		if kept[key] == nil {
			kept[key] = s.start(id, source)
		} else if failed := kept[key]; !failed.failedAt.IsZero() && time.Since(failed.failedAt) >= retryAfter {
			kept[key] = s.start(id, source)
			kept[key].score = failed.score // it shows until the new try ends
		}
		found[source.Main] = kept[key].score
	}
	for key, old := range s.known[id] {
		if kept[key] == nil {
			old.cancel()
		}
	}
	s.known[id] = kept
	return found
}

func (s *scores) start(id string, source arena.Source) *scoring {
	ctx, cancel := context.WithCancel(s.ctx)
	started := &scoring{cancel: cancel}
	s.working.Go(func() {
		defer cancel()
		mark, err := s.mark(ctx, id, source)
		s.mu.Lock()
		defer s.mu.Unlock()
		if problems, invalid := errors.AsType[diagnostic.List](err); invalid {
			err = problems[0]
		} else if err != nil {
			started.failedAt = time.Now()
		}
		started.score = score{}
		if err != nil {
			started.Problem = message.Of(err)
		} else if started.Score = mark.Score(); started.Score == nil {
			started.Problem, started.Plays = mark.Remark(), true
		}
	})
	return started
}
