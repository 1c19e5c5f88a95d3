package replay

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/gladcode-arena/gladcode/engine/testkit"
)

// cup is a record in which two masters' namesakes fight the duel in each log.
func cup(started string, logs ...string) string {
	record := Record{Format: RecordFormat, Game: "gladiator", Masters: []Master{{Name: "A", Bots: make([]Entry, 2)}, {Name: "B", Bots: make([]Entry, 2)}}}
	record.Started, _ = time.Parse(time.DateOnly, started)
	for i, log := range logs {
		record.Rounds = append(record.Rounds, Round{Log: log, Ticks: 3, Seats: []Seat{{Master: 0, Bot: 0}, {Master: 1, Bot: i}}})
	}
	return asJSON(record)
}

func mustOpen(t *testing.T, path ...string) *Collection {
	t.Helper()
	collection, err := Open(filepath.Join(path...))
	if err != nil {
		t.Fatal(err)
	}
	return collection
}

func statsRows(t *testing.T, collection *Collection) (rows []string) {
	t.Helper()
	stats, err := collection.Stats(t.Context())
	if err != nil {
		t.Fatal(err)
	}
	table := stats.Table()
	for _, row := range table.Rows[1:] {
		rows = append(rows, strings.Join(row, ";"))
	}
	for _, note := range table.Notes {
		rows = append(rows, note.String())
	}
	return rows
}

func TestAFolderStandsForItsNewestTournament(t *testing.T) {
	dir := testkit.Folder(t, map[string]string{
		"270101000001.tournament.json": cup("2027-03-01", "270101000002.txt", "270101000003.txt"),
		"270101000009.tournament.json": cup("2027-02-01"),
		"270101000002.txt":             duel, "270101000002.events.jsonl": duelEvents,
		"270101000003.txt": duel, "270101000003.events.jsonl": duelEvents,
		"270101000004.txt": duel,
	})
	later := time.Now().Add(time.Hour)
	for _, name := range []string{"270101000003.txt", "270101000004.txt"} {
		if err := os.Chtimes(filepath.Join(dir, name), later, later); err != nil {
			t.Fatal(err)
		}
	}
	collection := mustOpen(t, dir)
	if filepath.Base(collection.Path) != "270101000001.tournament.json" || collection.NewerLog != "270101000004.txt" {
		t.Errorf("got %+v", collection)
	}
	want := []string{
		"Ram;A;2;56.0;9.0;2;4;50%;0.6 s;charge ×2",
		"Ember;B;1;4.5;30.0;0;1;100%;0.3 s;fireball ×1",
		"Ember;B;1;4.5;30.0;0;1;100%;0.3 s;fireball ×1",
	}
	if got := statsRows(t, collection); !slices.Equal(got, want) {
		t.Errorf("the totals are %q", got)
	}
	if record, round := RecordOf(filepath.Join(dir, "270101000003.txt")); record == nil || round != 1 {
		t.Errorf("the second log is round %d of %v", round, record)
	}
	if got := mustOpen(t, dir, "270101000002.events.jsonl").Logs; !slices.Equal(got, []string{"270101000002.txt"}) {
		t.Errorf("an events file stands for %q", got)
	}
}

func TestAFolderOfLogs(t *testing.T) {
	twins := strings.Replace(duel, "Ember", "Ram", 1)
	collection := mustOpen(t, testkit.Folder(t, map[string]string{"a.txt": twins, "b.txt": twins, "notes.txt": "Bring a projector\n", "._a.txt": "x"}))
	want := []string{"Ram;2;?;9.0;?;2;?;0.6 s;charge ×2", "Ram (2);2;?;60.0;?;2;?;0.6 s;fireball ×2", rowsOnlyNote.String()}
	if got := statsRows(t, collection); !slices.Equal(got, want) {
		t.Errorf("the totals of %q are %q", collection.Logs, got)
	}
}

func TestARecordWithWrongLogs(t *testing.T) {
	record := cup("2027-03-01", "270101000002.txt")
	for want, files := range map[string]map[string]string{
		"270101000002.txt: no such log":   {"r.json": record},
		"270101000002.txt is not round 1": {"r.json": record, "270101000002.txt": row("0.1", 4, "1.00", 8)},
	} {
		if _, err := mustOpen(t, testkit.Folder(t, files), "r.json").Stats(t.Context()); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %s", err, want)
		}
	}
}

func TestADamagedRecordIsNotPassedOver(t *testing.T) {
	dir := testkit.Folder(t, map[string]string{"200101000000.tournament.json": cup("2020-01-01"), "200102000000.tournament.json": "{"})
	if _, err := Open(dir); err == nil || !strings.Contains(err.Error(), "200102000000.tournament.json is not a whole") {
		t.Errorf("got %v", err)
	}
}
