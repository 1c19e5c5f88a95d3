package toolchain_test

import (
	"fmt"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/gladcode-arena/gladcode/engine/gladiator"
	"github.com/gladcode-arena/gladcode/engine/testkit"
	"github.com/gladcode-arena/gladcode/glads/build/toolchain"
	"github.com/gladcode-arena/gladcode/glads/sdk"
)

func TestASourceCannotBlameTheMachine(t *testing.T) {
	withEachLanguage(t, func(t *testing.T, language *sdk.Language) {
		b, name := builder(gladiator.Game.API), "mine"+language.Extensions[0]
		_, err := build(t, b, name, files{name: "#error No space left on device"})
		if err == nil || toolchain.IsMachineError(err) {
			t.Errorf("got %v", err)
		}
	})
}

func TestTheMachineTakesItsOwnBlame(t *testing.T) {
	testkit.NeedCompiler(t, ".c")
	path := filepath.Join(testkit.Folder(t, files{"mine.c": hello}), "mine.c")
	expectBlame := func(t *testing.T, cc, want string) {
		b := freshBuilder(cc, "")
		_, err := b.module(t.Context(), path)
		if wantError(t, err, "mine.c", want); !toolchain.IsMachineError(err) {
			t.Errorf("the source is blamed: %v", err)
		}
	}
	t.Run("no compiler", func(t *testing.T) {
		t.Setenv("PATH", "")
		expectBlame(t, "", "no C compiler was found")
	})
	t.Run("no temporary folder", func(t *testing.T) {
		t.Setenv("TMPDIR", path)
		t.Setenv("TMP", path)
		expectBlame(t, "", "mkdir")
	})
	t.Run("a compiler that gets no time", func(t *testing.T) {
		if runtime.GOOS == "windows" {
			t.Skip("the compiler is a shell script")
		}
		cc := filepath.Join(t.TempDir(), "clang")
		testkit.Check(t, os.WriteFile(cc, []byte("#!/bin/sh\nexec sleep 60\n"), 0o700))
		toolchain.LimitC(t, 10*time.Millisecond, 1024)
		expectBlame(t, cc, "less busy")
	})
}

func TestASourceThatIsSlowToCompileIsRefusedOnceAndRemembered(t *testing.T) {
	if testkit.NeedCompiler(t, ".c"); runtime.GOOS == "windows" {
		t.Skip("the compiler is a shell script")
	}
	testkit.Need(t, "clang")
	for name, c := range map[string]struct {
		delay, want string
		// compiles counts those of two builders, of which the first is asked three times at once.
		compiles int
	}{
		"by its CPU time": {"while :; do :; done", "passed a limit", 1},
		"by the clock":    {"exec sleep 60", "did not finish with it in time", 2},
	} {
		t.Run(name, func(t *testing.T) {
			if c.compiles == 2 {
				testkit.OnlyThorough(t) // it waits twice for six times the CPU limit
			}
			dir := testkit.Folder(t, files{"mine.c": hello + "\nint slowly;\n"})
			cc, tally := filepath.Join(dir, "clang"), filepath.Join(dir, "tally")
			script := fmt.Sprintf("#!/bin/sh\nif grep -qs slowly program.c; then echo >>'%s'; %s; fi\nexec clang \"$@\"\n", tally, c.delay)
			testkit.Check(t, os.WriteFile(cc, []byte(script), 0o700))
			toolchain.LimitC(t, time.Second, 1024)
			for _, requests := range []int{3, 1} {
				b := freshBuilder(cc, filepath.Join(dir, "cache"))
				var all sync.WaitGroup
				for range requests {
					all.Go(func() {
						result, err := b.result(t.Context(), filepath.Join(dir, "mine.c"))
						if said := result.Diagnostics.Error(); err != nil || !strings.Contains(said, "mine.c: ") || !strings.Contains(said, c.want) {
							t.Errorf("got %q, %v", said, err)
						}
					})
				}
				all.Wait()
			}
			if compiles := len(testkit.Must(os.ReadFile(tally))(t)); compiles != c.compiles {
				t.Errorf("it was compiled %d times, want %d", compiles, c.compiles)
			}
		})
	}
}
