package text

import (
	"regexp"
	"sync"
)

// Pattern returns a regular expression that is compiled when first used, and not at every command's start.
func Pattern(expression string) func() *regexp.Regexp {
	return sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(expression) })
}
