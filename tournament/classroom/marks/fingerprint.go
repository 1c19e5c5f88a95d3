package marks

import (
	"io/fs"
	"path"
	"slices"
	"strconv"
	"strings"

	"github.com/gladcode-arena/gladcode/engine"
	"github.com/gladcode-arena/gladcode/engine/text"
	"github.com/gladcode-arena/gladcode/glads/build/tokens"
	"github.com/gladcode-arena/gladcode/replay"
	"github.com/gladcode-arena/gladcode/tournament/arena"
)

// Fingerprints returns hashes of a program, valid or not. Two programs share one if
// their modules are the same, or their sources are apart from names, comments and layout.
func Fingerprints(program *arena.Program) (hashes []string) {
	if program.Hash != "" {
		hashes = append(hashes, program.Hash)
	}
	if program.Language == nil {
		return hashes
	}
	code := withoutLayout(readTokens(program.Files, program.Main, map[string]bool{}))
	if len(code) > 0 {
		hashes = append(hashes, replay.Hash([]byte(strings.Join(withoutNames(code, program), "\x00"))))
	}
	return hashes
}

// readTokens returns a source's tokens, with those of the team's own headers in
// place of the lines that include them. Other includes are dropped.
func readTokens(files fs.FS, name string, read map[string]bool) (code []tokens.Token) {
	const largestBytes = 4 << 20
	if info, err := fs.Stat(files, name); err != nil || !info.Mode().IsRegular() || info.Size() > largestBytes || read[name] {
		return nil
	}
	read[name] = true
	source, _ := fs.ReadFile(files, name) // the build has told of a file that cannot be read
	all := tokens.Of(name, text.Decode(source))
	for i := 0; i < len(all); i++ {
		if i+2 >= len(all) || all[i].Text != "#" || all[i+1].Text != "include" {
			code = append(code, all[i])
			continue
		}
		i += 2
		if header := strings.Trim(all[i].Text, `"`); path.Ext(header) == ".h" {
			code = append(code, readTokens(files, path.Join(path.Dir(name), header), read)...)
		}
	}
	return code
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
func withoutNames(code []tokens.Token, program *arena.Program) []string {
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

	words, api, locals := make([]string, len(code)), apiNames(program), map[string]string{}
	for i, token := range code {
		isCalled := i+1 < len(code) && code[i+1].Text == "("
		switch {
		case token.Kind == tokens.String && (i >= 2 && api[code[i-2].Text] == "setName" || strings.Trim(token.Text, "\"'`") == program.Name):
			words[i] = "its name"
		case token.Kind == tokens.String:
			words[i] = "string " + strings.Trim(token.Text, "\"'`")
		case token.Kind != tokens.Name:
			words[i] = strconv.Itoa(int(token.Kind)) + token.Text
		case api[token.Text] != "":
			words[i] = api[token.Text]
		case globals[token.Text] != "":
			words[i] = globals[token.Text]
		case isCalled && slices.Contains(mathFunctions, strings.TrimSuffix(strings.ToLower(token.Text), "f")):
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

// apiNames maps the API's names, as the program's language spells them, to the API's own.
func apiNames(program *arena.Program) map[string]string {
	api := program.Game.API
	byFolded := map[string]string{}
	for _, constant := range api.Constants {
		byFolded[engine.Fold(constant.Name)] = constant.Name
	}
	for _, f := range api.Funcs {
		for _, name := range append([]string{f.Name}, f.Aliases...) {
			byFolded[engine.Fold(name)] = f.Name
		}
	}
	names := map[string]string{}
	for _, token := range tokens.Of(program.Main, program.Language.SDK(api)) {
		if name := byFolded[engine.Fold(token.Text)]; name != "" && token.Kind == tokens.Name {
			names[token.Text] = name
		}
	}
	return names
}
