package trial_test

import (
	"strings"
	"testing"

	"github.com/gladcode-arena/gladcode/engine"
	"github.com/gladcode-arena/gladcode/engine/gladiator"
	"github.com/gladcode-arena/gladcode/engine/gladiator2"
	"github.com/gladcode-arena/gladcode/engine/marines"
	"github.com/gladcode-arena/gladcode/engine/testkit"
	"github.com/gladcode-arena/gladcode/tournament/arena"
	"github.com/gladcode-arena/gladcode/tournament/arena/arenatest"
	"github.com/gladcode-arena/gladcode/tournament/trial"
)

func TestFindings(t *testing.T) {
	const spent = "setup(){ setSTR(9); setAGI(4); setINT(2); }\n"
	for _, c := range []struct {
		name         string
		game         *engine.Game
		file, source string
		want         []string
	}{
		{"nothing", gladiator.Game, "a.c", spent + "int v[2]; loop(){ turn(v[1]++); }", nil},
		{"the same call on two lines", gladiator.Game, "a.c", spent + "int n; loop(){ if (n++ % 2) charge();\nelse charge();\nambush(); }", []string{
			"a.c:2: warning: charge: no locked target", "a.c:3: warning: charge: no locked target", "a.c:4: warning: ambush: too little AP"}},
		{"an index, after the console is full", gladiator.Game, "a.c", spent + "int v[3], n;\n" +
			"loop(){ for (int i = 0; i < 9000 && n == 0; i++) puts(\"chatter chatter\");\nif (++n <= 3) turn(v[n]);\nif (n == 6) assassinate(); }", []string{
			"a.c:4: warning: index 3 is outside an array of 3", "a.c:5: warning: assassinate: no locked target"}},
		{"points left in setup", gladiator.Game, "a.c", "setup(){ setSTR(3); setAGI(4); setINT(2); } loop(){}", []string{"a.c: warning: setup leaves points unspent (6)"}},
		{"upgrade points held", gladiator2.Game, "a.c", "setup(){ setSTR(20); setAGI(4); setINT(2); }\n" +
			"loop(){ if (getCloseEnemy() && getDistToTarget() < 2) attackMelee(); else if (getCloseEnemy()) moveToTarget(); else if (moveTo(12, 12)) turnRight(30); }", []string{"a.c: warning: it held upgrade points"}},
		{"a refused order", marines.Game, "a.c", "setup(){ halt(0); }\nloop(){ if (getTime() < 1) runTo(0, -5, 0); }", []string{
			"a.c:1: warning: halt: orders do not work in setup", "a.c:2: warning: runTo: the point is off the field"}},
		{"Python", gladiator.Game, "a.py", "def setup():\n  setSTR(10); setAGI(5)\ndef loop():\n  charge()", []string{"a.py:4: warning: charge: no locked target"}},
	} {
		t.Run(c.name, func(t *testing.T) {
			testkit.NeedCompiler(t, strings.TrimPrefix(c.file, "a"))
			a := arenatest.Open(t, c.game, 1)
			program := arenatest.Load(t, a, arena.InMemory(c.file, []byte(c.source)))
			got := testkit.Must(trial.Run(t.Context(), a, 1, []*arena.Program{program}))(t)[0].Findings
			if len(got) != len(c.want) {
				t.Fatalf("it found:\n%v", got)
			}
			for i, want := range c.want {
				if !strings.HasPrefix(got[i].Error(), want) {
					t.Errorf("it found %q, want %q", got[i], want)
				}
			}
		})
	}
}
