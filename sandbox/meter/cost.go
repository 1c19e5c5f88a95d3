package meter

import (
	"math"
	"sort"

	"github.com/gladcode-arena/gladcode/engine/diagnostic"
)

// Bounds on the work of compiling, in units of very roughly a nanosecond. C's
// printf takes 4e7, and a Go program with much of the standard library 4e9.
const (
	maxFunctionWork = 1e9
	maxModuleWork   = 15e9
	// maxBulky bounds the memory for compiling one function: a bulky instruction takes about 5 KB.
	maxBulky = 40_000
)

var (
	errFunctionTooComplex = diagnostic.New(tangled, splitIt)
	errTooLarge           = diagnostic.New(tooMuchCode, makeSmaller)
)

// frameBytesPerDepth is how much native stack one unit of call depth stands for.
// The deepest stack then stays well below the size at which wazero gives up.
const frameBytesPerDepth = 2048

// compileCost estimates what a function costs wazero, from its code alone and so alike
// on every machine. On some shapes wazero's compiler takes time and memory that
// grow with the square or the cube, and it cannot be interrupted.
type compileCost struct {
	// values counts the numbers that the function computes, and the copies of a
	// local made where paths join. Each may get its own place in the frame.
	values, copies int
	vectors        bool
	// branches counts those of the code and of the meter; jumps, the entries of br_tables.
	branches, jumps int
	// carried adds up, over the branches, the values that the compiler must keep track of across each.
	carried int
	// crossingLocals counts the locals whose values cross a branch.
	crossingLocals int
	deepestLoops   int
	// bulky counts the instructions that make much machine code, such as loads.
	bulky, calls int
}

// depth is how much call depth the function takes: 1 unless it is very large.
func (c *compileCost) depth(locals int) Meter {
	slotBytes := 8
	if c.vectors {
		slotBytes = 16
	}
	return Meter(min(1+(c.values+c.copies+locals)*slotBytes/frameBytesPerDepth, maxDepthOfCall))
}

// work is the time to compile, roughly in nanoseconds. Each coefficient is fitted to the
// worst shape known. The terms are whole numbers, so every CPU gets the same sum.
func (c *compileCost) work(length, globals int) float64 {
	branches, ways, crossingLocals := float64(c.branches), float64(c.branches+c.jumps), float64(c.crossingLocals)
	return 20_000 + 100*float64(length) + 300*float64(c.values) + 3000*(float64(c.bulky)+ways) +
		100*float64(globals)*float64(1+c.calls) +
		100*float64(c.carried) +
		10*branches*branches +
		ways*crossingLocals*(1000+6*crossingLocals*float64(1+c.deepestLoops/8))
}

// estimator works out the compileCost of one function, an instruction at a time.
type estimator struct {
	compileCost
	scopes []scope
	// position counts instructions from 1, and runStart is that of the last branch or join.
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
	crosses bool
}

func (m *Module) estimateCost(function *outline) compileCost {
	e := estimator{scopes: []scope{{}}, locals: make([]localUse, function.locals)}
	for i := range function.code {
		e.position++
		switch in := &function.code[i]; in.op {
		case opNop, opDrop, opUnreachable, opI32Const, opI64Const, opF32Const, opF64Const:
		case opLocalGet, opLocalSet, opLocalTee:
			e.useLocal(in)
		case opBlock, opLoop, opIf:
			if in.tail == nil {
				passed := len(m.types[in.x].Params) + len(m.types[in.x].Results)
				e.compute(passed)
				e.crossingLocals += passed
			}
			e.open(in.op)
		case opElse:
			e.onPath, e.runStart = e.scope(0).onPathAtStart, e.position
		case opEnd:
			e.onPath, e.runStart = min(e.onPath, e.scope(0).onPathAtEnd), e.position
			e.scopes = e.scopes[:len(e.scopes)-1]
		case opBr, opBrIf, opBrTable, opReturn:
			e.leave(in)
		case opCall:
			e.call(m.functions[in.x])
		case opCallIndirect:
			e.bulky += 3
			e.call(m.types[in.x])
		default:
			e.operate(in)
		}
	}
	return e.compileCost
}

func (e *estimator) scope(depth uint32) *scope { return &e.scopes[len(e.scopes)-1-int(depth)] }

func (e *estimator) compute(values int) {
	e.values += values
	e.onPath += values
}

func (e *estimator) branch(n int) {
	e.branches += n
	e.carried += n * e.onPath
	e.runStart = e.position
}

func (e *estimator) useLocal(in *instruction) {
	local := &e.locals[in.x]
	if in.op != opLocalGet {
		// Each block opened since it was last set gets a copy.
		e.copies += len(e.scopes) - sort.Search(len(e.scopes), func(i int) bool { return e.scopes[i].position > local.lastSet })
		local.lastSet = e.position
	} else if local.lastSet <= e.runStart && !local.crosses {
		local.crosses = true
		e.crossingLocals++
	}
}

func (e *estimator) open(op byte) {
	opened := scope{e.position, e.scope(0).loops, e.onPath, math.MaxInt}
	switch op {
	case opLoop:
		opened.loops++
		e.deepestLoops = max(e.deepestLoops, opened.loops)
		e.branch(3)
	case opIf:
		opened.onPathAtEnd = e.onPath
		e.branch(1)
	}
	e.scopes = append(e.scopes, opened)
}

func (e *estimator) leave(in *instruction) {
	e.branch(1)
	if in.op == opReturn {
		return
	}
	in.eachLabel(func(depth uint32) { e.scope(depth).onPathAtEnd = min(e.scope(depth).onPathAtEnd, e.onPath) })
	if in.op == opBrTable {
		e.jumps += int(in.x)
		e.carried += int(in.x) * e.onPath
	}
}

func (e *estimator) call(callee Signature) {
	e.calls++
	e.bulky += len(callee.Params) / 8
	e.compute(1 + len(callee.Results))
}

func (e *estimator) operate(in *instruction) {
	e.compute(1)
	e.vectors = e.vectors || in.op == opVector
	if in.op >= opTableGet && in.op <= opMemoryGrow || in.op >= opMisc {
		e.bulky++
	}
	switch {
	case exposedFloat(in.op) != 0:
		e.branch(1)
	case in.op == opMisc && in.sub >= miscMemoryInit:
		e.calls++
		e.branch(4)
	case in.op == opSelect || in.op == opSelectTyped:
		e.branch(2) // for the blocks around it
	case in.op == opMemoryGrow:
		e.calls++
	}
}
