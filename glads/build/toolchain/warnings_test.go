package toolchain_test

import (
	"io/fs"
	"strings"
	"testing"

	"github.com/gladcode-arena/gladcode/engine/diagnostic"
	"github.com/gladcode-arena/gladcode/engine/games"
	"github.com/gladcode-arena/gladcode/engine/gladiator"
	"github.com/gladcode-arena/gladcode/engine/testkit"
	"github.com/gladcode-arena/gladcode/glads"
	"github.com/gladcode-arena/gladcode/glads/sdk"
	"github.com/gladcode-arena/gladcode/sandbox"
)

const slipsPreamble = "#define E &&\n#define NEAR 2\nvoid flee(){} int mode, v[3]; float d; char *name; void (*plan)(); setup(){}\nloop(){\n"

func TestRealMistakesGetOneWarningEach(t *testing.T) {
	slips := []struct{ line, want string }{
		{"if (mode = 1) turn(1);", "write == to compare"},
		{"mode == 1;", "write = to set"},
		{"if (mode); { turn(1); }", "this ; ends the if"},
		{"for (mode = 0; mode < 3; mode++); { turn(1); }", "this ; ends the for"},
		{"void moveTo(float x, float y);", "this declares moveTo and does not call it"},
		{"charge;", "charge is not called here: add brackets, as in charge()"},
		{"if (mode) flee;", "flee is not called"},
		{"if (getMyAp >= 10) turn(1);", "getMyAp is not called"},
		{"if (getMyHp == 0) turn(1);", "getMyHp is not called"},
		{"if (d <= 0,9) turn(1);", "0,9 is two numbers: write 0.9"},
		{"d = 12,5;", "write 12.5"},
		{"if (0 < getDist(1, 2) <= 1) turn(1);", "comparisons do not chain"},
		{"if (1 < d < NEAR) turn(1);", "comparisons do not chain"},
		{"if (mode == 1 || 2) turn(1);", "one side of this || is a bare number"},
		{`printf("%d", d);`, "the format expects int, and the value is float"},
		{`printf("%d %d", mode);`, "more gaps than there are values"},
		{`if (name == "a") turn(1);`, "use strcmp"},
		{"turn(abs(d));", "abs drops the fraction"},
		{"int x, y; getCloseEnemy(&x, &y);", "this variable is of type int, so it drops the fraction"},
		{"v[3] = 1;", "index 3 is past the end"},
		{"mode + 1;", "never used"},
		{`scanf("%d", &mode);`, "scanf reads nothing"},
		{`system("pause");`, "system does nothing"},
	}
	withOldestAndNewestCC(t, func(t *testing.T, b *gameBuilder) {
		for _, slip := range slips {
			t.Run(slip.line, func(t *testing.T) {
				for _, build := range []string{"fresh", "cached"} {
					result := b.fromMemory(t, "mine.c", files{"mine.c": slipsPreamble + slip.line + "\n}"})
					got := result.Diagnostics
					if result.Module == nil || len(got) != 1 || got[0].File != "mine.c" || got[0].Line != 5 || !strings.Contains(got.Error(), slip.want) {
						t.Fatalf("the %s build says:\n%v", build, got)
					}
				}
			})
		}
	})
}

func TestABeginnersErrorsGetAMend(t *testing.T) {
	withOldestAndNewestCC(t, func(t *testing.T, b *gameBuilder) {
		for line, want := range map[string]string{
			"turn(1)":                   "end the statement with a semicolon",
			"float x = 1\nturn(x);":     "end the statement with a semicolon",
			"moveTo(20 5);":             "look for a missing comma",
			"if mode < 5 { turn(1); }":  "put the test in brackets",
			"If (mode) { turn(1); }":    "write if, in small letters",
			"x = getMyX();":             "make the variable first",
			"moveTo(getMyHp, getMyAp);": "add brackets after its name",
			"float x = getMyX;":         "add brackets after its name",
			"d = getMyX;":               "add brackets after its name",
		} {
			got := b.fromMemory(t, "mine.c", files{"mine.c": slipsPreamble + line + "\n}"})
			if got.Module != nil || !strings.Contains(got.Diagnostics.Error(), want) {
				t.Errorf("%s gave:\n%v", line, got.Diagnostics)
			}
		}
	})
}

func TestSoundCodeGetsNoWarning(t *testing.T) {
	const sound = `
		int list[] = {1,2,3}, i, j, block = 0; long wide = 1; struct { int charge; } own = {0};
		moveTo(1,2); (turn)(1); plan = flee; if (plan == flee) plan(); plan = charge;
		for (i = 0,j = 1; i < j; i++) if (i < j && j < 2 || i > 0 ? i < 1 : j > 1) turn(1);
		if (i < j E j < 2) if (block) turn(1); else turn(2);
		if ((i < j) < 1 || (mode = 1) || own.charge > 1 || block < 1) (void)getMyHp();
		printf("%d %ld %u %f", wide, i, sizeof list, d); getMyHp();
		double x; long double y; getMyCoords(&x, &y);
		while (getMyHp() < 0);
		return; }`
	withEachCC(t, func(t *testing.T, b *gameBuilder) {
		if got := b.fromMemory(t, "mine.c", files{"mine.c": slipsPreamble + sound}).Diagnostics; len(got) > 0 {
			t.Error(got)
		}
	})
}

func TestStartersAndSamplesGetNoWarning(t *testing.T) {
	testkit.NeedCompiler(t, ".c")
	for _, game := range games.All {
		folder := files{"starter.c": string(testkit.Must(sdk.C.Starter(game))(t))}
		for _, name := range testkit.Must(fs.Glob(glads.Files, strings.TrimPrefix(glads.Dir(game)+"/src/*.[ch]", "./")))(t) {
			folder[name] = string(testkit.Must(glads.Files.ReadFile(name))(t))
		}
		b := builder(game.API)
		for name := range folder {
			if sdk.Of(name) == sdk.C {
				if got := b.fromMemory(t, name, folder).Diagnostics; len(got) > 0 {
					t.Error(got)
				}
			}
		}
	}
}

func TestACheckingBuildFindsIndexesOutOfRange(t *testing.T) {
	folder := files{"team/a.c": `#include "../common.h"
		float seen[10]; int n; setup(){}
		loop(){ long long far = -1; int length = 2, some[length];
			if (n <= 10) seen[n] = 1;
			if (n++ == 20) turn(cell(1, 3) + seen[far] + some[n - 19]); }`,
		"common.h": "int map[2][3];\nint cell(int x, int y){ return map[x][y]; }",
	}
	want := []string{
		"a.c:4: warning: index 10 is outside an array of 10: keep it from 0 to 9", "common.h:2: warning: index 3 is outside an array of 3",
		"a.c:5: warning: index -1 is outside an array of 10", "a.c:5: warning: index 2 is outside its array",
	}
	withEachCC(t, func(t *testing.T, b *gameBuilder) {
		request := b.request("team/a.c", folder)
		for _, request.Checking = range []bool{false, true} {
			result := testkit.Must(b.Build(t.Context(), request))(t)
			testkit.Check(t, result.Diagnostics.Err())
			var found diagnostic.List
			fight(t, gladiator.Game, result.Module, 1, func(m *sandbox.Moment) {
				if d, ok := result.Finding(m.Func, m.Call); ok {
					found = append(found, d)
				}
			})
			if request.Checking && len(found) == len(want) {
				wantError(t, found, want...)
			} else if request.Checking || found != nil {
				t.Errorf("with Checking %v, it found:\n%v", request.Checking, found)
			}
		}
	})
}
