package tournament

import (
	"cmp"
	"fmt"
	"slices"
	"testing"

	"github.com/gladcode-arena/gladcode/engine"
	"github.com/gladcode-arena/gladcode/engine/games"
	"github.com/gladcode-arena/gladcode/engine/testkit"
	"github.com/gladcode-arena/gladcode/replay"
	"github.com/gladcode-arena/gladcode/sandbox/wasmtest"
	"github.com/gladcode-arena/gladcode/tournament/arena/arenatest"
)

func TestClassicKeepsSurvivorsAndRanksByLastDeath(t *testing.T) {
	record := newCup("").quitters("a", PickOrder, 5, 5, 5).quitters("b", PickOrder, 7, 99, 99).quitters("c", PickOrder, 2, 2, 2).run(t, 1).Record
	// b0 has had five of its seven turns when round 1 ends, and a1 two of its five after round 2.
	expect(t, story(record), "a0@5 b0 c0@2; a1 b0@2 c1@2; a1@3 b1 c2@2; a2@5 b1")
	expect(t, standings(record), "1 b (3 won, last one standing); 2 a (1 won, out in round 4, at 0.5 s); 3 c (0 won, out in round 3, at 0.2 s)")
}

func TestHealthiestSeesWounds(t *testing.T) {
	// All lose 1 hp a second from 1 s on. a1 starts with 140 hp and a2 with 120, and a round lasts 31 s.
	record := newCup("[rules]\nsudden_death_seconds = 1").
		master("a", PickHealthiest, quitter(999, 0), quitter(999, 2), quitter(999, 1)).
		quitters("b", PickOrder, 310, 310, 310).run(t, 1).Record
	expect(t, story(record), "a1 b0@310; a2 b1@310; a1 b2@310")
	for i, want := range []float64{110, 90, 80} {
		if got := record.Rounds[i].Seats[0].HP; got != want {
			t.Errorf("round %d leaves %v hp, want %v", i+1, got, want)
		}
	}
}

func TestTheSeedDecidesRandomPicksAndDeadHeats(t *testing.T) {
	field := testkit.Must(newCup("").quitters("a", PickRandom, 1, 1, 1).quitters("b", PickOrder, 1, 1, 1).assemble(t, 1))(t)
	orders, champions := map[string]bool{}, map[string]bool{}
	for seed := range uint64(60) {
		field.Seed = seed
		order := ""
		result := testkit.Must(field.Play(t.Context(), Session{OnRound: func(r replay.Round, _ replay.Files, _ []replay.Heat) error {
			order += fmt.Sprint(r.Seats[0].Bot)
			return nil
		}}))(t)
		orders[order], champions[result.Standings[0].Master] = true, true
		if result.Standings[1].Place != 2 {
			t.Errorf("seed %d has no single champion", seed)
		}
	}
	if len(orders) != 6 || len(champions) != 2 {
		t.Errorf("got the orders %v and the champions %v, want all of each", orders, champions)
	}
}

func TestDamagePartsEqualPlaces(t *testing.T) {
	tallies := []tally{{master: 0, place: 2, damage: 5}, {master: 1, place: 2, damage: 9}, {master: 2, place: 1}}
	for seed := range uint64(10) {
		(&play{Field: &Field{Seed: seed}}).rank(tallies, func(a, b tally) int { return a.place - b.place })
		expect(t, fmt.Sprint(tallies[0].master, tallies[1].master, tallies[2].master), "2 1 0")
	}
}

func TestGroups(t *testing.T) {
	for masters, stages := range map[int][]int{5: {1}, 6: {2, 1}, 23: {5, 2, 1}, 26: {6, 3, 2, 1}} {
		record := newCup(`format = "groups"`).withMasters(masters).run(t, 3).Record
		var entrants, out []int
		for i := range masters {
			entrants = append(entrants, i)
		}
		heats := record.Heats
		for stage, count := range stages {
			var dealt, qualified, dropped []int
			for _, heat := range heats[:count] {
				if size := len(heat.Masters); heat.Stage != stage+1 || size < len(entrants)/count || size > (len(entrants)+count-1)/count {
					t.Errorf("%d masters: stage %d has the heat %v", masters, stage+1, heat)
				}
				dealt = append(dealt, heat.Masters...)
				qualified, dropped = append(qualified, heat.Ranking[:2]...), append(dropped, heat.Ranking[2:]...)
			}
			slices.Sort(dealt)
			expect(t, fmt.Sprint(dealt), fmt.Sprint(entrants))
			heats, entrants, out = heats[count:], slices.Sorted(slices.Values(qualified)), append(dropped, out...)

			// Whoever dropped out here ranks below all who went on, and above all who dropped out before.
			for _, master := range dropped {
				place := 1 + slices.IndexFunc(record.Standings, func(s replay.Standing) bool { return s.Index == master })
				if place <= len(qualified) || place > len(qualified)+len(dropped) {
					t.Errorf("%d masters: master %d, out in stage %d, has place %d", masters, master, stage+1, place)
				}
			}
		}
		if final := record.Heats[len(record.Heats)-1]; len(heats) > 0 || len(out) != masters-2 || record.Standings[0].Index != final.Ranking[0] {
			t.Errorf("%d masters: the bracket is %v", masters, record.Heats)
		}
	}
}

func TestEachStageStartsAfresh(t *testing.T) {
	c := newCup(`format = "groups"`)
	for i := range 6 {
		c.quitters(fmt.Sprint("m", i), PickOrder, 3, 3, 3)
	}
	// Two heats and a final, in each of which all die together three times.
	for i, round := range c.run(t, 2).Record.Rounds {
		if round.Heat != i/3 || round.Ticks != 3 || round.Seats[0].Bot != i%3 {
			t.Errorf("round %d is %+v", i+1, round)
		}
	}
}

func TestWorkersChangeNothing(t *testing.T) {
	c := newCup(`format = "groups"`).withMasters(23)
	expectSameTournament(t, c.run(t, 1).Record, c.run(t, 4).Record)
}

func expectSameTournament(t *testing.T, got, want *replay.Record) {
	t.Helper()
	if !slices.EqualFunc(got.Rounds, want.Rounds, func(a, b replay.Round) bool { return compareRounds(a, b) == nil }) {
		t.Errorf("the rounds differ:\n%s\n%s", story(got), story(want))
	}
	expect(t, fmt.Sprint(got.Standings, got.Heats), fmt.Sprint(want.Standings, want.Heats))
}

// sisterQuitter is a quitter for any game.
func sisterQuitter(n int) string {
	return string(wasmtest.Module{Globals: "i", Funcs: []wasmtest.Func{{Name: "setup"}, {Name: "loop", Code: trapOnTurn(n)}}}.Bytes())
}

func sisterCup(game string) cup {
	return newCup(fmt.Sprintf("game = %q", game)).
		master("a", PickOrder, sisterQuitter(3)).master("b", PickOrder, sisterQuitter(9)).master("c", PickOrder, sisterQuitter(3))
}

func TestRoundRobin(t *testing.T) {
	record := sisterCup("marines").run(t, 2).Record
	expect(t, story(record), "a0@3 b0; b0 c0@3; a0@3 c0@3")
	expect(t, record.Standings[0].Master+": "+record.Standings[0].Note, "b: 4 points: 2 won, 0 drawn, 0 lost")
	expect(t, record.Standings[2].Note, "1 point: 0 won, 1 drawn, 1 lost")
}

func TestMelee(t *testing.T) {
	record := sisterCup("grid").run(t, 2).Record
	expect(t, story(record), "a0@3 b0 c0@3")
	expect(t, record.Standings[0].Master, "b")
}

func TestFieldSizes(t *testing.T) {
	for _, c := range []struct {
		game    string
		format  engine.Format
		masters int
		want    string
	}{
		{"gladiator", engine.Classic, 1, "at least 2 masters"},
		{"gladiator", engine.Classic, 60, ""},
		{"gladiator", engine.Classic, 61, `format = "groups"`},
		{"gladiator", engine.Groups, 10_000, ""},
		{"gladiator", engine.Groups, 10_001, "gladcode league"},
		{"marines", engine.RoundRobin, 201, "gladcode league"},
	} {
		a := arenatest.Open(t, testkit.Must(games.Find(c.game))(t), 1)
		if err := formats[c.format].checkSize(a, c.masters); err != nil || c.want != "" {
			expectError(t, err, cmp.Or(c.want, "no error"))
		}
	}
}
