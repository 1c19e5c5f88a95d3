package main

import (
	"bufio"
	"fmt"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"github.com/urfave/cli/v2"

	"github.com/gladcode-arena/gladcode/engine/wording"
	"github.com/gladcode-arena/gladcode/sandbox"
	"github.com/gladcode-arena/gladcode/sandbox/text"
	"github.com/gladcode-arena/gladcode/tournament/arena"
)

// mostRepeats keeps a line that comes on every tick from burying the others.
const mostRepeats = 5

// console remembers what one bot printed last.
type console struct {
	last  string
	times int
}

// count returns how many times running a line has come.
func (c *console) count(line string) int {
	if line != c.last {
		*c = console{last: line}
	}
	c.times++
	return c.times
}

// fightAloud plays a fight, and shows prints and traced calls in the order of play.
func fightAloud(c *cli.Context, ring *arena.Arena, fight arena.Fight) (arena.Outcome, error) {
	out := bufio.NewWriter(c.App.Writer)
	if c.Bool("json") {
		out.Reset(c.App.ErrWriter)
	}
	defer out.Flush()
	show := func(tick, seat int, name, line string) {
		when := seconds(tick)
		if tick == 0 {
			when = "setup"
		}
		fmt.Fprintf(out, "%7s  [%d] %s%s\n", when, seat, name, text.Printable(line))
	}

	if !c.Bool("quiet") {
		consoles := make([]console, len(fight.Bots))
		fight.Console = func(tick, seat int, name string, output []byte) {
			for line := range strings.Lines(string(output)) {
				line = strings.TrimSuffix(line, "\n")
				switch times := consoles[seat].count(line); {
				case times < mostRepeats || c.IsSet("trace"):
					show(tick, seat, name, ": "+line)
				case times == mostRepeats:
					show(tick, seat, name, ": "+line+" (further repeats show only in the viewer, or with --trace)")
				}
			}
		}
	}
	if c.IsSet("trace") {
		names, err := ring.Names(fight)
		if err != nil {
			return arena.Outcome{}, err
		}
		fight.Traces = make([]func(*sandbox.Moment), len(names))
		for _, wanted := range c.StringSlice("trace") {
			seats := seatsCalled(wanted, names, fight.Bots)
			if len(seats) == 0 {
				return arena.Outcome{}, badInputf("--trace: nobody is called %q: use %s, or an id from 0", wanted, wording.OneOf(names))
			}
			for _, seat := range seats {
				fight.Traces[seat] = func(m *sandbox.Moment) {
					if m.Kind == sandbox.Called || m.Kind == sandbox.Returned && m.Result() != "" {
						show(m.Tick, seat, names[seat], " > "+m.String())
					}
				}
			}
		}
	}
	return ring.Fight(c.Context, fight)
}

// seatsCalled returns the seats that answer to a name, a file or an id.
func seatsCalled(wanted string, names []string, bots []*arena.Bot) (seats []int) {
	for seat, bot := range bots {
		aliases := []string{names[seat], bot.Name, bot.File, filepath.Base(bot.File), strconv.Itoa(seat)}
		if slices.ContainsFunc(aliases, func(alias string) bool { return strings.EqualFold(alias, wanted) }) {
			seats = append(seats, seat)
		}
	}
	return seats
}
