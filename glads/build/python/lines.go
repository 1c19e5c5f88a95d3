package python

import (
	"slices"
	"strings"

	"github.com/gladcode-arena/gladcode/glads/build/tokens"
)

// withLineMarks returns the text to compile for a source, and the source's line for each of its
// lines. A statement over several lines counts as its first.
//
// MicroPython's line numbers only ever go forward through a function's code, and only at statements and
// operations. It tests a loop's condition below the body, leaves a "with" there, and so would blame the
// body's last line, as it would for the bare name in "elif name:". So such a block gets a last line of
// "pass", which makes no code but stands for the line to blame.
func withLineMarks(source string, list []tokens.Token) (marked string, sourceLines []int) {
	type block struct {
		header tokens.Token
		indent string
	}
	var (
		text      strings.Builder
		open      []block
		statement tokens.Token
		// So many bytes and lines of the source are in the text.
		copied, copiedLines int
	)
	mark := func(words string, line int) {
		text.WriteString(words)
		sourceLines = append(sourceLines, line)
	}
	for i, t := range list {
		next := list[min(i+1, len(list)-1)]
		beforeBranch := next.Text == "elif" || next.Text == "except"
		switch {
		case t.Kind == tokens.Indent:
			open = append(open, block{statement, indentation(source, t)})
		case t.Kind == tokens.Dedent:
			closed := open[len(open)-1]
			open = open[:len(open)-1]
			if beforeBranch {
				mark("\n"+closed.indent+"pass", next.Line)
			} else if slices.Contains([]string{"while", "for", "with"}, closed.header.Text) {
				mark("\n"+closed.indent+"pass", closed.header.Line)
			}
		case t.Kind == tokens.Newline:
			last := list[i-1]
			text.WriteString(source[copied:last.End])
			for copied = last.End; copiedLines < last.Line+strings.Count(last.Text, "\n"); copiedLines++ {
				sourceLines = append(sourceLines, statement.Line)
			}
			if beforeBranch && last.Text == ";" { // The block stands on its header's line.
				mark("\\\npass", next.Line)
			} else if beforeBranch {
				mark("\\\n;pass", next.Line)
			}
		case i == 0 || list[i-1].Text == "":
			statement = t
		}
	}
	return text.String() + source[copied:], sourceLines
}

// sourceLine finds a line of a file's compiled text in the tables that a build leaves in memory.
func (m memory) sourceLine(file string, compiled int) int {
	const name, table = tupleItems, tupleItems + 4
	for _, entry := range slices.Backward(m.items(m.word(atSourceLines), mostModules)) {
		if lines := m.word(entry + table); m.str(m.word(entry+name)) == file && uint32(compiled) <= m.word(lines+tupleCount) {
			return int(m.word(lines+tupleItems+4*uint32(compiled-1)) >> 1)
		}
	}
	return compiled
}
