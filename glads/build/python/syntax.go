package python

import (
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/gladcode-arena/gladcode/engine/diagnostic"
	"github.com/gladcode-arena/gladcode/engine/message"
	"github.com/gladcode-arena/gladcode/engine/text"
	"github.com/gladcode-arena/gladcode/glads/build/tokens"
)

// place is one line of a traceback.
var place = text.Pattern(`(?m)^  File "(.*)", line (\d+)(?:, in (.*))?$`)

// slips are the usual causes of a syntax error, by what a line's tokens look like with a space after each.
var slips = []struct {
	pattern func() *regexp.Regexp
	mend    *message.Key
}{
	{text.Pattern(`[“”‘’]`), mendQuotes},
	{text.Pattern(`^else if `), mendElif},
	{text.Pattern(`& & |\| \| | ! `), mendLogic},
	{text.Pattern(`\+ \+ $`), mendStep},
	{text.Pattern(`^print [^(]`), mendPrint},
	{text.Pattern(`^match .* : $`), mendMatch},
	{text.Pattern(`^(if|elif|while) ([^(]|\( \) |\( [^=]* \) )*(\( [^(]*)? = `), mendCompare},
	{text.Pattern(`^(if|elif|else|while|for|def|class|try|except|finally|with) [^:]*$`), mendColon},
	{text.Pattern(`([\[{]|= \() ([^(]* , )?\*\*? `), mendUnpack},
}

// syntaxError words the traceback of a source that did not compile.
func (p *program) syntaxError(traceback string) diagnostic.Diagnostic {
	m, line := p.main(), 0
	if found := place().FindStringSubmatch(traceback); found != nil {
		line, _ = strconv.Atoi(found[2]) // It matched as digits.
		if i := slices.IndexFunc(p.modules, func(m *module) bool { return m.file == found[1] }); i >= 0 {
			m = p.modules[i]
		}
	}
	traceback = strings.TrimSpace(traceback)
	d := diagnostic.New(text.Printable(traceback[strings.LastIndexByte(traceback, '\n')+1:]), "")
	if strings.HasPrefix(d.Message.String(), "IndentationError") {
		d.Mend = message.Of(mendIndent)
	} else {
		line, d.Mend = m.slipAt(line)
	}
	d.File, d.Line = p.path(m), line
	return d
}

// slipAt looks for the cause of a syntax error that the parser met on a line, and returns the line to blame.
func (m *module) slipAt(line int) (int, message.Message) {
	var statement, previous []tokens.Token
	for next := range lines(m.tokens) {
		if next[0].Line > line {
			break
		}
		statement, previous = next, statement
	}
	if statement == nil {
		return line, message.Message{}
	}
	var spelt strings.Builder
	var open []tokens.Token
	for _, t := range statement {
		switch {
		case t.Kind == tokens.String && isOpenText(t.Text):
			return t.Line, mendOpenText.With()
		case t.Kind == tokens.String:
			t.Text = `""`
		case strings.Contains("([{", t.Text):
			open = append(open, t)
		case strings.Contains(")]}", t.Text) && len(open) > 0:
			open = open[:len(open)-1]
		}
		spelt.WriteString(t.Text + " ")
	}
	if len(open) > 0 {
		return open[0].Line, mendUnclosed.With()
	}
	for _, slip := range slips {
		if slip.pattern().MatchString(spelt.String()) {
			return line, slip.mend.With()
		}
	}
	if last := len(previous) - 1; last >= 0 && previous[last].Text == ":" && statement[0].Column <= previous[0].Column {
		return line, mendIndent.With()
	}
	return line, message.Message{}
}

func isOpenText(literal string) bool {
	quoted := literal[strings.IndexAny(literal, `'"`):]
	return len(quoted) < 2 || quoted[len(quoted)-1] != quoted[0]
}
