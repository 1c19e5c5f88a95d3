package main

import (
	"encoding/json"
	"fmt"
	"io"
	"os"
	"strings"
	"time"

	"github.com/rivo/uniseg"
	"github.com/schollz/progressbar/v3"
	"github.com/urfave/cli/v2"
	"golang.org/x/term"

	"github.com/gladcode-arena/gladcode/engine"
	"github.com/gladcode-arena/gladcode/engine/text"
)

// say prints a line of results. Users' text in it cannot steer the terminal.
func say(c *cli.Context, format string, args ...any) {
	fmt.Fprintln(c.App.Writer, text.Printable(fmt.Sprintf(format, args...)))
}

// note is say for stderr: a line that is no part of the results.
func note(c *cli.Context, format string, args ...any) {
	fmt.Fprintln(c.App.ErrWriter, text.Printable(fmt.Sprintf(format, args...)))
}

// noteEach notes each of some lines, such as what was assumed of programs.
func noteEach[Line any](c *cli.Context, lines []Line) {
	for _, line := range lines {
		note(c, "%v", line)
	}
}

// sayEach is noteEach for results.
func sayEach[Line any](c *cli.Context, lines []Line) {
	for _, line := range lines {
		say(c, "%v", line)
	}
}

func printJSON(c *cli.Context, value any) error {
	encoder := json.NewEncoder(c.App.Writer)
	encoder.SetIndent("", "  ")
	return encoder.Encode(value)
}

// seconds words a count of ticks as game time.
func seconds(ticks int) string { return engine.Time(ticks) + " s" }

// printTable prints rows in columns. Align has an 'l' or an 'r' for each column.
// Widths are those on the screen, which text/tabwriter does not know.
func printTable(out io.Writer, align string, rows [][]string) {
	widths := make([]int, len(align))
	for _, row := range rows {
		for i, cell := range row {
			row[i] = strings.ReplaceAll(text.Printable(cell), "\n", " ")
			widths[i] = max(widths[i], uniseg.StringWidth(row[i]))
		}
	}
	var table strings.Builder
	for _, row := range rows {
		line := ""
		for i, cell := range row {
			padding := strings.Repeat(" ", widths[i]-uniseg.StringWidth(cell))
			if align[i] == 'r' {
				line += "  " + padding + cell
			} else {
				line += "  " + cell + padding
			}
		}
		table.WriteString(strings.TrimRight(line, " ") + "\n")
	}
	fmt.Fprint(out, table.String())
}

// progress is a bar on stderr. It shows only on a terminal, and never with --quiet.
type progress struct{ bar *progressbar.ProgressBar }

// newProgress returns a bar for total steps. A total of -1 is unknown.
func newProgress(c *cli.Context, what string, total int) progress {
	if c.Bool("quiet") || !isTerminal(os.Stderr) {
		return progress{}
	}
	return progress{progressbar.NewOptions(total,
		progressbar.OptionSetWriter(os.Stderr),
		progressbar.OptionSetDescription(what),
		progressbar.OptionShowCount(),
		progressbar.OptionThrottle(100*time.Millisecond),
		progressbar.OptionClearOnFinish(),
	)}
}

// set moves the bar. A bar that cannot be drawn is no reason to stop.
func (p progress) set(done int) {
	if p.bar != nil {
		_ = p.bar.Set(done)
	}
}

// setOf is set for a bar whose total was not known at first.
func (p progress) setOf(done, total int) {
	if p.bar != nil {
		p.bar.ChangeMax(total)
	}
	p.set(done)
}

// clear takes the bar off the screen until the next set.
func (p progress) clear() {
	if p.bar != nil {
		_ = p.bar.Clear()
	}
}

func isTerminal(file *os.File) bool { return term.IsTerminal(int(file.Fd())) }

// examples formats the end of a command's description.
func examples(lines ...string) string { return "\n\nExamples:\n   " + strings.Join(lines, "\n   ") }

func sayWarnings(c *cli.Context, warnings []string) {
	if len(warnings) > 0 {
		say(c, "\n%s", strings.Join(warnings, "\n"))
	}
}

// noteWarnings is sayWarnings for when stdout goes to a program.
func noteWarnings(c *cli.Context, warnings []string) {
	if len(warnings) > 0 && !c.Bool("quiet") {
		note(c, "%s", strings.Join(warnings, "\n"))
	}
}

func inEnglish[Item fmt.Stringer](items []Item) (lines []string) {
	for _, item := range items {
		lines = append(lines, item.String())
	}
	return lines
}
