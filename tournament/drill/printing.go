package drill

import (
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/gladcode-arena/gladcode/engine/ground"
	"github.com/gladcode-arena/gladcode/engine/message"
	"github.com/gladcode-arena/gladcode/engine/text"
)

// printing compares a program's output with the answers, in order. The first wrong
// number ends the comparison, so that a program cannot pass by printing every number in turn.
type printing struct {
	answers   []answer
	numbers   []float64
	tolerance float64

	// right counts the answers so far. wrong is what was printed in place of the next.
	right int
	wrong string
	// tick is when the latest answer, right or wrong, was printed.
	tick int
}

func (p *printing) settled() bool { return p.right == len(p.answers) || p.wrong != "" }

// printedNumber leaves out the digits of a word, such as the 1 of "x1 = 7".
var printedNumber = text.Pattern(`(?:^|[^\pL\d_])(-?\d+(?:\.\d+)?(?:[eE][-+]?\d+)?)`)

// hear looks for answers in what the program printed in one turn. It skips the lines that are the game's own notes.
func (p *printing) hear(output string, notes []*message.Message, tick int) {
	for line := range strings.Lines(output) {
		if p.settled() {
			return
		}
		if slices.ContainsFunc(notes, func(note *message.Message) bool { return note.String() == strings.TrimSuffix(line, "\n") }) {
			continue
		}
		for found, rest := true, strings.ToLower(line); found && !p.settled(); {
			if rest, found = p.takeAnswer(rest); found {
				p.tick = tick
			}
		}
	}
}

// takeAnswer judges the next answer, if the line has one, and returns what follows it.
func (p *printing) takeAnswer(line string) (rest string, found bool) {
	if words := p.answers[p.right].text; words != "" {
		if _, rest, found = strings.Cut(line, strings.ToLower(words)); found {
			p.right++
		}
		return rest, found
	}
	at := printedNumber().FindStringSubmatchIndex(line)
	if at == nil {
		return "", false
	}
	typed := line[at[2]:at[3]]
	number, _ := strconv.ParseFloat(typed, 64) // one that is too large is infinite, and so wrong
	if math.Abs(number-p.numbers[p.right]) <= p.tolerance+ground.Slack {
		p.right++
	} else {
		const longestShown = 30
		p.wrong = typed[:min(len(typed), longestShown)]
	}
	return line[at[3]:], true
}
