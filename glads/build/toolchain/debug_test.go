package toolchain_test

import (
	"bytes"
	"fmt"
	"slices"
	"testing"

	"github.com/gladcode-arena/gladcode/engine/testkit"
	"github.com/gladcode-arena/gladcode/glads/build/debuginfo"
	"github.com/gladcode-arena/gladcode/sandbox"
)

// The edits that this program needs must leave each call on its line, and the optimiser must not join like calls.
const traced = `#include "lib/twice.h"
static int y1; static int unread; volatile int which = 1;
setup(){ void inner(){
		mix(1, 0, 0); }
	if (which) mix(2, 0, 0);
	else mix(2, 0, 0);
	if (!which) late(5);
	else late(5);
	inner(); twice(); y1 = 7; unread = 8; mix(y1, 0, 0);
}
loop(){}
__attribute__((noinline)) void late(int n){ mix(n, 0, 0); }`

func TestDebugModuleTellsLinesAndVariables(t *testing.T) {
	withEachCC(t, func(t *testing.T, b *gameBuilder) {
		b.API = everyType
		result := b.fromMemory(t, "mine.c", files{"mine.c": traced, "lib/twice.h": "void twice(){\n mix(6, 0, 0); }"})
		testkit.Check(t, result.Diagnostics.Err())
		// Custom sections come last, and the names are the only one that both have.
		code := result.Module[:bytes.LastIndex(result.Module, []byte("\x04name"))-6]
		if !bytes.HasPrefix(result.Debug, code) || bytes.Contains(result.Module, []byte(".debug_")) {
			t.Error("the debug module is not the module with DWARF added")
		}
		info := testkit.Must(debuginfo.FromDWARF(result.Debug, result.DebugFiles))(t)
		box := testkit.Must(sandbox.New(everyType, sandbox.Options{Limits: sandbox.DefaultLimits()}))(t)
		defer box.Close()
		var calls []string
		var globals []debuginfo.Variable
		guest, err := testkit.Must(box.Compile(t.Context(), result.Module))(t).Start(t.Context(), sandbox.Start{Locate: true, Trace: func(m *sandbox.Moment) {
			var lines []int
			for _, frame := range info.Frames(m) {
				lines = append(lines, frame.Line)
			}
			calls, globals = append(calls, fmt.Sprint(m.Call.Args[0], lines)), info.Globals(m)
		}})
		testkit.Check(t, err)
		guest.Close()
		if want := []string{"2 [5]", "5 [12 8]", "1 [4 9]", "6 [2 9]", "7 [9]"}; !slices.Equal(calls, want) {
			t.Errorf("the calls and their lines are %q, want %q", calls, want)
		}
		for _, want := range []debuginfo.Variable{{Name: "y1", Value: "7"}, {Name: "unread", Value: "8"}} {
			if !slices.Contains(globals, want) {
				t.Errorf("the globals %v lack %v", globals, want)
			}
		}
	})
}
