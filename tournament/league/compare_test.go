package league

import (
	"math"
	"reflect"
	"slices"
	"testing"

	"github.com/gladcode-arena/gladcode/engine/testkit"
	"github.com/gladcode-arena/gladcode/tournament/arena"
	"github.com/gladcode-arena/gladcode/tournament/league/rating"
)

func compare(t *testing.T, roster *Roster, maxMatches int) Finding {
	h := rating.Hypotheses{Elo0: 0, Elo1: 20, Alpha: 0.01, Beta: 0.01}
	return testkit.Must(Comparison{Roster: roster, Seed: 1, Hypotheses: h, MaxMatches: maxMatches}.Run(t.Context()))(t)
}

func TestCompareFindsTheKnownGainWithAnyWorkers(t *testing.T) {
	good, poor := gambler(0, 20), gambler(0, 40)
	for _, c := range []struct {
		field files
		want  rating.Verdict
		elo   float64
	}{
		{files{"a.wasm": good, "b.wasm": poor}, rating.Better, gamblerElo(20, 40)},
		{files{"a.wasm": poor, "b.wasm": good}, rating.NotBetter, gamblerElo(40, 20)},
		{files{"a.wasm": good, "b.wasm": poor, "c.wasm": gambler(0, 30), "d.wasm": gambler(0, 30)}, rating.Better, gamblerElo(20, 30) - gamblerElo(40, 30)},
	} {
		got := compare(t, c.field.roster(t, 1), 10_000)
		if got.Verdict != c.want || math.Abs(got.Elo-c.elo) > got.High-got.Low || got.High-got.Low > 100 || got.Matches > 2000 {
			t.Errorf("got %+v, want %s and about %.0f Elo", got, c.want, c.elo)
		}
		if again := compare(t, c.field.roster(t, 7), 10_000); !reflect.DeepEqual(again, got) {
			t.Errorf("one worker found %+v\nand seven %+v", got, again)
		}
	}
}

func TestABotIsNotBetterThanItself(t *testing.T) {
	bot := gambler(0, 60)
	got := compare(t, files{"a.wasm": bot, "b.wasm": bot}.roster(t, 2), 10_000)
	// Every pair is level, which has the likelihood 2(1-p) if the gain is 20 Elo.
	p := 1 / (1 + math.Pow(10, -20.0/400))
	pairs := math.Ceil(math.Log(0.01/0.99) / math.Log(2*(1-p)))
	if got.Verdict != rating.NotBetter || got.Elo != 0 || got.Matches != 2*int(pairs) || got.New.Wins != got.New.Losses || len(got.Warnings) != 1 {
		t.Errorf("got %+v, want it to stop after %v pairs", got, pairs)
	}
	expectText(t, got.Warnings, "a and b are the same module")
}

func TestRivalsThatAlwaysLoseDecideNothing(t *testing.T) {
	field := files{"a.wasm": gambler(0, 0), "b.wasm": gambler(1, 0), "c.wasm": gambler(0, 256)}
	got := compare(t, field.roster(t, 2, "spawn=circle"), 403)
	if got.Verdict != rating.Undecided || got.Matches != 400 {
		t.Errorf("got %+v", got)
	}
	expectText(t, got.Warnings, "choose rivals nearer their strength", "very same round")
}

func TestAForfeitCanBeFoughtAgain(t *testing.T) {
	roster := files{"a.wasm": gambler(0, 10), "b.wasm": gambler(0, 60)}.roster(t, 1)
	incident := compare(t, roster, 1000).New.FirstForfeit
	bots := testkit.Must(roster.arena.AdmitFiles(t.Context(), incident.Files, arena.Admission{}))(t)
	outcome := testkit.Must(roster.arena.Fight(t.Context(), arena.Fight{Seed: incident.Seed, Programs: bots}))(t)
	for seat, bot := range bots {
		if fault := outcome.Seats[seat].Fault; bot.Name == "a" && (fault == nil || fault.Error() != incident.Cause) {
			t.Errorf("the fault is %v, want %+v", fault, incident)
		}
	}
}

func TestAVerdictIsWordedForItsBounds(t *testing.T) {
	for _, c := range []struct {
		elo0, elo1 float64
		verdict    rating.Verdict
		want       string
	}{
		{0, 10, rating.Better, "b is better than a."},
		{0, 10, rating.NotBetter, "b is not better than a by as much as 10 Elo."},
		{-10, 0, rating.Better, "b is not worse than a by as much as 10 Elo."},
		{-10, 0, rating.NotBetter, "b is worse than a."},
		{20, 50, rating.Better, "b is better than a by more than 20 Elo."},
		{-50, -20, rating.NotBetter, "b is worse than a by more than 20 Elo."},
		{-5, 5, rating.Undecided, "whether the gain of b over a is -5 or +5 Elo."},
	} {
		f := Finding{Verdict: c.verdict, New: Side{Name: "b"}, Old: Side{Name: "a"}}
		expectText(t, f.Headline(rating.Hypotheses{Elo0: c.elo0, Elo1: c.elo1}), c.want)
	}
}

func TestOneRoundRepeatedDecidesNothing(t *testing.T) {
	got := compare(t, files{"a.wasm": gambler(0, 0), "b.wasm": gambler(0, 256)}.roster(t, 2, "spawn=circle"), 100_000)
	if got.Verdict != rating.Undecided || !got.Exhausted || got.Low > 0 || got.Matches > 1000 {
		t.Errorf("got %+v", got)
	}
}

func TestCompareInFivesCountsFirstPlaces(t *testing.T) {
	// One rival fills four places. The old bot is its equal, so it earns a fifth of the first places and shares.
	field := files{"a.wasm": gambler(0, 2), "b.wasm": gambler(0, 10), "c.wasm": gambler(0, 10)}
	h := rating.Hypotheses{Elo0: 0, Elo1: 3, Alpha: 0.01, Beta: 0.01}
	got := testkit.Must(Comparison{Roster: field.roster(t, 2), Seed: 1, Size: 5, Hypotheses: h, MaxMatches: 1200}.Run(t.Context()))(t)
	if share := float64(got.Old.Wins) / 600; got.Old.Played() != 600 || math.Abs(share-0.2) > 0.05 || got.Low <= 0 {
		t.Errorf("got %+v", got)
	}
	if incident := got.Old.FirstForfeit; len(incident.Files) != 5 || !slices.Contains(incident.Files, "b.wasm") {
		t.Errorf("got %+v", incident)
	}
}

func TestAHeatRepeatsARivalOnlyIfItMust(t *testing.T) {
	for turn := range 30 {
		for rivals := 1; rivals < 8; rivals++ {
			roster := &Roster{Conditions: Conditions{Entrants: make([]Entrant, 2+rivals)}}
			heat := Comparison{Roster: roster, Size: 5}.Turn(turn, uint64(turn)).Rivals
			if len(heat) != 4 || heat[0] != turn%rivals || len(slices.Compact(slices.Sorted(slices.Values(heat)))) != min(rivals, 4) {
				t.Fatalf("turn %d of %d rivals has %v", turn, rivals, heat)
			}
		}
	}
}
