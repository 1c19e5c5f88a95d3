package drill

import (
	"io/fs"
	"path"
	"slices"
	"strings"

	"github.com/gladcode-arena/gladcode/engine"
	"github.com/gladcode-arena/gladcode/engine/message"
	"github.com/gladcode-arena/gladcode/engine/text"
	"github.com/gladcode-arena/gladcode/glads/build/tokens"
	"github.com/gladcode-arena/gladcode/glads/build/toolchain"
	"github.com/gladcode-arena/gladcode/glads/sdk"
	"github.com/gladcode-arena/gladcode/tournament/arena"
)

// written is how many API calls a program's source has. If they cannot be counted for certain, doubt says why.
type written struct {
	calls int
	doubt message.Message
}

// setupGroup has the functions that name a gladiator and share its points. They are not counted.
const setupGroup = "Setup"

// hidingWords can make a call that no token shows, or give an API function a name of the program's own.
var hidingWords = map[*sdk.Language][]string{
	sdk.C:              {"##", "GLADCODE_IMPORT", "import_name", "__import_name__", "asm", "__asm", "__asm__", "weakref", "__weakref__", "redefine_extname", "_Pragma"},
	sdk.Python:         {"eval", "exec", "compile"},
	sdk.Rust:           {"macro_rules", "wasm_import_module"},
	sdk.AssemblyScript: {"external", "declare"},
}

// lookupWords let Python get at a function by its name as text.
var lookupWords = []string{"getattr", "globals", "locals", "vars", "__dict__", "__globals__"}

// countCalls reads every file that went into a program.
func countCalls(program *arena.Program) written {
	if program.Language == nil {
		return written{doubt: noSource.With()}
	}
	c := counter{language: program.Language, api: countedNames(program.Game.API, program.Language), macros: map[string][]tokens.Token{}}
	for _, file := range toolchain.Needs(program.Files, program.Main) {
		content, err := fs.ReadFile(program.Files, file)
		if err != nil {
			return written{doubt: unreadSource.With(path.Base(file))}
		}
		source := text.Decode(content)
		code := tokens.Of(file, source)
		if len(code) >= tokens.Most {
			return written{doubt: unreadSource.With(path.Base(file))}
		}
		if c.language == sdk.Python {
			code = withFields(code)
		}
		if word, line := c.hidingWord(source, code); word != "" {
			return written{doubt: hidesCalls.With(path.Base(file), line, word)}
		}
		c.add(code)
	}
	return written{calls: c.count()}
}

// countedNames has the API's functions as a language spells them.
func countedNames(api *engine.API, language *sdk.Language) map[string]bool {
	names := map[string]bool{}
	for _, f := range api.Funcs {
		if f.Group == setupGroup {
			continue
		}
		spelt := []string{language.NameOf(f)}
		if language == sdk.C {
			spelt = append(append(spelt, "gladcode_"+f.Name), f.Aliases...)
		}
		for _, name := range spelt {
			names[name] = true
		}
	}
	return names
}

// withFields adds, after each f-string, the tokens of the expressions in its braces.
func withFields(code []tokens.Token) (all []tokens.Token) {
	for _, token := range code {
		all = append(all, token)
		if token.Kind != tokens.String || !strings.ContainsAny(token.Text[:max(strings.IndexAny(token.Text, `"'`), 0)], "fF") {
			continue
		}
		depth, start := 0, 0
		for i, letter := range token.Text {
			switch {
			case letter == '{' && depth == 0:
				depth, start = 1, i
			case letter == '{':
				depth++
			case letter == '}' && depth > 1:
				depth--
			case letter == '}' && depth == 1 || depth > 0 && i == len(token.Text)-1:
				depth = 0
				for _, inner := range tokens.Python(token.Text[start:i]) {
					inner.Line = token.Line
					all = append(all, inner)
				}
			}
		}
	}
	return all
}

// counter counts the calls in one program's tokens.
type counter struct {
	language *sdk.Language
	api      map[string]bool
	// code has every token outside a #define, and macros has the body of each macro.
	code   []tokens.Token
	macros map[string][]tokens.Token

	// values has the names that stand somewhere without being called: variables, parameters and aliases.
	values map[string]bool
	// aliased says that one of the values may hold an API function. Every call of a value is then counted.
	aliased bool
	// ofMacro has the count of each macro that has been met.
	ofMacro map[string]int
}

func (c *counter) hidingWord(source string, code []tokens.Token) (word string, line int) {
	for _, directive := range []string{"//go:wasmimport", "//go:linkname"} {
		if before, _, found := strings.Cut(source, directive); found && c.language == sdk.Go {
			return directive, 1 + strings.Count(before, "\n")
		}
	}
	for i, token := range code {
		isRegexp := token.Text == "compile" && tokens.TextAt(code, i-2) == "re" && tokens.TextAt(code, i-1) == "."
		if slices.Contains(hidingWords[c.language], token.Text) && !isRegexp {
			return token.Text, token.Line
		}
	}
	return "", 0
}

// add takes in a file's tokens, and sets its macros apart. Of Python's imports it keeps only the two names round each "as".
func (c *counter) add(code []tokens.Token) {
	for i := 0; i < len(code); i++ {
		defines := code[i].InDirective && code[i].Text == "#" && tokens.TextAt(code, i+1) == "define"
		imports := c.language == sdk.Python && code[i].Text == "import"
		if !defines && !imports {
			c.code = append(c.code, code[i])
			continue
		}
		start := i
		for i < len(code) && code[i].Kind != tokens.Newline && (defines || code[i].Text != ";") {
			if imports && (tokens.TextAt(code, i+1) == "as" || tokens.TextAt(code, i-1) == "as") {
				c.code = append(c.code, code[i])
			}
			i++
		}
		if defines && start+2 < i {
			c.define(code[start+2], code[start+3:i])
		}
	}
}

// define keeps every body of a macro that is defined more than once, since an #if may choose any of them.
func (c *counter) define(name tokens.Token, rest []tokens.Token) {
	body := slices.Clone(rest)
	hasParams := tokens.TextAt(body, 0) == "(" && body[0].Offset == name.End
	if end := slices.IndexFunc(body, func(t tokens.Token) bool { return t.Text == ")" }); hasParams && end >= 0 {
		body[end].Text = ";" // so that a body in brackets does not read as a call
	}
	c.macros[name.Text] = append(append(c.macros[name.Text], body...), tokens.Token{Kind: tokens.Newline})
}

// mostCounted keeps macros that double each other from overflowing the count.
const mostCounted = 1 << 20

func (c *counter) count() int {
	c.values, c.ofMacro = map[string]bool{}, map[string]int{}
	c.noteValues(c.code)
	for _, body := range c.macros {
		c.noteValues(body)
	}
	return c.callsIn(c.code, false)
}

// pythonTypes appear without brackets in annotations. That does not make them variables, which might hold an API function.
var pythonTypes = []string{"int", "float", "bool", "str", "list", "tuple", "dict", "set"}

func (c *counter) noteValues(code []tokens.Token) {
	for i, token := range code {
		isType := slices.Contains(pythonTypes, token.Text) && slices.Contains([]string{":", "->", "["}, tokens.TextAt(code, i-1))
		if token.Kind == tokens.Name && tokens.TextAt(code, i+1) != "(" && !isType {
			c.values[token.Text] = true
			c.aliased = c.aliased || c.api[token.Text]
		}
		c.aliased = c.aliased || c.language == sdk.Python && slices.Contains(lookupWords, token.Text)
	}
}

// callsIn counts a macro as the calls that it stands for. In a macro's body an API name
// counts even without brackets, since they may follow where the macro is used.
func (c *counter) callsIn(code []tokens.Token, inMacro bool) (calls int) {
	for i, token := range code {
		next := tokens.TextAt(code, i+1)
		called := tokens.IsCall(code, i)
		switch {
		case c.api[token.Text] && (called || inMacro || c.macros[next] != nil):
			calls += max(c.callsOfMacro(token.Text), 1)
		case c.macros[token.Text] != nil:
			calls += max(c.callsOfMacro(token.Text), int(truth(called && c.aliased && c.isAlias(token.Text))))
		case called && c.aliased && (c.values[token.Text] || token.Text == "]" || token.Text == ")" && code[max(i-1, 0)].Kind != tokens.Keyword):
			calls++
		}
	}
	return min(calls, mostCounted)
}

// isAlias reports whether a macro stands for one name, which a call of the macro then calls.
func (c *counter) isAlias(macro string) bool {
	body := c.macros[macro]
	return len(body) == 2 && body[0].Kind == tokens.Name
}

func (c *counter) callsOfMacro(name string) int {
	if _, met := c.ofMacro[name]; !met {
		c.ofMacro[name] = 0 // a macro is not expanded within itself
		c.ofMacro[name] = c.callsIn(c.macros[name], true)
	}
	return c.ofMacro[name]
}
