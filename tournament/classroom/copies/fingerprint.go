package copies

import (
	"slices"
	"strconv"
	"strings"

	"github.com/gladcode-arena/gladcode/glads/build/tokens"
	"github.com/gladcode-arena/gladcode/replay"
)

// fingerprint is equal for sources that are the same apart from names, comments and layout.
// It is empty for one without code.
func fingerprint(code []tokens.Token, api map[string]string, ownName string) string {
	if code = withoutLayout(code); len(code) == 0 {
		return ""
	}
	return replay.Hash([]byte(strings.Join(withoutNames(code, api, ownName), "\x00")))
}

// withoutLayout drops what a formatter may add or remove, and Python's docstrings.
func withoutLayout(code []tokens.Token) (kept []tokens.Token) {
	edgeOfLine := []tokens.Kind{tokens.Newline, tokens.Indent, tokens.Dedent}
	for i, token := range code {
		before, after := tokens.Token{Kind: tokens.Newline}, tokens.Token{Kind: tokens.Newline}
		if i > 0 {
			before = code[i-1]
		}
		if i+1 < len(code) {
			after = code[i+1]
		}
		switch {
		case token.Kind == tokens.Newline, token.Text == ";":
		case token.Text == "," && isCloser(after):
		case token.Kind == tokens.String && slices.Contains(edgeOfLine, before.Kind) && after.Kind == tokens.Newline:
		default:
			kept = append(kept, token)
		}
	}
	return kept
}

func isOpener(t tokens.Token) bool {
	return t.Kind == tokens.Indent || t.Text == "{" || t.Text == "(" || t.Text == "["
}

func isCloser(t tokens.Token) bool {
	return t.Kind == tokens.Dedent || t.Text == "}" || t.Text == ")" || t.Text == "]"
}

// withoutNames words each token, with numbers in place of the names that the author chose.
// Names that occur outside all brackets are numbered through the whole program, and the
// others afresh in each function, so that renaming a variable in just one changes nothing.
func withoutNames(code []tokens.Token, api map[string]string, ownName string) []string {
	depths, globals := make([]int, len(code)), map[string]string{}
	depth := 0
	for i, token := range code {
		if isOpener(token) {
			depth++
		} else if isCloser(token) {
			depth--
		} else if depth == 0 && token.Kind == tokens.Name && globals[token.Text] == "" {
			globals[token.Text] = "global " + strconv.Itoa(len(globals))
		}
		depths[i] = depth
	}

	words, locals := make([]string, len(code)), map[string]string{}
	for i, token := range code {
		isCalled := i+1 < len(code) && code[i+1].Text == "("
		switch {
		case token.Kind == tokens.String && (i >= 2 && api[code[i-2].Text] == "setName" || strings.Trim(token.Text, "\"'`") == ownName):
			words[i] = "its name"
		case token.Kind == tokens.String:
			words[i] = "string " + strings.Trim(token.Text, "\"'`")
		case token.Kind != tokens.Name:
			words[i] = strconv.Itoa(int(token.Kind)) + token.Text
		case api[token.Text] != "":
			words[i] = api[token.Text]
		case globals[token.Text] != "":
			words[i] = globals[token.Text]
		case isCalled && mathName(token.Text) != "":
			words[i] = token.Text
		default:
			if locals[token.Text] == "" {
				locals[token.Text] = "local " + strconv.Itoa(len(locals))
			}
			words[i] = locals[token.Text]
		}
		if depths[i] == 0 && (token.Text == "}" || token.Kind == tokens.Dedent) {
			clear(locals)
		}
	}
	return words
}

// mathFunctions are the names from libraries that a program's tactics may hang on.
var mathFunctions = strings.Fields("abs fabs acos asin atan atan2 ceil cos floor hypot max fmax min fmin pow round sin sqrt tan")

// mathName returns the one of mathFunctions that a name spells, such as sin for sinf, or else "".
func mathName(name string) string {
	if name = strings.TrimSuffix(strings.ToLower(name), "f"); slices.Contains(mathFunctions, name) {
		return name
	}
	return ""
}
