package python_test

import (
	"io/fs"
	"strings"
	"testing"

	"github.com/gladcode-arena/gladcode/engine/gladiator"
	"github.com/gladcode-arena/gladcode/engine/testkit"
	"github.com/gladcode-arena/gladcode/glads"
)

func TestAMisusedNameGetsOneWarning(t *testing.T) {
	for body, want := range map[string]string{
		"moveForward":                           "mine.py:2:5: warning: moveForward is not called here: add brackets, as in moveForward()",
		"def walk(): pass\nwalk":                "mine.py:3:5: warning: walk is not called",
		"moveTo(1, getMyAp)":                    "getMyAp is not called",
		"n = int(getMyHp)":                      "getMyHp is not called",
		"if getMyHp < 50: turn(1)":              "getMyHp is not called",
		"if 50 >= getMyHp: turn(1)":             "getMyHp is not called",
		"if getMyHp == 0: turn(1)":              "getMyHp is not called",
		"while not getCloseEnemy: turn(1)":      "getCloseEnemy is not called",
		"x, y = getMyCoords":                    "getMyCoords is not called",
		"x = getMyX\nteleport(x, 1)":            "mine.py:2:9: warning: getMyX is not called",
		"seen = getCloseEnemy\nif seen: pass":   "mine.py:2:12: warning: getCloseEnemy is not called",
		"moveTo(x, x)":                          "mine.py:2:12: warning: x is not defined: write a value in its place, or give it one first with x =",
		"startX = 1\nturn(startx + 1)":          "startx is not defined: did you mean startX?",
		"def walk(paces): turn(paces)\nWalk(9)": "Walk is not defined: did you mean walk?",
	} {
		module, findings := tryBuild(t, gladiator.Game, "mine.py", inLoop(body))
		if module == nil || len(findings) != 1 || !strings.Contains(findings.Error(), want) {
			t.Errorf("%q gave\n%v\nwant\n%s", body, findings, want)
		}
	}
}

func TestNamesInSoundCodeGetNoWarning(t *testing.T) {
	sources := []files{inLoop(`def flee(a, *b, c=1): moveTo(a, c)
plan = charge
if plan: plan()
if plan == flee or plan is not charge: plans = {1: charge, 2: flee}
first, second = flee, charge
print(sorted([1], key=flee), flee.__name__, plan or charge)
block = RANGE = MAX = exception = 2
for i, (j, k) in []: moveTo(i, k)
if block > max(range(RANGE)): raise Exception
turn((lambda q: turn(q))(1) + sum(turn(z) for z in []))
if (w := 1): turn(w)
typed: int = 1
with flee() as f: turn(f)
from math import pi
moveTo(x=pi, y=typed); turn(True)`), {"mine.py": "from math import *\ndef loop(): turn(pi)\n" + emptySetup}}
	for _, name := range testkit.Must(fs.Glob(glads.Files, "src/python/*.py"))(t) {
		sources = append(sources, files{"mine.py": string(testkit.Must(glads.Files.ReadFile(name))(t))})
	}
	for _, source := range sources {
		if _, findings := tryBuild(t, gladiator.Game, "mine.py", source); len(findings) > 0 {
			t.Errorf("%v\nin\n%s", findings, source["mine.py"])
		}
	}
}
