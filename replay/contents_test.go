package replay

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/gladcode-arena/gladcode/engine/testkit"
)

func TestContentsListsWhoFought(t *testing.T) {
	dir := testkit.Folder(t, map[string]string{
		"270101000001.tournament.json": cup("2027-03-01", "270101000002.txt"),
		"270101000009.tournament.json": `{"started": "2027-02-01T00:00:00Z", "format":`,
		"270101000002.txt":             duel, "270101000004.txt": duel, "270101000005.txt": "", "notes.txt": "bring the projector",
	})
	contents := testkit.Must(ReadContents(dir))(t)
	if got := fmt.Sprint(contents.Singles); got != "[{270101000004.txt [Ram Ember]} {270101000005.txt []}]" {
		t.Errorf("the single rounds are %s", got)
	}
	if cups := contents.Tournaments; len(cups) != 2 || cups[0].Record != nil || len(cups[1].Logs) != 1 {
		t.Errorf("the tournaments are %v", cups)
	}
}

func TestTheNewestThingIsNotARoundThatItsRecordLagsBehind(t *testing.T) {
	noMasters := strings.ReplaceAll(duelEvents, `"master"`, `"unused"`)
	for events, want := range map[string]string{noMasters: "270101000004.txt", duelEvents: "270101000001.tournament.json"} {
		dir := testkit.Folder(t, map[string]string{
			"270101000001.tournament.json": cup("2027-03-01"), "270101000004.txt": duel, "270101000004.events.jsonl": events,
		})
		later := time.Now().Add(time.Hour)
		if err := os.Chtimes(filepath.Join(dir, "270101000004.txt"), later, later); err != nil {
			t.Fatal(err)
		}
		if got := filepath.Base(mustOpen(t, dir).Newest().Path); got != want {
			t.Errorf("the newest is %s, want %s", got, want)
		}
	}
}
