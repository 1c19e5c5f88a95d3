package main

import (
	"cmp"
	"context"
	"fmt"

	"github.com/urfave/cli/v2"

	"github.com/gladcode-arena/gladcode/engine/wording"
	"github.com/gladcode-arena/gladcode/replay"
	"github.com/gladcode-arena/gladcode/tournament"
	"github.com/gladcode-arena/gladcode/tournament/arena"
	"github.com/gladcode-arena/gladcode/tournament/classroom/class"
	"github.com/gladcode-arena/gladcode/tournament/league"
	"github.com/gladcode-arena/gladcode/tournament/live"
)

func verifyCommand() *cli.Command {
	return &cli.Command{
		Name:      "verify",
		Usage:     "play a tournament, a league or a class's marks again, and compare",
		ArgsUsage: "[RECORD | CLASS | RESULTS [BOT... | FOLDER | CONFIG]]",
		Description: "Plays the tournament again from the modules stored beside its record, and names\nthe first difference. RECORD may be a folder, for its newest, and is the\nlog folder by default. RESULTS is the --out file of a league, which needs its bots.\nCLASS is a class's folder, or an assignment's in it." + examples(
			"gladcode verify",
			"gladcode verify log/270131120000.tournament.json",
			"gladcode verify 3B",
			"gladcode verify league.jsonl glads"),
		Flags:  []cli.Flag{logDirFlag(), ccFlag(), workersFlag(), jsonFlag(), quietFlag()},
		Action: verifyRecord,
	}
}

// verification is what came of playing a record again.
type verification struct {
	Record   string `json:"record"`
	Verified bool   `json:"verified"`
	Finished bool   `json:"finished"`
	// Rounds counts those that match.
	Rounds     int    `json:"rounds"`
	Difference string `json:"difference,omitempty"`
}

func verifyRecord(c *cli.Context) error {
	if league.IsResults(c.Args().First()) {
		return verifyLeague(c)
	}
	if c.NArg() > 1 {
		return badInputf("verify takes one record, not %d: name one, or a folder for its newest", c.NArg())
	}
	if closings, open, isClass, err := class.Closings(cmp.Or(c.Args().First(), c.String("log-dir"))); err != nil {
		return err
	} else if isClass {
		return verifyClosings(c, closings, open)
	}
	path, record, err := recordAt(cmp.Or(c.Args().First(), c.String("log-dir")))
	if err != nil {
		return badInput(err)
	}
	a, err := openRecordedTerms(c, path, record)
	if err != nil {
		return err
	}
	defer a.Close()

	bar := newProgress(c, "Verifying", len(record.Rounds))
	result := verification{Record: path, Finished: len(record.Standings) > 0}
	difference := playAgain(c.Context, path, record, a, func(index int) {
		result.Rounds = index + 1
		bar.set(result.Rounds)
	})
	bar.clear()
	if c.Err() != nil {
		return c.Err()
	}
	if result.Verified = difference == nil; !result.Verified {
		result.Difference = difference.Error()
		err = fmt.Errorf("%s: %s", path, result.Difference)
	}

	switch rounds := wording.Count(result.Rounds, "round"); {
	case c.Bool("json"):
		return cmp.Or(printJSON(c, result), err)
	case err != nil:
	case record.Config.Format == live.Format:
		say(c, "Verified %s: its log, events and standings match to the byte.\nResult: %s", path, live.Verdict(record))
	case result.Finished:
		say(c, "Verified %s: %s and the standings match to the byte.\nChampion: %s", path, rounds, record.Standings[0].Master)
	default:
		say(c, "Verified %s as far as it goes: %s, and no champion yet.\nGo on with: %s", path, rounds, ownResumeCommand(path))
	}
	return err
}

// playAgain compares a record, to the byte, with what its modules do now. OnRound hears of each round that matches.
func playAgain(ctx context.Context, path string, record *replay.Record, a *arena.Arena, onRound func(index int)) error {
	if record.Config.Format == live.Format {
		err := live.Verify(ctx, path, record, a)
		if err == nil {
			onRound(0)
		}
		return err
	}
	recording, err := tournament.Reopen(ctx, path, record, a)
	if err != nil {
		return err
	}
	return recording.Verify(ctx, onRound)
}

// openRecordedTerms opens an arena on the terms of the record at path.
func openRecordedTerms(c *cli.Context, path string, record *replay.Record) (*arena.Arena, error) {
	terms, err := tournament.TermsOf(record)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	return openArena(c, terms)
}

// recordAt reads the record at a path, or a folder's newest, and returns its own path with it.
func recordAt(path string) (string, *replay.Record, error) {
	rounds, err := replay.Open(path)
	if err != nil {
		return "", nil, err
	}
	if rounds.Record == nil {
		return "", nil, fmt.Errorf("%s is no tournament: name a record (*%s), which gladcode run writes and gladcode fight does not", path, replay.RecordSuffix)
	}
	return rounds.Path, rounds.Record, nil
}
