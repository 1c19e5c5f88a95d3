package toolchain

import (
	"bytes"
	"encoding/json"
	"fmt"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/gladcode-arena/gladcode/engine/gladiator"
	"github.com/gladcode-arena/gladcode/engine/testkit"
)

func TestLinkingDirectlyChangesNoBuild(t *testing.T) {
	testkit.NeedCompiler(t, ".c")
	t.Parallel()
	sources := fstest.MapFS{
		"good.c": {Data: []byte("#include <stdio.h>\n#include <assert.h>\nint y1[2]; struct tm day;\nsetup(){ assert(y1); printf(\"%d\", sqrt(day.tm_sec + y1[rand()])); }\nloop(){}")},
		"bad.c":  {Data: []byte("setup(){ puts(); }\nloop(){ FILE = 1; }")},
	}
	for _, name := range []string{"clang", "clang-19", "zig"} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			testkit.Need(t, name)
			quick := testkit.Must((&Builder{CC: name}).findCC(t.Context()))(t)
			if quick.Linker == nil {
				t.Fatal("no linker was found")
			}
			plain, stale := *quick, *quick
			plain.Linker = nil
			stale.Linker = append(slices.Clone(quick.Linker), filepath.Join(t.TempDir(), "gone.a"))
			for main := range sources {
				request := Request{API: gladiator.Game.API, Files: sources, Main: main}
				want := testkit.Must((&Builder{cCompiler: &plain}).Build(t.Context(), request))(t)
				if (want.Module == nil) != (main == "bad.c") || want.Diagnostics == nil {
					t.Fatalf("%s: %v", main, want.Diagnostics)
				}
				for _, cc := range []*cCompiler{quick, &stale} {
					got := testkit.Must((&Builder{cCompiler: cc}).Build(t.Context(), request))(t)
					if !bytes.Equal(got.Module, want.Module) || !bytes.Equal(testkit.Must(json.Marshal(got.Diagnostics))(t), testkit.Must(json.Marshal(want.Diagnostics))(t)) {
						t.Errorf("%s has another module, or other diagnostics: %v", main, got.Diagnostics)
					}
				}
			}
		})
	}
}

func TestZigsLinkerIsReadWithSpacesInItsPaths(t *testing.T) {
	cache := filepath.Join(t.TempDir(), "João da Silva", "zig", "o")
	start, library := filepath.Join(cache, "crt1-reactor.o"), filepath.Join(cache, "libc.a")
	const options = "wasm-ld --entry _initialize -o program.wasm"
	got := zigLinker("zig", fmt.Sprintf("warning\r\n%s %s program.o %s\r\n", options, start, library))
	if want := append(strings.Fields("zig "+options), start, "program.o", library); !slices.Equal(got, want) {
		t.Errorf("got %q", got)
	}
	for _, output := range []string{"", options + " ../libc.a program.o"} {
		if got := zigLinker("zig", output); got != nil {
			t.Errorf("%q gives %q", output, got)
		}
	}
}
