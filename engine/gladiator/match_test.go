package gladiator

import (
	"math"
	"slices"
	"strings"
	"testing"

	"github.com/gladcode-arena/gladcode/engine"
	"github.com/gladcode-arena/gladcode/engine/ground"
)

func lineupOf(t testing.TB, r *rules, seed uint64, seats int) engine.Lineup {
	lineup := engine.Lineup{Seed: seed, Places: r.Deal(seed, seats)}
	for seat := range seats {
		points := [][]float64{{9, 4, 2}, {3, 2, 10}, {4, 9, 2}}[seat%3]
		lineup.Players = append(lineup.Players, recruit(t, r, points[0], points[1], points[2]))
	}
	return lineup
}

func TestCircleSpawn(t *testing.T) {
	r := rulesWith(t, "spawn=circle")
	lineup := lineupOf(t, r, 7, 4)
	want := []vec{{X: 12.5, Y: 22.5}, {X: 22.5, Y: 12.5}, {X: 12.5, Y: 2.5}, {X: 2.5, Y: 12.5}}
	if starts := r.NewMatch(lineup).Header().Starts; !slices.Equal(starts, want) {
		t.Errorf("starts are %v", starts)
	}
	for seat, heading := range []float64{0, 270, 180, 90} {
		if got := call(lineup.Players[seat], "getMyHeading").Result; got != heading {
			t.Errorf("seat %d has heading %v", seat, got)
		}
	}
}

func TestShuffledSpawn(t *testing.T) {
	nudged, plain := rulesWith(t, ""), rulesWith(t, "spawn_nudge=0")
	var farthest float64
	deals, octants := map[[3]int]bool{}, map[int]bool{}
	for seed := range uint64(100) {
		lineup := lineupOf(t, nudged, seed, 3)
		onCircle := plain.NewMatch(lineupOf(t, plain, seed, 3)).Header().Starts
		for seat, start := range nudged.NewMatch(lineup).Header().Starts {
			farthest = max(farthest, start.Sub(onCircle[seat]).Len())
			spacing := onCircle[seat].Sub(onCircle[(seat+1)%3]).Len()
			heading := call(lineup.Players[seat], "getMyHeading").Result
			if math.Abs(spacing-10*math.Sqrt(3)) > 1e-9 || math.Abs(heading-ground.Centre.Sub(start).Heading()) > 1e-9 {
				t.Fatalf("seed %d: spacing %v, heading %v at %v", seed, spacing, heading, start)
			}
		}
		deals[[3]int(lineup.Places)] = true
		octants[int(onCircle[0].Sub(ground.Centre).Heading()/45)] = true
	}
	if farthest < 0.95 || farthest > 1 || len(deals) != 6 || len(octants) != 8 {
		t.Errorf("nudges reach %v, with %d deals in %d octants", farthest, len(deals), len(octants))
	}
}

func TestRowIsGladCodesFormat(t *testing.T) {
	r := rulesWith(t, "spawn=circle")
	lineup := lineupOf(t, r, 0, 2)
	m := r.NewMatch(lineup)
	call(lineup.Players[0], "moveForward")
	call(lineup.Players[1], "block")
	m.Step()
	const want = "0.1|0|1|9|4|2|1.40|0.90|0.70|12.5|22.4|0.0|0.00|280.00|280.00|140.00|140.00|[0.00,0.0],[0.00,0.0],[0.00,0.0],[0.00,0.0],[0.00,0.0]|8\n" +
		"0.1|1|1|3|2|10|1.20|0.70|1.50|12.5|2.5|180.0|0.60|160.00|160.00|275.90|300.00|[0.00,0.0],[0.00,0.0],[0.38,4.9],[0.00,0.0],[0.00,0.0]|3\n"
	if got := string(m.AppendFrame(nil)); got != want {
		t.Errorf("got\n%swant\n%s", got, want)
	}
}

func TestSetupChecksAttributes(t *testing.T) {
	for points, want := range map[[3]float64]string{
		{10, 5, 0}:            "",
		{0, 0, 0}:             "",
		{11, 0, 0}:            "STR is 11: give setSTR a number from 0 to 10",
		{10, -5, 10}:          "AGI is -5: give setAGI a number from 0 to 10",
		{0, 0, math.MaxInt32}: "INT is 2147483647: give setINT a number from 0 to 10",
		{6, 5, 5}:             "STR 6, AGI 5, INT 5 make 16 points: spend at most 15 in setup",
	} {
		p := rulesWith(t, "").NewPlayer("x")
		for i, name := range []string{"setSTR", "setAGI", "setINT"} {
			call(p, name, 99) // only the last call counts
			call(p, name, points[i])
		}
		if err := p.Ready(); (err == nil) != (want == "") || err != nil && err.Error() != want {
			t.Errorf("%v: got %v, want %q", points, err, want)
		}
	}
}

func TestNames(t *testing.T) {
	for given, want := range map[string]string{"B.War": "B.War", "": "file"} {
		p := rulesWith(t, "").NewPlayer("file")
		api.Find("setName").Run(p, &engine.Call{Text: given})
		if got := p.Profile().Name; got != want {
			t.Errorf("setName(%q) gave %q", given, got)
		}
	}
}

func TestMisplacedCallsLeaveANote(t *testing.T) {
	r := rulesWith(t, "")
	lineup := lineupOf(t, r, 0, 2)
	r.NewMatch(lineup)
	fighting, before := lineup.Players[0], lineup.Players[0].Profile()
	for _, f := range api.Funcs {
		if c := call(r.NewPlayer("x"), f.Name, 1, 1); f.Kind == engine.Action && (c.Acted || !strings.HasPrefix(c.Note.String(), f.Name)) {
			t.Errorf("%s in setup: %+v", f.Name, c)
		}
		if c := call(fighting, f.Name, 1, 1); strings.HasPrefix(f.Name, "set") && !strings.Contains(c.Note.String(), "only in setup") {
			t.Errorf("%s in loop: %+v", f.Name, c)
		}
	}
	if c := call(fighting, "turn", math.NaN()); !strings.Contains(c.Note.String(), "NaN") {
		t.Errorf("turn(NaN): %+v", c)
	}
	if fighting.Profile() != before {
		t.Errorf("%v became %v", before, fighting.Profile())
	}
}

func TestResultsAndCarryOver(t *testing.T) {
	st := scenario{fighters: []fighter{
		{"str=5 int=5 x=5 y=5 heading=90", "upgradeAGI; lockOnTarget 6 5; block; attackMelee 6 5"},
		{is: "hp=1 x=6 y=5"}, {"hp=1 x=5 y=6", "attackMelee 5 5"}, {"x=20", "forfeit"},
	}}.begin(t)
	for st.play() {
	}
	want := []engine.Result{
		{HP: 195.875, Damage: 22}, {DeathTick: 11, Cause: "melee"}, {DeathTick: 11, Cause: "melee", Damage: 4.125}, {DeathTick: 1, Cause: "forfeit"},
	}
	if got := st.Results(); !slices.Equal(got, want) {
		t.Errorf("results are %+v", got)
	}

	survivor := st.bySeat[0]
	if got := survivor.Profile(); got.HP != 195.875 || got.Summary != "level 3, STR 5, AGI 2, INT 5" {
		t.Errorf("profile is %+v", got)
	}
	lineup := lineupOf(t, st.rules, 0, 2)
	lineup.Players[1] = survivor
	st.rules.NewMatch(lineup)
	for sense, want := range map[string]float64{"getMyHp": 195.875, "getMyAGI": 2, "getMyAp": 200, "getBlockTimeLeft": 0, "whereThatCameFrom": 0} {
		if got := call(survivor, sense).Result; got != want {
			t.Errorf("in the next round %s is %v, want %v", sense, got, want)
		}
	}
	if survivor.lock != nil || survivor.busyTicks != 0 {
		t.Error("the lock or the wait was kept")
	}
}

func TestNoSettingsLetARoundGoOnForEver(t *testing.T) {
	r := rulesWith(t, "hp=800 hp_per_str=100")
	m, ticks := r.NewMatch(engine.Lineup{Places: []int{0, 1}, Players: []engine.Player{recruit(t, r, 10, 0, 0), recruit(t, r, 10, 0, 0)}}), 1
	for ; m.Step(); ticks++ {
	}
	if ticks != 20000 {
		t.Errorf("the longest round has %d ticks", ticks)
	}
	r.hp.Base++
	if err := r.Prepare(); err == nil || !strings.Contains(err.Error(), "could last 2001 s") {
		t.Errorf("a longer one gives %v", err)
	}
}
