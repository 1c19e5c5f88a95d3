package toolchain_test

import (
	"os"
	"path/filepath"
	"runtime"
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
