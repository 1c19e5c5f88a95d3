package toolchain_test

import (
	"fmt"
	"io/fs"
	"path"
	"strings"
	"testing"

	"github.com/gladcode-arena/gladcode/engine/games"
	"github.com/gladcode-arena/gladcode/engine/gladiator"
	"github.com/gladcode-arena/gladcode/engine/testkit"
	"github.com/gladcode-arena/gladcode/glads"
	"github.com/gladcode-arena/gladcode/glads/build/debuginfo"
	"github.com/gladcode-arena/gladcode/sandbox"
)

func TestCompilersAgreeWhereTheirDefaultsDiffer(t *testing.T) {
	const source = `#include <assert.h>
		char a[] = "a", z[] = "z";
		setup(){
			assert(printf("assert "));
			printf("%d %d %d %.2Lf", strcmp(a, z), strcmp(z, a), strcmp(a, "a"), 1 / 4.0L);
		}
		loop(){ int i = 0; while (i < 10) {} }`
	withEachCC(t, func(t *testing.T, b *gameBuilder) {
		got := fight(t, gladiator.Game, mustBuild(t, b, "mine.c", files{"mine.c": source}), 1)
		if want := "assert -1 1 0 0.25"; got.printed != want {
			t.Errorf("printed %q, want %q", got.printed, want)
		}
		wantError(t, got.Fault, "an endless loop?")
	})
}

// The samples' modules are committed, so they stand for one more compiler.
func TestEachCompilerPlaysTheSamplesAsTheirModulesDo(t *testing.T) {
	testkit.OnlyThorough(t)
	withEachCC(t, func(t *testing.T, b *gameBuilder) {
		for _, game := range games.All {
			b.API = game.API
			folder := files{}
			for _, name := range testkit.Must(fs.Glob(glads.Files, path.Join(glads.Dir(game), "src/*.[ch]")))(t) {
				folder[path.Base(name)] = string(testkit.Must(glads.Files.ReadFile(name))(t))
			}
			for _, module := range glads.Modules(game) {
				name := strings.TrimSuffix(path.Base(module), ".wasm") + ".c"
				if folder[name] == "" { // it is in another language
					continue
				}
				want := fight(t, game, testkit.Must(glads.Files.ReadFile(module))(t), 1)
				if got := fight(t, game, b.fromMemory(t, name, folder).Module, 1); got.log != want.log {
					t.Errorf("%s plays another round than %s", name, module)
				}
			}
		}
	})
}

func TestAnUnoptimisedBuildHasItsLocalsUnderEachCompiler(t *testing.T) {
	const source = "int by;\nint share(int whole) { char name[] = \"ab\";\nreturn whole / by; }\nsetup(){}\nloop(){ float half = 1.5; turn(share(7)); }"
	withEachCC(t, func(t *testing.T, b *gameBuilder) {
		request := b.request("mine.c", files{"mine.c": source})
		request.Unoptimised = true
		result := testkit.Must(b.Build(t.Context(), request))(t)
		info := testkit.Must(debuginfo.FromDWARF(result.Debug, result.DebugFiles, result.DebugLocals...))(t)
		var got string
		fight(t, gladiator.Game, result.Module, 1, func(m *sandbox.Moment) {
			for _, frame := range info.Frames(m) {
				got += fmt.Sprint(frame.Line, frame.Locals(m))
			}
		})
		if want := `3 [{whole 7} {name "ab"}]5 [{half 1.5}]`; got != want {
			t.Errorf("the crash has %s, want %s", got, want)
		}
	})
}
