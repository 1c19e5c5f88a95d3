package toolchain

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/gladcode-arena/gladcode/engine/games"
	"github.com/gladcode-arena/gladcode/engine/wording"
	"github.com/gladcode-arena/gladcode/glads/sdk"
)

// cRefusal puts clang's complaints in a student's terms.
func (j *job) cRefusal(output string) error {
	code := blankNonCode(j.files[j.main])
	undeclared := undeclaredNames(output)
	advice := cmp.Or(j.otherGame(), j.otherEdition(code, undeclared), hintFor(output))

	known := j.API.Names()
	// The search for the nearest name takes time, so both of its sides are bounded.
	const mostNames, longestName = 1000, 100
	for _, f := range functionsOf(code) {
		if len(known) < mostNames && len(f.name) <= longestName {
			known = append(known, f.name)
		}
	}
	lines := strings.SplitAfterN(output, "\n", 2*maxReportLines)
	output = strings.Join(lines[:min(len(lines), 2*maxReportLines-1)], "")
	call := regexp.MustCompile(undeclaredCall)
	output = call.ReplaceAllStringFunc(output, func(complaint string) string {
		name := call.FindStringSubmatch(complaint)[1]
		if strings.Contains(complaint, "library function") {
			return complaint
		} else if use := j.equivalent(name); use != "" {
			return fmt.Sprintf("error: there is no function %s: use %s", name, use)
		} else if slices.Contains(known, name) {
			return fmt.Sprintf("error: %s is called before it is declared: move it above this function", name)
		}
		return fmt.Sprintf("error: there is no function %s: the nearest is %s", name, wording.Nearest(name, known))
	})
	noise := regexp.MustCompile(`(?m)^(In file included from (<built-in>|\S*` + preludeFile + `).*|\d+ errors? generated\.)\n`)
	return j.refusal(noise.ReplaceAllString(output, ""), advice)
}

// hintFor says how to mend the first of the mistakes that clang's words leave a beginner alone with.
func hintFor(output string) string {
	for _, h := range []struct{ complaint, hint string }{
		{`'(iostream|vector|string|algorithm|cmath|cstdio|cstdlib|bits/stdc\+\+\.h)' file not found`,
			"A program is C, even in a .cpp file: use printf for cout, and arrays for vectors."},
		{`(?i)'(conio|windows|dos)\.h' file not found`, "That header belongs to Windows, and a program runs in a sandbox: remove the line."},
		{`' file not found`, ownHeadersOnly},
		{`function definition is not allowed here`, "A function cannot be inside another: look for a missing } above it, or move it out."},
		{`<U\+201[89CD]>`, `A word processor has curled the quotes: type " and ' again in a code editor.`},
		{`initializer element is not a compile-time constant`, "Outside a function, a variable can only start as a constant: give it its value in setup or loop."},
	} {
		if regexp.MustCompile(h.complaint).MatchString(output) {
			return h.hint
		}
	}
	return ""
}

// equivalent returns what stands for a function of the game's other edition, or "".
func (j *job) equivalent(name string) string {
	if j.API.Other != nil {
		for _, equivalent := range j.API.Other.Equivalents {
			if equivalent.Func == name {
				return equivalent.Use
			}
		}
	}
	return ""
}

// otherEdition tells a program that was written for another edition so.
func (j *job) otherEdition(code string, undeclared map[string]bool) string {
	for _, call := range regexp.MustCompile(`(\w+)\s*\((\s*\))?`).FindAllStringSubmatch(code, -1) {
		name, bare := call[1], call[2] != ""
		if j.equivalent(name) != "" && (undeclared[name] || bare && j.API.Find(name) != nil) {
			return fmt.Sprintf("This looks like a program for %s, which has another API: it calls %s(). The end of %s has a table of equivalents.",
				j.API.Other.Name, name, sdk.Page(j.API))
		}
	}
	return ""
}

// otherGame tells a program that includes another game's header so.
func (j *job) otherGame() string {
	for _, game := range games.All {
		header := sdk.C.File(game.API)
		// The line that included this game's own is gone by now.
		if regexp.MustCompile(`(?i)#\s*include.*\b` + regexp.QuoteMeta(header)).MatchString(j.files[j.main]) {
			return fmt.Sprintf("%s belongs to another game: add --game %s.", header, game.Name)
		}
	}
	return ""
}

func (j *job) linkRefusal(output string) error {
	var problems []string
	for _, found := range regexp.MustCompile(`--export not found: (\w+)`).FindAllStringSubmatch(output, -1) {
		problems = append(problems, fmt.Sprintf("there is no function %s: add `void %[1]s(void) { }`, and not as static", found[1]))
	}
	for _, found := range regexp.MustCompile(`undefined symbol: (\w+)`).FindAllStringSubmatch(output, maxReportLines) {
		problems = append(problems, fmt.Sprintf("%s is declared but never defined: a program is one .c file, with its headers", found[1]))
	}
	if len(problems) > 0 {
		return j.refusal(strings.Join(slices.Compact(problems), "\n"))
	}
	return j.refusal(output)
}
