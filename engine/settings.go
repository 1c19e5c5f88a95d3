package engine

import (
	"slices"
	"strconv"
	"strings"

	"github.com/gladcode-arena/gladcode/engine/message"
	"github.com/gladcode-arena/gladcode/engine/wording"
)

// Setting ties a key that users type to a typed field, with a checked range.
type Setting struct {
	Key  string
	Help string
	// Range says in words which values it takes.
	Range message.Message
	// Value returns the field as it would be typed.
	Value func() string

	set func(string) (ok bool)
}

// Number is a setting for a number from low to high.
func Number(key string, field *float64, low, high float64, help string) Setting {
	format := func(v float64) string { return strconv.FormatFloat(v, 'f', -1, 64) }
	return Setting{
		Key: key, Help: help,
		Range: numberRange.With(format(low), format(high)),
		Value: func() string { return format(*field) },
		set: func(typed string) bool {
			v, err := strconv.ParseFloat(typed, 64)
			return store(field, v, err == nil && v >= low && v <= high)
		},
	}
}

// Whole is a setting for a whole number from low to high.
func Whole(key string, field *int, low, high int, help string) Setting {
	return Setting{
		Key: key, Help: help,
		Range: wholeRange.With(low, high),
		Value: func() string { return strconv.Itoa(*field) },
		set: func(typed string) bool {
			v, err := strconv.Atoi(typed)
			return store(field, v, err == nil && v >= low && v <= high)
		},
	}
}

// Choice is a setting for one of a few lower-case words, typed in any case.
func Choice[Word ~string](key string, field *Word, choices []Word, help string) Setting {
	return Setting{
		Key: key, Help: help,
		Range: message.OneOf(choices),
		Value: func() string { return string(*field) },
		set: func(typed string) bool {
			v := Word(strings.ToLower(typed))
			return store(field, v, slices.Contains(choices, v))
		},
	}
}

// Custom is a setting with a form of its own, which the words of values describe.
// The function set changes nothing unless it reports true.
func Custom(key string, values message.Message, help string, value func() string, set func(typed string) (ok bool)) Setting {
	return Setting{Key: key, Help: help, Range: values, Value: value, set: set}
}

func store[T any](field *T, value T, valid bool) bool {
	if valid {
		*field = value
	}
	return valid
}

// Set changes the field, or says which values would do.
func (s Setting) Set(typed string) error {
	if !s.set(strings.TrimSpace(typed)) {
		return badValue.With(s.Key, strconv.Quote(typed), s.Range)
	}
	return nil
}

// Settings is a list of settings, in the order that the docs show them.
type Settings []Setting

// Set changes one setting by its key.
func (s Settings) Set(key, typed string) error {
	keys := make([]string, len(s))
	for i, setting := range s {
		if setting.Key == key {
			return setting.Set(typed)
		}
		keys[i] = setting.Key
	}
	return UnknownKey.With(strconv.Quote(key), strconv.Quote(wording.Nearest(key, keys)))
}

// Values returns every setting as it would be typed.
func (s Settings) Values() map[string]string {
	values := make(map[string]string, len(s))
	for _, setting := range s {
		values[setting.Key] = setting.Value()
	}
	return values
}
