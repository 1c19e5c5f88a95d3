package league

import (
	"fmt"
	"math"
	"path/filepath"
	"strings"

	"github.com/gladcode-arena/gladcode/engine/message"
	"github.com/gladcode-arena/gladcode/tournament/league/rating"
	"github.com/gladcode-arena/gladcode/tournament/report"
)

// page is a report as its template needs it.
type page struct {
	*Report
	Verdict message.Message
	Marks   []mark
	Bars    []bar
	Matrix  []matrixRow
	// Dense says that the matrix has no room for numbers.
	Dense bool
}

// mark is a value on the rating axis, at a percentage of its length.
type mark struct {
	Rating int
	At     float64
}

// bar is a row with its rating and interval as percentages of the axis.
type bar struct {
	Row
	At, From, Width float64
}

// NamedAfterMaster says that its master's name would add nothing to its own.
func (b bar) NamedAfterMaster() bool {
	return strings.Contains(strings.ToLower(b.Name), strings.ToLower(b.Master))
}

type matrixRow struct {
	Row
	Cells []cell
}

type cell struct {
	// Shade is a class, from "s0" for no points to "s10" for all. It is empty for no matches.
	Shade, Percent, Title string
	// Upset says that the row clearly beats a rival who is rated above it.
	Upset bool
}

// HTML returns the report as one page that needs no other file.
func (r *Report) HTML() ([]byte, error) {
	const mostWithNumbers = 30
	r = r.withoutUpperFolders()
	p := page{Report: r, Verdict: r.verdict(), Dense: len(r.Ahead) > mostWithNumbers}
	p.Marks, p.Bars = r.chart()
	for i := range r.Ahead {
		row := matrixRow{Row: r.Ratings[i]}
		for j := range r.Ahead {
			row.Cells = append(row.Cells, r.cell(i, j))
		}
		p.Matrix = append(p.Matrix, row)
	}
	return report.HTML("league", p)
}

// withoutUpperFolders returns a copy to publish. Only the entrants' own paths are cut out of
// names, where they tell namesakes apart, so that a name such as "AC /DC/ rock" stays as it is.
func (r *Report) withoutUpperFolders() *Report {
	var paths []string
	for _, row := range r.Ratings {
		if short := report.Private(row.File).String(); short != row.File {
			paths = append(paths, row.File, short, filepath.ToSlash(row.File), filepath.ToSlash(short))
		}
	}
	shorten := strings.NewReplacer(paths...).Replace
	public := *r
	public.Ratings, public.Warnings = nil, nil
	for _, row := range r.Ratings {
		row.Name, row.File = shorten(row.Name), shorten(row.File)
		public.Ratings = append(public.Ratings, row)
	}
	for _, warning := range r.Warnings {
		if warning.Key() == wasLeftOut {
			warning = report.Private(warning)
		}
		public.Warnings = append(public.Warnings, warning.Map(shorten))
	}
	return &public
}

// verdict names a leader only if nobody shares its rating. It calls the lead clear only if
// nobody else's interval overlaps the leader's.
func (r *Report) verdict() message.Message {
	const mostNamed = 2
	leader := r.Ratings[0]
	var level, near []string
	for _, row := range r.Ratings[1:] {
		if row.Place == leader.Place {
			level = append(level, row.Name)
		}
		if row.High >= leader.Low {
			near = append(near, row.Name)
		}
	}
	switch {
	case len(level) == 1:
		return twoShareFirst.With(leader.Name, level[0])
	case len(level) > 1:
		return manyShareFirst.With(leader.Name, len(level))
	case len(near) == 1:
		return notClearOfOne.With(leader.Name, near[0])
	case len(near) == mostNamed:
		return notClearOfTwo.With(leader.Name, near[0], near[1])
	case len(near) > mostNamed:
		return notClearOfMany.With(leader.Name, len(near))
	case r.repeatedShare >= manyRepeats:
		return leadsByRepeats.With(leader.Name)
	}
	return clearlyFirst.With(leader.Name, fmt.Sprintf("%.0f", leader.Rating-r.Ratings[1].Rating), r.Ratings[1].Name)
}

func (r *Report) chart() (marks []mark, bars []bar) {
	low, high := math.Inf(1), math.Inf(-1)
	for _, row := range r.Ratings {
		low, high = min(low, row.Low), max(high, row.High)
	}
	const mostSteps = 6
	step := 1.0
	for i := 0; (high-low)/step > mostSteps; i++ {
		step *= [...]float64{2, 2.5, 2}[i%3]
	}
	// The margins leave room for a label at either end.
	margin := max((high-low)/8, 1)
	percent := func(value float64) float64 { return hundredths(100 * (value - low + margin) / (high - low + 2*margin)) }

	for value := math.Ceil(low/step) * step; value <= high; value += step {
		marks = append(marks, mark{int(value), percent(value)})
	}
	for _, row := range r.Ratings {
		bars = append(bars, bar{row, percent(row.Rating), percent(row.Low), hundredths(percent(row.High) - percent(row.Low))})
	}
	return marks, bars
}

func (r *Report) cell(i, j int) cell {
	record := rating.Record{Wins: r.Ahead[i][j], Draws: r.Level[i][j], Losses: r.Ahead[j][i]}
	if record.Played() == 0 {
		return cell{}
	}
	share := record.Points() / float64(record.Played())
	// It takes three standard errors, since among so many cells some would reach two by luck.
	clearly := float64(record.Wins-record.Losses) > 3*math.Sqrt(float64(record.Wins+record.Losses))
	return cell{
		Shade:   fmt.Sprintf("s%.0f", share*10),
		Percent: fmt.Sprintf("%.0f", share*100),
		Title:   fmt.Sprintf("%s × %s: +%d =%d −%d", r.Ratings[i].Name, r.Ratings[j].Name, record.Wins, record.Draws, record.Losses),
		Upset:   clearly && i > j,
	}
}
