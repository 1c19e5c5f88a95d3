package python

import (
	"embed"
	"maps"
	"path"
	"slices"
	"strings"

	"github.com/gladcode-arena/gladcode/engine"
	"github.com/gladcode-arena/gladcode/engine/message"
	"github.com/gladcode-arena/gladcode/engine/text"
	"github.com/gladcode-arena/gladcode/glads/build/tokens"
)

//go:embed _lib/prelude.py
var preludeSource string

// library has what students reach for and MicroPython lacks: more_NAME.py makes or extends the module NAME.
//
//go:embed _lib/more_*.py
var library embed.FS

// libraryFile stands in tracebacks for the library, as "<stdin>" does for the prelude.
const libraryFile = "<library>"

// textMethods matches a source that may need more__texts.py. Other programs go without it, since it slows every build and garbage collection.
var textMethods = text.Pattern(`just|center|zfill|strip|upper|lower|swapcase|capitalize|title|isascii|isalpha|isalnum`)

// typelessSpec matches a text that may need more__formats.py, which would slow every other f-string.
var typelessSpec = text.Pattern(`\{[^{}]*:[^{}]*([\d,_<>^=+ -]|\{[^{}]*\})\}`)

// program is the sources of one build.
type program struct {
	api    *engine.API
	folder string
	// modules has the library's first, each after those that it imports, and the main one last.
	modules []*module
	// hints has a mend for each name that looks like a slip.
	hints map[string]message.Message
}

type module struct {
	// name is what imports it, and file what tracebacks call it.
	name, file, text string
	tokens           []tokens.Token
}

func readProgram(api *engine.API, main string, sources map[string]string) *program {
	p := &program{api: api, folder: path.Dir(main)}
	var own []*module
	others := slices.DeleteFunc(slices.Sorted(maps.Keys(sources)), func(file string) bool { return file == main })
	for _, file := range append(others, main) {
		m := &module{file: relative(p.folder, file), text: withPlainSpaces(sources[file])}
		m.tokens = tokens.Python(m.text)
		m.name = strings.ReplaceAll(strings.TrimSuffix(strings.TrimSuffix(m.file, path.Ext(m.file)), "/"+packageFile), "/", ".")
		m.text = withoutStubs(api, m.text, m.tokens)
		own = append(own, m)
	}
	p.addLibrary("builtins")
	for _, m := range own {
		if textMethods().MatchString(m.text) {
			p.addLibrary("_texts")
		}
		if m.mayFormatWithoutType() {
			p.addLibrary("_formats")
		}
		for _, name := range imports(m.tokens, path.Dir(m.file)) {
			p.addLibrary(name)
		}
	}
	p.modules = append(p.modules, own...)
	p.hints = p.findHints()
	return p
}

func (m *module) mayFormatWithoutType() bool {
	for i, t := range m.tokens {
		if t.Kind == tokens.String && typelessSpec().MatchString(t.Text) || t.Text == "format" && tokens.TextAt(m.tokens, i-1) != "." {
			return true
		}
	}
	return false
}

func (p *program) addLibrary(name string) {
	text, err := library.ReadFile("_lib/more_" + name + extension)
	if err != nil || slices.ContainsFunc(p.modules, func(m *module) bool { return m.name == name }) {
		return
	}
	for _, imported := range imports(tokens.Python(string(text)), ".") {
		if imported != name && !slices.Contains([]string{"typing", "sys", "heapq"}, imported) { // MicroPython's own parts of these are all that the library uses.
			p.addLibrary(imported)
		}
	}
	p.modules = append(p.modules, &module{name: name, file: libraryFile, text: string(text)})
}

func (p *program) path(m *module) string { return path.Join(p.folder, m.file) }

func (p *program) main() *module { return p.modules[len(p.modules)-1] }

// withPlainSpaces replaces, outside quotes, the no-break spaces that come with code pasted from a page.
func withPlainSpaces(source string) string {
	const noBreak = "\u00a0"
	var text strings.Builder
	copied := 0
	for _, t := range tokens.Python(source) {
		if t.Kind == tokens.String {
			text.WriteString(strings.ReplaceAll(source[copied:t.Offset], noBreak, " ") + source[t.Offset:t.End])
			copied = t.End
		}
	}
	return text.String() + strings.ReplaceAll(source[copied:], noBreak, " ")
}

// withoutStubs renames each empty function that has the name of one of the API's.
// People write them to quiet their editor, and they would hide the real ones.
func withoutStubs(api *engine.API, source string, list []tokens.Token) string {
	var text strings.Builder
	copied := 0
	for i, t := range list {
		if t.Text == "def" && t.Column == 1 && i+1 < len(list) && api.Find(list[i+1].Text) != nil && isEmpty(list[i+2:]) {
			text.WriteString(source[copied:list[i+1].Offset] + "_stub_")
			copied = list[i+1].Offset
		}
	}
	return text.String() + source[copied:]
}

// isEmpty says whether a function, from its parameters on, does nothing but return a constant.
func isEmpty(function []tokens.Token) bool {
	brackets, inBody := 0, false
	for i, t := range function {
		switch {
		case !inBody:
			brackets += strings.Count("([{", t.Text) - strings.Count(")]}", t.Text)
			inBody = brackets == 0 && t.Text == ":"
		case t.Kind == tokens.Dedent, t.Kind == tokens.Newline && (i+1 == len(function) || function[i+1].Column == 1 && function[i+1].Text != ""):
			return true
		case t.Text == "", t.Kind == tokens.String, t.Kind == tokens.Number:
		case !slices.Contains(strings.Fields("pass ... return None True False - ( , ) raise NotImplementedError"), t.Text):
			return false
		}
	}
	return inBody
}
