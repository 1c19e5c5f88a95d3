package python

import (
	"cmp"
	"fmt"
	"path"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/agnivade/levenshtein"

	"github.com/gladcode-arena/gladcode/engine"
	"github.com/gladcode-arena/gladcode/engine/diagnostic"
	"github.com/gladcode-arena/gladcode/engine/games"
	"github.com/gladcode-arena/gladcode/engine/wording"
	"github.com/gladcode-arena/gladcode/glads/sdk"
	"github.com/gladcode-arena/gladcode/glads/tokens"
	"github.com/gladcode-arena/gladcode/sandbox/text"
)

// advice is a message and its mend, which share their arguments.
type advice struct{ message, mend string }

var (
	adviceTooMuch   = advice{"the program is over the limit of %d files or %d KiB", "make it smaller"}
	adviceTooLarge  = advice{"the program is too large or too deeply nested for Python to compile", "make it smaller"}
	adviceOwnLoop   = advice{"the program calls loop() before the round begins", "delete this while: the game calls loop() for you"}
	adviceNoEntry   = advice{"the program has no %s()", "add \"def %s():\" at the start of a line"}
	adviceUndefined = advice{"%s is not defined", ""}
)

const (
	mendNearest   = "did you mean %s?"
	mendOtherGame = "it belongs to the game %s, which --game chooses"
	mendColon     = "end the line with a colon"
	mendUnclosed  = "close the bracket that opens here"
	mendOpenText  = "close the quotes that open here"
	mendIndent    = "indent the lines of a block alike, and further than the line that opens it"
	mendQuotes    = "use straight quotes, ' or \""
	mendCompare   = "compare with ==, since = assigns"
	mendElif      = "write elif for else if"
	mendLogic     = "write and, or and not for &&, || and !"
	mendStep      = "write += 1 for ++"
	mendPrint     = "put what to print in brackets"
	mendUnpack    = "this Python cannot unpack into a list, tuple or dict: join them with + or |"
	mendMatch     = "this Python has no match statement: use if and elif"
)

// Advice lists the formats of the package's messages and mends, for translators.
func Advice() (formats []string) {
	for _, a := range []advice{adviceTooMuch, adviceTooLarge, adviceOwnLoop, adviceNoEntry, adviceUndefined} {
		formats = append(formats, a.message, a.mend)
	}
	for _, slip := range slips {
		formats = append(formats, slip.mend)
	}
	formats = append(formats, mendNearest, mendOtherGame, mendUnclosed, mendOpenText, mendIndent)
	return slices.DeleteFunc(formats, func(format string) bool { return format == "" })
}

func fault(file string, line int, a advice, args ...any) diagnostic.Diagnostic {
	d := diagnostic.New(fmt.Sprintf(a.message, args...), fmt.Sprintf(a.mend, args[:strings.Count(a.mend, "%")]...))
	d.File, d.Line = file, line
	return d
}

func (p *program) path(m *module) string { return path.Join(p.folder, m.file) }

// check finds what is sure to fail once the program runs.
func (p *program) check() (findings diagnostic.List) {
	entries := []string{"loop", "setup"}
	if p.api.SetupOptional {
		entries = entries[:1]
	}
	for _, entry := range entries {
		mentions := func(m *module) bool {
			return slices.ContainsFunc(m.tokens, func(t tokens.Token) bool { return t.Text == entry })
		}
		if !slices.ContainsFunc(p.modules, mentions) {
			findings = append(findings, fault(p.path(p.main()), 0, adviceNoEntry, entry))
		}
	}
	var statement tokens.Token
	for line := range lines(p.main().tokens) {
		if line[0].Column == 1 {
			statement = line[0]
		} else if statement.Text == "while" && len(line) == 3 && line[0].Text == "loop" && line[1].Text == "(" {
			findings = append(findings, fault(p.path(p.main()), statement.Line, adviceOwnLoop))
		}
	}
	for _, m := range p.modules {
		for _, t := range m.undefinedCalls() {
			if p.hints[t.Text] != "" {
				d := fault(p.path(m), t.Line, adviceUndefined, t.Text)
				d.Severity, d.Column, d.Mend = diagnostic.Warning, t.Column, p.hints[t.Text]
				findings = append(findings, d)
			}
		}
	}
	return findings
}

// undefinedCalls returns the first use of each name that a module only ever calls, and so never defines.
func (m *module) undefinedCalls() (calls []tokens.Token) {
	settled := map[string]bool{}
	for i, t := range m.tokens[:max(len(m.tokens)-1, 0)] {
		before, after := m.tokens[max(i-1, 0)].Text, m.tokens[i+1].Text
		switch {
		case t.Text == "import" && after == "*" && before != apiModule:
			return nil // It may define anything.
		case t.Kind != tokens.Name, before == ".":
		case after == "(" && before != "def" && before != "class":
			calls = append(calls, t)
		default:
			settled[t.Text] = true
		}
	}
	return slices.DeleteFunc(calls, func(t tokens.Token) bool {
		known := settled[t.Text]
		settled[t.Text] = true
		return known
	})
}

// builtins has those of Python's own names that lie close to an API's.
var builtins = strings.Fields("getattr setattr hasattr delattr hash help next set sorted bool range round")

// findHints says, for the program's names that might be slips, what to write if one proves undefined.
func (p *program) findHints() map[string]string {
	const mostNames = 2000
	known := []string{"True", "False", "None"}
	for _, f := range sdk.Offered(p.api) {
		known = append(known, f.Name)
	}
	for _, c := range p.api.Constants {
		known = append(known, c.Name)
	}
	hints, seen := map[string]string{}, map[string]bool{}
	for _, m := range p.modules {
		for _, t := range m.tokens {
			if t.Kind != tokens.Name || seen[t.Text] || len(seen) == mostNames {
				continue
			}
			seen[t.Text] = true
			if slices.Contains(known, t.Text) || slices.Contains(builtins, t.Text) {
				continue
			}
			if hint := hintFor(p.api, t.Text, known); hint != "" {
				hints[t.Text] = hint
			}
		}
	}
	return hints
}

func hintFor(api *engine.API, name string, known []string) string {
	for _, refusal := range api.Refused {
		if name == refusal.Name || name == refusal.Alias {
			return refusal.Why
		}
	}
	if f := api.Find(name); f != nil { // by an alias, which only C has
		return fmt.Sprintf(mendNearest, f.Name)
	}
	nearest := wording.Nearest(name, known)
	const lettersPerEdit, longest = 3, 60
	var near, elsewhere string
	if len(name) < longest && levenshtein.ComputeDistance(strings.ToLower(name), strings.ToLower(nearest)) <= len(name)/lettersPerEdit {
		near = fmt.Sprintf(mendNearest, nearest)
	}
	for _, game := range games.All {
		if game.API.Find(name) != nil && game.Noun == nounOf(api) {
			elsewhere = fmt.Sprintf(mendOtherGame, game.Name)
		}
	}
	return cmp.Or(elsewhere, near)
}

func nounOf(api *engine.API) string {
	for _, game := range games.All {
		if game.API == api {
			return game.Noun
		}
	}
	return ""
}

// place is one line of a traceback.
var place = regexp.MustCompile(`(?m)^  File "(.*)", line (\d+)(?:, in (.*))?$`)

// slips are the usual causes of a syntax error, by what a line's tokens look like with a space after each.
var slips = []struct {
	pattern *regexp.Regexp
	mend    string
}{
	{regexp.MustCompile(`[“”‘’]`), mendQuotes},
	{regexp.MustCompile(`^else if `), mendElif},
	{regexp.MustCompile(`& & |\| \| | ! `), mendLogic},
	{regexp.MustCompile(`\+ \+ $`), mendStep},
	{regexp.MustCompile(`^print [^(]`), mendPrint},
	{regexp.MustCompile(`^match .* : $`), mendMatch},
	{regexp.MustCompile(`^(if|elif|while) ([^(]|\( \) |\( [^=]* \) )*(\( [^(]*)? = `), mendCompare},
	{regexp.MustCompile(`^(if|elif|else|while|for|def|class|try|except|finally|with) [^:]*$`), mendColon},
	{regexp.MustCompile(`([\[{]|= \() ([^(]* , )?\*\*? `), mendUnpack},
}

// syntaxError words the traceback of a source that did not compile.
func (p *program) syntaxError(traceback string) diagnostic.Diagnostic {
	m, line := p.main(), 0
	if found := place.FindStringSubmatch(traceback); found != nil {
		line, _ = strconv.Atoi(found[2]) // It matched as digits.
		if i := slices.IndexFunc(p.modules, func(m *module) bool { return m.file == found[1] }); i >= 0 {
			m = p.modules[i]
		}
	}
	traceback = strings.TrimSpace(traceback)
	d := diagnostic.New(text.Printable(traceback[strings.LastIndexByte(traceback, '\n')+1:]), "")
	if strings.HasPrefix(d.Message, "IndentationError") {
		d.Mend = mendIndent
	} else {
		line, d.Mend = m.slipAt(line)
	}
	d.File, d.Line = p.path(m), line
	if sourceLines := strings.Split(m.text, "\n"); line > 0 && line <= len(sourceLines) {
		const longest = 200
		shown := strings.TrimSpace(sourceLines[line-1])
		d.Detail = text.Printable(shown[:min(len(shown), longest)])
	}
	return d
}

// slipAt looks for the cause of a syntax error that the parser met on a line, and returns the line to blame.
func (m *module) slipAt(line int) (int, string) {
	var statement, previous []tokens.Token
	for next := range lines(m.tokens) {
		if next[0].Line > line {
			break
		}
		statement, previous = next, statement
	}
	if statement == nil {
		return line, ""
	}
	var spelt strings.Builder
	var open []tokens.Token
	for _, t := range statement {
		switch {
		case t.Kind == tokens.String && isOpenText(t.Text):
			return t.Line, mendOpenText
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
		return open[0].Line, mendUnclosed
	}
	for _, slip := range slips {
		if slip.pattern.MatchString(spelt.String()) {
			return line, slip.mend
		}
	}
	if last := len(previous) - 1; last >= 0 && previous[last].Text == ":" && statement[0].Column <= previous[0].Column {
		return line, mendIndent
	}
	return line, ""
}

func isOpenText(literal string) bool {
	quoted := literal[strings.IndexAny(literal, `'"`):]
	return len(quoted) < 2 || quoted[len(quoted)-1] != quoted[0]
}
