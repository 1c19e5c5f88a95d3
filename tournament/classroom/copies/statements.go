package copies

import (
	"slices"
	"strings"

	"github.com/gladcode-arena/gladcode/glads/build/tokens"
	"github.com/gladcode-arena/gladcode/glads/sdk"
)

// statement is a simple statement, or the head of a compound one, such as "if (x > 1)".
type statement struct {
	code []tokens.Token
	// depth counts the blocks around it.
	depth int
	// function names the outermost function or macro that it is in, if any.
	function string
}

// splitter cuts code into statements. It needs no valid program, and no grammar beyond brackets.
type splitter struct {
	language *sdk.Language
	done     []statement
	// open is the statement so far, and assigns says that it has an = outside brackets.
	open            []tokens.Token
	assigns         bool
	brackets, depth int
	// oneLiners counts the blocks of Python that end with this line.
	oneLiners int
	function  string
	// functionDepth is that of the function's head.
	functionDepth int
}

func split(code []tokens.Token, language *sdk.Language) []statement {
	s := splitter{language: language}
	for i := 0; i < len(code); i++ {
		if code[i].InDirective {
			start := i
			for i+1 < len(code) && code[i].Kind != tokens.Newline {
				i++
			}
			s.directive(code[start:i])
			continue
		}
		// AssemblyScript may leave out its semicolons.
		if language == sdk.AssemblyScript && s.brackets == 0 && i > 0 && code[i].Line > code[i-1].Line {
			s.end()
		}
		s.take(code[i], i+1 < len(code) && code[i+1].Kind != tokens.Newline)
	}
	s.end()
	return s.done
}

// directive keeps "#define NAME …" as if it were "NAME = …".
func (s *splitter) directive(line []tokens.Token) {
	if len(line) > 3 && line[1].Text == "define" {
		code := slices.Concat(line[2:3], []tokens.Token{{Kind: tokens.Symbol, Text: "=", Line: line[2].Line}}, line[3:])
		s.done = append(s.done, statement{code: code})
	}
}

func (s *splitter) take(token tokens.Token, lineGoesOn bool) {
	isPython, isOutside := s.language == sdk.Python, s.brackets == 0
	switch word := token.Text; {
	case token.Kind == tokens.Newline:
		s.end()
		s.leave(s.oneLiners)
		s.oneLiners = 0
	case token.Kind == tokens.Indent:
		s.depth++
	case token.Kind == tokens.Dedent, word == "}" && isOutside:
		s.end()
		s.leave(1)
	case word == "{" && isOutside && !isPython && (!s.assigns || s.language != sdk.C):
		s.endHead()
		s.depth++
	case word == ":" && isOutside && isPython && (len(s.open) == 0 || s.open[0].Kind == tokens.Keyword):
		if s.endHead(); lineGoesOn {
			s.depth, s.oneLiners = s.depth+1, s.oneLiners+1
		}
	case isOutside && (word == ";" || word == "else" && len(s.open) == 0 || word == "," && s.language == sdk.C || word == ":" && s.startsWith("case", "default")):
		s.end()
	default:
		s.open = append(s.open, token)
		s.assigns = s.assigns || isOutside && word == "="
		if isOpener(token) {
			s.brackets++
		} else if isCloser(token) {
			s.brackets = max(s.brackets-1, 0)
		}
		if word == ")" && s.brackets == 0 && (s.language == sdk.C || s.language == sdk.AssemblyScript) && s.startsWith("if", "while", "for") {
			s.end()
		}
	}
}

func (s *splitter) startsWith(words ...string) bool {
	return len(s.open) > 0 && slices.Contains(words, s.open[0].Text)
}

// end drops what only declares at C's top level, such as a prototype, which would count as a use.
func (s *splitter) end() {
	if len(s.open) > 0 && (s.language != sdk.C || s.depth > 0 || s.assigns) {
		s.done = append(s.done, statement{s.open, s.depth, s.function})
	}
	s.open, s.assigns = nil, false
}

// endHead ends the statement that opens a block. A function's head only gives its name.
func (s *splitter) endHead() {
	bracket := slices.IndexFunc(s.open, func(t tokens.Token) bool { return t.Text == "(" })
	defines := s.language == sdk.C && s.depth == 0 || slices.ContainsFunc(s.open, func(t tokens.Token) bool {
		return t.Kind == tokens.Keyword && slices.Contains([]string{"def", "func", "fn", "function"}, t.Text)
	})
	if defines && bracket > 0 {
		if s.function == "" {
			s.function, s.functionDepth = s.open[bracket-1].Text, s.depth
		}
		s.open = nil
	}
	s.end()
}

func (s *splitter) leave(blocks int) {
	if s.depth = max(s.depth-blocks, 0); blocks > 0 && s.depth <= s.functionDepth {
		s.function = ""
	}
}

var (
	assignments = strings.Fields("= += -= *= /= %= |= &= ^= //= := ++ --")
	// types has the keywords that may stand before a variable as it is declared.
	types = strings.Fields("auto char const double float int long register short signed static struct unsigned void volatile let mut var")
)

// bare returns a statement's code without the type that it may start with.
func (s statement) bare() []tokens.Token {
	code := s.code
	for len(code) > 1 && (slices.Contains(types, code[0].Text) || code[0].Kind == tokens.Name && code[1].Kind == tokens.Name) {
		code = code[1:]
	}
	return code
}

// target returns the variable that the statement changes, or "".
func (s statement) target() string {
	code := s.bare()
	if code[0].Kind != tokens.Name {
		return ""
	}
	brackets := 0
	for _, token := range code {
		switch {
		case isOpener(token):
			brackets++
		case isCloser(token):
			brackets--
		case brackets == 0 && token.Text == ",":
			return ""
		case brackets == 0 && slices.Contains(assignments, token.Text):
			return code[0].Text
		}
	}
	return ""
}
