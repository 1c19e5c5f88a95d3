package arenatest

import (
	"log"
	"os"
	"sync"
	"testing"

	"github.com/gladcode-arena/gladcode/engine"
	"github.com/gladcode-arena/gladcode/engine/testkit"
	"github.com/gladcode-arena/gladcode/tournament/arena"
)

// Shared has one arena a game for all of a package's tests, since readying Python takes seconds in each.
type Shared struct {
	cacheDir string

	mu     sync.Mutex
	arenas map[*engine.Game]*arena.Arena
}

// Run runs the tests. Call it in TestMain.
func (s *Shared) Run(m *testing.M) {
	dir, err := os.MkdirTemp("", "gladcode-test-")
	if err != nil {
		log.Panic(err)
	}
	defer os.RemoveAll(dir)
	s.cacheDir, s.arenas = dir, map[*engine.Game]*arena.Arena{}
	m.Run()
}

// Of returns the arena of a game, with its default terms.
func (s *Shared) Of(t testing.TB, game *engine.Game) *arena.Arena {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.arenas[game] == nil {
		s.arenas[game] = testkit.Must(arena.New(arena.DefaultTerms(game), arena.Tools{Workers: 2, CacheDir: s.cacheDir}))(t)
	}
	return s.arenas[game]
}
