package main

import (
	"net/http"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/gladcode-arena/gladcode/engine"
	"github.com/gladcode-arena/gladcode/engine/testkit"
)

func TestEditGivesAttributesToAFileThatItHasYetToWrite(t *testing.T) {
	testkit.NeedCompiler(t, ".c")
	path := filepath.Join(t.TempDir(), "new.c")
	server := startClass(t, gladcode(t, "edit", path, "../../glads/gladiator2/bull.wasm", "--attributes", "2/4/20"))
	page := classBrowser{new(http.Client), strings.TrimSuffix(server.URL, "/")}

	// The starter is written with the flag's attributes. Others that setup sets later win over the flag.
	starter := string(testkit.Must(os.ReadFile(path))(t))
	unset := regexp.MustCompile(`set(STR|AGI|INT)\(\d+\);`).ReplaceAllString(starter, "")
	changed := strings.NewReplacer("setSTR(2)", "setSTR(20)", "setINT(20)", "setINT(2)").Replace(starter)
	for text, want := range map[string][3]int64{starter: {2, 4, 20}, unset: {2, 4, 20}, changed: {20, 4, 2}} {
		testkit.Check(t, os.WriteFile(path, []byte(text), 0o666))
		if row := firstRowPlayed(t, page, text); [3]int64{row["str"], row["agi"], row["int"]} != want {
			t.Errorf("want %v, but this played with %v:\n%s", want, row, text)
		}
	}
}

func TestEditWritesTheStarterOfTheGameThatTheFileWillPlay(t *testing.T) {
	dir := testkit.Folder(t, map[string]string{"tournament.toml": "game = 'gladiator2'\nmasters_dir = 'teams'", "teams/notes.md": ""})
	for name, flags := range map[string][]string{"teams/new.c": nil, "new.c": {"--potions", "pot-hp-1"}} {
		path := filepath.Join(dir, name)
		startClass(t, gladcode(t, append([]string{"edit", path}, flags...)...))
		if starter := string(testkit.Must(os.ReadFile(path))(t)); !strings.Contains(starter, "gladCode 2.x") {
			t.Errorf("%s %v begins as:\n%s", name, flags, starter)
		}
	}
}

// firstRowPlayed plays the text against the first rival, and returns its first log row by column.
func firstRowPlayed(t *testing.T, page classBrowser, text string) map[string]int64 {
	var played struct {
		Round struct {
			Columns []engine.Column
			Rows    []int64
		}
	}
	testkit.Check(t, page.ask("POST", "/round", map[string]any{"text": text, "rivals": []string{"1"}, "seed": "1"}, &played))
	if len(played.Round.Rows) == 0 {
		t.Fatalf("the text did not play:\n%s", text)
	}

	// A row is its tick, its unit, a mask of the columns that are not 0, and their values.
	mask, values, row := played.Round.Rows[2], played.Round.Rows[3:], map[string]int64{}
	for i, column := range played.Round.Columns {
		if mask>>i&1 == 1 {
			row[column.Name], values = values[0], values[1:]
		}
	}
	return row
}
