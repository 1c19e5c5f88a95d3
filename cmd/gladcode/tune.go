package main

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/urfave/cli/v2"

	"github.com/gladcode-arena/gladcode/engine"
	"github.com/gladcode-arena/gladcode/engine/wording"
	"github.com/gladcode-arena/gladcode/tournament/arena"
	"github.com/gladcode-arena/gladcode/tournament/league/rating"
	"github.com/gladcode-arena/gladcode/tournament/submission"
	"github.com/gladcode-arena/gladcode/tournament/tune"
)

// searchAttributes is the value of --attributes that asks for the legal splits to be tried.
const searchAttributes = "search"

func tuneCommand() *cli.Command {
	return &cli.Command{
		Name:      "tune",
		Usage:     "search for better values of a bot's numbers",
		ArgsUsage: "SOURCE [--against BOT...]",
		Description: "Tag each number with its range, as in: float reach = 3; // tune 1..9\n" +
			"The best values go into a new file, such as mine.tuned.c, which is then tested against the\n" +
			"original on fresh seeds. Ctrl-C keeps the best so far. The exit status is 0 for every verdict." + examples(
			"gladcode tune mine.c",
			"gladcode tune mine.py --against glads/ram.wasm glads/ember.wasm --matches 20000",
			"gladcode tune mine.c --attributes search --size 5"),
		Flags: withLoadoutFlags(
			&cli.StringSliceFlag{Name: "against", Usage: "play this `BOT`, drill or folder, and those after it", DefaultText: "the samples"},
			&cli.IntFlag{Name: "matches", Value: tune.DefaultMatches, Usage: "search for at most `N` matches"},
			heatSizeFlag(), seedFlag(), gameOrEditionFlag(), ruleFlag(), ccFlag(), workersFlag(), jsonFlag(), quietFlag(),
		),
		Action: tuneProgram,
	}
}

func tuneProgram(c *cli.Context) error {
	if err := checkMatches(c, 1, tune.MaxMatches); err != nil {
		return err
	}
	field, err := tunedField(c)
	if err != nil {
		return err
	}
	a, err := field.open(c)
	if err != nil {
		return err
	}
	defer a.Close()
	tuning, err := chosenTuning(c, a, field)
	if err != nil {
		return inputFault(c, err)
	}

	collectLessOften()
	searching, testing := newProgress(c, "Searching", tuning.Matches), progress{}
	tuning.Progress = searching.set
	tuning.Test.Progress = func(matches int) {
		if searching.bar != nil {
			searching.clear()
			searching, testing = progress{}, newProgress(c, "Testing", -1)
		}
		testing.set(matches)
	}
	report, err := tuning.Run(c.Context)
	searching.clear()
	testing.clear()
	switch {
	case report == nil:
	case c.Bool("json"):
		noteWarnings(c, report.Warnings)
		return cmp.Or(printJSON(c, report), err)
	default:
		printTuning(c, a.Game, report)
	}
	return err
}

func tunedField(c *cli.Context) (*comparedField, error) {
	switch {
	case c.NArg() == 0:
		return nil, badInputf("tune needs a source file, before any --against: gladcode tune mine.c")
	case c.NArg() > 1:
		return nil, badInputf("tune takes one source file, not %d: put it first, and --against before the rivals", c.NArg())
	case submission.IsFolder(c.Args().First()):
		return nil, badInputf("%s is a folder: name one source file", c.Args().First())
	}
	return findComparedField(c, c.Args().Slice())
}

// chosenTuning reads the tags before it builds any rival, so that a slip in them is told at once.
func chosenTuning(c *cli.Context, a *arena.Arena, field *comparedField) (*tune.Tuning, error) {
	programs, err := a.AdmitAll(c.Context, []arena.Source{*field.sources.Sources()[0]}, arena.Admission{})
	if err != nil {
		return nil, err
	}
	t := &tune.Tuning{Arena: a, Matches: c.Int("matches")}
	if t.Subject, err = tune.Read(a.Terms, programs[0], slices.Contains(c.StringSlice("attributes"), searchAttributes)); err != nil {
		return nil, err
	}
	if t.Ignored != nil {
		note(c, "%v", t.Ignored)
	}
	if err := t.Check(); err != nil {
		return nil, err
	}
	field.sources.RepeatFirst()
	t.Test, err = field.comparison(c, a, true)
	return t, err
}

var effectWords = map[tune.Effect]string{
	tune.Wins: "yes", tune.Margin: "only for the margin", tune.Unclear: "not clearly", tune.None: "no",
}

func printTuning(c *cli.Context, game *engine.Game, r *tune.Report) {
	f := r.Test
	switch {
	case r.Interrupted:
		say(c, "Stopped early. The best so far is untested: try it with gladcode compare.")
	case !r.Changed():
		say(c, "No gain: the search found nothing better than %s.", f.Old.Name)
	case r.Verdict == rating.Better, r.Verdict == rating.Undecided && f.Low > 0:
		say(c, "%s", f.Headline(tune.Hypotheses))
	default:
		say(c, "No gain was shown, so keep the original. %s", f.Headline(tune.Hypotheses))
	}
	if f != nil && r.Changed() {
		say(c, "%+.1f Elo (95%% interval %+.1f to %+.1f) on seeds that the search never saw: it won %d of %d matches, and the original %d.",
			f.Elo, f.Low, f.High, f.New.Wins, f.New.Played(), f.Old.Wins)
	}

	rows := [][]string{{"line", "number", "range", "was", "now", "mattered", "wins in 100 at other values"}}
	for _, n := range r.Numbers {
		var probes []string
		for _, probe := range n.Probes {
			if n.Effect == tune.Wins {
				probes = append(probes, fmt.Sprintf("%+d at %s", int(math.Round(probe.Change)), cmp.Or(probe.Value, "default")))
			}
		}
		line := ""
		if n.Line > 0 {
			line = strconv.Itoa(n.Line)
		}
		rows = append(rows, []string{line, n.Name, n.Range, cmp.Or(n.Was, "default"), cmp.Or(n.Now, "default"), effectWords[n.Effect], strings.Join(probes, ", ")})
	}
	// The last columns get no heading where they are empty.
	if r.Numbers[0].Effect == "" {
		rows[0] = rows[0][:5]
	} else if !slices.ContainsFunc(r.Numbers, func(n tune.Number) bool { return n.Effect == tune.Wins }) {
		rows[0] = rows[0][:6]
	}
	printTable(c.App.Writer, "rllrrll", rows)
	say(c, "Wrote %s, the best of %s in %d matches, seed %d.", r.File, wording.Count(r.Candidates, "candidate"), r.Matches, r.Seed)
	if r.Attributes != "" {
		say(c, "Play it with --attributes %s, since its source sets none.", r.Attributes)
	}
	var forfeits []string
	if f != nil {
		forfeits = forfeitLines(c, game, *f)
	}
	sayWarnings(c, append(forfeits, r.Warnings...))
}
