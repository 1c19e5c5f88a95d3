package main

import (
	"fmt"
	"os"
	"path/filepath"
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
		if game, _ := games.Find(record.Game); game.RulesVersion == record.RulesVersion {
			verified[game.Name] = true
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

// wantWholeRounds reads every round, and holds its verdict, stored or not, to the places on record.
func wantWholeRounds(t *testing.T, recordPath string) {
	rounds, err := replay.Open(recordPath)
	testkit.Check(t, err)
	for i, recorded := range rounds.Record.Rounds {
		round, err := rounds.Read(i, nil)
		testkit.Check(t, err)
		samePlace := func(seat replay.Seat, place int) bool { return seat.Place == place }
		if round.CutOff != "" || round.Ticks != recorded.Ticks || !slices.EqualFunc(recorded.Seats, round.Verdict.Places, samePlace) {
			t.Errorf("%s was read as %+v %s, and is on record as %+v", rounds.LogPath(i), round.Verdict, round.CutOff, recorded)
		}
	}
}
