// Package diagnostic describes what is wrong with a user's file as data, so that
// a terminal, a page and a record can each show it their own way.
package diagnostic

import (
	"errors"
	"slices"
	"strconv"
	"strings"

	"github.com/gladcode-arena/gladcode/engine/message"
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
	Message message.Message `json:"message"`
	// Mend says what to do about it, and may be empty.
	Mend message.Message `json:"mend,omitzero"`
	// Detail is further lines, such as the source line or the calls that led to a crash.
	Detail message.Message `json:"detail,omitzero"`
}

// New returns an error that names no file yet. Both values are taken as by message.Of.
func New(cause, mend any) Diagnostic {
	return Diagnostic{Severity: Error, Message: message.Of(cause), Mend: message.Of(mend)}
}

// Warn returns a warning about a file.
func Warn(file string, cause, mend any) Diagnostic {
	return Diagnostic{File: file, Severity: Warning, Message: message.Of(cause), Mend: message.Of(mend)}
}

// At returns the diagnostic with a position.
func (d Diagnostic) At(file string, line, column int) Diagnostic {
	d.File, d.Line, d.Column = file, line, column
	return d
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

var warningWord = message.New("warning", "aviso")

// Said words it as "mine.c:3: cause: mend", with the detail indented below.
func (d Diagnostic) Said() message.Message {
	parts := []any{d.Position(), d.Message, d.Mend}
	if d.Severity == Warning {
		parts = slices.Insert(parts, 1, any(warningWord))
	}
	indent := func(detail string) string {
		return "    " + strings.ReplaceAll(strings.TrimSuffix(detail, "\n"), "\n", "\n    ")
	}
	return message.Join("\n", message.Join(": ", parts...), d.Detail.Map(indent))
}

func (d Diagnostic) Error() string { return d.Said().String() }

// Is makes errors.Is true of two diagnostics whose causes have one key.
func (d Diagnostic) Is(target error) bool {
	other, ok := target.(Diagnostic)
	return ok && d.Message.Is(other.Message)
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
		list = List{New(err, nil)}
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

// Said words each on a line of its own.
func (l List) Said() message.Message { return message.Join("\n", l...) }

func (l List) Error() string { return l.Said().String() }

// Same reports whether another says the same of the same place.
func (d Diagnostic) Same(other Diagnostic) bool { return d.Error() == other.Error() }
