// Package diagnostic describes what is wrong with a user's file as data, so that
// a terminal, a page and a record can each show it their own way.
package diagnostic

import (
	"errors"
	"slices"
	"strconv"
	"strings"
)

// Severity says whether a diagnostic stops the file from being used.
type Severity string

// The severities.
const (
	Error   Severity = "error"
	Warning Severity = "warning"
)

// Diagnostic is one finding about a file. It is also an error.
type Diagnostic struct {
	// File is the name that the user knows it by.
	File string `json:"file,omitempty"`
	// Line and Column count from 1, and are 0 where unknown.
	Line     int      `json:"line,omitempty"`
	Column   int      `json:"column,omitempty"`
	Severity Severity `json:"severity"`
	// Message is the cause, in one line.
	Message string `json:"message"`
	// Mend says what to do about it, and may be empty.
	Mend string `json:"mend,omitempty"`
	// Detail is further lines, such as the source line or the calls that led to a crash.
	Detail string `json:"detail,omitempty"`
}

// New returns an error that names no file yet.
func New(message, mend string) Diagnostic {
	return Diagnostic{Severity: Error, Message: message, Mend: mend}
}

// Position returns as much of "file:line:column" as is known.
func (d Diagnostic) Position() string {
	position := d.File
	if d.Line > 0 {
		position += ":" + strconv.Itoa(d.Line)
		if d.Column > 0 {
			position += ":" + strconv.Itoa(d.Column)
		}
	}
	return position
}

// Error words it for a terminal: "mine.c:3: cause: mend", with the detail indented below.
func (d Diagnostic) Error() string {
	parts := []string{d.Position(), d.Message, d.Mend}
	if d.Severity == Warning {
		parts = slices.Insert(parts, 1, string(Warning))
	}
	words := strings.Join(slices.DeleteFunc(parts, func(part string) bool { return part == "" }), ": ")
	for line := range strings.Lines(d.Detail) {
		words += "\n    " + strings.TrimSuffix(line, "\n")
	}
	return words
}

// List is several diagnostics. It is also an error.
type List []Diagnostic

// Of returns the diagnostics in an error, which may be of any type or nil.
// Those that name no file get this one.
func Of(file string, err error) List {
	var list List
	if many, ok := errors.AsType[List](err); ok {
		list = slices.Clone(many)
	} else if one, ok := errors.AsType[Diagnostic](err); ok {
		list = List{one}
	} else if err != nil {
		list = List{New(err.Error(), "")}
	}
	for i := range list {
		if list[i].File == "" {
			list[i].File = file
		}
	}
	return list
}

// Only returns those of one severity.
func (l List) Only(severity Severity) List {
	return slices.DeleteFunc(slices.Clone(l), func(d Diagnostic) bool { return d.Severity != severity })
}

// Err returns the errors among them, or nil if there are none.
func (l List) Err() error {
	if errs := l.Only(Error); len(errs) > 0 {
		return errs
	}
	return nil
}

func (l List) Error() string {
	lines := make([]string, len(l))
	for i, d := range l {
		lines[i] = d.Error()
	}
	return strings.Join(lines, "\n")
}
