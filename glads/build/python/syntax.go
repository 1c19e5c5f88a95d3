package python

import (
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/gladcode-arena/gladcode/engine/diagnostic"
	"github.com/gladcode-arena/gladcode/engine/message"
	"github.com/gladcode-arena/gladcode/engine/text"
	"github.com/gladcode-arena/gladcode/glads/build/advice"
	"github.com/gladcode-arena/gladcode/glads/build/tokens"
)

// place is one line of a traceback.
var place = text.Pattern(`(?m)^  File "(.*)", line (\d+)(?:, in (.*))?$`)

// slips are the usual causes of a syntax error, by what a line's tokens look like with a space after each.
var slips = []struct {
	pattern func() *regexp.Regexp
	mend    *message.Key
}{
	{text.Pattern(`^else if `), mendElif},
	{text.Pattern(`^(If|IF|Elif|ELIF|Else|ELSE|While|WHILE|For|FOR|Def|DEF|Global|Return) [^=.]`), mendSmall},
	{text.Pattern(`^else [^:].* : $`), mendElseTest},
	{text.Pattern(`& & |\| \| | ! `), mendLogic},
	{text.Pattern(`\+ \+ $`), mendStep},
	{text.Pattern(`^print [^(]`), mendPrint},
	{text.Pattern(`^match .* : $`), mendMatch},
	{text.Pattern(`^(if|elif|while) ([^(]|\( \) |\( [^=]* \) )*(\( [^(]*)? = `), mendCompare},
	{text.Pattern(`^(if|elif|else|while|for|def|class|try|except|finally|with) [^:]*$`), mendColon},
	{text.Pattern(`([\[{]|= \() ([^(]* , )?\*\*? `), mendUnpack},
	{text.Pattern(`^[\pL_]\S* \( [^=]*\) = [^=]`), mendSides},
}

// misread finds the first of what comes with pasted code and is not Python. MicroPython takes any
// character past ASCII for a letter, and a tab for eight spaces however wide the editor shows it.
func (p *program) misread() diagnostic.List {
	for _, m := range p.modules {
		if m.file == libraryFile {
			continue
		}
		// As in CPython, the blocks must be the same if a tab is one space wide.
		indents := []int{0}
		for i, t := range m.tokens {
			var d diagnostic.Diagnostic
			switch indent := t.Column - 1; {
			case t.Kind == tokens.Symbol && strings.HasPrefix(m.text[t.Offset:], "```"):
				d = diagnostic.New(fence, mendFence)
			case t.Kind == tokens.Symbol && strings.Contains("“”„‘’´", t.Text):
				d = advice.CurlyQuote.Say(t.Text)
			case t.Kind == tokens.Symbol && strings.Contains("‐‑‒–—−", t.Text):
				d = diagnostic.New(longDash.With(t.Text), mendDash)
			case t.Kind == tokens.Indent:
				indents = append(indents, max(indent, indents[len(indents)-1]+1))
			case t.Kind == tokens.Dedent:
				indents = indents[:len(indents)-1]
			case t.Kind != tokens.Newline && (i == 0 || m.tokens[i-1].Text == "") && indent != indents[len(indents)-1]:
				d = diagnostic.New(mixedIndent, mendMixed)
			}
			if !d.Message.IsZero() {
				return diagnostic.List{d.At(p.path(m), t.Line, t.Column)}
			}
		}
	}
	return nil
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
	if statement, previous := m.statementAt(line); d.Mend.Key() == mendIndent && previous != nil {
		a, b := indentation(m.text, statement[0]), indentation(m.text, previous[0])
		if !strings.HasPrefix(a, b) && !strings.HasPrefix(b, a) {
			d.Message, d.Mend = mixedIndent.With(), mendMixed.With()
		}
	}
	return d.At(p.path(m), line, 0)
}

// statementAt returns the last statement that has begun by a line, and the one before it. Either may be nil.
func (m *module) statementAt(line int) (statement, previous []tokens.Token) {
	for next := range lines(m.tokens) {
		if next[0].Line > line {
			break
		}
		statement, previous = next, statement
	}
	return statement, previous
}

// indentation returns the spaces and tabs that start a token's line.
func indentation(source string, t tokens.Token) string {
	line := source[t.Offset-t.Column+1:]
	return line[:len(line)-len(strings.TrimLeft(line, " \t"))]
}

// slipAt looks for the cause of a syntax error that the parser met on a line, and returns the line to blame.
func (m *module) slipAt(line int) (int, message.Message) {
	statement, previous := m.statementAt(line)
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
	return line, missingBetween(statement)
}

// missingBetween says what to write if two names or numbers stand side by side.
func missingBetween(statement []tokens.Token) message.Message {
	isValue := func(t tokens.Token) bool {
		return t.Kind == tokens.Number || t.Kind == tokens.Name && !slices.Contains(keywords, t.Text)
	}
	for i, t := range statement {
		switch {
		case t.Kind == tokens.Number && numberThenName().MatchString(t.Text):
			return mendBetween.With()
		case i == 0 || !isValue(t) || !isValue(statement[i-1]):
		case i > 1 || statement[0].Kind == tokens.Number:
			return mendBetween.With()
		case lastAssignment(statement) > 0:
			return mendOneWord.With()
		default:
			return mendBrackets.With()
		}
	}
	return message.Message{}
}

// numberThenName matches 2x, but not 0x2, 2e3 or 2j.
var numberThenName = text.Pattern(`^[1-9][\d.]*([a-df-ik-zA-DF-IK-Z]|\pL\pL)`)

func isOpenText(literal string) bool {
	quoted := literal[strings.IndexAny(literal, `'"`):]
	return len(quoted) < 2 || quoted[len(quoted)-1] != quoted[0]
}
