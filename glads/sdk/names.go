package sdk

import (
	"strings"

	"github.com/gladcode-arena/gladcode/engine"
	"github.com/gladcode-arena/gladcode/engine/text"
)

var (
	afterSmall    = text.Pattern(`([a-z0-9])([A-Z])`)
	afterCapitals = text.Pattern(`([A-Z])([A-Z][a-z])`)
)

var calledName = text.Pattern(`(\w+)\(`)

// NameOf returns a function's name as the language spells it.
func (l *Language) NameOf(f engine.Func) string {
	return calledName().FindStringSubmatch(l.Signature(f))[1]
}

// words splits a name of the API's: areYouAWarrior, getMySTR, STATUS_IDLE.
func words(name string) []string {
	name = afterCapitals().ReplaceAllString(afterSmall().ReplaceAllString(name, "${1}_$2"), "${1}_$2")
	return strings.Split(strings.ToLower(name), "_")
}

func capital(word string) string { return strings.ToUpper(word[:1]) + word[1:] }

func snakeCase(name string) string { return strings.Join(words(name), "_") }

func pascalCase(name string) string {
	var joined strings.Builder
	for _, word := range words(name) {
		joined.WriteString(capital(word))
	}
	return joined.String()
}
