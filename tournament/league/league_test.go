package league

import (
	"bytes"
	"errors"
	"fmt"
	"math"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/gladcode-arena/gladcode/engine/games"
	"github.com/gladcode-arena/gladcode/engine/gladiator"
	"github.com/gladcode-arena/gladcode/engine/testkit"
	"github.com/gladcode-arena/gladcode/replay"
	"github.com/gladcode-arena/gladcode/sandbox/bareturn"
	"github.com/gladcode-arena/gladcode/tournament"
	"github.com/gladcode-arena/gladcode/tournament/arena/arenatest"
)

// gamblerElo is how much stronger a gambler with chance a on each turn is than one with b.
func gamblerElo(a, b float64) float64 {
	a, b = a/256, b/256
	return 400 * math.Log10((b*(1-a)+a*b/2)/(a*(1-b)+a*b/2))
}

func TestKnownOddsGiveTheirRatingInEveryGame(t *testing.T) {
	for _, game := range games.All {
		opened := arenatest.Open(t, game, 2)
		roster := testkit.Must(files{"a.wasm": gambler(0, 8), "b.wasm": gambler(0, 24)}.load(t, opened))(t)
		report := play(t, New(roster, 1, 600, 2, Whole), "")
		a, want := report.row("a"), averageRating+gamblerElo(8, 24)/2
		if math.Abs(a.Rating-want) > a.High-a.Low || a.High-a.Low > 40 || a.Played() != 600 || report.BotTicks < 1200 {
			t.Errorf("%s: got %+v, want about %.0f", game.Name, a, want)
		}
	}
}

func TestNeitherPlaceInTheListHasAnAdvantage(t *testing.T) {
	if testing.Short() {
		t.Skip("plays 10,000 whole rounds")
	}
	// Warlock decides most duels with itself, and quickly. Of 9,000, a share over 51.6% fails.
	warlock := files{"warlock.wasm": read(t, "../../glads/warlock.wasm")}
	roster := testkit.Must(warlock.load(t, arenatest.Open(t, gladiator.Game, 2), "warlock.wasm", "warlock.wasm"))(t)
	report := play(t, New(roster, 1, 10_000, 2, Whole), "")
	first := report.row("Warlock")
	if decided := first.Wins + first.Losses; math.Abs(float64(first.Wins-first.Losses)) > 3*math.Sqrt(float64(decided)) || decided < 9000 {
		t.Errorf("the first listed has %+v", first.Score)
	}
	if len(report.Warnings) > 0 {
		t.Error(report.Warnings)
	}
}

func TestWorkersChangeNoByte(t *testing.T) {
	var reports []*Report
	var results []string
	for _, workers := range []int{1, 5} {
		reports = append(reports, play(t, New(gamblers(6).roster(t, workers), 9, 400, 3, Whole), "out"))
		results = append(results, read(t, "out"))
	}
	if !reflect.DeepEqual(reports[0], reports[1]) || results[0] != results[1] {
		t.Errorf("one worker and five differ:\n%+v\n%+v", reports[0], reports[1])
	}
}

func TestAFailedSetupForfeitsThatMatchAlone(t *testing.T) {
	field := files{"flaky.wasm": gambler(64, 0), "soon.wasm": gambler(0, 256), "soon2.wasm": gambler(0, 256)}
	for _, size := range []int{2, 3} {
		report := play(t, New(field.roster(t, 2), 1, 600, size, Whole), "")
		flaky, soon := report.row("flaky"), report.row("soon")
		if share := float64(flaky.Forfeits) / float64(flaky.Played()); math.Abs(share-0.25) > 0.07 || flaky.Losses != flaky.Forfeits || flaky.Draws != 0 {
			t.Errorf("size %d: flaky has %+v", size, flaky.Score)
		}
		// Without it, the two that trap at once still play, and draw.
		if size == 3 && soon.Score != (Score{Draws: flaky.Forfeits, Losses: flaky.Wins, Forfeits: 600}) {
			t.Errorf("soon has %+v, and flaky %+v", soon.Score, flaky.Score)
		}
		expectText(t, report.Warnings, fmt.Sprintf("flaky forfeited in %d matches, first in match ", flaky.Forfeits), ": during setup")
	}
}

func TestWarnings(t *testing.T) {
	strict := files{"a.wasm": gambler(0, 0), "b.wasm": gambler(0, 256)}
	for _, c := range []struct {
		field      files
		rule       string
		matches    int
		want, omit string
	}{
		{strict, "spawn=circle", 100, "very same round: 98%", "No chain"},
		{strict, "spawn=shuffled", 100, "Always first, so perhaps far stronger than rated: a.", "very same"},
		{strict, "spawn=shuffled", 100, "Never first, so perhaps far weaker than rated: b.", "Too far"},
		{gamblers(6), "spawn=shuffled", 3, "No chain of results links the whole field", "very same"},
	} {
		report := play(t, New(c.field.roster(t, 1, c.rule), 1, c.matches, 2, Whole), "")
		expectText(t, report.Warnings, c.want)
		if strings.Contains(fmt.Sprint(report.Warnings), c.omit) {
			t.Errorf("%s: %v", c.rule, report.Warnings)
		}
	}
}

func TestRepeatsNarrowNoInterval(t *testing.T) {
	roster := files{"a.wasm": gambler(0, 0), "b.wasm": gambler(0, 256)}.roster(t, 1, "spawn=circle")
	once, often := play(t, New(roster, 1, 2, 2, Whole), ""), play(t, New(roster, 1, 500, 2, Whole), "")
	if a, b := once.Ratings[0], often.Ratings[0]; a.Low != b.Low || a.High != b.High {
		t.Errorf("two matches give %+v, and the same two 250 times %+v", a, b)
	}
	expectText(t, often.verdict(), "a leads, but is not clear of b.")
}

func TestLossesAreThoseOnRecordAndReplayAlike(t *testing.T) {
	l := New(gamblers(5).roster(t, 3), 4, 200, 3, Whole)
	logs := &replay.Folder{Dir: "all"}
	report := testkit.Must(l.Play(t.Context(), Session{Logs: logs}))(t)
	all := map[string]bool{}
	for _, path := range testkit.Must(filepath.Glob("all/*.txt"))(t) {
		all[read(t, path)+read(t, replay.EventsPath(path))] = true
	}

	loser, rival := report.Ratings[0], report.Ratings[1]
	numbers := testkit.Must(l.LostMatches(t.Context(), loser.entrant, rival.entrant, 1000))(t)
	toAnyone := testkit.Must(l.LostMatches(t.Context(), loser.entrant, Anyone, 1000))(t)
	if len(numbers) < report.Ahead[1][0] || len(toAnyone) != loser.Losses {
		t.Fatalf("found %d and %d losses, want at least %d and %d", len(numbers), len(toAnyone), report.Ahead[1][0], loser.Losses)
	}
	if first := testkit.Must(l.LostMatches(t.Context(), loser.entrant, rival.entrant, 2))(t); !slices.Equal(first, numbers[:2]) {
		t.Errorf("the first two are %v, of %v", first, numbers)
	}
	for _, r := range testkit.Must(l.Replay(t.Context(), numbers, &replay.Folder{Dir: "again"}, ""))(t) {
		place := func(name string) int {
			return r.Standings[slices.IndexFunc(r.Standings, func(f Finish) bool { return f.Name == name })].Place
		}
		if place(loser.Name) <= place(rival.Name) || r.Log != "" && !all[read(t, r.Log)+read(t, replay.EventsPath(r.Log))] {
			t.Errorf("match %d went otherwise: %+v", r.Match, r)
		}
	}
}

func TestMastersAreRatedOverWholeTournaments(t *testing.T) {
	teams := files{"teams/broken/a.wasm": "no module"}
	for slot := range 3 {
		teams[fmt.Sprintf("teams/steady/%d.wasm", slot)] = gambler(0, 10)
		teams[fmt.Sprintf("teams/rash/%d.wasm", slot)] = gambler(0, 100)
		teams[fmt.Sprintf("teams/flaky/%d.wasm", slot)] = gambler(200, 100)
	}
	t.Chdir(testkit.Folder(t, teams))
	config := testkit.Must(tournament.FolderConfig("teams", games.All[0]))(t)
	config.OnInvalid = tournament.Forfeit
	l := New(testkit.Must(OfMasters(t.Context(), arenatest.Open(t, gladiator.Game, 2), config, 2, nil))(t), 1, 300, 2, Whole)
	report := play(t, l, "")

	if got := fmt.Sprint(report.Ratings[0].Name, " ", report.Ratings[1].Name, " ", report.Ratings[2].Name); got != "steady rash flaky" {
		t.Errorf("the order is %s", got)
	}
	expectText(t, report.Summary(), "3 masters, 300 tournaments of 2, seed 1")
	expectText(t, report.Warnings, "Left out: broken: ", "flaky forfeited in 200 matches")
	for _, r := range testkit.Must(l.Replay(t.Context(), []int{1, 2, 3}, &replay.Folder{Dir: "log"}, ""))(t) {
		if record := testkit.Must(replay.ReadRecord(r.Log))(t); record.Standings[0].Master != r.Standings[0].Name || len(record.Masters) != 2 {
			t.Errorf("match %d has %+v, and its record %+v", r.Match, r.Standings, record.Standings)
		}
	}
}

func TestNamesStayText(t *testing.T) {
	const markup = `<img src=x onerror="alert(1)">`
	roster := gamblers(2).roster(t, 1)
	roster.Entrants[0].Name, roster.Entrants[1].Name = markup, "=1+1"
	report := play(t, New(roster, 1, 20, 2, Whole), "")

	page := testkit.Must(report.HTML())(t)
	if bytes.Contains(page, []byte("<img")) || bytes.Contains(page, []byte("ZgotmplZ")) {
		t.Errorf("the page has a name as markup, or a value that the template refused:\n%s", page)
	}
	expectText(t, string(page), "&lt;img src=x")
	var table strings.Builder
	if err := report.WriteCSV(&table); err != nil {
		t.Fatal(err)
	}
	expectText(t, table.String(), ",'=1+1,", `,"<img src=x onerror=""alert(1)"">",`)
}

func TestThePageDrawsIntervalsAndUpsets(t *testing.T) {
	report := &Report{
		Ratings: []Row{{Place: 1, Name: "a", Rating: 1600, Low: 1550, High: 1650}, {Place: 2, Name: "b", Rating: 1400, Low: 1350, High: 1450}},
		Ahead:   [][]int{{0, 20}, {70, 0}}, Level: [][]int{{0, 10}, {10, 0}},
	}
	marks, bars := report.chart()
	// The axis runs from 1312.5 to 1687.5: the intervals, and an eighth more at each end.
	expectText(t, marks, "[{1350 10} {1400 23.33} {1450 36.67} {1500 50} {1550 63.33} {1600 76.67} {1650 90}]")
	expectText(t, fmt.Sprint(bars[0].From, bars[0].At, bars[0].Width), "63.33 76.67 26.67")
	expectText(t, report.cell(0, 1), "25 a × b: +20 =10 −70 false")
	expectText(t, report.cell(1, 0), "75 b × a: +70 =10 −20 true")
	expectText(t, report.verdict(), "a is clearly first, 200 Elo ahead of b.")
	report.repeatedShare = 0.99
	expectText(t, report.verdict(), "a leads, but many matches were repeats.")
	report.Ratings[1].High = 1560
	expectText(t, report.verdict(), "a leads, but is not clear of b.")
	report.Ratings[1].Place = 1
	expectText(t, report.verdict(), "a and b share first place.")
}

func BenchmarkLeague(b *testing.B) {
	samples := testkit.Must(filepath.Abs("../../glads"))(b)
	for _, size := range []int{2, 5} {
		for _, logged := range []bool{false, true} {
			b.Run(fmt.Sprintf("size=%d/logs=%t", size, logged), func(b *testing.B) {
				paths := testkit.Must(filepath.Glob(filepath.Join(samples, "*.wasm")))(b)
				roster := testkit.Must(files{}.load(b, arenatest.Open(b, gladiator.Game, 1), paths...))(b)
				var session Session
				if logged {
					session.Logs = &replay.Folder{Dir: "log"}
				}
				b.ReportAllocs()
				b.ResetTimer()
				report := testkit.Must(New(roster, 1, b.N, size, Whole).Play(b.Context(), session))(b)
				bareturn.Report(b, report.BotTicks, "bot-tick")
			})
		}
	}
}

func TestThePageHasItsWordsInBothLanguagesAndNamesAsTheyAre(t *testing.T) {
	const leader = "Left out: Room of Doom"
	roster := testkit.Must(files{"class/a.wasm": gambler(0, 0), "class/b.wasm": gambler(0, 256), "class/c.wasm": ""}.load(t, arenatest.Open(t, gladiator.Game, 1), "class"))(t)
	roster.Entrants[0].Name, roster.Entrants[1].Name = leader, leader
	page := string(testkit.Must(play(t, New(roster, 1, 40, 2, Shard{0, 4}), "").HTML())(t))
	expectText(t, page, `"2 robôs, 10 partidas de 2, semente 1">2 bots, 10 matches of 2, seed 1<`,
		`"Esta é só a parte 0/4 da liga.`, ">This is only shard 0/4", `"Ficou de fora: class`, ">Left out: class", `<h1><span data-portuguese="`+leader)
}

func TestThePageCutsPathsAndNoNames(t *testing.T) {
	const band = "AC /DC/ rock/roll"
	roster := files{"a.wasm": gambler(0, 0), "b.wasm": gambler(256-64, 256)}.roster(t, 1)
	roster.Entrants[0].Name = band
	roster.Entrants[1].Name, roster.Entrants[1].File = "Ram (/home/silva/v1/ram.wasm)", "/home/silva/v1/ram.wasm"
	roster.leaveOut(errors.New("/home/silva/v2/ram.c: it is empty"))
	page := string(testkit.Must(play(t, New(roster, 1, 40, 2, Whole), "").HTML())(t))
	expectText(t, page, "<bdi>"+band+"</bdi>", "<bdi>Ram (v1/ram.wasm)</bdi>", "Left out: v2/ram.c", `">1</th>`, `">2</th>`)
	if strings.Contains(page, "silva") || strings.Count(page, "rock/roll") != strings.Count(page, band) {
		t.Error("the page has an upper folder, or a name that was changed")
	}
}
