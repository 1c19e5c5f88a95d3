package toolchain

import (
	"regexp"
	"strings"
)

// blankNonCode turns comments, literals and directives into spaces.
func blankNonCode(source string) string {
	// Each kind matches unclosed too, or else the search could take quadratic time.
	const comment = `/\*.*?(?:\*/|\z)`
	nonCode := regexp.MustCompile(`(?ms)//[^\n]*|` + comment + `|"(?:\\.|[^"\\\n])*"?|'(?:\\.|[^'\\\n])*'?|^[ \t]*#(?:` + comment + `|\\.|[^\n])*`)
	return nonCode.ReplaceAllStringFunc(source, func(found string) string { return strings.Repeat(" ", len(found)) })
}

// function is a definition in C source: its head is from start to body, as offsets.
type function struct {
	name             string
	start, body, end int
}

func functionsOf(code string) []function {
	head := regexp.MustCompile(`^(?:__attribute__\s*\(\(.*?\)\))?[\w\s*]*?(\w+)\s*\([^=]*\)\s*$`)
	var functions []function
	var start, body, depth int
	for at := range len(code) {
		switch code[at] {
		case '{':
			if depth++; depth == 1 {
				body = at
			}
		case '}':
			if depth--; depth != 0 || body < start {
				continue
			}
			before := strings.TrimLeft(code[start:body], " \t\n")
			if found := head.FindStringSubmatch(before); found != nil {
				functions = append(functions, function{name: found[1], start: body - len(before), body: body, end: at})
			}
			start = at + 1
		case ';':
			if depth == 0 {
				start = at + 1
			}
		}
	}
	return functions
}
