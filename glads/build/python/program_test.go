package python_test

import (
	"bytes"
	"fmt"
	"strings"
	"testing"

	"github.com/gladcode-arena/gladcode/engine"
	"github.com/gladcode-arena/gladcode/engine/games"
	"github.com/gladcode-arena/gladcode/engine/gladiator"
	"github.com/gladcode-arena/gladcode/engine/gladiator2"
	"github.com/gladcode-arena/gladcode/engine/testkit"
	"github.com/gladcode-arena/gladcode/glads/build/python"
	"github.com/gladcode-arena/gladcode/glads/sdk"
	"github.com/gladcode-arena/gladcode/sandbox"
	"github.com/gladcode-arena/gladcode/sandbox/meter"
)

func TestEveryFunctionOfEveryGameIsServed(t *testing.T) {
	samples := map[engine.Type]string{engine.Int: "1", engine.Bool: "True", engine.Float: "2.5", engine.Text: "'x'", engine.Buffer: "bytearray(9)"}
	for _, game := range games.All {
		var calls, want []string
		for _, f := range sdk.Offered(game.API) {
			var args []string
			for _, param := range f.Params {
				if sample := samples[param.Type]; sample != "" {
					args = append(args, param.Name+"="+sample)
				}
			}
			calls, want = append(calls, f.Name+"("+strings.Join(args, ", ")+")"), append(want, f.Name)
		}
		starter := string(testkit.Must(sdk.Python.Starter(game))(t))
		var got []string
		trace := func(m *sandbox.Moment) {
			if m.Kind == sandbox.Called && m.Tick > 0 && len(got) < len(want) {
				got = append(got, m.Func.Name)
			}
		}
		caller := load(t, game, build(t, game, files{"mine.py": starter + "def loop():\n    " + strings.Join(calls, "\n    ")}))
		idler := load(t, game, build(t, game, files{"mine.py": starter + emptyLoop}))
		round{game: game, mostTicks: 600, trace: trace}.play(t, caller, idler)
		wantText(t, strings.Join(got, " "), strings.Join(want, " "))
	}
}

func TestValuesOfTheFirstEdition(t *testing.T) {
	played := round{mostTicks: 1}.against(t, files{"mine.py": `
def setup():
    setAGI(6)
def loop():
    print(getCloseEnemy(), getMyCoords() == (getMyX(), getMyY()), getMyAGI(), getMySpeed(), isLockedTargetVisible(), screenW)
`})
	wantText(t, played.printed, "None True 6 1.6 False 25")
}

func TestValuesOfTheSecondEdition(t *testing.T) {
	module := load(t, gladiator2.Game, build(t, gladiator2.Game, files{"mine.py": `
def setup():
    setName("Dona Conceição")
    setSTR(12); setAGI(12); setINT(10)
def loop():
    print(getName(), getSTR(), howManyEnemies(), getCloseEnemy(), getTargetX(), getDistToTarget(), getTargetHealth(), isStunned())
    print(speak([1, 2]), turnRight(5), stepBack())
    exit()
`}))
	played := round{game: gladiator2.Game, mostTicks: 5}.play(t, module, module)
	lines := strings.SplitN(played.printed, "\n", 3)
	wantText(t, lines[0], "Dona#Conceição 12 0 False False False -1.0 True")
	wantText(t, lines[1], "None 5.0 0.16")
}

func TestATeamsModulesImport(t *testing.T) {
	played := round{mostTicks: 1}.against(t, files{
		"mine.py": `
import gladcode, common, tools.aim as aim, random
from tools import paths
from common import *
from tools.aim import lead
print(common.where(), where is common.where, aim.lead is lead, lead(), paths.POSTS, gladcode.screenW, random.MINE)
def setup():
    import late
` + emptyLoop,
		"common.py":      "print('once')\ndef where():\n    return screenH\n",
		"tools/aim.py":   "from .paths import POSTS\nfrom .. import common\nimport math\ndef lead():\n    return math.hypot(*POSTS)\n",
		"tools/paths.py": "POSTS = (3, 4)",
		"late.py":        "print(__name__)",
		"random.py":      "MINE = True",
		"unused.py":      "not Python at all",
	})
	wantText(t, played.printed, "once\n25 True True 5.0 (3, 4) 25 True\nlate")
}

func TestAProgramMayHaveALibrarysName(t *testing.T) {
	module, findings := tryBuild(t, gladiator.Game, "random.py", files{"random.py": "import random\nprint(random.sample([7], 1))" + emptySetup + emptyLoop})
	testkit.Check(t, findings.Err())
	loaded := load(t, gladiator.Game, module)
	wantText(t, round{game: gladiator.Game, mostTicks: 1}.play(t, loaded, loaded).printed, "[7]")
}

func TestStubsNeverHideTheAPI(t *testing.T) {
	const use = "def setup():\n    setSTR(7)\n    print(getMySTR(), getDist(0, 0, 3, 4))\n" + emptyLoop
	const own = "def getDist(x, y, u, v):\n    return (u - x) + (v - y)\n"
	const stubs = "def setSTR(n): pass\ndef getMySTR() -> int:\n    '''Doc.'''\n\n    return 0\n\ndef turn(a, b=(1, 2)):\n\t...\n"
	for name, folder := range map[string]files{
		"star":      {"mine.py": "from api import *\n" + use, "api.py": stubs + own},
		"by name":   {"mine.py": "from api import setSTR, getMySTR\n" + own + use, "api.py": stubs},
		"pasted in": {"mine.py": stubs + own + use},
		"ours":      {"mine.py": "from gladcode import *\n" + own + use, "gladcode.py": sdk.Python.SDK(gladiator.Game.API)},
		"renamed":   {"mine.py": "from sdk import *\n" + own + use, "sdk.py": sdk.Python.SDK(gladiator.Game.API)},
	} {
		t.Run(name, func(t *testing.T) { wantText(t, round{mostTicks: 1}.against(t, folder).printed, "7 7") })
	}
}

func TestNoBreakSpacesAreSpacesOutsideQuotes(t *testing.T) {
	wantText(t, script(t, "if\u00a0True:\n\u00a0\u00a0x = '\u00a0'\n  print(ord(x))"), "160")
}

func TestALongProgramBuilds(t *testing.T) {
	wantText(t, script(t, "table = ["+strings.Repeat("0.5, 1.5,\n", 8000)+"]\nprint(sum(table))"), "16000.0")
}

func TestIsProgram(t *testing.T) {
	for source, want := range map[string]bool{
		"def loop():\n  pass": true, "def Loop ( ) :": true, "loop = Bot().step": true, "from brain import setup, loop": true,
		"": false, "def setup(): pass": false, "class A:\n  def loop(self): pass": false, "'''\ndef loop():\n'''": false, "# def loop():": false,
	} {
		if python.IsProgram(source) != want {
			t.Errorf("%q: want %t", source, want)
		}
	}
}

func TestProgramsShareCodeAndHoldNoSource(t *testing.T) {
	const secret = "# the plan is to wait\ndef loop():\n    'Nor is this docstring kept.'\n    if getMyHp() < 33: turn(5)\n"
	program := files{"mine.py": secret + emptySetup}
	module := build(t, gladiator.Game, program)
	if !bytes.Equal(module, build(t, gladiator.Game, program)) {
		t.Error("two builds differ")
	}
	for _, text := range []string{"the plan is", "this docstring", "< 33"} {
		if bytes.Contains(module, []byte(text)) {
			t.Errorf("the module holds %q", text)
		}
	}
	var long strings.Builder
	for i := range 300 {
		fmt.Fprintf(&long, "def tactic%d(x):\n    if x > %[1]d:\n        return [x, 'step %[1]d']\n", i)
	}
	other := build(t, gladiator.Game, files{"mine.py": "import random, collections\n" + long.String() + emptySetup + emptyLoop})
	if testkit.Must(meter.Parse(module))(t).CodeHash() != testkit.Must(meter.Parse(other))(t).CodeHash() {
		t.Error("two programs differ in their code")
	}
}

func TestWhatTheSitesProgramsDo(t *testing.T) {
	module := load(t, gladiator2.Game, build(t, gladiator2.Game, files{"mine.py": `
from gladCodeAPI import *
import gladCodeAPI
def setup():
    setSTR(24 / 2); setAGI(12.9); setINT(10)
def loop():
    print(getSTR(), gladCodeAPI.getAGI())
    upgradeSTR(float("nan"))
`}))
	played := round{game: gladiator2.Game, mostTicks: 5}.play(t, module, module)
	wantText(t, strings.SplitN(played.printed, "\n", 2)[0], "12 12")
	wantText(t, fmt.Sprint(played.fault.Cause), "raised ValueError at mine.py:8: can't convert NaN to int")
}

func TestTabsAndSpacesMayShareAFileWhereCPythonAllowsIt(t *testing.T) {
	wantText(t, script(t, "def a():\n\tif 1:\n\t  return [1,\n  2]\n\t# “so”\ndef b():\n    return '–'\nprint(a(), b())"), "[1, 2] –")
}
