package tournament

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/gladcode-arena/gladcode/engine/testkit"
	"github.com/gladcode-arena/gladcode/replay"
	"github.com/gladcode-arena/gladcode/sandbox/atomicfile"
)

func verify(t *testing.T, path string) error {
	recording, err := reopen(t, path)
	if err != nil {
		return err
	}
	return recording.Verify(t.Context(), func(int) {})
}

func edit(t *testing.T, path string, change func(*replay.Record)) {
	record := testkit.Must(replay.ReadRecord(path))(t)
	change(record)
	testkit.Must(replay.ReplaceRecord(path, record))(t)
}

func twoMasters(settings string) cup {
	return newCup(settings).quitters("a", PickOrder, 5, 5, 5).quitters("b", PickOrder, 99, 99, 99)
}

func TestVerifyCatchesAnEditedRecord(t *testing.T) {
	for want, change := range map[string]func(*replay.Record){
		"line 1 of the standings should be place 1, b": func(r *replay.Record) { r.Standings[0].Master = "a" },
		"the standings have more lines":                func(r *replay.Record) { r.Standings = append(r.Standings, r.Standings[0]) },
		"round 2: the picks or places":                 func(r *replay.Record) { r.Rounds[1].Seats[0].Place = 1 },
		"round 3: the hashes":                          func(r *replay.Record) { r.Rounds[2].LogHash = r.Rounds[0].LogHash },
		"it ends after round 2":                        func(r *replay.Record) { r.Rounds = r.Rounds[:2] },
		"it has 4 rounds":                              func(r *replay.Record) { r.Rounds = append(r.Rounds, r.Rounds[0]) },
		"round 1: in the header":                       func(r *replay.Record) { r.Seed++ },
		"the bracket":                                  func(r *replay.Record) { r.Heats[0].Ranking = []int{0, 1} },
		`its module calls itself "a0"`:                 func(r *replay.Record) { r.Masters[0].Bots[0].Name = "Hero" },
		"round 1: tick 5":                              func(r *replay.Record) { r.Masters[0].Bots[0].Module = r.Masters[1].Bots[0].Module },
		"on record as failing":                         func(r *replay.Record) { r.Masters[0].Bots[0].SetupFault = "aborted" },
		"rules version 99":                             func(r *replay.Record) { r.RulesVersion = 99 },
		"on record as invalid":                         func(r *replay.Record) { r.Masters[0].Bots[0].Invalid = "cheated" },
		`no format "swiss"`:                            func(r *replay.Record) { r.Config.Format = "swiss" },
	} {
		recording := twoMasters(`format = "groups"`).run(t, 1)
		edit(t, recording.Path, change)
		expectError(t, verify(t, recording.Path), want)
	}
}

func TestVerifyCatchesAnEditedFile(t *testing.T) {
	recording := twoMasters("").run(t, 1)
	dir := filepath.Dir(recording.Path)
	log := filepath.Join(dir, recording.Record.Rounds[1].Log)
	for _, c := range [][4]string{
		// The header has five lines, and each tick two.
		{log, "0.3|1|1|", "0.3|1|2|", "round 2: tick 3, line 11 of " + log},
		{log, "\n", "\r\n", "CRLF"},
		{replay.EventsPath(log), `"death"`, `"level"`, "round 2: tick 5"},
		{replay.ModulePath(dir, recording.Record.Masters[1].Bots[2].Module), "setup", "setUp", "has been changed"},
	} {
		path, original := c[0], testkit.Must(os.ReadFile(c[0]))(t)
		if err := atomicfile.Write(path, []byte(strings.ReplaceAll(string(original), c[1], c[2]))); err != nil {
			t.Fatal(err)
		}
		expectError(t, verify(t, recording.Path), c[3])
		if err := atomicfile.Write(path, original); err != nil || verify(t, recording.Path) != nil {
			t.Fatalf("%s does not verify once restored: %v", path, err)
		}
	}
}
