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
	a := testkit.Must(arena.New(terms, arena.Tools{Workers: workers}))(t)
	t.Cleanup(a.Close)
	return a
}

// Load returns the program of a source, which must load. Its setup is not tried.
func Load(t testing.TB, a *arena.Arena, source arena.Source) *arena.Program {
	t.Helper()
	program := testkit.Must(a.Load(t.Context(), source))(t)
	return testkit.Must(program, program.Err())(t)
}

// Admit returns the programs of some files, which must be valid.
func Admit(t testing.TB, a *arena.Arena, paths ...string) []*arena.Program {
	t.Helper()
	return testkit.Must(a.AdmitFiles(t.Context(), paths, arena.Admission{}))(t)
}
