package main

import (
	"os"
	"regexp"
	"strings"
	"testing"

	"github.com/urfave/cli/v2"
)

func TestEveryCommandHasASnapshotAndExamplesThatParse(t *testing.T) {
	snapshots, err := os.ReadFile("testdata/script/help.txtar")
	if err != nil {
		t.Fatal(err)
	}
	app := &cli.App{Commands: commands()}
	for _, command := range app.Commands {
		if !strings.Contains(string(snapshots), "exec gladcode "+command.Name+" --help\n") {
			t.Errorf("help.txtar lacks %s", command.Name)
		}
		_, examples, _ := strings.Cut(command.Description, "Examples:")
		lines := regexp.MustCompile(`gladcode `+command.Name+`\b.*`).FindAllString(examples, -1)
		if len(lines) == 0 {
			t.Errorf("%s has no example", command.Name)
		}
		for _, line := range lines {
			if _, err := flagsFirst(app, strings.Fields(line)); err != nil {
				t.Errorf("%s: %v", line, err)
			}
		}
	}
}
