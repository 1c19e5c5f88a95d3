package class

import (
	"context"
	"maps"
	"path/filepath"
	"slices"
	"sync"
	"time"

	"github.com/gladcode-arena/gladcode/engine/message"
	"github.com/gladcode-arena/gladcode/tournament/arena"
	"github.com/gladcode-arena/gladcode/tournament/classroom/closing"
	"github.com/gladcode-arena/gladcode/tournament/classroom/marks"
	"github.com/gladcode-arena/gladcode/tournament/classroom/workbench"
	"github.com/gladcode-arena/gladcode/tournament/drill"
)

// benches has each assignment's rivals and drills, read once, so that the students' pages and the closing meet the same ones.
type benches struct {
	mu    sync.Mutex
	known map[string]openedBench
	// arenas has those of closings whose terms are no longer the class's.
	arenas []*arena.Arena
}

type openedBench struct {
	*workbench.Bench
	// brief and kept are those of the assignment when it was opened.
	brief brief
	kept  bool
	err   error
	at    time.Time
}

// forget has an assignment's files read again.
func (b *benches) forget(id string) {
	b.mu.Lock()
	defer b.mu.Unlock()
	delete(b.known, id)
}

// benchOf returns the bench whose ladder is an assignment's: its closing's, once it has one.
func (c *Class) benchOf(a *assignment) (*workbench.Bench, error) {
	c.benches.mu.Lock()
	defer c.benches.mu.Unlock()
	opened, known := c.benches.known[a.id]
	if !known || opened.kept != a.isKept() || !opened.brief.equals(a.brief) || opened.err != nil && time.Since(opened.at) >= retryAfter {
		opened = openedBench{brief: a.brief, kept: a.isKept(), at: time.Now()}
		var ladder *marks.Ladder
		if ladder, opened.err = c.openLadder(c.ctx, a); opened.err == nil {
			opened.Bench = c.bench.Against(ladder)
		}
		c.benches.known[a.id] = opened
	}
	return opened.Bench, opened.err
}

func (c *Class) openLadder(ctx context.Context, a *assignment) (*marks.Ladder, error) {
	switch {
	case a.isKept() && a.Endings[0].closing == nil:
		return nil, a.Endings[0].fault
	case a.isKept():
		return c.ladderOf(ctx, a.Endings[0].closing)
	case !a.isOpen() && exists(a.announcedDir()):
		announced, err := closing.Read(a.announcedDir())
		if err != nil {
			return nil, err
		}
		return c.ladderOf(ctx, announced)
	}
	ladder, err := c.ladderAgainst(ctx, a.Against)
	if err != nil {
		return nil, err
	}
	return ladder, c.store.announce(a, ladder)
}

// ladderOf returns a closing's, in an arena that has its terms.
func (c *Class) ladderOf(ctx context.Context, kept *closing.Closing) (*marks.Ladder, error) {
	terms, err := kept.Terms()
	if err != nil {
		return nil, err
	}
	arenas := append([]*arena.Arena{c.Arena}, c.benches.arenas...)
	if at := slices.IndexFunc(arenas, func(other *arena.Arena) bool { return sameTerms(other.Terms, terms) }); at >= 0 {
		return kept.Ladder(ctx, arenas[at])
	}
	opened, err := arena.New(terms, c.Tools)
	if err != nil {
		return nil, err
	}
	c.benches.arenas = append(c.benches.arenas, opened)
	return kept.Ladder(ctx, opened)
}

func (c *Class) ladderAgainst(ctx context.Context, against []string) (*marks.Ladder, error) {
	if len(against) == 0 {
		return c.bench.Ladder, nil
	}
	opposition, err := drill.Find(pathsIn(c.Dir, against))
	if err != nil {
		return nil, err
	}
	ladder, err := marks.Against(ctx, c.Arena, opposition)
	if err == nil {
		ladder.Allowance = c.Config.Allowance
	}
	return ladder, err
}

// pathsIn resolves paths that count from a class's folder.
func pathsIn(dir string, relative []string) (paths []string) {
	for _, path := range relative {
		if path = filepath.FromSlash(path); !filepath.IsAbs(path) {
			path = filepath.Join(dir, path)
		}
		paths = append(paths, path)
	}
	return paths
}

func sameTerms(a, b arena.Terms) bool {
	return a.Game == b.Game && a.StoredRules().Version == b.StoredRules().Version &&
		maps.Equal(a.StoredRules().Values, b.StoredRules().Values) && maps.Equal(a.Limits.Settings().Values(), b.Limits.Settings().Values())
}

// headingOf says what an assignment is. One that has a single drill may leave its title and task to that.
func (c *Class) headingOf(a *assignment) closing.Heading {
	if a.isKept() && a.Endings[0].closing != nil {
		return a.Endings[0].closing.Heading
	}
	title, task := theLadder.With(), message.Message{}
	if len(a.Against) > 0 || a.isKept() {
		title = numberedAssignment.With(a.id)
	}
	if bench, err := c.benchOf(a); err == nil && onlyDrill(bench) != nil {
		title, task = onlyDrill(bench).Title, onlyDrill(bench).Task
	}
	if a.Title != "" {
		title = message.Of(a.Title)
	}
	if a.Task != "" {
		task = message.Of(a.Task)
	}
	heading := closing.Heading{Title: closing.Words{Said: title}, Task: closing.Words{Said: task}, Deadline: a.Deadline}
	if len(a.Endings) > 0 {
		heading.Closed = a.Endings[0].At
	}
	return heading
}

// onlyDrill returns the drill of a bench that has no other rung, or nil.
func onlyDrill(bench *workbench.Bench) *drill.Drill {
	if len(bench.Ladder.Rungs) != 1 {
		return nil
	}
	return bench.Ladder.Rungs[0].Drill
}
