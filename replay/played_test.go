package replay_test

import (
	"bytes"
	"cmp"
	"io"
	"math"
	"os"
	"path/filepath"
	"reflect"
	"regexp"
	"strings"
	"testing"

	"github.com/gladcode-arena/gladcode/engine"
	"github.com/gladcode-arena/gladcode/engine/games"
	"github.com/gladcode-arena/gladcode/replay"
	"github.com/gladcode-arena/gladcode/tournament/arena"
	"github.com/gladcode-arena/gladcode/tournament/arena/arenatest"
)

// sampleRounds returns a function that plays these samples with a log.
func sampleRounds(t testing.TB, gameName string, samples ...string) func(seed uint64) arena.Outcome {
	t.Helper()
	game, err := games.Find(gameName)
	if err != nil {
		t.Fatal(err)
	}
	a := arenatest.Open(t, game, 1)
	var paths []string
	for _, name := range samples {
		paths = append(paths, filepath.Join("..", "glads", name+".wasm"))
	}
	bots, err := a.AdmitFiles(t.Context(), paths, arena.Admission{})
	if err != nil {
		t.Fatal(err)
	}
	writer := new(replay.Writer)
	return func(seed uint64) arena.Outcome {
		outcome, err := a.Fight(t.Context(), arena.Fight{Seed: seed, Programs: bots, Log: writer})
		if err != nil {
			t.Fatal(err)
		}
		return outcome
	}
}

func TestStatsAgreeWithTheEngines(t *testing.T) {
	for _, game := range games.All {
		t.Run(game.Name, func(t *testing.T) {
			folder := game.Name
			if game.Name == games.Default {
				folder = "."
			}
			entries, _ := os.ReadDir(filepath.Join("..", "glads", folder))
			var samples []string
			for _, entry := range entries {
				if name, ok := strings.CutSuffix(entry.Name(), ".wasm"); ok && len(samples) < min(game.MaxSeats, 5) {
					samples = append(samples, filepath.Join(folder, name))
				}
			}
			play := sampleRounds(t, game.Name, samples...)
			for seed := range uint64(5) {
				outcome := play(seed)
				summary, err := replay.Scan("log", bytes.NewReader(outcome.Files.Log), bytes.NewReader(outcome.Files.Events), nil)
				if err != nil || !summary.CutOff.IsZero() || summary.Ticks != outcome.Ticks {
					t.Fatalf("seed %d: %d ticks were read as %+v, %v", seed, outcome.Ticks, summary, err)
				}
				for seat, result := range outcome.Seats {
					tally := summary.Tallies[seat]
					if alive := cmp.Or(result.DeathTick, outcome.Ticks); tally.TicksAlive != alive {
						t.Errorf("seed %d, seat %d: alive for %d ticks, want %d", seed, seat, tally.TicksAlive, alive)
					}
					if math.Abs(tally.DamageDealt-result.Damage) > 0.1 {
						t.Errorf("seed %d, seat %d: dealt %g, want %g", seed, seat, tally.DamageDealt, result.Damage)
					}
				}
			}
		})
	}
}

// A stored verdict must be the one that its log would be given without it.
func TestAGridLogWithoutEventsSpeaksOfEnergy(t *testing.T) {
	modules, _ := filepath.Glob("../glads/grid/*.wasm")
	sample := filepath.Join("grid", strings.TrimSuffix(filepath.Base(modules[0]), ".wasm"))
	summary, err := replay.Scan("a.txt", bytes.NewReader(sampleRounds(t, "grid", sample, sample)(1).Files.Log), nil, nil)
	if err != nil {
		t.Fatal(err)
	}
	if notes := summary.Stats().Notes; len(notes) != 1 || !strings.HasSuffix(notes[0].String(), "is the energy lost or spent.") {
		t.Errorf("the notes are %q", notes)
	}
}

func TestVerdictsFollowFromTheLogs(t *testing.T) {
	verdictLine := regexp.MustCompile(`.*"kind":"verdict".*\n`)
	for game, samples := range map[string][]string{
		"gladiator": {"ram", "hawk", "ember"}, "grid": {"grid/forager", "grid/mapper"}, "marines": {"marines/dodger", "marines/sniper"},
	} {
		play := sampleRounds(t, game, samples...)
		for seed := range uint64(25) {
			outcome := play(seed)
			whole := outcome.Files.Events
			older := verdictLine.ReplaceAll(whole, nil)
			if len(older) == len(whole) {
				t.Fatalf("%s, seed %d: no verdict is stored", game, seed)
			}
			for name, events := range map[string]io.Reader{"stored": bytes.NewReader(whole), "from events": bytes.NewReader(older), "from rows": nil} {
				summary, err := replay.Scan("log", bytes.NewReader(outcome.Files.Log), events, nil)
				if err != nil {
					t.Fatal(err)
				}
				got, want := summary.Verdict, outcome.Verdict
				switch {
				case events == nil && (want.Reason == engine.TimeOut || want.Reason == engine.ScoreAtTimeOut):
					continue // rows do not show the time limit
				case events == nil && game == "gladiator" && want.Winner != engine.Nobody: // rows do not show sudden death
					got.Reason, got.Amount, got.Rival = want.Reason, want.Amount, want.Rival
				case math.Abs(got.Amount-want.Amount)+math.Abs(got.Rival-want.Rival) < 0.1: // events round each hit
					got.Amount, got.Rival = want.Amount, want.Rival
				}
				if !reflect.DeepEqual(got, want) {
					t.Errorf("%s, seed %d, %s: got %+v, want %+v", game, seed, name, got, want)
				}
			}
		}
	}
}

func TestALogCutAtALineEndHasNoWinner(t *testing.T) {
	for game, samples := range map[string][]string{"grid": {"grid/forager", "grid/mapper"}, "marines": {"marines/dodger", "marines/sniper"}} {
		files := sampleRounds(t, game, samples...)(1).Files
		start, _, _ := bytes.Cut(files.Log, []byte("0.4|0|"))
		for name, events := range map[string]io.Reader{"no events": nil, "whole events": bytes.NewReader(files.Events)} {
			summary, err := replay.Scan("log", bytes.NewReader(start), events, nil)
			if err != nil {
				t.Fatal(err)
			}
			if got, want := summary.Verdict.Words(summary.Names), "No winner is known: the log ends after 0.3 s."; got != want {
				t.Errorf("%s with %s: got %q, want %q", game, name, got, want)
			}
		}
	}
}
