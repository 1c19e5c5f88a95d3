package gladiator2

import (
	"fmt"
	"math"
	"slices"
	"strings"
	"testing"

	"github.com/gladcode-arena/gladcode/engine"
	"github.com/gladcode-arena/gladcode/engine/ground"
	"github.com/gladcode-arena/gladcode/engine/testkit"
)

func TestPrices(t *testing.T) {
	for points, want := range map[int]int64{0: 0, 6: 6, 7: 8, 12: 18, 18: 36, 20: 44, 21: 48} {
		if got := price(ground.Points{points}, 6); got != want {
			t.Errorf("%d points cost %d, want %d", points, got, want)
		}
	}
}

func TestAttributesMustCostExactly50(t *testing.T) {
	for attributes, want := range map[string]string{
		"20/4/2":       "level 1, STR 20, AGI 4, INT 2",
		"21/1/1":       "level 1, STR 21, AGI 1, INT 1",
		"6/6/5":        "level 1, STR 12, AGI 12, INT 10", // 25 on the scale of 2018
		"20/4/1":       "STR 20, AGI 4, INT 1 cost 49, and must cost exactly 50",
		"20/4/3":       "cost 51",
		"8/5/2":        "cost 17",
		"21/3/-1":      "INT is -1",
		"16777216/0/0": "STR is 16777216",
	} {
		g := rulesWith(t).NewPlayer("")
		for a, points := range strings.Split(attributes, "/") {
			call(g, "set"+ground.Attribute(a).String(), points)
		}
		err := g.Ready()
		got := g.Profile().Summary
		if err != nil {
			got = err.Error()
		}
		if !strings.Contains(got, want) {
			t.Errorf("%s: got %q, want %q", attributes, got, want)
		}
	}
}

func TestEveryOldSetOfAttributesDoublesIntoANewOne(t *testing.T) {
	for n := range 11 * 11 * 11 {
		old := ground.Points{n % 11, n / 11 % 11, n / 121}
		if price(old, 3) == 25 && (price(old, 6) == 50 || price(ground.Points{2 * old[0], 2 * old[1], 2 * old[2]}, 6) != 50) {
			t.Errorf("%v", old)
		}
	}
}

func TestAttributesComeFromSetupThenTheLoadoutThenTheDefault(t *testing.T) {
	for _, c := range []struct{ setup, given, plays, remark string }{
		{plays: "STR 12, AGI 12, INT 10", remark: "default is STR 12, AGI 12, INT 10"},
		{given: "6, 20, 0", plays: "STR 6, AGI 20, INT 0"},
		{given: "6/20/0", setup: "21", plays: "STR 21, AGI 2, INT 0", remark: "6/20/0"},
		{given: "21/2/0", setup: "21", plays: "STR 21, AGI 2, INT 0"},
	} {
		g := me(rulesWith(t).NewPlayer(""))
		if c.given != "" {
			testkit.Check(t, g.Loadout().Set("attributes", c.given))
		}
		if c.setup != "" {
			call(g, "mudaFOR", c.setup)
			call(g, "mudaAGI", "2")
		}
		testkit.Check(t, g.Ready())
		if got := g.points.String(); got != c.plays || !strings.Contains(g.Remark().String(), c.remark) || c.remark == "" && g.Remark().String() != "" {
			t.Errorf("%+v: plays with %s, and remarks %q", c, got, g.Remark().String())
		}
	}
}

func TestBadLoadoutsAreRefused(t *testing.T) {
	for _, bad := range []string{"attributes=20/4", "attributes=20/4/2/0", "attributes=a/b/c", "attributes=1.5/2/3", "potions=pot-hp-6", "potions=22", "potions=-2", "potions=1,1,1,1,1"} {
		key, value, _ := strings.Cut(bad, "=")
		if me(rulesWith(t).NewPlayer("")).Loadout().Set(key, value) == nil {
			t.Errorf("%s was accepted", bad)
		}
	}
}

func TestDerivedValues(t *testing.T) {
	g := recruit(t, rulesWith(t), "12/12/10")
	got := []float64{g.maxHP, g.meleeDamage, g.walk, g.rangedDamage, g.turnDegrees, g.attackRate, g.maxAP, g.magic, g.apPerTick, g.castRate}
	want := []float64{220, 14, 1.6, 9.8, 19.8, 1.1, 200, 5, 0.75, 1}
	if !slices.EqualFunc(got, want, func(a, b float64) bool { return math.Abs(a-b) < ground.Dust }) {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestHalfTicks(t *testing.T) {
	firstPoints := []int{0, 2, 3, 5, 7, 11, 16, 24, 40, 90, 500} // for H from 10 down
	for i, first := range firstPoints[:10] {
		for points := first; points < firstPoints[i+1]; points++ {
			if got := halfTicks(defaultRules().attackRate, points); got != 10-i {
				t.Errorf("H is %d at %d points, want %d", got, points, 10-i)
			}
		}
	}
}

func TestXPForEachLevel(t *testing.T) {
	for i, want := range []int{25, 30, 36, 43, 51, 62, 74, 89, 107} {
		if got := defaultRules().xpToLeave(i + 1); got != want {
			t.Errorf("level %d takes %d XP, want %d", i+1, got, want)
		}
	}
}

func TestDecayIsTheExponential(t *testing.T) {
	for x := 0.0; x < 50; x += 0.067 {
		if got, want := decay(x), math.Exp(-x); math.Abs(got-want) > 1e-12*want {
			t.Errorf("decay(%v) is %v, want %v", x, got, want)
		}
	}
}

func TestTheTableHasEveryFunctionOfTheOriginal(t *testing.T) {
	offered := slices.DeleteFunc(slices.Clone(api.Funcs), func(f engine.Func) bool { return f.BareFormOf != "" })
	var withoutAlias []string
	for _, f := range offered {
		if len(f.Aliases) == 0 {
			withoutAlias = append(withoutAlias, f.Name)
		}
	}
	// setSkin and setUser are the editor's, and not among the 80.
	if count := len(offered) + len(api.Refused) - 2; count != 80 || fmt.Sprint(withoutAlias) != "[setSlots setSkin setUser breakpoint]" {
		t.Errorf("%d functions, and no alias for %v", count, withoutAlias)
	}
}

func TestNames(t *testing.T) {
	for typed, want := range map[string]string{
		"Zé do Caixão@maria":           "Zé#do#Caixão",
		"@maria":                       "file",
		strings.Repeat("a", 60):        strings.Repeat("a", 49),
		strings.Repeat("a", 48) + "éé": strings.Repeat("a", 48),
	} {
		g := rulesWith(t).NewPlayer("file")
		call(g, "setName", typed)
		if _, master, _ := strings.Cut(typed, "@"); g.Profile().Master != master {
			t.Errorf("%q gives the master %q", typed, g.Profile().Master)
		}
		if got := call(g, "getName").Text; got != want || g.Profile().Name != strings.ReplaceAll(want, "#", " ") {
			t.Errorf("%q gives %q and %q", typed, got, g.Profile().Name)
		}
	}
}

func TestSpeechIsOneShortLineAndSeldomRepeated(t *testing.T) {
	r := rulesWith(t)
	var heard []string
	g := recruit(t, r, "20/4/2")
	m := r.NewMatch(engine.Lineup{Players: []engine.Player{g}, Places: []int{0}, Emit: func(e engine.Event) {
		heard = append(heard, fmt.Sprint(e.Text, e.Seconds))
	}})
	long := strings.Repeat("x", 300)
	for _, words := range append([]string{"one\x1b\ntwo", long}, slices.Repeat([]string{"again"}, 11)...) {
		m.Step()
		call(g, "speak", words)
	}
	m.Step()
	if want := []string{"one3", long[:249] + "3", "again3", "again3"}; !slices.Equal(heard, want) {
		t.Errorf("heard %q", heard)
	}
}

func TestCallsThatDoNothingSayWhy(t *testing.T) {
	r := rulesWith(t)
	g := r.NewPlayer("")
	if level := call(g, "getLvl").Result; level != 0 {
		t.Errorf("the level is %v in setup", level)
	}
	expect := func(notes map[string]string) {
		for step, want := range notes {
			words := strings.Fields(step)
			if note := call(g, words[0], words[1:]...).Note.String(); !strings.HasPrefix(note, words[0]) || !strings.Contains(note, want) {
				t.Errorf("%s leaves the note %q", step, note)
			}
		}
	}
	expect(map[string]string{"stepBack": "not in setup", "speak hello": "not in setup", "setSlots 1,2,0,0": "potions come from"})
	testkit.Check(t, g.Ready())
	r.NewMatch(engine.Lineup{Players: []engine.Player{g}, Places: []int{0}})
	expect(map[string]string{
		"setSTR 1": "only in setup", "setName x": "only in setup", "moveTo NaN 0": "NaN", "moveForward 0": "more than 0", "turn 0": "is 0",
		"moveToTarget": "no target", "turnToTarget": "no target", "charge": "no target", "assassinate 1 1": "no target",
		"attackRanged -1 -1": "outside", "fireball -1 -1": "outside", "teleport 30 1": "outside",
		"useItem wine": "no potion has", "useItem pot-hp-1": "no slot",
	})
	me(g).ap = 0
	expect(map[string]string{"fireball 1 1": "AP", "teleport 1 1": "AP", "block": "AP", "ambush": "AP", "assassinate 1 1": "AP"})
}

func TestBlowsThatLandTogetherLeaveNoWinner(t *testing.T) {
	// Each blow would earn a level, whose healing comes too late.
	m := play(t, []string{"200/20/0 5 5 90 hp=5: at 0.1", "200/20/0 6 5 270 hp=7: at 0.1"})
	for _, g := range m.bySeat {
		m.Next()
		call(g, "attackMelee")
	}
	for m.Step() {
	}
	if v, results := m.Verdict(), m.Results(); v.Reason != engine.FellTogether || v.Ticks != 7 || results[0].LastHP != 5 || results[1].LastHP != 7 {
		t.Errorf("%+v, %+v", v, results)
	}
}

func TestArrivingIsExact(t *testing.T) {
	m := play(t, []string{"0/0/20 5 5 0: until moveTo 6.1 3.3", "0/0/20 9 9 0: teleport 12.1 7.7"})
	for seat, want := range [][2]float32{{6.1, 3.3}, {12.1, 7.7}} {
		if got := m.bySeat[seat].Pos; got != (vec{X: float64(want[0]), Y: float64(want[1])}) {
			t.Errorf("seat %d stands at %v", seat, got)
		}
	}
}

func TestTheSeedPartsTiedAttributes(t *testing.T) {
	r, raised := rulesWith(t), map[ground.Points]bool{}
	for seed := range uint64(20) {
		g := recruit(t, r, "12/12/10")
		testkit.Check(t, g.Loadout().Set("potions", "pot-high-1"))
		m := r.NewMatch(engine.Lineup{Seed: seed, Players: []engine.Player{g}, Places: []int{0}})
		call(g, "useItem", "pot-high-1")
		m.Step()
		raised[g.points] = true
	}
	if len(raised) != 2 || !raised[ground.Points{13, 12, 10}] || !raised[ground.Points{12, 13, 10}] {
		t.Errorf("got %v", raised)
	}
}

func TestNothingCarriesOver(t *testing.T) {
	m := play(t, []string{"20/4/2 5 5 90 hp=9 level=4 points=5 potions=pot-xp-1: upgradeAGI 5; useItem pot-xp-1; block"})
	g := m.bySeat[0]
	m.rules.NewMatch(engine.Lineup{Players: []engine.Player{g}, Places: []int{0}})
	if got := g.Profile(); got.HP != 300 || got.Summary != "level 1, STR 20, AGI 4, INT 2" || g.Modified() || g.xp != 0 || call(g, "isItemReady", "pot-xp-1").Result != 1 {
		t.Errorf("the next round starts with %+v", g.round)
	}
}

func TestSettingsCannotMakeTheGasTooSlow(t *testing.T) {
	r := defaultRules()
	r.gasSpeed, r.gasStartSeconds = 0.01, 300
	if err := r.Prepare(); err == nil || !strings.Contains(err.Error(), "2088 s") {
		t.Errorf("got %v", err)
	}
}
