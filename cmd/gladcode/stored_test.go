package main

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/gladcode-arena/gladcode/engine"
	"github.com/gladcode-arena/gladcode/engine/games"
	"github.com/gladcode-arena/gladcode/engine/testkit"
	"github.com/gladcode-arena/gladcode/replay"
)

// store plays testdata/stored/GAME.toml into the folder of the game's present
// rules version, unless what is there still verifies.
func store(t *testing.T, game *engine.Game) {
	dir := fmt.Sprintf("testdata/stored/%s-%d", game.Name, game.RulesVersion)
	if gladcode(t, "verify", dir).Run() == nil {
		return
	}
	if err := os.RemoveAll(dir); err != nil {
		t.Fatal(err)
	}
	if output, err := gladcode(t, "run", "testdata/stored/"+game.Name+".toml", "--log-dir", dir).CombinedOutput(); err != nil {
		t.Fatalf("%v: %s", err, output)
	}
}

// Every gladcode must open the folders in testdata/stored, so those of released rules
// are never rewritten. A game whose outcomes change needs a higher RulesVersion, and a new folder.
func TestStoredTournaments(t *testing.T) {
	if os.Getenv("UPDATE_STORED") != "" {
		for _, game := range games.All {
			store(t, game)
		}
	}
	paths, _ := filepath.Glob("testdata/stored/*/*" + replay.RecordSuffix)
	verified := map[string]bool{}
	for _, path := range paths {
		record, err := replay.ReadRecord(path)
		if err != nil {
			t.Fatal(err)
		}
		stats, err := gladcode(t, "stats", path).CombinedOutput()
		if err != nil || !strings.Contains(string(stats), record.Masters[0].Bots[0].Name) {
			t.Errorf("stats %s: %v: %s", path, err, stats)
		}
		wantWholeRounds(t, path)
		if game, _ := games.Find(record.Game); game.RulesVersion == record.RulesVersion || game.EarlierRules[record.RulesVersion] != nil {
			verified[game.Name] = verified[game.Name] || game.RulesVersion == record.RulesVersion
			if output, err := gladcode(t, "verify", path).CombinedOutput(); err != nil {
				t.Errorf("outcomes have changed within one rules version: %s", output)
			}
		}
	}
	for _, game := range games.All {
		if !verified[game.Name] {
			t.Errorf("store a tournament of %s, rules version %d", game.Name, game.RulesVersion)
		}
	}
}

// The round was played by errand.c in errand.toml, which lie beside it.
func TestTheStoredDrillRoundOpens(t *testing.T) {
	rounds := testkit.Must(replay.Open("testdata/stored/drill-round"))(t)
	round := testkit.Must(rounds.Read(0, nil))(t)
	if !round.CutOff.IsZero() || round.Ticks != 100 || round.Verdict.Reason != engine.GoalsMissed {
		t.Errorf("ten seconds and a miss were read as %d ticks, %+v %s", round.Ticks, round.Verdict, round.CutOff)
	}

	// At 1.5 paces a second, the 2.5 paces to within reach of the first point take 17 ticks.
	drill := round.About.Drill
	if want := []replay.DrillPoint{{X: 8, Y: 5, Tick: 17}, {X: 8, Y: 20}}; !slices.Equal(drill.Points, want) {
		t.Errorf("the points are %v, want %v", drill.Points, want)
	}
	visit, answer := drill.Goals[0], drill.Goals[1]
	if drill.Title["pt-BR"] != "Recado" || !strings.Contains(visit.Miss["en"], "1 of 2 points") || answer.Miss != nil {
		t.Errorf("the drill was read as %+v", drill)
	}
}

const storedHider = "testdata/stored/gladiator-2-hider"

// copyStoredHider returns the record in a copy of the folder.
func copyStoredHider(t *testing.T) (path string, record *replay.Record) {
	dir := t.TempDir()
	testkit.Check(t, os.CopyFS(dir, os.DirFS(storedHider)))
	path = testkit.Must(filepath.Glob(filepath.Join(dir, "*"+replay.RecordSuffix)))(t)[0]
	return path, testkit.Must(replay.ReadRecord(path))(t)
}

func TestAResumedTournamentKeepsItsRulesVersion(t *testing.T) {
	path, record := copyStoredHider(t)
	for _, round := range record.Rounds[1:] {
		log := filepath.Join(filepath.Dir(path), round.Log)
		testkit.Check(t, errors.Join(os.Remove(log), os.Remove(replay.EventsPath(log))))
	}
	whole := *record
	record.Rounds, record.Standings = record.Rounds[:1], nil
	testkit.Must(replay.ReplaceRecord(path, record))(t)
	for _, args := range [][]string{{"run", "--resume", path}, {"verify", path}} {
		if output, err := gladcode(t, args...).CombinedOutput(); err != nil {
			t.Fatalf("%s: %v: %s", args[0], err, output)
		}
	}

	// A log is named by the time of its writing. Its hashes stand for its bytes.
	resumed := testkit.Must(replay.ReadRecord(path))(t)
	for i := range min(len(resumed.Rounds), len(whole.Rounds)) {
		resumed.Rounds[i].Log = whole.Rounds[i].Log
	}
	if !reflect.DeepEqual(*resumed, whole) {
		t.Errorf("resumed, the record is\n%+v\nand version 2 made it\n%+v", *resumed, whole)
	}
}

// If the stored hider played the same under version 3, it would prove nothing of the migration.
func TestTheStoredHiderNeedsVersion2(t *testing.T) {
	path, record := copyStoredHider(t)
	record.RulesVersion = 3
	testkit.Must(replay.ReplaceRecord(path, record))(t)
	// The log is compared before the events, whose header would differ anyway.
	if output, _ := gladcode(t, "verify", path).CombinedOutput(); !strings.Contains(string(output), record.Rounds[0].Log) {
		t.Errorf("the first log should differ: %s", output)
	}

	for _, name := range []string{"whole.jsonl", "masters.jsonl"} {
		path := filepath.Join(filepath.Dir(path), name)
		results := strings.Replace(string(testkit.Must(os.ReadFile(path))(t)), `"rules_version":2`, `"rules_version":3`, 1)
		testkit.Check(t, os.WriteFile(path, []byte(results), 0o666))
		if output, _ := gladcode(t, "verify", path, storedHider+"/cup.toml").CombinedOutput(); !strings.Contains(string(output), name+": match ") {
			t.Errorf("a match should differ: %s", output)
		}
	}
}

// wantWholeRounds reads every round, and holds its verdict, stored or not, to the places on record.
func wantWholeRounds(t *testing.T, recordPath string) {
	rounds, err := replay.Open(recordPath)
	testkit.Check(t, err)
	for i, recorded := range rounds.Record.Rounds {
		round, err := rounds.Read(i, nil)
		testkit.Check(t, err)
		samePlace := func(seat replay.Seat, place int) bool { return seat.Place == place }
		if !round.CutOff.IsZero() || round.Ticks != recorded.Ticks || !slices.EqualFunc(recorded.Seats, round.Verdict.Places, samePlace) {
			t.Errorf("%s was read as %+v %s, and is on record as %+v", rounds.LogPath(i), round.Verdict, round.CutOff, recorded)
		}
	}
}
