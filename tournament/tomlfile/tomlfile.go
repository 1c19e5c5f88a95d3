// Package tomlfile reads the TOML files that users type, and tells each problem with its line.
package tomlfile

import (
	"cmp"
	"fmt"
	"maps"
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
)

// tomlFile collects a file's problems, each with its line.
type tomlFile struct {
	kind     *Kind
	path     string
	text     []string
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

// Table reads typed values. A value that will not do is reported to the file.
type Table struct {
	file   *tomlFile
	values map[string]any
	// at is the table's heading, or the key whose value it is part of.
	at place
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
	inLongText := false
	for i, line := range strings.Split(content, "\n") {
		isText := inLongText
		if !strings.HasPrefix(strings.TrimSpace(line), "#") && (strings.Count(line, `"""`)+strings.Count(line, "'''"))%2 == 1 {
			inLongText = !inLongText
		}
		if isText {
			continue
		}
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

// Err lists the problems of the whole file, by line.
func (t Table) Err() error {
	f := t.file
	slices.SortStableFunc(f.problems, func(a, b lineError) int { return a.line - b.line })
	var all diagnostic.List
	for _, problem := range f.problems {
		all = append(all, diagnostic.New(problem.error, nil).At(f.path, problem.line, 0))
	}
	return all.Err()
}

// Line returns the key's line, or that of the nearest thing round it.
func (t Table) Line(key string) int {
	lines := t.file.lines
	own := place{t.at.table, t.at.nth, cmp.Or(t.at.key, key)}
	return cmp.Or(lines[own], lines[t.at], lines[place{table: key}], lines[place{key: t.at.table}], 1)
}

// Where returns "file:line" for a key.
func (t Table) Where(key string) string { return t.file.path + ":" + strconv.Itoa(t.Line(key)) }

// Check reports err, unless it is nil.
func (t Table) Check(key string, err error) {
	if err != nil {
		t.file.problems = append(t.file.problems, lineError{t.Line(key), err})
	}
}

// CheckItem is Check for the nth item of a list, which may be spread over many lines.
func (t Table) CheckItem(key string, nth int, err error) {
	// Finding the item's line parses the list once for each of its lines, so a file with many problems gets no more from here.
	const mostLines, mostProblems = 200, 10
	if len(t.file.problems) >= mostProblems {
		return
	}
	first := t.Line(key)
	line := first
	// Parse ever more of the list's lines, adding the closing bracket, until they hold the item.
	for last := first; last <= min(len(t.file.text), first+mostLines); last++ {
		var lists map[string][]any
		lines := strings.Join(t.file.text[first-1:last], "\n")
		if _, unclosed := toml.Decode(lines, &lists); unclosed != nil {
			_, _ = toml.Decode(lines+"\n]", &lists) // a line may end within an item
		}
		if len(lists[key]) > nth {
			line = last
			break
		}
	}
	t.file.problems = append(t.file.problems, lineError{line, err})
}

// Allow reports each of the table's keys that is not among the known ones.
func (t Table) Allow(known ...string) {
	for _, key := range t.Keys() {
		switch {
		case slices.Contains(known, key):
		case slices.Contains(t.file.kind.TopKeys, key):
			t.Check(key, t.file.kind.BelongsAtTop.With(key))
		default:
			t.Check(key, engine.UnknownKey.With(strconv.Quote(key), strconv.Quote(wording.Nearest(key, known))))
		}
	}
}

// Has reports whether the key is there.
func (t Table) Has(key string) bool { return t.values[key] != nil }

// Keys lists the table's keys in alphabetical order.
func (t Table) Keys() []string { return slices.Sorted(maps.Keys(t.values)) }

// Value returns a key's value as the toml package gives it, or nil.
func (t Table) Value(key string) any { return t.values[key] }

// Text returns a single value as it would be typed on a command line.
func (t Table) Text(key, fallback string) string {
	switch value := t.values[key].(type) {
	case nil:
		return fallback
	case float64:
		return strconv.FormatFloat(value, 'f', -1, 64)
	case string, int64, bool:
		return fmt.Sprint(value)
	}
	t.Check(key, takesOneValue.With(key))
	return fallback
}

// Path returns a path resolved against the file's folder, or "".
func (t Table) Path(key, fallback string) string {
	path := t.Text(key, fallback)
	if strings.ContainsFunc(path, unicode.IsControl) {
		t.Check(key, notAPath.With(strconv.Quote(path), backslashMend))
	}
	path = filepath.FromSlash(strings.ReplaceAll(cmp.Or(strings.TrimSpace(path), fallback), `\`, "/"))
	if path == "" || filepath.IsAbs(path) {
		return path
	}
	return filepath.Join(filepath.Dir(t.file.path), path)
}

// List returns an array's items. A single value is a list of one.
func (t Table) List(key string) []any {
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

// Table returns the table under a heading, which may be missing.
func (t Table) Table(key string) Table {
	values, ok := t.values[key].(map[string]any)
	if !ok && t.Has(key) {
		t.Check(key, isAHeading.With(key, "["+key+"]"))
	}
	return Table{t.file, values, place{table: key}}
}

// Tables returns the tables under a repeated heading.
func (t Table) Tables(key string) (tables []Table) {
	for nth, item := range t.List(key) {
		values, ok := item.(map[string]any)
		if !ok {
			t.Check(key, isAHeading.With(key, "[["+key+"]]"))
			return nil
		}
		tables = append(tables, Table{t.file, values, place{table: key, nth: nth}})
	}
	return tables
}

// Inline returns a table that is part of key's value.
func (t Table) Inline(key string, values map[string]any) Table {
	return Table{t.file, values, place{t.at.table, t.at.nth, key}}
}

// Choose reads one of a few words, the first by default.
func Choose[Word ~string](t Table, key string, choices []Word) Word {
	word := choices[0]
	t.Read(engine.Choice(key, &word, choices, ""))
	return word
}

// Read gives each setting the value of its key, if the table has that.
func (t Table) Read(settings ...engine.Setting) {
	for _, setting := range settings {
		known := len(t.file.problems)
		if typed := t.Text(setting.Key, ""); t.Has(setting.Key) && len(t.file.problems) == known {
			t.Check(setting.Key, setting.Set(typed))
		}
	}
}

// Joined returns those of some keys that have a value or a list, each as one text with commas. It is nil if none has.
func (t Table) Joined(keys ...string) (texts map[string]string) {
	for _, key := range keys {
		if items := t.List(key); len(items) > 0 {
			if texts == nil {
				texts = map[string]string{}
			}
			texts[key] = message.Join(",", items...).String()
		}
	}
	return texts
}

// Apply sets every key of the table.
func (t Table) Apply(settings engine.Settings) {
	for _, key := range t.Keys() {
		t.Check(key, settings.Set(key, t.Text(key, "")))
	}
}
