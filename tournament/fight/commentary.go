package fight

import (
	"fmt"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"github.com/gladcode-arena/gladcode/engine/message"
	"github.com/gladcode-arena/gladcode/sandbox"
	"github.com/gladcode-arena/gladcode/tournament/arena"
)

// mostRepeats keeps a line that comes on every tick from burying the others.
const mostRepeats = 5

// Line is something that a program printed, or an API call that it made.
type Line struct {
	// Tick is 0 during setup.
	Tick, Seat int
	Name, Text string
	IsCall     bool
}

// Commentary says what to tell of a fight, in the order of play.
type Commentary struct {
	// Prints is whether to tell what programs print.
	Prints bool
	// Traced has the names, files or seats of those whose API calls to tell.
	Traced []string
	Tell   func(Line)
}

// Follow has a fight of admitted programs tell its commentary. An error says which of Traced is nobody.
func (c Commentary) Follow(fight *arena.Fight) error {
	if c.Prints {
		fight.Console = c.console(len(fight.Programs))
	}
	fight.Traces = make([]func(*sandbox.Moment), len(fight.Programs))
	for _, wanted := range c.Traced {
		var names []string
		found := false
		for seat, program := range fight.Programs {
			names = append(names, program.Name)
			aliases := []string{program.Name, program.DefaultName, program.File, filepath.Base(program.File), strconv.Itoa(seat)}
			if slices.ContainsFunc(aliases, func(alias string) bool { return strings.EqualFold(alias, wanted) }) {
				fight.Traces[seat], found = c.trace(seat, program), true
			}
		}
		if !found {
			return fmt.Errorf("nobody is called %q: use %w, or an id from 0", wanted, message.OneOf(names))
		}
	}
	return nil
}

func (c Commentary) trace(seat int, program *arena.Program) func(*sandbox.Moment) {
	name := program.Name
	return func(m *sandbox.Moment) {
		if m.Kind == sandbox.Called || m.Kind == sandbox.Returned && m.Result() != "" {
			c.Tell(Line{Tick: m.Tick, Seat: seat, Name: name, Text: program.Word(m), IsCall: true})
		}
		// The call's own note comes by way of the console.
		if note := m.Note(); !note.IsZero() && m.Call.Note == nil {
			c.Tell(Line{Tick: m.Tick, Seat: seat, Name: name, Text: note.String()})
		}
	}
}

func (c Commentary) console(seats int) arena.Console {
	lastLines, repeats := make([]string, seats), make([]int, seats)
	return func(tick, seat int, name string, output []byte) {
		for line := range strings.Lines(string(output)) {
			line = strings.TrimSuffix(line, "\n")
			if line != lastLines[seat] {
				lastLines[seat], repeats[seat] = line, 0
			}
			repeats[seat]++
			switch {
			case repeats[seat] < mostRepeats || len(c.Traced) > 0:
				c.Tell(Line{Tick: tick, Seat: seat, Name: name, Text: line})
			case repeats[seat] == mostRepeats:
				c.Tell(Line{Tick: tick, Seat: seat, Name: name, Text: line + " (further repeats show only in the viewer, or with --trace)"})
			}
		}
	}
}
