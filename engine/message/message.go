// Package message keeps what gladcode says to people as data, a key and its values,
// until a terminal or a page words it in the reader's language. Each package
// declares its keys in a table, messages.go:
//
//	var tooLarge = message.New("{file} is over {limit} MiB", "{file} passa de {limit} MiB")
//
// and says tooLarge.With(name, 8). Values are never translated, unless they are messages themselves.
package message

import (
	"fmt"
	"slices"
	"strings"
)

// Language is a tag as browsers know it.
type Language string

// The languages. Terminals, logs, records and the commands' JSON are in English.
const (
	English    Language = "en"
	Portuguese Language = "pt-BR"
)

// Key is one row of a table: a text in each language, with places for values, such as {file}.
type Key struct{ english, portuguese string }

var declared []*Key

// New declares a key. Only the initialiser of a package's variable may call it.
func New(english, portuguese string) *Key {
	key := &Key{english, portuguese}
	declared = append(declared, key)
	return key
}

// Fixed declares a key without places, as New does, and returns its message.
func Fixed(english, portuguese string) Message { return New(english, portuguese).With() }

// Declared lists the keys of every package in the program.
func Declared() []*Key { return declared }

// ByCount picks the key that fits a number.
func ByCount(n int, one, other *Key) *Key {
	if n == 1 {
		return one
	}
	return other
}

// Text returns the key's text, with its places unfilled.
func (k *Key) Text(language Language) string {
	if language == Portuguese {
		return k.portuguese
	}
	return k.english
}

// Places lists the names of a text's places, each once, in the order in which they first stand.
func Places(text string) (names []string) {
	for {
		_, name, after := cutPlace(text)
		if name == "" {
			return names
		}
		if !slices.Contains(names, name) {
			names = append(names, name)
		}
		text = after
	}
}

// cutPlace splits a text at its first place. Braces round anything but letters are plain text.
func cutPlace(text string) (before, name, after string) {
	for open := range len(text) {
		if text[open] != '{' {
			continue
		}
		name, after, closed := strings.Cut(text[open+1:], "}")
		if closed && name != "" && !strings.ContainsFunc(name, func(r rune) bool { return (r < 'a' || r > 'z') && (r < 'A' || r > 'Z') }) {
			return text[:open], name, after
		}
	}
	return text, "", ""
}

// With fills the places in the order of the English text. Each value is taken as by Of.
func (k *Key) With(values ...any) Message { return Message{key: k, values: values} }

// Message is a key with its values, or text that is the same in every language. It is also
// an error, which wraps the errors among its values. The zero value says nothing.
type Message struct {
	key    *Key
	values []any
	// separator stands between the values of a message without a key.
	separator string
	change    func(string) string
}

// Of returns the message in a value: a Message, a Key without places, or anything with a method
// Said. Other values, such as names, numbers and a library's errors, are printed as they are.
func Of(value any) Message {
	switch value := value.(type) {
	case nil:
		return Message{}
	case Message:
		return value
	case *Key:
		return value.With()
	case interface{ Said() Message }:
		return value.Said()
	case string:
		if value == "" {
			return Message{}
		}
	}
	return Message{values: []any{value}}
}

// Join puts a separator between those of the parts that say something.
func Join[Part any](separator string, parts ...Part) Message {
	joined := Message{separator: separator}
	for _, part := range parts {
		if !Of(part).IsZero() {
			joined.values = append(joined.values, part)
		}
	}
	return joined
}

// Map returns a message whose words, in any language, pass through a function, as to indent or shorten them.
func (m Message) Map(change func(words string) string) Message {
	if m.IsZero() {
		return m
	}
	return Message{values: []any{m}, change: change}
}

// Key is nil for text that is not from a table.
func (m Message) Key() *Key { return m.key }

// IsZero reports whether it says nothing.
func (m Message) IsZero() bool { return m.key == nil && len(m.values) == 0 }

// In words it in a language.
func (m Message) In(language Language) string {
	words := make([]string, len(m.values))
	for i, value := range m.values {
		words[i] = wordValue(value, language)
	}
	if m.change != nil {
		return m.change(words[0])
	}
	if m.key == nil {
		return strings.Join(words, m.separator)
	}
	var filled strings.Builder
	places := Places(m.key.english)
	for text := m.key.Text(language); text != ""; {
		before, name, after := cutPlace(text)
		filled.WriteString(before)
		if i := slices.Index(places, name); i >= 0 && i < len(words) {
			filled.WriteString(words[i])
		}
		text = after
	}
	return filled.String()
}

func wordValue(value any, language Language) string {
	switch value.(type) {
	case nil, Message, *Key, interface{ Said() Message }:
		return Of(value).In(language)
	}
	return fmt.Sprint(value)
}

func (m Message) String() string { return m.In(English) }

func (m Message) Error() string { return m.String() }

// Unwrap returns the errors among the values.
func (m Message) Unwrap() (errs []error) {
	for _, value := range m.values {
		if err, ok := value.(error); ok {
			errs = append(errs, err)
		}
	}
	return errs
}

// Is makes errors.Is true of any two messages with one key.
func (m Message) Is(target error) bool {
	other, ok := target.(Message)
	return ok && m.key != nil && m.key == other.key
}

// MarshalText gives the English, for records and the commands' JSON. Pages get every language from web.JSON.
func (m Message) MarshalText() ([]byte, error) { return []byte(m.String()), nil }

// UnmarshalText takes stored words as they are.
func (m *Message) UnmarshalText(text []byte) error {
	*m = Of(string(text))
	return nil
}

// Translated returns a message whose words are given in each language, as a drill's author gives them.
func Translated(words map[Language]string) Message {
	return languageTag.With().Map(func(tag string) string { return words[Language(tag)] })
}

// Translations is the inverse of Translated.
func (m Message) Translations() map[Language]string {
	return map[Language]string{English: m.In(English), Portuguese: m.In(Portuguese)}
}

// languageTag's text in each language is that language's tag. Translated uses it to learn which language is being asked for.
var languageTag = &Key{string(English), string(Portuguese)}
