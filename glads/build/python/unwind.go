package python

import (
	"slices"
	"strings"

	"github.com/gladcode-arena/gladcode/sandbox/meter"
)

// Python's exceptions are C's longjmp, which Emscripten makes of JavaScript's: a
// function with a setjmp makes its calls through an import named invoke_*, which
// catches, and then looks at two variables to see whether it did.

func isInvoke(f meter.Function) bool {
	return f.Module == "env" && strings.HasPrefix(f.Name, "invoke_")
}

// catches says whether a function has a setjmp.
func catches(f meter.Function) bool {
	return slices.ContainsFunc(f.Code, func(in meter.Instruction) bool {
		return in.Op() == opLoad && in.Operand() == atThrewValue
	})
}

// callDirectly turns each invoke of a known function into a plain call.
func (a *adapter) callDirectly() {
	for i, f := range a.Functions {
		if !catches(f) {
			continue
		}
		direct := make(code, 0, len(f.Code))
		for _, in := range f.Code {
			if in.Op() == opCall && isInvoke(a.Functions[in.Operand()]) {
				if at := constantBelow(direct, len(a.Functions[in.Operand()].Params)-1); at >= 0 {
					in = instruction(opCall, a.Table[direct[at].Operand()-1])
					direct = slices.Delete(direct, at, at+1)
				}
			}
			direct = append(direct, in)
		}
		a.Functions[i].Code = direct
	}
}

// constantBelow returns the place of the i32.const whose value lies under that many
// others at the end of the code, or -1 if it is no constant or is hard to tell.
func constantBelow(before code, values int) int {
	for at, in := range slices.Backward(before) {
		switch op := in.Op(); {
		case values == 0 && op == opConst:
			return at
		case values == 0:
			return -1
		case op == opConst, op == opLocalGet:
			values--
		case op >= opAdd && op <= opShiftRight:
			values++
		case op != opLoad && op != opLocalTee:
			return -1
		}
	}
	return -1
}

// unwindByReturning makes longjmp set a global, on which each caller returns at
// once, up to one that catches.
func (a *adapter) unwindByReturning() {
	const target = 0
	a.replace(fnLongjmp, "", with(opGlobalSet, a.thrown, get(target)))
	throws := a.throwers()
	for i, f := range a.Functions {
		passOn := when(with(opGlobalGet, a.thrown), do(opReturn, zeros(f.Results)))
		switch {
		case catches(f):
			a.Functions[i] = a.catching(f, passOn)
		case throws[i]:
			checked := make(code, 0, len(f.Code)*3/2)
			for at, in := range f.Code {
				checked = append(checked, in)
				returnsNext := at == len(f.Code)-1 || f.Code[at+1].Op() == opReturn
				if mayThrow(in, throws) && !returnsNext {
					checked = append(checked, passOn...)
				}
			}
			a.Functions[i].Code = checked
		}
	}
}

func mayThrow(in meter.Instruction, throws []bool) bool {
	return in.Op() == opCallIndirect || in.Op() == opCall && throws[in.Operand()]
}

// throwers says of each function whether an exception may come out of it.
func (a *adapter) throwers() []bool {
	throws := make([]bool, len(a.Functions))
	callers := make([][]int, len(a.Functions))
	reached := []int{fnLongjmp}
	for i, f := range a.Functions {
		for _, in := range f.Code {
			switch in.Op() {
			case opCall:
				callers[in.Operand()] = append(callers[in.Operand()], i)
			case opCallIndirect:
				reached = append(reached, i)
			}
		}
	}
	for len(reached) > 0 {
		function := reached[0]
		if reached = reached[1:]; !throws[function] {
			throws[function], reached = true, append(reached, callers[function]...)
		}
	}
	return throws
}

// catching makes a function with a setjmp look at the global in place of Emscripten's variables.
func (a *adapter) catching(f meter.Function, passOn code) meter.Function {
	const always = 1 // what MicroPython gives longjmp
	stackPointer := uint32(len(f.Params) + len(f.Locals))
	var out code
	for _, in := range f.Code {
		switch op, operand := in.Op(), in.Operand(); {
		case op == opStore && operand == atThrew:
			out = out[:len(out)-2] // its address and a zero
		case op == opLoad && operand == atThrew:
			out = append(out[:len(out)-1], with(opGlobalGet, a.thrown)...)
		case op == opLoad && operand == atThrewValue: // Only a throw leads here.
			out = append(out[:len(out)-1], slices.Concat(
				with(opGlobalSet, a.thrown, i32(0)), with(opGlobalSet, globalStackPointer, get(stackPointer)), i32(always))...)
		case op == opGlobalSet && operand == globalStackPointer:
			out = append(out, instruction(opLocalTee, stackPointer), in)
		case op == opCall && operand == fnJumpValue:
			out = append(out, i32(always)...)
		case op == opCall && operand == fnLongjmp: // The handler was another function's.
			out = append(append(out, in), passOn...)
		default:
			out = append(out, in)
		}
	}
	f.Locals, f.Code = f.Locals+anI32, out
	return f
}
