package sandbox

import (
	"bytes"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/gladcode-arena/gladcode/sandbox/wasmtest"
)

func importing(module, name, signature string) string {
	m := program("", "")
	m.Imports = append(m.Imports, wasmtest.Import{Module: module, Name: name, Signature: signature})
	return string(m.Bytes())
}

func TestCompileSaysWhatIsWrong(t *testing.T) {
	sound := string(program("", "").Bytes())
	large := program("", "")
	large.ExtraPages = 2047
	for name, test := range map[string]struct{ file, want string }{
		"empty":     {"", "the file is empty"},
		"Linux":     {"\x7fELF\x02\x01\x01\x00", "a native executable for Linux"},
		"Windows":   {"MZ\x90\x00", "a native executable for Windows"},
		"macOS":     {"\xcf\xfa\xed\xfe\x0c\x00", "a native executable for macOS"},
		"zip":       {"PK\x03\x04\x00", "a compressed archive"},
		"source":    {"loop(){ stepForward(); }", "the file is text"},
		"wat":       {"(module)", "wat2wasm"},
		"picture":   {"\x89PNG\x00", "the file is not WebAssembly"},
		"component": {"\x00asm\x0d\x00\x01\x00", "a component"},
		"oversized": {sound + strings.Repeat("\x00", 32<<20), "over 32 MiB"},
		"no loop":   {string(wasmtest.Module{Funcs: []fn{{Name: "setup"}}}.Bytes()), `exports no function "loop"`},
		"no memory": {strings.Replace(sound, "memory", "mEmory", 1), "exports no memory"},
		"several problems": {
			string(wasmtest.Module{Funcs: []fn{{Name: "loop", Signature: "i"}}}.Bytes()),
			`no function "setup": define setup() and export it` + "\nloop has the signature (i32): it must take no parameters",
		},
		"misspelt":        {importing("game", "Stpe", "i"), `unknown function "Stpe": the nearest is "step"`},
		"misspelt WASI":   {importing(wasiModule, "fd_writ", "i"), `the nearest is "fd_write"`},
		"wrong signature": {importing("game", "half", "F:i"), `"half" with the signature (f64) -> i32: declare it as (f32) -> f32`},
		"another module":  {importing("env", "a\x1b[2J\nb", ""), "imports \"a\uFFFD[2J b\" from \"env\": this game offers only \"game\""},
		"the host itself": {importing("sandbox", "host", "IIIIIII:II"), "this game offers only"},
		"too much memory": {string(large.Bytes()), "needs 128.0 MiB of memory from the start, and may have 64.0"},
		"tail call":       {string(program("", "#12 $setup").Bytes()), "instruction 0x12"},
		"ill-typed":       {string(program("", "f32.const 1 call $say").Bytes()), "not valid WebAssembly"},
	} {
		t.Run(name, func(t *testing.T) {
			if _, err := newSandbox(t, Options{}).Compile(t.Context(), []byte(test.file)); err == nil || !strings.Contains(err.Error(), test.want) {
				t.Errorf("got %v, want %q", err, test.want)
			}
		})
	}
}

func TestEveryTruncationIsRefused(t *testing.T) {
	s, wasm := newSandbox(t, Options{}), program("", "i32.const 1 call $step").Bytes()
	for length := range len(wasm) {
		if _, err := s.Compile(t.Context(), wasm[:length]); err == nil {
			t.Errorf("the first %d of %d bytes compile", length, len(wasm))
		}
	}
}

func TestResultsOfSetupAndLoopAreIgnored(t *testing.T) {
	m := program("i32.const 7", "i32.const 1 call $step f64.const 1 i32.const 2")
	m.Funcs[0].Signature, m.Funcs[1].Signature = ":i", ":Fi"
	if turns := playEveryWay(t, DefaultLimits(), m.Bytes(), 2); turns[1].heard != "step 1" {
		t.Errorf("the turns are %+v", turns)
	}
}

func TestTheCacheIsUsedAndMayBeBroken(t *testing.T) {
	folder := t.TempDir()
	wasm := program("", "i32.const 1 call $step").Bytes()
	plays := func(cacheDir string) {
		t.Helper()
		s := sit(t, compile(t, Options{CacheDir: cacheDir}, wasm), Start{})
		if play(3, s); s.position != 3 {
			t.Errorf("the position is %v", s.position)
		}
	}
	plays(folder)
	entries, _ := filepath.Glob(filepath.Join(folder, "*"))
	if len(entries) != 1 {
		t.Fatalf("the cache holds %q", entries)
	}
	if err := os.Chtimes(entries[0], time.Time{}, time.Now().Add(-time.Hour)); err != nil {
		t.Fatal(err)
	}
	before, _ := os.Stat(entries[0])
	plays(folder)
	if after, _ := os.Stat(entries[0]); !after.ModTime().Equal(before.ModTime()) {
		t.Error("the module was compiled again")
	}
	if err := os.Truncate(entries[0], before.Size()/2); err != nil {
		t.Fatal(err)
	}
	plays(folder)
	sound, _ := os.ReadFile(entries[0])
	const headerBytes = 80 // with the number of functions, and the places of several
	for at := range headerBytes {
		damaged := bytes.Clone(sound)
		damaged[at] ^= 0xff
		if err := os.WriteFile(entries[0], damaged, 0o600); err != nil {
			t.Fatal(err)
		}
		plays(folder)
		if after, _ := os.ReadFile(entries[0]); bytes.Equal(after, damaged) {
			t.Fatalf("an entry damaged at byte %d was kept", at)
		}
	}
	plays(filepath.Join(entries[0], "below a file"))
}
