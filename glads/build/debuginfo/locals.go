package debuginfo

import (
	"debug/dwarf"
	"slices"
)

// Position is a line and a column.
type Position [2]int

func (p Position) before(other Position) bool { return slices.Compare(p[:], other[:]) < 0 }

// Declaration is the source of a local variable, from its name to the end of its first value.
// DWARF has only the line, which does not tell whether the variable has that value yet.
type Declaration struct {
	File, Name string
	From, To   Position
}

// declared is what DWARF says of a declaration.
type declared struct {
	name string
	at   place
}

// local is a parameter or a variable of a function.
type local struct {
	declared
	valueType dwarf.Type
	location  []byte
	// block is the code in which its name is known, or nil for all of the function.
	block       [][2]uint64
	isParameter bool
	// declarations has every declaration of this name on the variable's line. It is empty if a macro declared the variable.
	declarations []Declaration
}

// isSet reports whether a program that is at a position has passed the variable's declaration.
func (l local) isSet(now Position) bool {
	for _, d := range slices.Backward(l.declarations) {
		if !now.before(d.From) {
			return d.To.before(now)
		}
	}
	return l.isParameter || l.at.line < now[0]
}

// FramedState is a State that also knows, for each entry of its Stack, where that call's variables begin.
type FramedState interface {
	State
	Bases() []uint32
}

// Locals lists the parameters and variables that a frame's line can see, in the state that the frame
// came from. They are true only of an unoptimised build. A value that cannot be read is "?".
func (f Frame) Locals(state FramedState) (variables []Variable) {
	if f.scope == nil || f.Column == 0 { // without a column, the function is still storing its parameters
		return nil
	}
	address, base := uint64(state.Stack()[f.depth]), state.Bases()[f.depth]
	for _, l := range f.scope.locals {
		if l.block != nil && !covers(l.block, address) || !l.isSet(Position{f.Line, f.Column}) {
			continue
		}
		shown := Variable{l.name, unknown}
		if value := evaluate(l.location, state.Memory(), base); value != nil {
			shown.Value = formatValue(l.valueType, value, state.Memory())
		}
		// Inner blocks come later, and their names hide the outer ones.
		variables = append(slices.DeleteFunc(variables, func(outer Variable) bool { return outer.Name == l.name }), shown)
	}
	return variables
}
