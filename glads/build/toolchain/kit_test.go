package toolchain_test

import (
	"cmp"
	"context"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"testing"
	"testing/fstest"

	"github.com/gladcode-arena/gladcode/engine"
	"github.com/gladcode-arena/gladcode/engine/gladiator"
	"github.com/gladcode-arena/gladcode/engine/testkit"
	"github.com/gladcode-arena/gladcode/glads"
	"github.com/gladcode-arena/gladcode/glads/build/toolchain"
	"github.com/gladcode-arena/gladcode/glads/sdk"
	"github.com/gladcode-arena/gladcode/replay"
	"github.com/gladcode-arena/gladcode/sandbox"
	"github.com/gladcode-arena/gladcode/tournament/arena"
	"github.com/gladcode-arena/gladcode/tournament/arena/arenatest"
)

var (
	// cacheDir is new, and shared by all tests.
	cacheDir string
	arenas   arenatest.Shared
	// builders has one for each C compiler's name, since each asks its compilers about themselves and readies Python.
	builders sync.Map
)

func TestMain(m *testing.M) {
	var err error
	if cacheDir, err = os.MkdirTemp("", "gladcode-test-"); err != nil {
		panic(err)
	}
	defer os.RemoveAll(cacheDir)
	arenas.Run(m)
}

type files = map[string]string

// withEachCC runs a test with Debian's old clang, a recent one and zig.
func withEachCC(t *testing.T, test func(t *testing.T, b *gameBuilder)) {
	withCCs(t, test, "clang", "clang-19", "zig")
}

// withOldestAndNewestCC is for a long table, which only a thorough run tries with the clang between those two.
func withOldestAndNewestCC(t *testing.T, test func(t *testing.T, b *gameBuilder)) {
	if testkit.Thorough() {
		withEachCC(t, test)
		return
	}
	withCCs(t, test, "clang", "zig")
}

func withCCs(t *testing.T, test func(t *testing.T, b *gameBuilder), compilers ...string) {
	t.Parallel()
	if testing.Short() {
		compilers = compilers[:1]
	}
	for _, cc := range compilers {
		t.Run(cc, func(t *testing.T) {
			t.Parallel()
			if testkit.Need(t, cc); cc != "zig" {
				testkit.NeedCompiler(t, ".c")
			}
			test(t, &gameBuilder{sharedBuilder(cc), gladiator.Game.API})
		})
	}
}

// withEachLanguage runs a test for each language, with the compiler that Build finds.
func withEachLanguage(t *testing.T, test func(t *testing.T, language *sdk.Language)) {
	t.Parallel()
	for _, language := range sdk.Languages {
		t.Run(language.Name, func(t *testing.T) {
			t.Parallel()
			needLanguage(t, language)
			test(t, language)
		})
	}
}

func needLanguage(t *testing.T, language *sdk.Language) {
	t.Helper()
	if testing.Short() && language != sdk.C {
		t.Skip("this compiler is slow")
	}
	testkit.NeedCompiler(t, language.Extensions[0])
	if language == sdk.Go { // or each parallel test would compile Go's runtime for itself
		firstGoBuild.Do(func() { buildStarter(t, gladiator.Game, language, builder(gladiator.Game.API)) })
	}
}

var firstGoBuild sync.Once

// slowInGo leaves a case in Go to CI, since each module takes seconds to build and load.
func slowInGo(t *testing.T, language *sdk.Language) {
	t.Helper()
	if language == sdk.Go {
		testkit.OnlyThorough(t)
	}
}

// gameBuilder builds for one game.
type gameBuilder struct {
	*toolchain.Builder
	API *engine.API
}

func sharedBuilder(cc string) *toolchain.Builder {
	b, _ := builders.LoadOrStore(cc, &toolchain.Builder{CC: cc, CacheDir: cacheDir, CodeCacheDir: filepath.Join(cacheDir, "code")})
	return b.(*toolchain.Builder)
}

func builder(api *engine.API) *gameBuilder { return &gameBuilder{sharedBuilder(""), api} }

// freshBuilder has yet to look for its compilers. With no folder, it keeps no cache.
func freshBuilder(cc, cacheDir string) *gameBuilder {
	return &gameBuilder{&toolchain.Builder{CC: cc, CacheDir: cacheDir}, gladiator.Game.API}
}

// result builds a file on disk as the commands do when every source around it is a rival.
func (b *gameBuilder) result(ctx context.Context, path string) (toolchain.Result, error) {
	source := arena.Disk{}.Listed(path)
	return b.Build(ctx, toolchain.Request{API: b.API, Files: source.Files, Main: source.Main, Folder: source.Folder})
}

// module is result with the program's faults as the error.
func (b *gameBuilder) module(ctx context.Context, path string) ([]byte, error) {
	result, err := b.result(ctx, path)
	return result.Module, cmp.Or(err, result.Diagnostics.Err())
}

// fromMemory builds a file of a folder that is all its own.
func (b *gameBuilder) fromMemory(t *testing.T, main string, folder files) toolchain.Result {
	t.Helper()
	return testkit.Must(b.Build(t.Context(), b.request(main, folder)))(t)
}

func (b *gameBuilder) request(main string, folder files) toolchain.Request {
	memory := fstest.MapFS{}
	for name, content := range folder {
		memory[name] = &fstest.MapFile{Data: []byte(content)}
	}
	return toolchain.Request{API: b.API, Files: memory, Main: main}
}

// build builds one file of a new folder.
func build(t *testing.T, b *gameBuilder, name string, folder files) ([]byte, error) {
	t.Helper()
	return b.module(t.Context(), filepath.Join(testkit.Folder(t, folder), name))
}

func mustBuild(t *testing.T, b *gameBuilder, name string, folder files) []byte {
	t.Helper()
	wasm, err := build(t, b, name, folder)
	if err != nil {
		t.Fatal(err)
	}
	return wasm
}

// round is a fight of a module against its game's first sample.
type round struct {
	arena.SeatOutcome
	printed, log, events string
}

func fight(t *testing.T, game *engine.Game, wasm []byte, seed uint64, trace ...func(*sandbox.Moment)) round {
	t.Helper()
	a := arenas.Of(t, game)
	bot := arenatest.Load(t, a, arena.InMemory("mine", wasm))
	sampleWasm, err := glads.Files.ReadFile(glads.Modules(game)[0])
	testkit.Check(t, err)
	sample := arenatest.Load(t, a, arena.InMemory("sample", sampleWasm))

	var printed strings.Builder
	outcome, err := a.Fight(t.Context(), arena.Fight{
		Seed: seed, Programs: []*arena.Program{bot, sample}, Log: new(replay.Writer), Traces: append(trace, nil, nil)[:2], Located: []int{0}[:len(trace)],
		Console: func(_, seat int, _ string, output []byte) {
			if seat == 0 {
				printed.Write(output)
			}
		},
	})
	testkit.Check(t, err)
	return round{outcome.Seats[0], printed.String(), string(outcome.Files.Log), string(outcome.Files.Events)}
}

func wantError(t *testing.T, err error, parts ...string) {
	t.Helper()
	if err == nil {
		t.Fatalf("the build passed, want an error with %q", parts)
	}
	for _, part := range parts {
		if !strings.Contains(err.Error(), part) {
			t.Errorf("the error lacks %q:\n%v", part, err)
		}
	}
}
