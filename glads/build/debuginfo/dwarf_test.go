package debuginfo_test

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/gladcode-arena/gladcode/engine"
	"github.com/gladcode-arena/gladcode/engine/testkit"
	"github.com/gladcode-arena/gladcode/glads/build/debuginfo"
	"github.com/gladcode-arena/gladcode/sandbox"
)

// threeTicks gives one guest three turns.
type threeTicks struct {
	guest *sandbox.Guest
	tick  int
}

func (d *threeTicks) Next() (*sandbox.Guest, int) {
	d.tick++
	if d.tick > 3 {
		return nil, 0
	}
	return d.guest, d.tick
}

func (*threeTicks) Turned(int, *sandbox.Fault) {}

// trace plays testdata/program.c, whose tell says yes only to 4.
func trace(t *testing.T, optimisation string, visit func(debuginfo.Info, *sandbox.Moment)) {
	testkit.NeedCompiler(t, ".c")
	output := filepath.Join(t.TempDir(), "out.wasm")
	build := exec.Command(testkit.Need(t, "clang"), "--target=wasm32-wasi", "-mexec-model=reactor", "-g", "-c", optimisation, "-o", output+".o", "testdata/program.c")
	link := exec.Command(build.Path, "--target=wasm32-wasi", "-mexec-model=reactor", "-o", output, output+".o")
	for _, command := range []*exec.Cmd{build, link} {
		if messages, err := command.CombinedOutput(); err != nil {
			t.Fatalf("%v\n%s", err, messages)
		}
	}
	wasm := testkit.Must(os.ReadFile(output))(t)
	info := testkit.Must(debuginfo.FromDWARF(wasm, map[string]string{"program.c": "mine.c"}))(t)
	api := &engine.API{Module: "game", Funcs: []engine.Func{{
		Name: "tell", Params: []engine.Param{{Type: engine.Int}}, Result: engine.Bool,
		Run: func(_ engine.Player, c *engine.Call) { c.ReturnBool(c.Args[0] == 4) },
	}}}
	box := testkit.Must(sandbox.New(api, sandbox.Options{Limits: sandbox.DefaultLimits()}))(t)
	defer box.Close()
	module := testkit.Must(box.Compile(t.Context(), wasm))(t)
	guest := testkit.Must(module.Start(t.Context(), sandbox.Start{Locate: true, Trace: func(m *sandbox.Moment) { visit(info, m) }}))(t)
	defer guest.Close()
	sandbox.Run(&threeTicks{guest: guest})
}

func TestFramesNameTheLineAndTheTrueFunction(t *testing.T) {
	source := strings.Split(string(testkit.Must(os.ReadFile("testdata/program.c"))(t)), "\n")
	const report = "report: reports < loop: calls report"
	want := []string{
		"loop: asks", "loop: first branch", report,
		"loop: asks", "loop: second branch", report,
		"loop: asks", "loop: second branch", report, "share: divides < loop: calls share",
	}
	for _, optimisation := range []string{"-O0", "-O2"} {
		var got []string
		trace(t, optimisation, func(info debuginfo.Info, m *sandbox.Moment) {
			var places []string
			for _, frame := range info.Frames(m) {
				if inlined := frame.Function == "share" && optimisation == "-O2"; frame.File != "mine.c" || frame.Inlined != inlined || frame.Line == 0 {
					t.Fatalf("%s: the frame is %+v", optimisation, frame)
				}
				_, comment, _ := strings.Cut(source[frame.Line-1], "// ")
				places = append(places, frame.Function+": "+comment)
			}
			if m.Tick > 0 {
				got = append(got, strings.Join(places, " < "))
			}
		})
		if !slices.Equal(got, want) {
			t.Errorf("%s:\ngot  %q\nwant %q", optimisation, got, want)
		}
	}
}

func TestGlobalsReadAsInTheSource(t *testing.T) {
	want := []string{
		"count = 0", "small = 200", "ratio = 0.1", "wide = 1e+100", "big = -5000000000", "ready = true", "letter = 97 'a'",
		`name = "Zé \"Z\""`, "cells = {0, 1, 2, 0}", `motto = "never"`, "nothing = NULL", "mood = FIGHT",
		"enemy = {at = {{x = 1, y = 2}, {x = 3, y = 4.5}}, seen = 5, mark = -2}", "grid = {{1, 2}, {3, 4}}",
		"many = {7" + strings.Repeat(", 0", 133) + ", …}", "shrunk = 9", "split = {x = 1.5, y = -1}",
		"shares (in share) = 3", "calls (in loop) = 3",
	}
	for _, optimisation := range []string{"-O0", "-O2"} {
		var got []string
		trace(t, optimisation, func(info debuginfo.Info, m *sandbox.Moment) {
			for _, variable := range info.Globals(m) {
				if m.Kind == sandbox.Faulted && variable.Name != "kept" {
					got = append(got, fmt.Sprint(variable.Name, " = ", variable.Value))
				}
			}
		})
		if !slices.Equal(got, want) {
			t.Errorf("%s:\ngot  %q\nwant %q", optimisation, got, want)
		}
	}
}

func TestAModuleWithoutDebugSectionsIsAnError(t *testing.T) {
	if _, err := debuginfo.FromDWARF([]byte("\x00asm\x01\x00\x00\x00"), nil); err == nil {
		t.Error("no error")
	}
}
