package main

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/urfave/cli/v2"

	"github.com/gladcode-arena/gladcode/replay"
	"github.com/gladcode-arena/gladcode/tournament/league"
)

// mostReplays keeps a slip of the finger from filling the disk.
const mostReplays = 10_000

func isReplay(c *cli.Context) bool { return c.IsSet("replay") || c.IsSet("losses") }

func checkReplayFlags(c *cli.Context) error {
	switch badLimit := checkRange(c, "limit", 1, mostReplays); {
	case c.IsSet("replay") && c.IsSet("losses"):
		return badInputf("--replay and --losses both choose matches: use one")
	case !c.IsSet("losses") && (c.IsSet("to") || c.IsSet("limit")):
		return badInputf("--to and --limit narrow down --losses: add --losses BOT")
	case badLimit != nil:
		return badLimit
	case isReplay(c) && slices.ContainsFunc([]string{"html", "csv"}, c.IsSet):
		return badInputf("--replay and --losses write logs, not ratings: leave out --html and --csv")
	}
	_, err := matchNumbers(c.StringSlice("replay"))
	return err
}

// matchNumbers reads lists such as "3,8-10".
func matchNumbers(lists []string) (numbers []int, err error) {
	for _, list := range lists {
		for item := range strings.SplitSeq(list, ",") {
			from, to, isRange := strings.Cut(item, "-")
			if !isRange {
				to = from
			}
			first, firstErr := strconv.Atoi(strings.TrimSpace(from))
			last, lastErr := strconv.Atoi(strings.TrimSpace(to))
			switch {
			case cmp.Or(firstErr, lastErr) != nil || first < 1 || last < first || last > league.MaxMatches:
				return nil, badInputf("--replay cannot be %q: use match numbers, which count from 1, as in 17 or 3,8-10", list)
			case len(numbers)+last-first >= mostReplays:
				return nil, badInputf("--replay takes at most %d matches: --logs writes them all", mostReplays)
			}
			for number := first; number <= last; number++ {
				numbers = append(numbers, number)
			}
		}
	}
	return numbers, nil
}

func replayMatches(c *cli.Context, l *league.League, logs *replay.Folder) error {
	numbers, err := matchNumbers(c.StringSlice("replay"))
	if c.IsSet("losses") {
		numbers, err = findLosses(c, l)
	}
	if err != nil {
		return err
	}
	replays, err := l.Replay(c.Context, numbers, logs, c.String("out"))
	switch {
	case errors.As(err, new(league.FileError)):
		return badInput(err)
	case err != nil:
		return err
	case c.Bool("json"):
		err = printJSON(c, struct {
			Seed    uint64            `json:"seed"`
			Replays []league.Replayed `json:"replays"`
		}{l.Seed, replays})
	case len(replays) == 0:
		say(c, "There is no such loss in matches 1 to %d.", l.Matches)
	default:
		printReplays(c, replays)
	}
	for _, r := range replays {
		if r.Difference != "" {
			err = errors.Join(err, fmt.Errorf("%s: %s", c.String("out"), r.Difference))
		}
	}
	return err
}

func findLosses(c *cli.Context, l *league.League) ([]int, error) {
	entrant, err := l.Find(c.String("losses"))
	if err != nil {
		return nil, badInputf("--losses: %w", err)
	}
	rival := league.Anyone
	if c.IsSet("to") {
		if rival, err = l.Find(c.String("to")); err != nil {
			return nil, badInputf("--to: %w", err)
		}
	}
	if rival == entrant {
		return nil, badInputf("--losses and --to both name %s: name a rival", l.Entrants[entrant].Name)
	}
	return l.LostMatches(c.Context, entrant, rival, c.Int("limit"))
}

func printReplays(c *cli.Context, replays []league.Replayed) {
	rows, first := [][]string{{"match", "log", "places"}}, ""
	asRecorded := 0
	for _, r := range replays {
		var places []string
		for _, finish := range r.Standings {
			place := fmt.Sprintf("%d. %s", finish.Place, finish.Name)
			if finish.Fault != "" {
				place += " (forfeited: " + finish.Fault + ")"
			}
			places = append(places, place)
		}
		if r.Compared && r.Difference == "" {
			asRecorded++
		}
		first = cmp.Or(first, r.Log)
		rows = append(rows, []string{strconv.Itoa(r.Match), cmp.Or(r.Log, "no round"), strings.Join(places, ", ")})
	}
	printTable(c.App.Writer, "rll", rows)
	if c.IsSet("out") {
		say(c, "Matches that went as on record in %s: %d of %d.", c.String("out"), asRecorded, len(replays))
	}
	if first != "" {
		say(c, "Watch one: %s view %s", ownCommand(), shellWord(first))
	}
}
