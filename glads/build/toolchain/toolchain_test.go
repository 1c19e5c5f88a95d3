package toolchain_test

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"testing"
	"time"

	"github.com/gladcode-arena/gladcode/engine/gladiator"
	"github.com/gladcode-arena/gladcode/engine/testkit"
	"github.com/gladcode-arena/gladcode/glads/build/toolchain"
	"github.com/gladcode-arena/gladcode/glads/sdk"
)

func TestIsSource(t *testing.T) {
	for name, want := range map[string]bool{
		"a.c": true, "A.C": true, "a.CPP": true, "a.go": true, "a.rs": true, "a.ts": true, "grid.c": true, "gladcode.c": true,
		"a.h": false, "a.wasm": false, "c": false, "a.c/readme": false,
		"team/GladCodeApi.C": false, "gladcode.go": false, "gladcode.rs": false, "gladcode.ts": false,
	} {
		if got := toolchain.IsSource(name); got != want {
			t.Errorf("IsSource(%q) = %v", name, got)
		}
	}
}

func TestMissingCompilersSayWhatToInstall(t *testing.T) {
	t.Setenv("PATH", t.TempDir())
	for name, want := range map[string]string{"a.c": "install zig", "a.go": "go.dev", "a.rs": "rustup", "a.ts": "npm install"} {
		_, err := build(t, freshBuilder("", cacheDir), name, files{name: ""})
		wantError(t, err, name+": no ", want)
	}
	_, err := build(t, freshBuilder("klang", ""), "a.c", files{"a.c": hello})
	wantError(t, err, `"klang" is not there`)
}

func TestABinaryFileIsNoSource(t *testing.T) {
	_, err := build(t, builder(gladiator.Game.API), "a.c", files{"a.c": "\x7fELF\x02\x00"})
	wantError(t, err, "a.c: the file is not text")
}

func TestAnotherKindOfCompilerIsRefused(t *testing.T) {
	_, err := build(t, freshBuilder(testkit.Need(t, "go"), ""), "a.c", files{"a.c": hello})
	wantError(t, err, "cannot build for WebAssembly", "install zig")
}

func TestAClangThatCannotBuildIsPassedOver(t *testing.T) {
	testkit.NeedCompiler(t, ".c")
	dir := t.TempDir()
	if errors.Join(os.Symlink(testkit.Need(t, "go"), filepath.Join(dir, "clang")), os.Symlink(testkit.Need(t, "clang"), filepath.Join(dir, "clang-30"))) != nil {
		t.Skip("this system makes no links")
	}
	t.Setenv("PATH", dir+string(filepath.ListSeparator)+os.Getenv("PATH"))
	mustBuild(t, freshBuilder("", cacheDir), "a.c", files{"a.c": hello})
}

func TestCacheGoesByContent(t *testing.T) {
	testkit.NeedCompiler(t, ".c")
	b := freshBuilder("", t.TempDir())
	old := filepath.Join(b.CacheDir, strings.Repeat("0", 64))
	testkit.Check(t, errors.Join(os.WriteFile(old, nil, 0o666), os.Chtimes(old, time.Time{}, time.Now().AddDate(0, -2, 0))))
	saying := func(word string) []byte {
		return mustBuild(t, b, "a.c", files{"a.c": "#include \"word.h\"\nsetup(){ setName(WORD); }" + idle, "word.h": fmt.Sprintf("#define WORD %q", word)})
	}
	first := saying("first")
	if second := saying("second"); !bytes.Contains(second, []byte("second")) {
		t.Error("a changed header was not built")
	}
	if _, err := os.Stat(old); err == nil {
		t.Error("an old entry was kept")
	}

	t.Run("a hit needs no work", func(t *testing.T) {
		path := filepath.Join(testkit.Folder(t, files{"b.c": "#include \"word.h\"\nsetup(){ setName(WORD); }" + idle, "word.h": `#define WORD "first"`}), "b.c")
		for _, variable := range []string{"TMPDIR", "TMP"} {
			t.Setenv(variable, filepath.Join(b.CacheDir, "nowhere"))
		}
		if wasm, err := b.module(t.Context(), path); err != nil || !bytes.Equal(wasm, first) {
			t.Errorf("the same content under another name was not found: %v", err)
		}
	})

	entries, err := filepath.Glob(filepath.Join(b.CacheDir, "*"))
	testkit.Check(t, err)
	for _, entry := range entries {
		testkit.Check(t, os.Truncate(entry, 50))
	}
	if !bytes.Equal(saying("first"), first) {
		t.Error("a torn entry was used")
	}
}

func TestCacheSeesBehindAWrapper(t *testing.T) {
	testkit.NeedCompiler(t, ".c")
	if runtime.GOOS == "windows" {
		t.Skip("the wrapper is a shell script")
	}
	dir := t.TempDir()
	wrapper, link := filepath.Join(dir, "cc"), filepath.Join(dir, "current")
	testkit.Check(t, os.WriteFile(wrapper, []byte("#!/bin/sh\nexec \"$(readlink "+link+")\" \"$@\"\n"), 0o700))
	var versions []string
	for _, clang := range []string{"clang", "clang-19"} {
		testkit.Check(t, errors.Join(os.RemoveAll(link), os.Symlink(testkit.Need(t, clang), link)))
		b := freshBuilder(wrapper, cacheDir)
		module := mustBuild(t, b, "a.c", files{"a.c": `setup(){ printf("%d", __clang_major__); }` + idle})
		versions = append(versions, fight(t, gladiator.Game, module, 1).printed)
	}
	if versions[0] == "19" {
		t.Skip("the two compilers are one")
	} else if versions[1] != "19" {
		t.Errorf("the wrapper leads to clang 19, and the module is clang %s's", versions[1])
	}
}

func TestZigIsFoundBesideGladcode(t *testing.T) {
	zig, dir := testkit.Need(t, "zig"), testkit.Folder(t, files{"gladcode": "", "zig-x86_64-0.15.2/zig-x86_64-0.15.2/LICENSE": ""})
	if runtime.GOOS == "windows" {
		t.Skip("zig's stand-in is a shell script")
	}
	standIn := filepath.Join(dir, "zig-x86_64-0.15.2/zig-x86_64-0.15.2/zig")
	testkit.Check(t, os.WriteFile(standIn, fmt.Appendf(nil, "#!/bin/sh\nexec %q \"$@\"\n", zig), 0o700))
	toolchain.PretendToBe(t, filepath.Join(dir, "gladcode"))
	t.Setenv("PATH", "")
	mustBuild(t, freshBuilder("", cacheDir), "a.c", files{"a.c": hello})
}

// BenchmarkBuildC is a build with nothing cached but what is known of the compiler.
func BenchmarkBuildC(b *testing.B) {
	testkit.NeedCompiler(b, ".c")
	builder := freshBuilder("", "")
	request := builder.request("a.c", files{"a.c": string(testkit.Must(sdk.C.Starter(gladiator.Game))(b))})
	testkit.Must(builder.Build(b.Context(), request))(b)
	for b.Loop() {
		testkit.Must(builder.Build(b.Context(), request))(b)
	}
}

// doubling returns macros of which the last, M<steps>, repeats a seed 2^steps times.
func doubling(seed string, steps int) string {
	macros := "#define M0 " + seed + "\n"
	for i := range steps {
		macros += fmt.Sprintf("#define M%d M%d M%[2]d\n", i+1, i)
	}
	return macros
}

func TestBuildsAreBounded(t *testing.T) {
	testkit.NeedCompiler(t, ".c")
	b := builder(gladiator.Game.API)
	t.Run("in time", func(t *testing.T) {
		toolchain.LimitC(t, time.Second, 1024)
		_, err := build(t, b, "a.c", files{"a.c": doubling("+1", 50) + "#if M50\n#endif\n" + hello})
		if wantError(t, err, "passed a limit (1 s,"); toolchain.IsMachineError(err) {
			t.Error("the machine is blamed")
		}
	})
	for _, keeper := range []string{"the system", "watching"} {
		t.Run("in memory and files, by "+keeper, func(t *testing.T) {
			if keeper == "watching" {
				testkit.Need(t, "ps")
				toolchain.WatchLimits(t)
			}
			_, err := build(t, b, "a.c", files{"a.c": "char huge[70 << 20] = {1};" + hello})
			wantError(t, err, "64 MiB")
			toolchain.LimitC(t, time.Minute, 150)
			_, err = build(t, b, "a.c", files{"a.c": doubling("1,", 50) + "int endless[] = {M50};" + hello})
			if wantError(t, err, "150 MiB of memory"); toolchain.IsMachineError(err) {
				t.Error("the machine is blamed")
			}
		})
	}
	t.Run("in what a crash tells of this machine", func(t *testing.T) {
		_, err := build(t, b, "a.c", files{"a.c": "#pragma clang __debug crash\n" + hello})
		if wantError(t, err, "the compiler crashed"); strings.Contains(err.Error(), "gladcode-build") {
			t.Error(err)
		}
	})
	t.Run("in input", func(t *testing.T) {
		_, err := build(t, b, "a.c", files{"a.c": strings.Repeat(" ", 4<<20+1)})
		wantError(t, err, "over the limit of 4 MiB")
		folder := files{"a.c": `#include "0.h"`}
		for i := range 101 {
			folder[fmt.Sprint(i, ".h")] = fmt.Sprintf(`#include "%d.h"`, i+1)
		}
		_, err = build(t, b, "a.c", folder)
		wantError(t, err, "more than 100 headers")
	})
	t.Run("in output", func(t *testing.T) {
		source := "#error \x1b[2J" + strings.Repeat("long ", 999) + "\n" + strings.Repeat("int a = ;\n", 5000)
		_, err := build(t, b, "a.c", files{"a.c": source})
		wantError(t, err, "more errors follow")
		if len(err.Error()) > 10_000 || strings.Contains(err.Error(), "\x1b") {
			t.Errorf("the error is not fit to print: %q", err)
		}
	})
	t.Run("in our own search for advice", func(t *testing.T) {
		_, err := build(t, b, "a.c", files{"a.c": strings.Repeat(`\" '' `, 30_000) + "\n" + strings.Repeat(`/* "" `, 30_000)})
		wantError(t, err, "a.c:1:")
	})
	t.Run("by the context", func(t *testing.T) {
		toolchain.LimitC(t, time.Hour, 1024)
		ctx, cancel := context.WithTimeout(t.Context(), 200*time.Millisecond)
		defer cancel()
		dir := testkit.Folder(t, files{"a.c": doubling("+1", 50) + "#if M50\n#endif\n"})
		if _, err := b.module(ctx, filepath.Join(dir, "a.c")); !errors.Is(err, context.DeadlineExceeded) {
			t.Errorf("got %v", err)
		}
	})
}
