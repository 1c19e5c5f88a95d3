package main

import (
	"path/filepath"
	"strings"
	"testing"

	"github.com/gladcode-arena/gladcode/engine/games"
	"github.com/gladcode-arena/gladcode/replay"
)

// The folders in testdata/stored are never rewritten: every gladcode must open
// them. A game whose outcomes change needs a higher RulesVersion, and a new folder.
func TestStoredTournaments(t *testing.T) {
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
