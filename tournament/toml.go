package tournament

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/BurntSushi/toml"

	"github.com/gladcode-arena/gladcode/engine"
	"github.com/gladcode-arena/gladcode/engine/diagnostic"
	"github.com/gladcode-arena/gladcode/engine/message"
	"github.com/gladcode-arena/gladcode/engine/text"
	"github.com/gladcode-arena/gladcode/engine/wording"
	"github.com/gladcode-arena/gladcode/tournament/userfile"
)

const maxConfigMiB = 16

// tomlFile collects a file's problems, each with its line.
type tomlFile struct {
	path     string
	lines    map[place]int
	problems []lineError
}

// place is a key in the nth table of some name. With no key it is the table's heading.
type place struct {
	table string
	nth   int
	key   string
}

type lineError struct {
	line int
	error
}

// table reads typed values. A value that will not do is reported to the file.
type table struct {
	file   *tomlFile
	values map[string]any
	// at is the table's heading, or the key whose value it is part of.
	at place
}

func readConfigText(path string) (string, error) {
	file, err := os.Open(path)
	if err != nil {
		return "", err
	}
	data, err := userfile.ReadAtMost(file, maxConfigMiB)
	return text.Decode(data), diagnostic.Of(path, err).Err()
}

var mastersDirLine = text.Pattern(`(?m)^[ \t]*["']?masters_dir\b.*`)

// readMastersDir returns a config's masters_dir, or "". It reads that line alone, so that a
// config with a slip elsewhere is still found, and the slip reported.
func readMastersDir(path string) string {
	if info, err := os.Stat(path); err != nil || !info.Mode().IsRegular() { // opening a pipe would wait for ever
		return ""
	}
	content, _ := readConfigText(path) // what cannot be read names nothing
	top := table{file: &tomlFile{path: path}}
	_, _ = toml.Decode(mastersDirLine().FindString(content)+"\n", &top.values) // nor does a broken line
	return top.path("masters_dir", "")
}

func readTOML(path string) (table, error) {
	content, err := readConfigText(path)
	if err != nil {
		return table{}, err
	}
	top := table{file: &tomlFile{path: path, lines: findLines(content)}}
	var syntax toml.ParseError
	if _, err = toml.Decode(content, &top.values); errors.As(err, &syntax) {
		lines := strings.Split(content, "\n")
		number := min(max(syntax.Position.Line, 1), len(lines))
		line := strings.TrimSpace(lines[number-1])
		return top, message.Join[any]("", fmt.Sprintf("%s:%d: %s; ", path, number, syntax.Message), syntaxMend(syntax.Message, line), fmt.Sprintf("\n    %.200s", line))
	}
	return top, err
}

func syntaxMend(complaint, line string) *message.Key {
	switch {
	case strings.ContainsAny(line, "“”‘’«»"):
		return straightQuotes
	case strings.Contains(line, "\u00a0"):
		return noBreakSpace
	case strings.Contains(line, `\`):
		return backslashMend
	case strings.Contains(complaint, "already"):
		return keepOneKey
	case strings.Contains(complaint, "expected value"):
		return quoteText
	}
	return lineForms
}

var (
	headingPattern = text.Pattern(`^\s*\[\[?\s*"?([\pL\w-]+)"?\s*\]\]?\s*(#|$)`)
	keyPattern     = text.Pattern(`^\s*["']?([\pL\w-]+)["']?\s*[=.]`)
)

// findLines says where keys stand. The toml package knows only the last of
// repeated tables, and keeps even that to itself.
func findLines(content string) map[place]int {
	lines, counts := map[place]int{}, map[string]int{}
	var at place
	for i, line := range strings.Split(content, "\n") {
		if heading := headingPattern().FindStringSubmatch(line); heading != nil {
			at = place{table: heading[1], nth: counts[heading[1]]}
			counts[at.table]++
			lines[at] = i + 1
		} else if key := keyPattern().FindStringSubmatch(line); key != nil {
			lines[place{at.table, at.nth, key[1]}] = i + 1
		}
	}
	return lines
}

func (f *tomlFile) err() error {
	slices.SortStableFunc(f.problems, func(a, b lineError) int { return a.line - b.line })
	var all diagnostic.List
	for _, problem := range f.problems {
		d := diagnostic.New(problem.error, nil)
		d.File, d.Line = f.path, problem.line
		all = append(all, d)
	}
	return all.Err()
}

// line returns the key's line, or that of the nearest thing round it.
func (t table) line(key string) int {
	lines := t.file.lines
	own := place{t.at.table, t.at.nth, cmp.Or(t.at.key, key)}
	return cmp.Or(lines[own], lines[t.at], lines[place{table: key}], lines[place{key: t.at.table}], 1)
}

func (t table) where(key string) string { return t.file.path + ":" + strconv.Itoa(t.line(key)) }

// check reports err, unless it is nil.
func (t table) check(key string, err error) {
	if err != nil {
		t.file.problems = append(t.file.problems, lineError{t.line(key), err})
	}
}

// topKeys are those that people append to a file, where they fall into its last table.
var topKeys = []string{"game", "seed", "format", "log_dir", "masters_dir", "team_size", "on_invalid"}

// allow reports every other key.
func (t table) allow(known ...string) {
	for _, key := range slices.Sorted(maps.Keys(t.values)) {
		switch {
		case slices.Contains(known, key):
		case slices.Contains(topKeys, key):
			t.check(key, belongsAtTop.With(key))
		default:
			t.check(key, engine.UnknownKey.With(strconv.Quote(key), strconv.Quote(wording.Nearest(key, known))))
		}
	}
}

func (t table) has(key string) bool { return t.values[key] != nil }

// text returns a single value as it would be typed on a command line.
func (t table) text(key, fallback string) string {
	switch value := t.values[key].(type) {
	case nil:
		return fallback
	case float64:
		return strconv.FormatFloat(value, 'f', -1, 64)
	case string, int64, bool:
		return fmt.Sprint(value)
	}
	t.check(key, takesOneValue.With(key))
	return fallback
}

// path returns a path resolved against the file's folder, or "".
func (t table) path(key, fallback string) string {
	path := t.text(key, fallback)
	if strings.ContainsFunc(path, unicode.IsControl) {
		t.check(key, notAPath.With(strconv.Quote(path), backslashMend))
	}
	path = filepath.FromSlash(strings.ReplaceAll(cmp.Or(strings.TrimSpace(path), fallback), `\`, "/"))
	if path == "" || filepath.IsAbs(path) {
		return path
	}
	return filepath.Join(filepath.Dir(t.file.path), path)
}

// list returns an array's items. A single value is a list of one.
func (t table) list(key string) []any {
	switch value := t.values[key].(type) {
	case nil:
		return nil
	case []any:
		return value
	case []map[string]any:
		items := make([]any, len(value))
		for i, item := range value {
			items[i] = item
		}
		return items
	default:
		return []any{value}
	}
}

// table returns the table under a heading, which may be missing.
func (t table) table(key string) table {
	values, ok := t.values[key].(map[string]any)
	if !ok && t.has(key) {
		t.check(key, isAHeading.With(key, "["+key+"]"))
	}
	return table{t.file, values, place{table: key}}
}

// tables returns the tables under a repeated heading.
func (t table) tables(key string) (tables []table) {
	for nth, item := range t.list(key) {
		values, ok := item.(map[string]any)
		if !ok {
			t.check(key, isAHeading.With(key, "[["+key+"]]"))
			return nil
		}
		tables = append(tables, table{t.file, values, place{table: key, nth: nth}})
	}
	return tables
}

// inline returns a table that is part of key's value.
func (t table) inline(key string, values map[string]any) table {
	return table{t.file, values, place{t.at.table, t.at.nth, key}}
}

// choose reads one of a few words, the first by default.
func choose[Word ~string](t table, key string, choices []Word) Word {
	word := choices[0]
	t.check(key, engine.Choice(key, &word, choices, "").Set(t.text(key, string(word))))
	return word
}

// apply sets every key of the table.
func (t table) apply(settings engine.Settings) {
	for _, key := range slices.Sorted(maps.Keys(t.values)) {
		t.check(key, settings.Set(key, t.text(key, "")))
	}
}
