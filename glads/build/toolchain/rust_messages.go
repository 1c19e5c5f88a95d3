package toolchain

import (
	"encoding/json"
	"strings"

	"github.com/gladcode-arena/gladcode/engine/diagnostic"
	"github.com/gladcode-arena/gladcode/engine/message"
)

// rustMessage is a line of rustc's --error-format=json.
type rustMessage struct {
	Level, Message string
	Code           struct{ Code string }
	Spans          []rustSpan
	Children       []rustMessage
}

type rustSpan struct {
	File      string `json:"file_name"`
	Line      int    `json:"line_start"`
	Column    int    `json:"column_start"`
	IsPrimary bool   `json:"is_primary"`
	Label     string
	Suggested string `json:"suggested_replacement"`
	// Expansion has the use of the macro that this span is in.
	Expansion *struct{ Span rustSpan }
}

func (j *job) rustRefusal(output string) error {
	const missingModule, missingCrate = "E0583", "E0463"
	var errs diagnostic.List
	var unplaced string
	for line := range strings.Lines(output) {
		var m rustMessage
		if json.Unmarshal([]byte(line), &m) != nil || m.Level != "error" {
			continue
		}
		switch {
		// A file that is missing must get the same answer as one that is there.
		case m.Code.Code == missingModule || strings.HasPrefix(m.Message, "couldn't read") || strings.HasSuffix(m.Message, "wasn't a utf-8 file"):
			return errRustReachesOut
		case m.Code.Code == missingCrate && strings.HasSuffix(m.Message, "`std`"):
			return noWasmTarget.With(thisRust, installRust)
		case len(m.Spans) > 0:
			errs = append(errs, j.rustDiagnostic(m))
		default:
			unplaced += m.Message + "\n"
		}
	}
	return j.refusal(errs, unplaced)
}

func (j *job) rustDiagnostic(m rustMessage) diagnostic.Diagnostic {
	d := diagnostic.New(m.Message, "")
	for _, span := range m.Spans {
		if !span.IsPrimary || d.Line > 0 {
			continue
		}
		if span.Label != "" {
			d.Message = message.Join[any](": ", d.Message, span.Label)
		}
		for span.File != j.main && span.Expansion != nil {
			span = span.Expansion.Span
		}
		// rustc counts characters, and the other compilers bytes.
		before := []rune(lineOf(j.files[span.File], span.Line))
		d.File, d.Line, d.Column = span.File, span.Line, 1+len(string(before[:min(max(span.Column-1, 0), len(before))]))
	}
	for _, child := range m.Children {
		if child.Level == "help" && d.Mend.IsZero() {
			d.Mend = message.Of(child.Message)
			if len(child.Spans) > 0 && child.Spans[0].Suggested != "" {
				d.Mend = message.Join[any](": ", d.Mend, child.Spans[0].Suggested)
			}
		}
	}
	return d
}
