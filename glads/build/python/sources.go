package python

import (
	"errors"
	"io/fs"
	"iter"
	"path"
	"slices"
	"strings"

	"github.com/gladcode-arena/gladcode/engine/diagnostic"
	"github.com/gladcode-arena/gladcode/engine/text"
	"github.com/gladcode-arena/gladcode/glads/build/advice"
	"github.com/gladcode-arena/gladcode/glads/build/tokens"
)

const (
	extension = ".py"
	// apiModule holds the API. A file of that name is an editor's stubs, and is never read.
	apiModule = "gladcode"
	// siteModule is its name on the gladCode site.
	siteModule  = "gladCodeAPI"
	packageFile = "__init__"

	mostModules = 200
	mostKiB     = 256
)

// MostBytes is the most that a program's sources may have together.
const MostBytes = mostKiB << 10

// IsProgram reports whether a source plainly has a loop at its top level, by def, assignment or import.
func IsProgram(source string) bool {
	isLoop := func(t tokens.Token) bool { return t.Text == "loop" }
	for line := range lines(tokens.Python(source)) {
		first := line[0].Text
		targets := line[:max(slices.IndexFunc(line, func(t tokens.Token) bool { return t.Text == "=" }), 0)]
		isPlain := !slices.ContainsFunc(targets, func(t tokens.Token) bool { return t.Kind != tokens.Name && t.Text != "," })
		switch {
		case line[0].Column > 1 || len(line) < 2:
		case first == "def" && strings.EqualFold(line[1].Text, "loop"), isPlain && slices.ContainsFunc(targets, isLoop),
			first == "from" && slices.ContainsFunc(line[2:], isLoop):
			return true
		}
	}
	return false
}

// NamesLoop reports whether a source has the word loop outside its comments, and so may make one as it runs.
func NamesLoop(source string) bool {
	return slices.ContainsFunc(tokens.Python(source), func(t tokens.Token) bool { return loopWord().MatchString(t.Text) })
}

var loopWord = text.Pattern(`(?i)^['"]?loop['"]?$|\bdef loop\b`)

// Sources returns, by path, a program's source and the modules in and below its
// folder that it imports. read fails with fs.ErrNotExist where there is no file.
func Sources(main, source string, read func(path string) (string, error)) (map[string]string, diagnostic.List) {
	sources, folder := map[string]string{main: source}, path.Dir(main)
	tried, size := map[string]bool{main: true}, 0
	for queue := []string{main}; len(queue) > 0; queue = queue[1:] {
		file := queue[0]
		if size += len(sources[file]); size > MostBytes || len(sources) > mostModules {
			return nil, diagnostic.List{advice.TooManyModules.At(main, 0, 0, mostModules, mostKiB)}
		}
		for _, name := range imports(tokens.Python(sources[file]), path.Dir(relative(folder, file))) {
			stem := path.Join(folder, strings.ReplaceAll(name, ".", "/"))
			for _, candidate := range []string{stem + extension, path.Join(stem, packageFile+extension)} {
				if tried[candidate] || name == apiModule {
					continue
				}
				tried[candidate] = true
				text, err := read(candidate)
				switch {
				case err == nil:
					sources[candidate], queue = text, append(queue, candidate)
				case !errors.Is(err, fs.ErrNotExist):
					return nil, diagnostic.Of(candidate, err)
				}
			}
		}
	}
	return sources, nil
}

func relative(folder, file string) string { return strings.TrimPrefix(file, folder+"/") }

// lines yields each logical line, and each statement that a semicolon ends, without the marks between them.
func lines(list []tokens.Token) iter.Seq[[]tokens.Token] {
	return func(yield func([]tokens.Token) bool) {
		start := 0
		for i, t := range list {
			if t.Text != "" && t.Text != ";" {
				continue
			}
			if start < i && !yield(list[start:i]) {
				return
			}
			start = i + 1
		}
	}
}

// imports returns the dotted name of every module that a file's imports may load.
// The file is in a folder, "." for the program's own.
func imports(list []tokens.Token, folder string) (names []string) {
	for line := range lines(list) {
		at := slices.IndexFunc(line, func(t tokens.Token) bool { return t.Text == "import" })
		if at < 0 {
			continue
		}
		var parent string
		if from := slices.IndexFunc(line[:at], func(t tokens.Token) bool { return t.Text == "from" }); from >= 0 {
			parent = joined(line[from+1 : at])
			name := strings.TrimLeft(parent, ".")
			if dots := len(parent) - len(name); dots > 0 {
				parent = path.Join(folder, strings.Repeat("../", dots-1), name)
			}
		}
		for item := range strings.SplitSeq(joined(line[at+1:]), ",") {
			item, _, _ = strings.Cut(item, " ")
			parts := strings.FieldsFunc(parent+"."+item, func(r rune) bool { return r == '.' || r == '/' })
			for i := range parts {
				names = append(names, strings.Join(parts[:i+1], "."))
			}
		}
	}
	return names
}

// joined spells the names and marks of an import without spaces, but for one in place of "as".
func joined(list []tokens.Token) string {
	var text strings.Builder
	for _, t := range list {
		switch {
		case t.Text == "as":
			text.WriteString(" ")
		case t.Kind == tokens.Name, strings.Trim(t.Text, ".,") == "":
			text.WriteString(t.Text)
		}
	}
	return text.String()
}
