package copies

import (
	"io/fs"
	"path"
	"slices"
	"strings"
	"sync"

	"github.com/gladcode-arena/gladcode/engine"
	"github.com/gladcode-arena/gladcode/engine/text"
	"github.com/gladcode-arena/gladcode/glads/build/tokens"
	"github.com/gladcode-arena/gladcode/glads/sdk"
	"github.com/gladcode-arena/gladcode/replay"
	"github.com/gladcode-arena/gladcode/tournament/arena"
)

// File is one of the files of a program.
type File struct {
	// Name is its path among the program's Files.
	Name string `json:"name"`
	// SHA256 is that of its bytes as they were handed in.
	SHA256 string `json:"sha256"`
}

// source is the text of a program: its main file, and those of its own that it includes or imports.
type source struct {
	files []File
	// texts has one for each file. That of a module is empty.
	texts []string
	// code has the tokens of each included file in place of the line that includes it. Their
	// lines count on through the texts, as if those stood one below the other.
	code  []tokens.Token
	lines int
}

func readSource(program arena.Source) (s source) {
	if program.Files != nil {
		s.add(program.Files, program.Main)
	}
	return s
}

func (s *source) add(files fs.FS, name string) {
	const largestBytes, mostFiles = 64 << 20, 200
	info, err := fs.Stat(files, name)
	if err != nil || !info.Mode().IsRegular() || info.Size() > largestBytes || len(s.files) == mostFiles ||
		slices.ContainsFunc(s.files, func(f File) bool { return f.Name == name }) {
		return
	}
	content, err := fs.ReadFile(files, name)
	if err != nil {
		return // the build has told of it
	}
	const largestSourceBytes = 4 << 20
	var decoded string
	if len(content) <= largestSourceBytes && (len(s.files) > 0 || languageOf(name) != nil) {
		decoded = text.Decode(content)
	}
	s.files, s.texts = append(s.files, File{name, replay.Hash(content)}), append(s.texts, decoded)
	all, linesAbove := tokens.Of(name, decoded), s.lines
	s.lines += strings.Count(decoded, "\n") + 1
	for len(all) > 0 {
		length, wanted := importAt(all, sdk.Of(name) == sdk.Python)
		for _, other := range wanted {
			if !sdk.IsFile(path.Base(other)) {
				s.add(files, path.Join(path.Dir(name), other))
			}
		}
		if length == 0 {
			all[0].Line += linesAbove
			s.code, length = append(s.code, all[0]), 1
		}
		all = all[length:]
	}
}

// languageOf is nil for a module.
func languageOf(file string) *sdk.Language {
	if strings.EqualFold(path.Ext(file), ".h") {
		return sdk.C
	}
	return sdk.Of(file)
}

// importAt returns the length of the include or import that the code starts with, or 0,
// and the files that it may mean.
func importAt(code []tokens.Token, isPython bool) (length int, files []string) {
	if len(code) > 2 && code[0].Text == "#" && code[1].Text == "include" {
		return 3, []string{strings.ReplaceAll(strings.Trim(code[2].Text, `"`), `\`, "/")}
	}
	// The from of "yield from" and "raise … from" is within a line, and has no import after it.
	if !isPython || code[0].Kind != tokens.Keyword || code[0].Text != "import" && code[0].Text != "from" {
		return 0, nil
	}
	var line []string
	for ; length < len(code) && code[length].Kind != tokens.Newline && code[length].Text != ";"; length++ {
		if token := code[length]; length > 0 && token.Text == "from" {
			break // or else a line of nothing but "from" would be read again from each one
		} else if token.Kind == tokens.Keyword || token.Text == "," {
			line = append(line, " "+token.Text+" ")
		} else {
			line = append(line, token.Text)
		}
	}
	words := strings.Fields(strings.Join(line, ""))
	if !slices.Contains(words, "import") {
		return 0, nil
	}
	for i := 1; i < len(words); i++ {
		if words[i-1] == words[0] || words[0] == "import" && words[i-1] == "," {
			files = append(files, strings.ReplaceAll(words[i], ".", "/")+".py")
		}
	}
	return length, files
}

type dialect struct {
	api      *engine.API
	language *sdk.Language
}

var apiNamesByDialect sync.Map

// apiNames maps the API's names, as a language spells them, to the API's own.
func apiNames(api *engine.API, language *sdk.Language) map[string]string {
	if names, ok := apiNamesByDialect.Load(dialect{api, language}); ok {
		return names.(map[string]string)
	}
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
	for _, token := range tokens.Of(language.File(api), language.SDK(api)) {
		if name := byFolded[engine.Fold(token.Text)]; name != "" && token.Kind == tokens.Name {
			names[token.Text] = name
		}
	}
	apiNamesByDialect.Store(dialect{api, language}, names)
	return names
}
