package python_test

import (
	"errors"
	"fmt"
	"io/fs"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/gladcode-arena/gladcode/engine"
	"github.com/gladcode-arena/gladcode/engine/diagnostic"
	"github.com/gladcode-arena/gladcode/engine/gladiator"
	"github.com/gladcode-arena/gladcode/engine/gladiator2"
	"github.com/gladcode-arena/gladcode/engine/grid"
	"github.com/gladcode-arena/gladcode/engine/marines"
	"github.com/gladcode-arena/gladcode/engine/message"
	"github.com/gladcode-arena/gladcode/engine/testkit"
	"github.com/gladcode-arena/gladcode/glads"
	"github.com/gladcode-arena/gladcode/glads/build/python"
	"github.com/gladcode-arena/gladcode/glads/sdk"
)

func inLoop(body string) files {
	return files{"mine.py": "def loop():\n    " + strings.ReplaceAll(body, "\n", "\n    ") + "\n" + emptySetup}
}

func TestASourceThatCannotRunIsABuildError(t *testing.T) {
	for body, want := range map[string]string{
		"if getMyHp() < 5\n    turn(1)":          "mine.py:2: SyntaxError: invalid syntax: end the line with a colon",
		"if getMyHp() = 5:\n    turn(1)":         "mine.py:2: SyntaxError: invalid syntax: compare with ==",
		"if (x = 5):\n    turn(1)":               "mine.py:2: SyntaxError: invalid syntax: compare with ==",
		"moveTo(1, (2 + 3)\nturn(1)":             "mine.py:2: SyntaxError: invalid syntax: close the bracket",
		"x = 1\n  y = 2":                         "mine.py:3: IndentationError: unexpected indent: indent the lines",
		"if True:\nturn(1)":                      "mine.py:3: SyntaxError: invalid syntax: indent the lines",
		"if 1:\n    pass\nelse if 2:\n    pass":  "mine.py:4: SyntaxError: invalid syntax: write elif",
		"if 1 && 2:\n    pass":                   "mine.py:2: SyntaxError: invalid syntax: write and, or and not",
		"n++":                                    "mine.py:2: SyntaxError: invalid syntax: write += 1",
		"print 'hi'":                             "mine.py:2: SyntaxError: invalid syntax: put what to print in brackets",
		"setName(“Ana Maria”)":                   "mine.py:2:13: a word processor has curled the quote “: type \" or ' again",
		"setName(‘Ana’)":                         "mine.py:2:13: a word processor has curled the quote ‘",
		"turn(–10)":                              "mine.py:2:10: – is a dash, and not a minus sign: type -",
		"turn(1)\n```":                           "mine.py:3:5: ``` marks code in Markdown",
		"if 1:\n\tif 2:\n    turn(1)":            "mine.py:4:9: the indentation mixes tabs and spaces",
		"if 1:\n    turn(1)\n\tturn(2)":          "mine.py:4:6: the indentation mixes tabs and spaces",
		"match 1:\n    case 1: pass":             "mine.py:2: SyntaxError: invalid syntax: this Python has no match",
		"x = [1, *range(3)]":                     "mine.py:2: SyntaxError: *x must be assignment target: this Python cannot unpack",
		"print(\"hi)":                            "mine.py:2: SyntaxError: invalid syntax: close the quotes",
		"If getMyHp() < 5:\n    turn(1)":         "mine.py:2: SyntaxError: invalid syntax: write the first word in small",
		"if 1:\n    pass\nelse 2 > 1:\n    pass": "mine.py:4: SyntaxError: invalid syntax: else takes no test",
		"moveTo 20, 5":                           "mine.py:2: SyntaxError: invalid syntax: put a call's values in brackets",
		"moveTo(20 5)":                           "mine.py:2: SyntaxError: invalid syntax: put a comma",
		"turn(2way)":                             "mine.py:2: SyntaxError: invalid syntax for integer with base 10: '2way': put a comma, or a sign",
		"start x = getMyX()":                     "mine.py:2: SyntaxError: invalid syntax: a variable's name is one word",
		"getMyX() = x":                           "mine.py:2: SyntaxError: can't assign to expression: put the variable on the left",
		"break":                                  "mine.py:2: SyntaxError: 'break'/'continue' outside loop",
	} {
		module, findings := tryBuild(t, gladiator.Game, "mine.py", inLoop(body))
		if module != nil || !strings.HasPrefix(findings.Error(), want) {
			t.Errorf("%q gave\n%v\nwant\n%s", body, findings, want)
		}
	}
}

func TestAnErrorInAModuleNamesThatFile(t *testing.T) {
	_, findings := tryBuild(t, gladiator.Game, "ana/mine.py", files{
		"ana/mine.py": "from lib.aim import *\n" + emptySetup + emptyLoop, "ana/lib/aim.py": "\n\ndef lead(:\n",
	})
	if findings[0].Position() != "ana/lib/aim.py:3" {
		t.Error(findings)
	}
}

func TestAProgramMayNotCallItsOwnLoop(t *testing.T) {
	_, findings := tryBuild(t, gladiator.Game, "mine.py", files{"mine.py": "while True:\n    loop()\n" + emptySetup + emptyLoop})
	wantText(t, findings.Error(), "mine.py:1: the program calls loop() before the round begins: delete this while: the game calls loop() for you")
	played := round{}.against(t, files{"mine.py": emptySetup + "async def loop():\n    turn(5)\n"})
	wantText(t, played.fault.Error(), "raised TypeError: loop() would never run: take async and yield out of it")
}

func TestOnlyTheSecondEditionMayLackASetup(t *testing.T) {
	_, findings := tryBuild(t, gladiator.Game, "mine.py", files{"mine.py": "def Loop():\n    pass\n"})
	wantText(t, findings.Error(), `mine.py: the program has no loop(): add "def loop():" at the start of a line
mine.py: the program has no setup(): add "def setup():" at the start of a line`)
	build(t, gladiator2.Game, files{"mine.py": emptyLoop})
}

func TestACallThatIsSureToFailGetsAWarning(t *testing.T) {
	module, findings := tryBuild(t, gladiator.Game, "mine.py", files{"mine.py": `
def turnto(x): pass
def loop():
    turnto(getattr(loop, "x", round(1.5)))
    moveto(1, 2)
    moveto(2, 3)
    print(getTargetX())
` + emptySetup})
	wantText(t, findings.Error(), `mine.py:5:5: warning: moveto is not defined: did you mean moveTo?
mine.py:7:11: warning: getTargetX is not defined: it belongs to the game gladiator2, which --game chooses`)
	if module == nil {
		t.Error("a warning stopped the build")
	}
}

func TestAnUncaughtExceptionForfeitsWithItsTraceback(t *testing.T) {
	played := round{mostTicks: 50}.against(t, files{
		"mine.py":    "import táticas\n" + emptySetup + "def loop():\n    turn(5)\n    print('aiming')\n    sorted([1, 0], key=táticas.aim)\n",
		"táticas.py": "def aim(n):\n    return 1 / n\n",
	})
	wantText(t, played.fault.Error(), "raised ZeroDivisionError at táticas.py:2: divide by zero")
	wantText(t, played.printed, `aiming
Traceback (most recent call last):
  File "mine.py", line 8, in loop
  File "táticas.py", line 2, in aim
ZeroDivisionError: divide by zero`)
}

func TestCausesOfForfeit(t *testing.T) {
	for body, want := range map[string]string{
		"atackMelee(1, 2)":                       "raised NameError at mine.py:2: name 'atackMelee' isn't defined: did you mean attackMelee?",
		"import gladcode\ngladcode.moveto(1, 2)": "raised AttributeError at mine.py:3: module 'gladcode' has no attribute 'moveto': did you mean moveTo?",
		"from gladcode import moveto":            "raised ImportError at mine.py:2: can't import name moveto: did you mean moveTo?",
		"x = true":                               "raised NameError at mine.py:2: name 'true' isn't defined: did you mean True?",
		"moveTo(1)":                              "raised TypeError at mine.py:2: moveTo(x, y) was called with 1 argument",
		"moveTo(getMyCoords())":                  "raised TypeError at mine.py:2: moveTo(x, y) takes 2 arguments: unpack a point with moveTo(*point)",
		"moveTo(x=1, z=2)":                       "raised TypeError at mine.py:2: moveTo(x, y) has no parameter z",
		"moveTo('1', 2)":                         "raised TypeError at mine.py:2: can't convert str to float",
		"x, y = getCloseEnemy()":                 "raised TypeError at mine.py:2: 'NoneType' object isn't iterable: test for None first",
		"getMyAp >= 10":                          "raised TypeError at mine.py:2: unsupported types for __ge__: 'function', 'int': call the function, with ()",
		"count += 1":                             "raised NameError at mine.py:2: local variable referenced before assignment: to change a global",
		"import sqlite3":                         "raised ImportError at mine.py:2: no module named 'sqlite3': a program has only",
		"import numpy as np":                     "raised ImportError at mine.py:2: no module named 'numpy': no package is installed",
		"from dataclasses import dataclass":      "raised ImportError at mine.py:2: no module named 'dataclasses': this Python skips annotations",
		"from typing import NamedTuple":          "raised ImportError at mine.py:2: can't import name NamedTuple: this Python skips annotations",
		"import enum\nenum.IntEnum":              "raised AttributeError at mine.py:3: module 'enum' has no attribute 'IntEnum': use Enum",
		"import math\nmath.nextafter":            "raised AttributeError at mine.py:3: module 'math' has no attribute 'nextafter': check the name",
		"from myapi import turn":                 "raised ImportError at mine.py:2: no module named 'myapi': put myapi.py in the program's folder, or delete",
		"import re\nre.search(r'\\bab', 'x ab')": `raised ValueError at mine.py:3: this Python's re would misread \b:`,
		"move(NORTH)":                            "raised NameError at mine.py:2: name 'move' isn't defined: it belongs to the game grid, which --game chooses",
		"import asyncio":                         "raised ImportError at mine.py:2: no module named 'asyncio': a program has only",
		"open('/etc/passwd')":                    "raised OSError at mine.py:2: 44: a program cannot reach files",
		"input()":                                "raised EOFError at mine.py:2: nobody can type",
		"exit()":                                 "raised SystemExit at mine.py:2",
		"raise ValueError('é' * 9999)":           "raised ValueError at mine.py:2: éééé",
		"loop()":                                 "raised RecursionError at mine.py:2: maximum recursion depth exceeded",
		"while True: pass":                       "ran out of fuel for 100 ticks in a row (an endless loop?)",
		"global kept\nkept = [0]\nwhile True:\n    kept = kept * 1000\n    turn(1)": "raised MemoryError at mine.py:5",
		"kept = []\nwhile True: kept.append((1, 2.5 * len(kept)))":                  "ran out of fuel for 100 ticks in a row as its memory grew",
		"x = [0] * 10**8": "raised MemoryError at mine.py:2",
	} {
		played := round{}.against(t, inLoop(body))
		if played.fault == nil || !strings.HasPrefix(played.fault.Error(), want) {
			t.Errorf("%q gave\n%v\nwant\n%s", body, played.fault, want)
		}
		if lines := strings.Count(played.printed, "\n"); lines > 20 {
			t.Errorf("%q printed %d lines", body, lines)
		}
	}
}

func TestAnExceptionBeforeTheRoundMakesTheProgramInvalid(t *testing.T) {
	played := round{}.against(t, files{"mine.py": "posts = [1, 2]\nfirst = posts[2]\n" + emptySetup + emptyLoop})
	wantText(t, played.fault.Error(), "raised IndexError at mine.py:2: list index out of range")
	if played.match != nil {
		t.Error("the round began")
	}
}

func TestAMissingRuntimeSaysWhatToRun(t *testing.T) {
	t.Setenv(python.FolderVariable, t.TempDir())
	_, findings, err := new(python.Builder).Build(t.Context(), gladiator.Game.API, "mine.py", files{"mine.py": emptySetup + emptyLoop})
	if findings != nil || !errors.Is(err, python.Runtime.Missing()) || !strings.Contains(err.Error(), "gladcode setup python") {
		t.Errorf("got %v and %v", findings, err)
	}
}

func TestADamagedSourceGivesAModuleOrAnErrorInThatFile(t *testing.T) {
	source := string(testkit.Must(fs.ReadFile(glads.Files, "src/python/ram.py"))(t))
	scraps := []string{"", "\"", "'''", "(", "]", ":", "\n", "\n\t", "def ", "def turn(", "import ", "from . import ", "\\", "é", "f'{", "*", ";"}
	for seed := range uint64(40) {
		random := rand.New(rand.NewPCG(seed, 0))
		at := random.IntN(len(source))
		damaged := source[:at] + scraps[random.IntN(len(scraps))] + source[min(at+random.IntN(3)*random.IntN(900), len(source)):]
		module, findings := tryBuild(t, gladiator.Game, "mine.py", files{"mine.py": damaged})
		if errs := findings.Only(diagnostic.Error); (module == nil) == (len(errs) == 0) || module == nil && errs[0].File != "mine.py" {
			t.Errorf("seed %d gave %d bytes and %v", seed, len(module), findings)
		}
	}
}

func TestEachStarterInAnotherGameIsToldItsOwn(t *testing.T) {
	for _, game := range []*engine.Game{grid.Game, marines.Game} {
		played := round{mostTicks: 2}.against(t, files{"mine.py": string(testkit.Must(sdk.Python.Starter(game))(t))})
		if !strings.Contains(fmt.Sprint(played.fault), "it belongs to the game "+game.Name+", which --game chooses") {
			t.Errorf("%s: %v", game.Name, played.fault)
		}
	}
}

func TestTheMendInACauseIsAlsoInPortuguese(t *testing.T) {
	for body, want := range map[string]string{
		"from myapi import *":            "'myapi': ponha myapi.py na pasta do programa",
		"x = true":                       "o nome 'true' não está definido: você quis dizer True?",
		"x, y = None":                    "'NoneType' não pode ser percorrido nem desempacotado: teste antes",
		"x = float(len)":                 "não dá para converter function em float",
		"[1](0)":                         "'list' não pode ser chamado",
		"x = 1\nx[0]":                    "'int' não tem posições",
		"[1][1]":                         "a lista não tem essa posição",
		"x = 0\n1 / x":                   "divisão por zero",
		"def f(): pass\nf(1)":            "f() recebe 0 argumento(s), e foi chamada com 1",
		"def f(): n += 1\nf()":           "antes de receber um valor: para alterar",
		"import numpy":                   "'numpy': não há pacotes instalados",
		"from typing import NamedTuple":  "NamedTuple: este Python ignora anotações",
		"from math import nextafter":     "nextafter: confira o nome",
		"import re\nre.compile('(?=a)')": "o re deste Python leria errado (?=:",
	} {
		played := round{}.against(t, files{"mine.py": body + emptySetup + emptyLoop})
		if got := played.fault.Cause.In(message.Portuguese); !strings.Contains(got, want) {
			t.Errorf("%q gave %s", body, got)
		}
	}
}
