package toolchain

import (
	"fmt"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/gladcode-arena/gladcode/engine/diagnostic"
	"github.com/gladcode-arena/gladcode/engine/message"
	"github.com/gladcode-arena/gladcode/engine/text"
	"github.com/gladcode-arena/gladcode/glads/build/advice"
)

// The most that a build reports.
const (
	maxDiagnostics = 12
	maxDetailLines = 12
	maxLineRunes   = 240
)

// placedLine matches "file:line:column: message".
var placedLine = text.Pattern(`^(?:\.[/\\])*(.+?):(\d+)(?::(\d+))?: (.*)`)

// parsePlacedLine returns an error whose Message is all that follows the position.
func parsePlacedLine(line string) (d diagnostic.Diagnostic, ok bool) {
	found := placedLine().FindStringSubmatch(line)
	if found == nil {
		return d, false
	}
	d = diagnostic.New(found[4], "")
	d.File = found[1]
	d.Line, _ = strconv.Atoi(found[2])
	d.Column, _ = strconv.Atoi(found[3]) // or none
	return d, true
}

// placedErrors reads output in which each error starts with its position, and may go on in indented lines.
func placedErrors(output string) (errs diagnostic.List) {
	for line := range strings.Lines(output) {
		if more, indented := strings.CutPrefix(line, "\t"); indented && len(errs) > 0 {
			errs[len(errs)-1].Detail = message.Join[any]("", errs[len(errs)-1].Detail, more)
		} else if d, ok := parsePlacedLine(line); ok {
			errs = append(errs, d)
		}
	}
	return errs
}

// refusal returns the errors if one of them is in the user's files. Otherwise the
// machine may be at fault, and the compiler's output has to speak for itself.
func (j *job) refusal(errs diagnostic.List, output string) error {
	if slices.ContainsFunc(errs, j.isInOriginal) {
		return errs
	}
	failed := advice.BuildFailed.Say()
	failed.Detail = message.Of(strings.TrimSpace(output))
	if failed.Detail.IsZero() {
		failed.Detail = errs.Said()
	}
	return failed
}

func (j *job) isInOriginal(d diagnostic.Diagnostic) bool {
	_, ok := j.originals[d.File]
	return ok
}

// forUser gives diagnostics the user's names for the files, and the lines that they
// point to. Those come from the user's own files alone. The result is short and safe to print.
func (j *job) forUser(list diagnostic.List) (shown diagnostic.List) {
	list = slices.CompactFunc(list, diagnostic.Diagnostic.Same)
	if len(list) > maxDiagnostics && list.Err() != nil {
		list = append(list[:maxDiagnostics], advice.MoreErrors.Say())
	} else {
		list = list[:min(len(list), maxDiagnostics)]
	}
	for _, d := range list {
		if !j.isInOriginal(d) {
			d.File, d.Line, d.Column = j.main, 0, 0
		}
		file := j.originals[d.File]
		d.File = j.shown(file.path)
		// An error at the end of the file may be put on a line after it.
		d.Line = min(d.Line, 1+strings.Count(strings.TrimSuffix(file.text, "\n"), "\n"))
		line := lineOf(file.text, d.Line)
		before := line[:min(max(d.Column-1, 0), len(line))]
		if d.Column > 0 {
			d.Column = 1 + utf8.RuneCountInString(before)
		}
		d.Message, d.Mend = tidy(d.Message, j.dir, 1), tidy(d.Mend, j.dir, 1)
		d.Detail = message.Join[any]("\n", excerpt(line, len(before), d.Column > 0), tidy(d.Detail, j.dir, maxDetailLines))
		shown = append(shown, d)
	}
	return shown
}

// lineOf counts from 1, and returns "" for a line that is not there.
func lineOf(source string, number int) string {
	for line := range strings.Lines(source) {
		if number--; number == 0 {
			return strings.TrimSuffix(line, "\n")
		}
	}
	return ""
}

// excerpt shows the part of a line around an offset, and may put a caret under that.
func excerpt(line string, offset int, withCaret bool) string {
	const runesEachSide = 60
	if strings.TrimSpace(line) == "" {
		return ""
	}
	line = strings.ReplaceAll(line, "\t", " ")
	before, after := []rune(strings.TrimLeft(line[:offset], " ")), []rune(line[offset:])
	before, after = before[max(len(before)-runesEachSide, 0):], after[:min(len(after), runesEachSide)]
	shown := text.Printable(strings.TrimSpace(string(before) + string(after)))
	if withCaret {
		shown += "\n" + strings.Repeat(" ", len(before)) + "^"
	}
	return shown
}

// tidy cuts a compiler's words to size, and takes the job's folder out of them.
func tidy(said message.Message, dir string, mostLines int) message.Message {
	return said.Map(func(words string) string {
		if dir != "" {
			words = strings.ReplaceAll(words, dir+string(filepath.Separator), "")
		}
		lines := strings.SplitN(strings.TrimSpace(words), "\n", mostLines+1)
		lines = lines[:min(len(lines), mostLines)]
		for i, line := range lines {
			if cut := fmt.Sprintf("%.*s", maxLineRunes, line); len(cut) < len(line) {
				lines[i] = cut + "…"
			}
		}
		return text.Printable(strings.Join(lines, "\n"))
	})
}
