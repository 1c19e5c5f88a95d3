package toolchain

import (
	"fmt"
	"regexp"
	"strings"
)

// undeclaredCall matches clang's complaint, in its older and its newer words.
const undeclaredCall = `error: (?:implicit declaration of|call to undeclared|implicitly declaring)(?: library)? function '(\w+)'.*`

func undeclaredNames(output string) map[string]bool {
	names := map[string]bool{}
	for _, found := range regexp.MustCompile(undeclaredCall).FindAllStringSubmatch(output, -1) {
		names[found[1]] = true
	}
	return names
}

// declareAhead gives each of the named functions that the source defines a
// prototype, just before the first function that calls it. Lines keep their numbers.
func declareAhead(source string, names map[string]bool) string {
	code := blankNonCode(source)
	definitions := functionsOf(code)
	prototypes := map[string]string{}
	for _, f := range definitions {
		if names[f.name] {
			prototypes[f.name] = strings.Join(strings.Fields(code[f.start:f.body]), " ") + ";"
		}
	}
	word := regexp.MustCompile(`\w+`)
	var mended strings.Builder
	copied, line := 0, 1
	for _, f := range definitions {
		var needed []string
		for _, used := range word.FindAllString(code[f.body:f.end], -1) {
			if prototype, ok := prototypes[used]; ok {
				needed = append(needed, prototype)
				delete(prototypes, used)
			}
		}
		if len(needed) > 0 {
			line += strings.Count(source[copied:f.start], "\n")
			fmt.Fprintf(&mended, "%s%s\n#line %d\n", source[copied:f.start], strings.Join(needed, " "), line)
			copied = f.start
		}
	}
	return mended.String() + source[copied:]
}

// blankNonCode turns comments, literals and directives into spaces.
func blankNonCode(source string) string {
	nonCode := regexp.MustCompile(`(?ms)//[^\n]*|/\*.*?\*/|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'|^[ \t]*#(?:/\*.*?\*/|\\.|[^\n])*`)
	return nonCode.ReplaceAllStringFunc(source, func(found string) string { return strings.Repeat(" ", len(found)) })
}

// function is a definition in C source: its head is from start to body, as offsets.
type function struct {
	name             string
	start, body, end int
}

func functionsOf(code string) []function {
	head := regexp.MustCompile(`^[\w\s*]*?(\w+)\s*\([^=]*\)\s*$`)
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
