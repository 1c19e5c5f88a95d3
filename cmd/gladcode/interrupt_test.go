package main

import (
	"bufio"
	"encoding/json"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/gladcode-arena/gladcode/engine"
	"github.com/gladcode-arena/gladcode/engine/games"
	"github.com/gladcode-arena/gladcode/engine/testkit"
	"github.com/gladcode-arena/gladcode/replay"
)

// fieldConfig writes a config in which masters share out the samples.
func fieldConfig(t testing.TB, gameName, settings string, samples []string, masters int) string {
	game, err := games.Find(gameName)
	if err != nil {
		t.Fatal(err)
	}
	config := fmt.Sprintf("game = '%s'\nseed = 5\n%s\n", gameName, settings)
	random := engine.NewRand(1, "field")
	for i := range masters {
		var bots []string
		for range game.BotsPerMaster {
			bots = append(bots, samples[random.IntN(len(samples))])
		}
		config += fmt.Sprintf("[[master]]\nname = 'm%d'\nbots = ['%s']\n", i, strings.Join(bots, "', '"))
	}
	return filepath.Join(testkit.Folder(t, map[string]string{"cup.toml": config}), "cup.toml")
}

func groupsConfig(t testing.TB, masters int) string {
	glads, _ := filepath.Abs("../../glads")
	samples, _ := filepath.Glob(filepath.Join(glads, "*.wasm"))
	return fieldConfig(t, "gladiator", "format = 'groups'", samples, masters)
}

func gladcode(t testing.TB, args ...string) *exec.Cmd {
	command := exec.CommandContext(t.Context(), "gladcode", args...)
	command.Env = append(os.Environ(), "GLADCODE_CACHE="+t.TempDir())
	return command
}

// finish runs a tournament to its end, and returns its standings and the hashes of its files on disk.
func finish(t *testing.T, args ...string) (ending []string) {
	output, err := gladcode(t, append([]string{"run", "--json"}, args...)...).Output()
	var result runResult
	if err != nil || json.Unmarshal(output, &result) != nil {
		t.Errorf("run %s: %v", args, err)
	}
	for _, round := range result.Rounds {
		log, _ := os.ReadFile(round.Log)
		events, _ := os.ReadFile(replay.EventsPath(round.Log))
		ending = append(ending, replay.Hash(log)+replay.Hash(events))
	}
	return append(ending, fmt.Sprint(result.Standings))
}

func TestResumeAfterAKillAtARandomPoint(t *testing.T) {
	config := groupsConfig(t, 16)
	unbroken := finish(t, config)
	for trial := range testkit.Count(2, 8) {
		random, dir := engine.NewRand(1, "kill", trial), t.TempDir()
		signal := os.Kill
		if trial%4 == 1 && runtime.GOOS != "windows" {
			signal = os.Interrupt
		}

		victim := gladcode(t, "run", config, "--log-dir", dir)
		stdout, _ := victim.StdoutPipe()
		if err := victim.Start(); err != nil {
			t.Fatal(err)
		}
		// The first line follows the record's creation, and each round prints about six more.
		lines := bufio.NewScanner(stdout)
		for range 1 + random.IntN(3*len(unbroken)) {
			lines.Scan()
		}
		time.Sleep(time.Duration(random.IntN(2000)) * time.Microsecond)
		_ = victim.Process.Signal(signal) // it may have won the race
		_ = victim.Wait()

		logs, _ := filepath.Glob(filepath.Join(dir, "[0-9]*.txt"))
		for _, path := range logs {
			log, _ := os.ReadFile(path)
			if !slices.ContainsFunc(unbroken, func(hashes string) bool { return strings.HasPrefix(hashes, replay.Hash(log)) }) {
				t.Errorf("trial %d: %s is not a whole round", trial, path)
			}
		}
		records, _ := filepath.Glob(filepath.Join(dir, "*"+replay.RecordSuffix))
		if len(records) != 1 || !slices.Equal(finish(t, "--resume", records[0]), unbroken) {
			t.Errorf("trial %d: %s does not end as the unbroken run", trial, records)
		}
		if logs, _ = filepath.Glob(filepath.Join(dir, "[0-9]*.txt")); len(logs) != len(unbroken)-1 {
			t.Errorf("trial %d: %d logs for %d rounds", trial, len(logs), len(unbroken)-1)
		}
	}
}

func TestTwoRunsIntoOneFolder(t *testing.T) {
	config := groupsConfig(t, 8)
	other := make(chan []string)
	go func() { other <- finish(t, config) }()
	mine := finish(t, config)
	if theirs := <-other; !slices.Equal(mine, theirs) {
		t.Error("the two runs differ")
	}
	if logs, _ := filepath.Glob(filepath.Join(filepath.Dir(config), "log", "*.txt")); len(logs) != 2*(len(mine)-1) {
		t.Errorf("%d logs for twice %d rounds", len(logs), len(mine)-1)
	}
}
