package league

import (
	"cmp"
	"encoding/csv"
	"fmt"
	"io"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/gladcode-arena/gladcode/engine/text"
	"github.com/gladcode-arena/gladcode/engine/wording"
	"github.com/gladcode-arena/gladcode/tournament/league/rating"
)

const (
	averageRating = 1500
	// mostHeadToHead bounds the head-to-head matrix to the top of the table.
	mostHeadToHead = 200
	// manyRepeats is the share of repeated matches that a reader is told of.
	manyRepeats = 0.1
)

// Report is the result of a league.
type Report struct {
	Game    string `json:"game"`
	Seed    uint64 `json:"seed"`
	Size    int    `json:"size"`
	Matches int    `json:"matches"`
	// BotTicks sums the living units over all ticks of all matches.
	BotTicks int `json:"bot_ticks"`
	// Ratings runs from best to worst.
	Ratings []Row `json:"ratings"`
	// Ahead counts, by their indexes in Ratings, how often one won a match that
	// another lost, and Level how often the two shared first place.
	Ahead [][]int `json:"ahead"`
	Level [][]int `json:"level"`
	// Warnings are what a reader must know to judge the ratings.
	Warnings []string `json:"warnings"`

	plan          Plan
	repeatedShare float64
}

// Row is one entrant's line of the table.
type Row struct {
	Place  int    `json:"place"`
	Name   string `json:"name"`
	File   string `json:"file,omitempty"`
	Master string `json:"master,omitempty"`
	// Rating is on the Elo scale, with its 95% interval from Low to High.
	Rating float64 `json:"rating"`
	Low    float64 `json:"low"`
	High   float64 `json:"high"`
	Score

	entrant int
}

func (s *standings) report(plan Plan) *Report {
	r := &Report{Game: plan.Game, Seed: plan.Seed, Size: plan.Size, Matches: s.matches, BotTicks: s.botTicks, plan: plan, repeatedShare: s.pairs.RepeatedShare()}
	ratings := s.pairs.Fit()
	for i, entrant := range plan.Entrants {
		r.Ratings = append(r.Ratings, Row{
			Name: entrant.Name, File: entrant.File, Master: entrant.Master, Score: s.entrants[i].Score, entrant: i,
			Rating: tenths(averageRating + ratings[i].Elo),
			Low:    tenths(averageRating + ratings[i].Low),
			High:   tenths(averageRating + ratings[i].High),
		})
	}
	slices.SortStableFunc(r.Ratings, func(a, b Row) int { return cmp.Compare(b.Rating, a.Rating) })
	for i := range r.Ratings {
		r.Ratings[i].Place = i + 1
		if i > 0 && r.Ratings[i].Rating == r.Ratings[i-1].Rating {
			r.Ratings[i].Place = r.Ratings[i-1].Place
		}
	}

	top := r.Ratings[:min(len(r.Ratings), mostHeadToHead)]
	for _, row := range top {
		ahead, level := make([]int, len(top)), make([]int, len(top))
		for j, rival := range top {
			record := s.pairs.Between(row.entrant, rival.entrant)
			ahead[j], level[j] = record.Wins, record.Draws
		}
		r.Ahead, r.Level = append(r.Ahead, ahead), append(r.Level, level)
	}
	r.Warnings = s.warnings(r, ratings)
	return r
}

// tenths rounds to a tenth, and never to -0.
func tenths(elo float64) float64 { return math.Round(elo*10)/10 + 0 }

func (s *standings) warnings(r *Report, ratings []rating.Rating) []string {
	warnings := []string{}
	warn := func(format string, args ...any) { warnings = append(warnings, fmt.Sprintf(format, args...)) }
	if r.plan.Shard != Whole {
		warn("This is only shard %v of the league. Join all its shards' --out files with gladcode merge.", r.plan.Shard)
	}
	if r.repeatedShare >= manyRepeats {
		warn("%s", repeatsWarning(r.repeatedShare))
	}
	if !s.pairs.Connected() {
		warn("No chain of results links the whole field, so the ratings cannot be compared: play more --matches.")
	}

	var unbeaten, winless, apart []string
	for _, row := range r.Ratings {
		switch {
		case row.Played() == 0:
		case row.Wins == row.Played():
			unbeaten = append(unbeaten, row.Name)
		case row.Losses == row.Played():
			winless = append(winless, row.Name)
		}
		if ratings[row.entrant].Apart {
			apart = append(apart, row.Name)
		}
	}
	for _, group := range []struct {
		format string
		names  []string
	}{
		{"Always first, so perhaps far stronger than rated: %s.", unbeaten},
		{"Never first, so perhaps far weaker than rated: %s.", winless},
		{"Too far from the rest to count toward the average of " + strconv.Itoa(averageRating) + ": %s.", apart},
	} {
		if group.names != nil {
			warn(group.format, someOf(group.names))
		}
	}

	for _, row := range r.Ratings {
		if t := s.entrants[row.entrant]; t.Forfeits > 0 {
			warn("%s forfeited in %s, first in match %d: %s", row.Name, countMatches(t.Forfeits), t.firstForfeit, t.firstCause)
		}
	}
	return append(warnings, r.plan.leftOutWarnings()...)
}

func repeatsWarning(share float64) string {
	return fmt.Sprintf("Many seeds played the very same round: %d%% of the matches repeat another, and add no evidence. "+
		"Use rules that vary the start, or bots that use randomness.", int(100*share))
}

func (c Conditions) leftOutWarnings() (warnings []string) {
	for _, problem := range c.LeftOut {
		warnings = append(warnings, "Left out: "+problem)
	}
	return warnings
}

func someOf(names []string) string {
	const mostNamed = 8
	if more := len(names) - mostNamed; more > 1 {
		return fmt.Sprintf("%s and %d more", strings.Join(names[:mostNamed], ", "), more)
	}
	return strings.Join(names, ", ")
}

func countMatches(n int) string {
	if n == 1 {
		return "1 match"
	}
	return strconv.Itoa(n) + " matches"
}

// Summary says in one line what was played.
func (r *Report) Summary() string {
	played := countMatches(r.Matches)
	if r.plan.Tournament != "" {
		played = wording.Count(r.Matches, "tournament")
	}
	return fmt.Sprintf("%s, %s of %d, seed %d", wording.Count(len(r.Ratings), r.plan.noun()), played, r.Size, r.Seed)
}

// WriteCSV writes the table for a spreadsheet.
func (r *Report) WriteCSV(w io.Writer) error {
	whole := strconv.Itoa
	elo := func(value float64) string { return strconv.FormatFloat(value, 'f', 1, 64) }
	records := [][]string{{"place", "name", "rating", "low", "high", "wins", "draws", "losses", "forfeits", "file", "master"}}
	for _, row := range r.Ratings {
		records = append(records, []string{
			whole(row.Place), text.Cell(row.Name), elo(row.Rating), elo(row.Low), elo(row.High),
			whole(row.Wins), whole(row.Draws), whole(row.Losses), whole(row.Forfeits), text.Cell(row.File), text.Cell(row.Master),
		})
	}
	return csv.NewWriter(w).WriteAll(records)
}
