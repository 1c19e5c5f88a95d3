// Package debuginfo tells, in the terms of a program's source, where a running
// program is and what its variables hold.
package debuginfo

import "strconv"

// State is a program at one moment, such as a *sandbox.Moment.
type State interface {
	// Stack has the offsets in the module's code section of the instructions that
	// are running, innermost first.
	Stack() []uint32
	Memory() []byte
}

// Info knows one program's source. It is safe for concurrent use, and trusts
// nothing in a State.
type Info interface {
	// Frames lists the calls in the programmer's own files, innermost first.
	Frames(State) []Frame
	// Globals lists the programmer's global variables, in order of declaration.
	Globals(State) []Variable
}

// Frame is a place in a function.
type Frame struct {
	// File is the name that the user knows it by.
	File string `json:"file"`
	// Line and Column count from 1, and are 0 where unknown.
	Line     int    `json:"line"`
	Column   int    `json:"column,omitempty"`
	Function string `json:"function"`
	// Inlined says that the compiler copied the function into its caller.
	Inlined bool `json:"inlined,omitempty"`

	// scope is nil without DWARF. depth is the index of the frame in State.Stack.
	scope *scope
	depth int
}

// String words a frame as "aim (mine.c:12)".
func (f Frame) String() string {
	place := f.File
	if f.Line > 0 {
		place += ":" + strconv.Itoa(f.Line)
	}
	return f.Function + " (" + place + ")"
}

// Variable is a name and its value, as the language would write it. A long value is cut short.
type Variable struct {
	Name  string `json:"name"`
	Value string `json:"value"`
}
