package meter

import (
	"errors"
	"math"
	"sort"
)

// Bounds on the work of compiling, in units of very roughly a nanosecond. C's
// printf takes 4e7, and a Go program with much of the standard library 4e9.
const (
	maxFunctionWork = 1e9
	maxModuleWork   = 15e9
	// maxHeavy bounds the memory for one function, of which each takes about 5 KB.
	maxHeavy = 40_000
)

var (
	errTangled  = errors.New("the module has a function too long or too tangled to compile in good time: split it up")
	errTooLarge = errors.New("the module has too much code to compile in good time: make it smaller")
)

// frameBytesPerDepth is how much native stack one unit of call depth stands for.
// The deepest stack then stays well below the size at which wazero gives up.
const frameBytesPerDepth = 2048

// burden estimates what a function costs wazero, from its code alone and so alike
// on every machine. On some shapes wazero's compiler takes time and memory that
// grow with the square or the cube, and it cannot be interrupted.
type burden struct {
	// values counts the numbers that the function computes, and the copies of a
	// local made where paths join. Each may get its own place in the frame.
	values, copies int
	vectors        bool
	// branches counts those of the code and of the meter; jumps, the entries of br_tables.
	branches, jumps int
	// carried sums, over those, the values computed on every way to each.
	carried int
	// travellers counts the locals whose values cross a branch.
	travellers   int
	deepestLoops int
	// heavy counts the instructions that make much machine code, such as loads.
	heavy, calls int
}

// weight is how much call depth the function takes: 1 unless it is very large.
func (b *burden) weight(locals int) Meter {
	slotBytes := 8
	if b.vectors {
		slotBytes = 16
	}
	return Meter(min(1+(b.values+b.copies+locals)*slotBytes/frameBytesPerDepth, maxWeight))
}

// work has coefficients fitted to the worst shape known for each term. The terms
// are whole numbers, so no CPU rounds a sum near the bounds differently.
func (b *burden) work(length, globals int) float64 {
	branches, ways, travellers := float64(b.branches), float64(b.branches+b.jumps), float64(b.travellers)
	return 20_000 + 100*float64(length) + 300*float64(b.values) + 3000*(float64(b.heavy)+ways) +
		100*float64(globals)*float64(1+b.calls) +
		100*float64(b.carried) +
		10*branches*branches +
		ways*travellers*(1000+6*travellers*float64(1+b.deepestLoops/8))
}

// scale is the state of weighing one function.
type scale struct {
	burden
	scopes []scope
	// position counts instructions from 1. The straight run began after runStart.
	position, runStart int
	// onPath counts the values computed on every way to here.
	onPath int
	locals []localUse
}

// scope is an open block.
type scope struct {
	position, loops            int
	onPathAtStart, onPathAtEnd int
}

type localUse struct {
	lastSet int
	travels bool
}

func (m *Module) weigh(function *survey) burden {
	s := scale{scopes: []scope{{}}, locals: make([]localUse, function.locals)}
	for i := range function.code {
		s.position++
		switch in := &function.code[i]; in.op {
		case opNop, opDrop, opUnreachable, opI32Const, opI64Const, opF32Const, opF64Const:
		case opLocalGet, opLocalSet, opLocalTee:
			s.useLocal(in)
		case opBlock, opLoop, opIf:
			if in.tail == nil {
				passed := len(m.types[in.x].Params) + len(m.types[in.x].Results)
				s.compute(passed)
				s.travellers += passed
			}
			s.open(in.op)
		case opElse:
			s.onPath, s.runStart = s.scope(0).onPathAtStart, s.position
		case opEnd:
			s.onPath, s.runStart = min(s.onPath, s.scope(0).onPathAtEnd), s.position
			s.scopes = s.scopes[:len(s.scopes)-1]
		case opBr, opBrIf, opBrTable, opReturn:
			s.leave(in)
		case opCall:
			s.call(m.functions[in.x])
		case opCallIndirect:
			s.heavy += 3
			s.call(m.types[in.x])
		default:
			s.operate(in)
		}
	}
	return s.burden
}

func (s *scale) scope(depth uint32) *scope { return &s.scopes[len(s.scopes)-1-int(depth)] }

func (s *scale) compute(values int) {
	s.values += values
	s.onPath += values
}

func (s *scale) branch(n int) {
	s.branches += n
	s.carried += n * s.onPath
	s.runStart = s.position
}

func (s *scale) useLocal(in *instruction) {
	local := &s.locals[in.x]
	if in.op != opLocalGet {
		// Each block opened since it was last set gets a copy.
		s.copies += len(s.scopes) - sort.Search(len(s.scopes), func(i int) bool { return s.scopes[i].position > local.lastSet })
		local.lastSet = s.position
	} else if local.lastSet <= s.runStart && !local.travels {
		local.travels = true
		s.travellers++
	}
}

func (s *scale) open(op byte) {
	opened := scope{s.position, s.scope(0).loops, s.onPath, math.MaxInt}
	switch op {
	case opLoop:
		opened.loops++
		s.deepestLoops = max(s.deepestLoops, opened.loops)
		s.branch(3)
	case opIf:
		opened.onPathAtEnd = s.onPath
		s.branch(1)
	}
	s.scopes = append(s.scopes, opened)
}

func (s *scale) leave(in *instruction) {
	s.branch(1)
	if in.op == opReturn {
		return
	}
	in.eachLabel(func(depth uint32) { s.scope(depth).onPathAtEnd = min(s.scope(depth).onPathAtEnd, s.onPath) })
	if in.op == opBrTable {
		s.jumps += int(in.x)
		s.carried += int(in.x) * s.onPath
	}
}

func (s *scale) call(callee Signature) {
	s.calls++
	s.heavy += len(callee.Params) / 8
	s.compute(1 + len(callee.Results))
}

func (s *scale) operate(in *instruction) {
	s.compute(1)
	s.vectors = s.vectors || in.op == opVector
	if in.op >= opTableGet && in.op <= opMemoryGrow || in.op >= opMisc {
		s.heavy++
	}
	switch {
	case exposedFloat(in.op) != 0:
		s.branch(1)
	case in.op == opMisc && in.sub >= miscMemoryInit:
		s.calls++
		s.branch(4)
	case in.op == opMemoryGrow:
		s.calls++
	}
}
