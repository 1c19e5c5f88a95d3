package glads_test

import (
	"bytes"
	"io/fs"
	"path"
	"strings"
	"testing"

	"github.com/gladcode-arena/gladcode/engine"
	"github.com/gladcode-arena/gladcode/engine/games"
	"github.com/gladcode-arena/gladcode/engine/testkit"
	"github.com/gladcode-arena/gladcode/glads"
	"github.com/gladcode-arena/gladcode/replay"
	"github.com/gladcode-arena/gladcode/tournament/arena"
	"github.com/gladcode-arena/gladcode/tournament/arena/arenatest"
)

// inEachFolder lists the files that match a pattern in all of a game's folders.
func inEachFolder(game *engine.Game, pattern string) (files []string) {
	for _, folder := range glads.Folders(game) {
		found, _ := fs.Glob(glads.Files, path.Join(folder, pattern))
		files = append(files, found...)
	}
	return files
}

func TestEverySampleHasItsSource(t *testing.T) {
	for _, game := range games.All {
		var want []string
		for _, module := range inEachFolder(game, "*.wasm") {
			want = append(want, glads.SourceOf(module))
		}
		got := inEachFolder(game, "src/*.c")
		if len(got) == 0 || strings.Join(got, " ") != strings.Join(want, " ") {
			t.Errorf("%s has the sources %q, and modules for %q: run go run ./cmd/rebuild", game.Name, got, want)
		}
	}
}

// Another compiler gives other bytes, so it is the logs that are compared.
func TestRebuiltSamplesPlayTheSameLogs(t *testing.T) {
	testkit.NeedCompiler(t, ".c")
	if testing.Short() {
		t.Skip("it plays every pair of samples")
	}
	for _, game := range games.All {
		t.Run(game.Name, func(t *testing.T) { compareRebuilt(t, game) })
	}
}

func compareRebuilt(t *testing.T, game *engine.Game) {
	a := arenatest.Open(t, game, 2)
	modules := inEachFolder(game, "*.wasm")
	var sources []string
	for _, module := range modules {
		sources = append(sources, glads.SourceOf(module))
	}
	bots, err := a.AdmitFiles(t.Context(), append(modules, sources...), arena.Admission{})
	if err != nil {
		t.Fatal(err)
	}
	committed, rebuilt := bots[:len(sources)], bots[len(sources):]

	log := func(seed int, bots ...*arena.Program) []byte {
		outcome, err := a.Fight(t.Context(), arena.Fight{Seed: uint64(seed), Programs: bots, Log: new(replay.Writer)})
		if err != nil {
			t.Fatal(err)
		}
		return outcome.Files.Log
	}
	for i, sample := range committed {
		for seed, opponent := range committed {
			if !bytes.Equal(log(seed, sample, opponent), log(seed, rebuilt[i], opponent)) {
				t.Errorf("%s and its source differ against %s with seed %d: run go run ./cmd/rebuild", sample.File, opponent.File, seed)
				break
			}
		}
	}
}
