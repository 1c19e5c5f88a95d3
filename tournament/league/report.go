package league

import (
	"cmp"
	"encoding/csv"
	"io"
	"math"
	"slices"
	"strconv"

	"github.com/gladcode-arena/gladcode/engine/message"
	"github.com/gladcode-arena/gladcode/engine/text"
)

const (
	averageRating = 1500
	// mostHeadToHead bounds the head-to-head matrix to the top of the table.
	mostHeadToHead = 200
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
	Warnings []message.Message `json:"warnings"`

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

func countMatches(n int) message.Message { return message.ByCount(n, oneMatch, manyMatches).With(n) }

// Summary says in one line what was played.
func (r *Report) Summary() message.Message {
	if r.plan.Tournament != "" {
		return mastersSummary.With(len(r.Ratings), message.ByCount(r.Matches, oneTournament, manyTournaments).With(r.Matches), r.Size, r.Seed)
	}
	return botsSummary.With(len(r.Ratings), countMatches(r.Matches), r.Size, r.Seed)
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
