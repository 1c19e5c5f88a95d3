package meter

import "slices"

// stop is a place to which a resuming function may have to jump: a call that can pause,
// or a block with such a call inside. See resume.go.
type stop struct {
	in *instruction
	// constants has the i32.const that lies under its operands, if any, as the address does in "flag = moveTo(x, y)".
	constants []*instruction
	// operands has the types of a call's arguments, or of an if's condition.
	operands string
	// callee is the function that a call is to call instead.
	callee uint32
	// elseOffset and endOffset are where its first and last arms end. A call ends where it begins.
	elseOffset, endOffset uint32
}

// arm is the body of a function or a block, or one branch of an if, as findStops reads it.
type arm struct {
	// opening is the offset of the block, loop, if or else that begins it, or 0 for the function's body.
	opening uint32
	// block is nil unless the arm's block can be a stop.
	block *stop
	// hasStops says that the block's arms have some.
	hasStops bool
	// stack has the instruction that pushed each value.
	stack []*instruction
	// lost says that the rest of the arm can have no stops: it is never reached, or the stack is not known.
	lost bool
}

// findStops lists the stops of each arm, by its opening, has their callees copied, and counts them.
// A call that is left out still works: its actions wait in the host.
func (f *function) findStops(nesting int) (count int) {
	f.stops = map[uint32][]*stop{}
	arms := []*arm{{}}
	add := func(a *arm, s *stop) {
		f.stops[a.opening], a.hasStops, count = append(f.stops[a.opening], s), true, count+1
	}
	for i := range f.code[:len(f.code)-1] {
		in, a := &f.code[i], arms[len(arms)-1]
		switch in.op {
		case opElse:
			if a.block != nil {
				a.block.elseOffset = in.offset
			}
			a.opening, a.stack, a.lost = in.offset, nil, a.block == nil
			continue
		case opEnd:
			arms = arms[:len(arms)-1]
			if a.hasStops {
				a.block.endOffset = in.offset
				add(arms[len(arms)-1], a.block)
			}
			continue
		}
		s := a.step(f.Module, in)
		switch {
		case in.op == opBlock || in.op == opLoop || in.op == opIf:
			arms = append(arms, &arm{opening: in.offset, block: s, lost: s == nil})
		case in.op == opCall && s != nil:
			if s.callee, s.operands = f.copyOf(in.x, nesting+1), f.functions[in.x].Params; s.callee != 0 {
				add(a, s)
			}
		}
	}
	return count
}

// step applies an instruction to the stack. It returns the instruction as a stop, unless values
// lie under its operands that a resuming function could not put back.
func (a *arm) step(m *Module, in *instruction) (s *stop) {
	taken, given, known := m.stackEffect(in)
	if a.lost = a.lost || !known || taken > len(a.stack); a.lost {
		return nil
	}
	a.stack = a.stack[:len(a.stack)-taken]
	if len(a.stack) == 0 || len(a.stack) == 1 && a.stack[0].op == opI32Const {
		s = &stop{in: in, constants: slices.Clone(a.stack), elseOffset: ^uint32(0), endOffset: in.offset}
		if in.op == opIf {
			s.operands = string(rune(I32))
		}
	}
	a.stack = append(a.stack, slices.Repeat([]*instruction{in}, given)...)
	return s
}

// stackEffects has, for each range of opcodes, how many values they take from the stack and give to it.
// The first range that fits counts.
var stackEffects = []struct {
	first, last  byte
	taken, given int
}{
	{opNop, opNop, 0, 0}, {opBrIf, opBrIf, 1, 0}, {opDrop, opDrop, 1, 0}, {opSelect, opSelectTyped, 3, 1},
	{opLocalGet, opLocalGet, 0, 1}, {opLocalSet, opLocalSet, 1, 0}, {opLocalTee, opLocalTee, 1, 1},
	{opGlobalGet, opGlobalGet, 0, 1}, {opGlobalSet, opGlobalSet, 1, 0},
	{opI32Store, opI64Store32, 2, 0}, {opMemorySize, opMemorySize, 0, 1}, {opI32Const, opF64Const, 0, 1},
	{opI32Eq, opI32GeU, 2, 1}, {opI64Eq, opF64Ge, 2, 1}, {opI32Add, opI32Rotr, 2, 1}, {opI64Add, opI64Rotr, 2, 1},
	{opF32Add, opF32Copysign, 2, 1}, {opF64Add, opF64Copysign, 2, 1},
	{opI32Load, opI64Extend32, 1, 1},
}

// stackEffect knows the instructions that compilers commonly write, except those that never go on to the next.
func (m *Module) stackEffect(in *instruction) (taken, given int, known bool) {
	switch op := in.op; {
	case op == opCall:
		return len(m.functions[in.x].Params), len(m.functions[in.x].Results), true
	case op == opCallIndirect:
		return len(m.types[in.x].Params) + 1, len(m.types[in.x].Results), true
	case op == opBlock || op == opLoop || op == opIf:
		if op == opIf {
			taken = 1
		}
		if in.tail != nil && in.tail[0] != emptyBlock {
			given = 1
		}
		return taken, given, in.tail != nil
	case op == opMisc && in.sub < miscMemoryInit:
		return 1, 1, true
	case op == opMisc:
		return 3, 0, in.sub == miscMemoryCopy || in.sub == miscMemoryFill
	}
	for _, effect := range stackEffects {
		if in.op >= effect.first && in.op <= effect.last {
			return effect.taken, effect.given, true
		}
	}
	return 0, 0, false
}
