package sandbox

import (
	"bytes"
	"cmp"
	"errors"
	"slices"
	"strconv"
	"strings"

	"github.com/gladcode-arena/gladcode/engine/message"
	"github.com/gladcode-arena/gladcode/sandbox/meter"
)

// Fault is why a program was stopped.
type Fault struct {
	// Cause is in plain words, and the same on every machine: "divided by zero".
	Cause message.Message
	// Stack names the program's functions, innermost first.
	Stack []string
	// Offsets is as [Moment.Stack] at the fault.
	Offsets []uint32
	// Console is what the program had printed, when it failed to start.
	Console string
	// SetupDrawn is as [Guest.SetupDrawn], when it failed to start.
	SetupDrawn int
}

func (f *Fault) Error() string { return f.Cause.String() }

// Said returns the cause.
func (f *Fault) Said() message.Message { return f.Cause }

// trap stops the program from within a call that it made.
func trap(cause *message.Key, values ...any) { panic(&Fault{Cause: cause.With(values...)}) }

// trapCauses has the cause for each of wazero's traps that a program can reach, but for a full stack.
var trapCauses = map[string]*message.Key{
	"unreachable": aborted, "integer divide by zero": dividedByZero, "integer overflow": overflowed, "invalid conversion to integer": overflowed,
	"out of bounds memory access": usedBadAddress, "invalid table access": usedBadFunction, "indirect call type mismatch": usedBadFunction,
}

// causeOf words one of wazero's traps.
func (m *Module) causeOf(err error) message.Message {
	first, _, _ := strings.Cut(strings.TrimPrefix(err.Error(), "wasm error: "), "\n")
	if first == "stack overflow" {
		return nestedTooDeeply.With(m.limits.CallDepth)
	}
	return cmp.Or(trapCauses[first], engineFailed).With()
}

// textAt returns the start of a text in the program's memory, fit for a message.
func (g *Guest) textAt(address uint32) string {
	const longest = 200
	rest := g.memory.bytes[min(uint64(address), uint64(len(g.memory.bytes))):]
	text, _, _ := bytes.Cut(rest[:min(len(rest), longest)], []byte{0})
	return oneLine(string(text))
}

// hasRuntime says whether the program runs on a language's runtime, which words its own faults.
func (g *Guest) hasRuntime() bool { return g.wasm.ExportedGlobal(meter.FaultTextName) != nil }

// faultFrom explains an error that came out of the program.
func (g *Guest) faultFrom(err error) *Fault {
	fault, ours := errors.AsType[*Fault](err)
	if !ours {
		fault = &Fault{Cause: g.module.causeOf(err)}
	}
	if g.hasRuntime() {
		// The functions of a language's runtime would mean nothing to the programmer.
		if own := g.textAt(uint32(g.wasm.ExportedGlobal(meter.FaultTextName).Get())); own != "" {
			fault.Cause = ReadCause(own)
		}
	} else {
		fault.Stack = g.functionsIn(err)
	}
	fault.Offsets = g.callStack()
	if g.trace != nil {
		g.traceMoment(Moment{Kind: Faulted, Fault: fault})
	}
	return fault
}

// functionsIn names the program's functions in one of wazero's errors.
func (g *Guest) functionsIn(err error) (names []string) {
	// wazero gives the stack only as text. The rewritten module has no names,
	// so each of its frames reads ".$12(i64) i64".
	const mostFrames = 16
	all := g.code.metered.Names
	for line := range strings.Lines(err.Error()) {
		frame, _, _ := strings.Cut(strings.TrimPrefix(line, "\t.$"), "(")
		if index, err := strconv.ParseUint(frame, 10, 32); err == nil && index < uint64(len(all)) && all[index] != "" {
			names = append(names, shorten(all[index]))
		}
	}
	// Repeats go before the cut, since a function that ran out of fuel as it began has two frames.
	names = slices.Compact(names)
	return names[:min(len(names), mostFrames)]
}
