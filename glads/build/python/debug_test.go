package python_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/gladcode-arena/gladcode/engine/gladiator"
	"github.com/gladcode-arena/gladcode/glads/build/debuginfo"
	"github.com/gladcode-arena/gladcode/glads/build/python"
	"github.com/gladcode-arena/gladcode/sandbox"
)

func watch(t *testing.T, folder files, ticks int, look func(debuginfo.Info, *sandbox.Moment)) *round {
	t.Helper()
	info, ok := python.DebugInfo(build(t, gladiator.Game, folder))
	if !ok {
		t.Fatal("the module was not recognised")
	}
	return round{mostTicks: ticks, logged: true, trace: func(m *sandbox.Moment) {
		if m.Kind != sandbox.Returned {
			look(info, m)
		}
	}}.against(t, folder)
}

func TestEachCallAndACrashHaveTheirLines(t *testing.T) {
	var got strings.Builder
	watch(t, files{
		"mine.py": `import aim
def setup():
    setSTR(points=1)
def plan(a, b, c, d, e, *, f=1):
    yield getMyX()
def loop():
    if getMyHp() > 0:
        next(plan(1, 2, 3, 4, 5))
    sorted([1], key=aim.key)` + strings.Repeat("\n", 3000) + `    x = 1; turn(x)
    aim.key(0)
`,
		"aim.py": "\ndef key(n):\n    return (lambda: getMyY() / n)()\n",
	}, 20, func(info debuginfo.Info, m *sandbox.Moment) {
		what := "crash"
		if m.Func != nil {
			what = m.Func.Name
		}
		fmt.Fprintln(&got, what, info.Frames(m))
	})
	wantText(t, got.String(), `setSTR [setup (mine.py:3)]
getMyHp [loop (mine.py:7)]
getMyX [plan (mine.py:5) loop (mine.py:8)]
getMyY [<lambda> (aim.py:3) key (aim.py:3) loop (mine.py:9)]
turn [loop (mine.py:3009)]
getMyY [<lambda> (aim.py:3) key (aim.py:3) loop (mine.py:3010)]
crash [<lambda> (aim.py:3) key (aim.py:3) loop (mine.py:3010)]`)
}

func TestAnEndlessLoopHasItsLine(t *testing.T) {
	var frames []debuginfo.Frame
	watch(t, inLoop("x = 0\nwhile x < 1: pass"), 0, func(info debuginfo.Info, m *sandbox.Moment) { frames = info.Frames(m) })
	wantText(t, fmt.Sprint(frames), "[loop (mine.py:3)]")
}

const manyValues = `import math, tools
class Foe:
    def __init__(self):
        self.at, self.hp = (1.5, 2.0), 30
def plan(): yield
zebra = "it's ação\n"
ticks = -3
huge = -2 ** 70
small = [1e-7, 1e22, float("nan"), None, True, (), (1,)]
foe = Foe()
seen = {"ram": {4}}
cells = bytearray(2)
long = list(range(1000))
ring = []
ring.append(ring)
route = plan()
def setup(): pass
def loop():
    global ticks
    ticks += 1
    turn(screenW)
`

func TestGlobalsReadAsPythonWritesThem(t *testing.T) {
	var got []debuginfo.Variable
	watch(t, files{"mine.py": manyValues, "tools.py": "mode = 'idle'"}, 1, func(info debuginfo.Info, m *sandbox.Moment) { got = info.Globals(m) })
	var lines []string
	for _, v := range got {
		lines = append(lines, v.Name+" = "+v.Value)
	}
	wantText(t, strings.Join(lines, "\n"), `cells = bytearray([0, 0])
foe = Foe(at=(1.5, 2.0), hp=30)
huge = -1180591620717411303424
long = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, …]
ring = [[[…]]]
route = <generator>
seen = {'ram': {4}}
small = [1e-07, 1e+22, nan, None, True, (), (1,)]
ticks = -2
zebra = 'it\'s ação\n'
tools.mode = 'idle'`)
}

func TestTheTracedRoundIsTheOneThatPlays(t *testing.T) {
	program := files{"mine.py": "import random\n" + emptySetup + "def loop():\n    for _ in range(3):\n        moveTo(random.gauss(12, 5), getMyX())\n"}
	plain := round{mostTicks: 300, logged: true}.against(t, program)
	traced := watch(t, program, 300, func(info debuginfo.Info, m *sandbox.Moment) { _, _ = info.Frames(m), info.Globals(m) })
	if !slices.Equal(plain.log, traced.log) || plain.fuel != traced.fuel {
		t.Errorf("the rounds differ, with %d and %d fuel", plain.fuel, traced.fuel)
	}
}

type scribbled []byte

func (scribbled) Stack() []uint32  { return nil }
func (s scribbled) Memory() []byte { return s }

// A program can write anywhere in its memory, through uctypes.
func TestAScribbledMemoryIsReadSafely(t *testing.T) {
	watch(t, files{"mine.py": manyValues, "tools.py": ""}, 1, func(info debuginfo.Info, m *sandbox.Moment) {
		random := rand.New(rand.NewPCG(1, 2))
		for range 20 {
			memory := scribbled(slices.Clone(m.Memory()))
			for range 20_000 {
				copy(memory[random.IntN(len(memory))&^3:][:4], memory[0x60000+random.IntN(0x20000)&^3:])
			}
			if frames, globals := info.Frames(memory), info.Globals(memory); len(frames) > 16 || len(globals) > 1000 {
				t.Errorf("%d frames and %d globals", len(frames), len(globals))
			}
		}
		if info.Frames(scribbled{}) != nil || info.Globals(scribbled{}) != nil {
			t.Error("an empty memory shows something")
		}
	})
	if _, ours := python.DebugInfo([]byte("\x00asm\x01\x00\x00\x00")); ours {
		t.Error("another module was taken for Python")
	}
}
