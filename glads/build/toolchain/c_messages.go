package toolchain

import (
	"cmp"
	"fmt"
	"path"
	"regexp"
	"slices"
	"strings"

	"github.com/gladcode-arena/gladcode/engine/diagnostic"
	"github.com/gladcode-arena/gladcode/engine/games"
	"github.com/gladcode-arena/gladcode/engine/message"
	"github.com/gladcode-arena/gladcode/engine/text"
	"github.com/gladcode-arena/gladcode/engine/wording"
	"github.com/gladcode-arena/gladcode/glads/build/advice"
	"github.com/gladcode-arena/gladcode/glads/build/cdialect"
	"github.com/gladcode-arena/gladcode/glads/sdk"
)

// messageFlags make clang print one line a message, and none of the source. They
// turn on the warnings that steer the build, and those that may mean a real mistake.
var messageFlags = []string{
	"-fno-caret-diagnostics", "-fno-color-diagnostics", "-fno-diagnostics-fixit-info", "-fdiagnostics-show-option",
	fmt.Sprint("-Wframe-larger-than=", largeFrameBytes),
	"-Wincompatible-pointer-types", "-Wno-error=incompatible-pointer-types", "-Wint-conversion", "-Wno-error=int-conversion",
	"-Wparentheses", "-Wunused-value", "-Wformat", "-Wstring-compare", "-Wabsolute-value", "-Wconstant-logical-operand",
	"-Warray-bounds", "-Wdivision-by-zero", "-Winfinite-recursion", "-Wtautological-overlap-compare", "-Wreturn-stack-address",
}

// clangMessage is an error or a warning of clang's.
type clangMessage struct {
	file         string
	line, column int
	isError      bool
	// flag is the warning's option, without its -W.
	text, flag string
	notes      []clangMessage
}

var levelAndFlag = text.Pattern(`^(fatal error|error|warning|note): (.*?)(?: \[(?:-Werror,)?-W([\w-]+)=?\])?\r?$`)

func parseClang(output string) (messages []clangMessage) {
	for line := range strings.Lines(output) {
		d, placed := parsePlacedLine(line)
		if !placed {
			d.Message = message.Of(strings.TrimSpace(line))
		}
		found := levelAndFlag().FindStringSubmatch(d.Message.String())
		if found == nil {
			continue
		}
		m := clangMessage{
			file: d.File, line: d.Line, column: d.Column, isError: strings.HasSuffix(found[1], "error"),
			text: cdialect.OwnSuffix.ReplaceAllString(found[2], ""), flag: found[3],
		}
		if last := len(messages) - 1; found[1] != "note" {
			messages = append(messages, m)
		} else if last >= 0 {
			messages[last].notes = append(messages[last].notes, m)
		}
	}
	return messages
}

func (m clangMessage) say(what advice.Advice, args ...any) diagnostic.Diagnostic {
	return what.At(m.file, m.line, m.column, args...)
}

func (m clangMessage) asItIs(severity diagnostic.Severity) diagnostic.Diagnostic {
	return diagnostic.Diagnostic{File: m.file, Line: m.line, Column: m.column, Severity: severity, Message: message.Of(m.text)}
}

var quotedText = text.Pattern(`'([^']*)'(?: \(aka '([^']*)'\))?`)

// quoted returns the nth name or type in the text, from 0. A type's other name is resolved.
func (m clangMessage) quoted(n int) string {
	if found := quotedText().FindAllStringSubmatch(m.text, n+1); len(found) > n {
		return cmp.Or(found[n][2], found[n][1])
	}
	return ""
}

// compileRefusal puts clang's errors in a student's terms.
func (c *cBuild) compileRefusal(output string) error {
	if fence := c.adapted.Fence(); fence != nil {
		return fence
	}
	if curly := c.adapted.CurlyQuotes(); curly != nil {
		return curly
	}
	var errs diagnostic.List
	for _, m := range c.messages {
		if m.isError && len(errs) <= maxDiagnostics {
			errs = append(errs, c.explainError(m))
		}
	}
	// With a brace missing, the functions after it are lost, and their callers are not to blame.
	if at := slices.IndexFunc(errs, func(d diagnostic.Diagnostic) bool { return d.Is(advice.MissingBrace.Say()) }); at >= 0 {
		errs = errs[at : at+1]
	}
	return c.refusal(errs, output)
}

var (
	cPlusPlusHeaders = []string{"iostream", "vector", "string", "algorithm", "map", "cmath", "cstdio", "cstdlib", "cstring", "ctime", "bits/stdc++.h"}
	windowsFunctions = []string{
		"clrscr", "gotoxy", "textcolor", "textbackground", "cprintf", "delay", "Beep", "MessageBox",
		"GetStdHandle", "GetAsyncKeyState", "GetTickCount", "SetConsoleTextAttribute", "SetConsoleCursorPosition", "SetConsoleOutputCP",
	}
)

// errorMends has a mend for each of clang's errors that a beginner's slip leads to.
var errorMends = []struct {
	pattern func() *regexp.Regexp
	mend    *message.Key
}{
	{text.Pattern(`^expected ';' (after|at end)`), mendSemicolon},
	{text.Pattern(`^expected '\)'$`), mendBracket},
	{text.Pattern(`^expected '\(' after '(if|while)'`), mendTest},
	{text.Pattern(`^use of undeclared identifier '[^']*'$`), mendUndeclared},
	{text.Pattern(`^(passing|initializing|assigning to|returning|invalid operands) .*'\w+ \([^()']*\)'`), mendCall},
}

func (c *cBuild) explainError(m clangMessage) diagnostic.Diagnostic {
	switch name := m.quoted(0); {
	case m.flag == "implicit-function-declaration" && !strings.Contains(m.text, "library function"):
		return c.explainUnknownFunction(m, name)
	case strings.HasPrefix(m.text, "'"+name+"' file not found"):
		return c.explainMissingHeader(m, name)
	case m.text == "function definition is not allowed here":
		return m.say(advice.MissingBrace)
	case m.text == "initializer element is not a compile-time constant":
		return m.say(advice.NotConstant)
	}
	d := m.asItIs(diagnostic.Error)
	for _, row := range errorMends {
		if row.pattern().MatchString(m.text) {
			d.Mend = row.mend.With()
		}
	}
	for _, note := range m.notes {
		switch f := c.API.Find(note.quoted(0)); {
		case strings.HasPrefix(note.text, "include the header"):
			d.Mend = message.Of(note.text)
		case f != nil && strings.HasSuffix(note.text, "declared here") && path.Base(note.file) == sdk.C.File(c.API):
			d.Detail = message.Join[any]("", d.Detail, sdk.C.Signature(*f)+"\n")
		case note.file == m.file && note.line != m.line:
			d.Detail = message.Join[any]("", d.Detail, noteOnLine.With(note.line, note.text), "\n")
		}
	}
	return d
}

func (c *cBuild) explainUnknownFunction(m clangMessage, name string) diagnostic.Diagnostic {
	// The search for the nearest name takes time, so both of its sides are bounded.
	const mostNames, longestName = 1000, 100
	own := c.adapted.Functions()
	if slices.Contains(own, name) {
		return m.say(advice.CalledTooSoon, name)
	} else if slices.Contains(windowsFunctions, name) {
		return m.say(advice.WindowsOnly, name)
	} else if small := strings.ToLower(name); slices.Contains([]string{"if", "while", "for", "switch", "return"}, small) {
		return m.say(advice.CapitalKeyword, name, small)
	}
	if game := sdk.SisterWith(c.API, name); game != nil {
		return m.say(advice.OtherGamesCall, name, game.Name)
	}
	known := slices.DeleteFunc(append(c.API.Names(), own...), func(name string) bool {
		f := c.API.Find(name)
		return len(name) > longestName || f != nil && f.BareFormOf != ""
	})
	return m.say(advice.NoFunction, name, wording.Nearest(name[:min(len(name), longestName)], known[:min(len(known), mostNames)]))
}

func (c *cBuild) explainMissingHeader(m clangMessage, name string) diagnostic.Diagnostic {
	if slices.Contains(cPlusPlusHeaders, name) {
		return m.say(advice.CPlusPlus, name)
	}
	for _, game := range games.All {
		if strings.EqualFold(path.Base(name), sdk.C.File(game.API)) {
			return m.say(advice.OtherGamesCall, name, game.Name)
		}
	}
	return m.say(advice.NoHeader, name)
}
