package tomlfile

import (
	"errors"
	"fmt"
	"os"
	"strings"

	"github.com/BurntSushi/toml"

	"github.com/gladcode-arena/gladcode/engine/diagnostic"
	"github.com/gladcode-arena/gladcode/engine/message"
	"github.com/gladcode-arena/gladcode/engine/text"
	"github.com/gladcode-arena/gladcode/tournament/userfile"
)

// Kind is what the advice on a file depends on.
type Kind struct {
	// MaxMiB is the size of the largest file.
	MaxMiB int
	// TopKeys are those that people append to a file, where they fall into its last table.
	TopKeys []string
	// BelongsAtTop is the error for one of those, {key}, that stands under a heading.
	BelongsAtTop *message.Key
	// Doubled is the mend for a key that stands twice, and Unquoted that for text without quotes.
	Doubled, Unquoted *message.Key
}

// ReadText returns a file's text, however it was encoded.
func (k *Kind) ReadText(path string) (string, error) {
	file, err := os.Open(path)
	if err != nil {
		return "", err
	}
	data, err := userfile.ReadAtMost(file, k.MaxMiB)
	return text.Decode(data), diagnostic.Of(path, err).Err()
}

// Parse returns the top table of a file's text. The error is one of syntax; Err gives the others, once they are found.
func (k *Kind) Parse(path, content string) (Table, error) {
	top := Table{file: &tomlFile{kind: k, path: path, text: strings.Split(content, "\n"), lines: findLines(content)}}
	_, err := toml.Decode(content, &top.values)
	if syntax, ok := errors.AsType[toml.ParseError](err); ok {
		lines := top.file.text
		number := min(max(syntax.Position.Line, 1), len(lines))
		line := strings.TrimSpace(lines[number-1])
		return top, message.Join[any]("", fmt.Sprintf("%s:%d: %s; ", path, number, syntax.Message), k.syntaxMend(syntax.Message, line), fmt.Sprintf("\n    %.200s", line))
	}
	return top, err
}

func (k *Kind) syntaxMend(complaint, line string) *message.Key {
	switch {
	case strings.Contains(complaint, "unexpected EOF") && (strings.Contains(complaint, `"""`) || strings.Contains(complaint, "'''")):
		return closeLongText
	case strings.HasPrefix(line, "```"):
		return removeFence
	case strings.ContainsAny(line, "“”‘’«»"):
		return straightQuotes
	case strings.Contains(line, "\u00a0"):
		return noBreakSpace
	case strings.Contains(line, `\`):
		return backslashMend
	case strings.Contains(complaint, "cannot contain newlines"):
		return closeQuotes
	case strings.Contains(complaint, "to end with a newline") && strings.Contains(complaint, "got ','"):
		return decimalPoint
	case strings.Contains(complaint, "to end with a newline") && strings.Count(line, `"`) > 2:
		return innerQuotes
	case strings.Contains(complaint, "already"):
		return k.Doubled
	case strings.Contains(complaint, "expected value"):
		return k.Unquoted
	}
	return lineForms
}
