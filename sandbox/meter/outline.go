package meter

import "bytes"

// outline is what has to be known of a whole function before any of it is written.
type outline struct {
	code []instruction
	// locals counts the parameters too, and localTypes has the type of each.
	locals     int
	localTypes []byte
	// declarations is its own locals, as they will be written.
	declarations list
	// makesCalls is false for a leaf, which takes no depth and has no prologue.
	makesCalls bool
	// tableExit says that a br_table leads out of the function.
	tableExit bool
	// open holds the position in code of each enclosing block, while reading.
	open []int
}

// read decodes a function, and checks that it names only its own locals and labels.
func (o *outline) read(m *Module, signature Signature, body body) error {
	*o = outline{code: o.code[:0], open: o.open[:0], localTypes: []byte(signature.Params)}
	if len(body.code) > maxFunctionBytes {
		return errFunctionTooComplex
	}
	r := &reader{rest: body.code}
	o.readLocals(r)
	for ended := false; !ended && r.err == nil; {
		o.code = append(o.code, instruction{})
		in := &o.code[len(o.code)-1]
		offset := body.end - len(r.rest)
		m.decode(r, in)
		in.offset = uint32(offset)
		switch in.op {
		case opBlock, opLoop, opIf:
			o.open = append(o.open, len(o.code)-1)
		case opElse:
			o.noteElse(r)
		case opEnd:
			ended = len(o.open) == 0
			if !ended {
				o.open = o.open[:len(o.open)-1]
			}
		case opBr, opBrIf, opBrTable:
			in.eachLabel(func(depth uint32) { o.noteBranch(r, in, depth) })
		case opLocalGet, opLocalSet, opLocalTee:
			if uint64(in.x) >= uint64(o.locals) {
				r.damaged("it names local %d, and has only %d", in.x, o.locals)
			}
		case opCall, opCallIndirect:
			o.makesCalls = true
		}
	}
	if len(r.rest) > 0 {
		r.damaged("a function goes on after its end")
	}
	return r.err
}

func (o *outline) readLocals(r *reader) {
	for range r.count(maxLocals, manyLocals) {
		n := min(r.u32(), maxLocals+1)
		if len(o.localTypes)+int(n) > maxLocals {
			r.fail(tooMany(maxLocals, manyLocals))
			break
		}
		valueType := readValueType(r)
		o.localTypes = append(o.localTypes, bytes.Repeat([]byte{valueType}, int(n))...)
		o.declarations.add()
		o.declarations.u32(n)
		o.declarations.op(valueType)
	}
	o.locals = len(o.localTypes)
}

func (o *outline) noteElse(r *reader) {
	if len(o.open) > 0 {
		if block := &o.code[o.open[len(o.open)-1]]; block.op == opIf && !block.hasElse {
			block.hasElse = true
			return
		}
	}
	r.damaged("an else has no if")
}

func (o *outline) noteBranch(r *reader, branch *instruction, depth uint32) {
	switch enclosing := uint32(len(o.open)); {
	case depth > enclosing:
		r.damaged("a branch leads nowhere")
	case branch.op != opBrTable:
	case depth == enclosing:
		o.tableExit = true
	default:
		o.code[o.open[enclosing-1-depth]].tableTarget = true
	}
}
