package sandbox

import (
	"bytes"
	"slices"
	"strings"
	"testing"
)

func TestGoProgramsVaryWithTheSeed(t *testing.T) {
	sources := []string{"start-up", "math/rand", "math/rand/v2", "the clock", "a map's order", "select"}
	const placeholder = "WHEN"
	wasm := build(t, "go", "-buildmode=c-shared", "-ldflags=-X main.early="+placeholder, "./testdata/dice")
	for _, early := range []string{"none", "rand", "time"} {
		t.Run(early, func(t *testing.T) {
			t.Parallel()
			// The interpreter is ready much sooner.
			m := compile(t, Options{Interpreter: true}, bytes.Replace(wasm, []byte(placeholder), []byte(early), 1))
			life := func(seed uint64) []string {
				s := sit(t, m, Start{Seed: seed})
				defer s.Close()
				return s.heard
			}
			first, other, again := life(1), life(2), life(1)
			if !slices.Equal(first, again) {
				t.Errorf("one seed gives %q and %q", first, again)
			}
			for i, source := range sources {
				if first[i] == other[i] && (i > 0 || early != "none") {
					t.Errorf("%s gives %q for two seeds", source, first[i])
				}
			}
			s := sit(t, m, Start{})
			if got, want := s.image.stagesDone > 0, early == "none"; got != want {
				t.Errorf("start-up is shared: %v, want %v", got, want)
			}

			play(1, s)
			if turn := s.turns[0]; !strings.Contains(turn.output, "index out of range") || !strings.Contains(turn.stack, "main.loop") {
				t.Errorf("a panic gives %+v", turn)
			}
		})
	}
}
