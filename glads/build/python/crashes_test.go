package python_test

import (
	"strings"
	"testing"

	"github.com/gladcode-arena/gladcode/glads/build/python"
)

func TestABeginnersCrashGetsAMend(t *testing.T) {
	for body, want := range map[string]string{
		"global extra\nextra = extra + 1": "needs its value first",
		"turn(getMyHp)":                   "call the function",
		"xs = [1]\nturn(xs(0))":           "square brackets",
		"turn([1])":                       "square brackets",
		"turn([1][1])":                    "positions go from 0",
		"for i in 3: turn(1)":             "range(n)",
		"def walk(): pass\nwalk(9)":       "one value for each name",
		"moveto(1, 2)":                    "", // Its cause has one.
	} {
		got := python.MendFor(round{}.against(t, inLoop(body)).fault.Cause)
		if got.IsZero() != (want == "") || !strings.Contains(got.String(), want) {
			t.Errorf("%q gave %q", body, got)
		}
	}
}
