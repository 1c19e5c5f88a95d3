package class

import (
	"context"
	"crypto/sha256"
	"fmt"
	"io/fs"
	"sync"
	"time"

	"github.com/gladcode-arena/gladcode/engine/message"
	"github.com/gladcode-arena/gladcode/tournament"
	"github.com/gladcode-arena/gladcode/tournament/arena"
	"github.com/gladcode-arena/gladcode/tournament/classroom/marks"
	"github.com/gladcode-arena/gladcode/tournament/classroom/workbench"
	"github.com/gladcode-arena/gladcode/tournament/submission"
)

// entry is programs that get one mark, that of the best, against a bench's ladder.
type entry struct {
	bench   *workbench.Bench
	sources []arena.Source
}

// score is an entry's mark, once it no longer waits.
type score struct {
	marks.Row
	// failed is set if there is no mark for a fault of this machine, which may pass, as when a compiler is installed.
	failed message.Message
	// early is what went wrong in its first match, while it waits for the others.
	early message.Message
}

func (s score) waits() bool { return s.Score == nil && s.Problem.IsZero() && s.failed.IsZero() }

// scores starts, in the background, the marks that pages ask for. It knows an entry
// by its files, so that a page can keep asking without anything being built again.
type scores struct {
	mark    func(ctx context.Context, owner string, e entry, early func(message.Message)) (marks.Row, error)
	ctx     context.Context
	working sync.WaitGroup

	mu sync.Mutex
	// known has each student's scores, as of the last time that they were asked for.
	known map[string]map[entryVersion]*scoring
}

type entryVersion struct {
	bench *workbench.Bench
	files string
}

type scoring struct {
	score
	cancel context.CancelFunc
	ended  time.Time
}

const retryAfter = 10 * time.Second

// newScores works until the context ends.
func newScores(ctx context.Context) *scores {
	return &scores{mark: markEntry, ctx: ctx, known: map[string]map[entryVersion]*scoring{}}
}

func (e entry) admit(ctx context.Context) ([]tournament.Master, error) {
	return tournament.Admit(ctx, e.bench.Arena, []submission.Submission{{Programs: e.sources}}, tournament.Admission{})
}

// markEntry plays one match ahead of the rest, since an endless loop takes longest to mark and is what a teacher most wants to hear of.
func markEntry(ctx context.Context, owner string, e entry, early func(message.Message)) (marks.Row, error) {
	var masters []tournament.Master
	turn := e.bench.InBackground(owner)
	err := turn(ctx, func() (err error) {
		masters, err = e.admit(ctx)
		return err
	})
	if err != nil {
		return marks.Row{}, err
	}
	first := *e.bench.Ladder
	first.Rungs, first.Matches = first.Rungs[:1], 1
	row, err := e.bench.Runner.Row(ctx, &first, masters[0], turn)
	if err != nil {
		return marks.Row{}, err
	}
	early(row.Problem)
	return e.bench.Runner.Row(ctx, e.bench.Ladder, masters[0], turn)
}

// version changes with any file that one of its programs can read.
func (e entry) version() entryVersion {
	hash := sha256.New()
	for _, source := range e.sources {
		fmt.Fprintf(hash, "%q %s", source.Main, digestOf(source.Files))
	}
	return entryVersion{e.bench, string(hash.Sum(nil))}
}

// digestOf changes with the name or the content of any of some files, which are in memory.
func digestOf(files fs.FS) string {
	hash := sha256.New()
	_ = fs.WalkDir(files, ".", func(name string, _ fs.DirEntry, _ error) error {
		content, _ := fs.ReadFile(files, name) // a folder has none
		fmt.Fprintf(hash, "%q %d %s", name, len(content), content)
		return nil
	})
	return fmt.Sprintf("%x", hash.Sum(nil))
}

// of returns the scores of all of a student's entries. It starts on those that are new, and forgets those that are gone.
func (s *scores) of(id string, entries []entry) []score {
	s.mu.Lock()
	defer s.mu.Unlock()
	found, kept := make([]score, len(entries)), map[entryVersion]*scoring{}
	for i, e := range entries {
		key := e.version()
		if former := s.known[id][key]; kept[key] == nil && former == nil {
			kept[key] = s.start(id, e)
		} else if kept[key] == nil && !former.failed.IsZero() && !former.ended.IsZero() && time.Since(former.ended) >= retryAfter {
			kept[key] = s.start(id, e)
			kept[key].score = former.score // it shows until the new try ends
		} else if kept[key] == nil {
			kept[key] = former
		}
		found[i] = kept[key].score
	}
	for key, old := range s.known[id] {
		if kept[key] == nil {
			old.cancel()
		}
	}
	s.known[id] = kept
	return found
}

func (s *scores) start(id string, e entry) *scoring {
	ctx, cancel := context.WithCancel(s.ctx)
	started := &scoring{cancel: cancel}
	s.working.Go(func() {
		defer cancel()
		row, err := s.mark(ctx, id, e, func(problem message.Message) {
			s.mu.Lock()
			defer s.mu.Unlock()
			started.early = problem
		})
		s.mu.Lock()
		defer s.mu.Unlock()
		started.score, started.ended = score{Row: row}, time.Now()
		if err != nil {
			started.failed = message.Of(err)
		}
	})
	return started
}
