package meter

// survey is what has to be known of a whole function before any of it is written.
type survey struct {
	code []instruction
	// locals counts the parameters too.
	locals int
	// declarations is the list of its locals.
	declarations list
	// makesCalls is false for a leaf, which takes no depth and has no prologue.
	makesCalls bool
	// pinnedExit says that a br_table leads out of the function.
	pinnedExit bool
	// open holds the position in code of each enclosing block, while reading.
	open []int
}

// read decodes a function, and checks that it names only its own locals and labels.
func (s *survey) read(m *Module, signature Signature, body []byte) error {
	*s = survey{code: s.code[:0], open: s.open[:0], locals: len(signature.Params)}
	if len(body) > maxFunctionBytes {
		return errTangled
	}
	r := &reader{rest: body}
	s.readLocals(r)
	for ended := false; !ended && r.err == nil; {
		s.code = append(s.code, instruction{})
		in := &s.code[len(s.code)-1]
		m.decode(r, in)
		switch in.op {
		case opBlock, opLoop, opIf:
			s.open = append(s.open, len(s.code)-1)
		case opElse:
			s.noteElse(r)
		case opEnd:
			if ended = len(s.open) == 0; !ended {
				s.open = s.open[:len(s.open)-1]
			}
		case opBr, opBrIf, opBrTable:
			in.eachLabel(func(depth uint32) { s.noteBranch(r, in, depth) })
		case opLocalGet, opLocalSet, opLocalTee:
			if uint64(in.x) >= uint64(s.locals) {
				r.damaged("it names local %d, and has only %d", in.x, s.locals)
			}
		case opCall, opCallIndirect:
			s.makesCalls = true
		}
	}
	if len(r.rest) > 0 {
		r.damaged("a function goes on after its end")
	}
	return r.err
}

func (s *survey) readLocals(r *reader) {
	const what = "locals in one function"
	for range r.count(maxLocals, what) {
		n := r.u32()
		if s.locals += int(min(n, maxLocals+1)); s.locals > maxLocals {
			r.fail(tooMany(maxLocals, what))
			return
		}
		s.declarations.add()
		s.declarations.u32(n)
		s.declarations.op(readValueType(r))
	}
}

func (s *survey) noteElse(r *reader) {
	if len(s.open) > 0 {
		if block := &s.code[s.open[len(s.open)-1]]; block.op == opIf && !block.hasElse {
			block.hasElse = true
			return
		}
	}
	r.damaged("an else has no if")
}

func (s *survey) noteBranch(r *reader, branch *instruction, depth uint32) {
	switch enclosing := uint32(len(s.open)); {
	case depth > enclosing:
		r.damaged("a branch leads nowhere")
	case branch.op != opBrTable:
	case depth == enclosing:
		s.pinnedExit = true
	default:
		s.code[s.open[enclosing-1-depth]].pinned = true
	}
}
