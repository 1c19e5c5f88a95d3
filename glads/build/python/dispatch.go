package python

import (
	"slices"

	"github.com/gladcode-arena/gladcode/sandbox/meter"
)

// trimDispatch moves work out of the interpreter's inner loop. Before each bytecode
// it zeroes 35 locals, of which one handler each builds an operand, seven bits at a
// time. That is free in machine code, but would be most of a bytecode's fuel.
func (a *adapter) trimDispatch() {
	execute := a.Functions[fnExecute].Code
	zeroes := func(at int) bool {
		return execute[at].Op() == opConst && execute[at].Operand() == 0 && execute[at+1].Op() == opLocalSet
	}
	dispatch := slices.IndexFunc(execute, func(in meter.Instruction) bool { return in.Op() == opBrTable })
	end := dispatch
	for !zeroes(end - 2) {
		end--
	}
	start, zeroed := end, map[uint32]bool{}
	for ; zeroes(start - 2); start -= 2 {
		zeroed[execute[start-1].Operand()] = true
	}

	trimmed := slices.Clone(execute[:start])
	for at := end; at < len(execute); at++ {
		if execute[at].Op() == opLoop && buildsOperand(execute[at+1:]) && zeroed[execute[at+1].Operand()] {
			trimmed = append(trimmed, set(execute[at+1].Operand(), i32(0))...)
		}
		trimmed = append(trimmed, execute[at])
	}
	a.Functions[fnExecute].Code = trimmed
}

// buildsOperand says whether a loop starts by shifting a local left by seven.
func buildsOperand(body code) bool {
	shift := body[1:]
	if shift[0].Op() == opLocalTee {
		shift = shift[1:]
	}
	return body[0].Op() == opLocalGet && shift[0].Op() == opConst && shift[0].Operand() == 7 && shift[1].Op() == opShiftLeft
}
