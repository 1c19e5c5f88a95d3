// Package arenatest opens arenas for tests.
package arenatest

import (
	"testing"

	"github.com/gladcode-arena/gladcode/engine"
	"github.com/gladcode-arena/gladcode/engine/testkit"
	"github.com/gladcode-arena/gladcode/tournament/arena"
)

// Open returns an arena that lasts as long as the test. Each rule is "key=value".
func Open(t testing.TB, game *engine.Game, workers int, rules ...string) *arena.Arena {
	t.Helper()
	terms := arena.DefaultTerms(game)
	testkit.Prepared(t, terms.Rules, rules...)
	ring := testkit.Must(arena.New(terms, arena.Tools{Workers: workers}))(t)
	t.Cleanup(ring.Close)
	return ring
}
