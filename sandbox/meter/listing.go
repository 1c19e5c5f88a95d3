package meter

import "errors"

// Listing is a module taken apart, for a language that edits a ready-made runtime.
// It has one memory and one table, and all its globals are i32s.
type Listing struct {
	Types     []Signature
	Functions []Function
	// Table has the function in each slot but slot 0, which is null.
	Table   []uint32
	Globals []Global
	Data    []Segment
}

// Function is an import if it has no code.
type Function struct {
	Import
	// Locals has the value type of each local that is not a parameter.
	Locals string
	// Code lacks the function's last end.
	Code []Instruction
}

// Global is an i32.
type Global struct {
	Value   uint32
	Mutable bool
}

// Instruction is one instruction, in the binary format.
type Instruction string

// Op returns the opcode.
func (i Instruction) Op() byte { return i[0] }

// Operand returns the index that it names, the value of an i32.const, or the offset of a load or store.
func (i Instruction) Operand() uint32 {
	r := reader{rest: []byte(i[1:])}
	if i.Op() == opI32Const {
		return r.i32()
	} else if i.Op() >= opI32Load && i.Op() <= opI64Store32 {
		r.u32() // its alignment
	}
	return r.u32()
}

// Functions returns the imports, and then its own functions with their instructions.
func (m *Module) Functions() (all []Function, err error) {
	for _, imported := range m.Imports {
		all = append(all, Function{Import: imported})
	}
	var o outline
	var encoded writer
	for _, body := range m.bodies {
		f := Function{Import: Import{Signature: m.functions[len(all)]}}
		if err := o.read(m, f.Signature, body); err != nil {
			return nil, err
		}
		f.Locals, f.Code = string(o.localTypes[len(f.Params):]), make([]Instruction, len(o.code)-1)
		for i := range f.Code {
			encoded = encoded[:0]
			o.code[i].encode(&encoded) // without the padding that a linker leaves in numbers
			f.Code[i] = Instruction(encoded)
		}
		all = append(all, f)
	}
	return all, nil
}

// List takes a module apart. Its exports are left out.
func List(wasm []byte) (*Listing, error) {
	m, err := Parse(wasm)
	if err != nil {
		return nil, err
	}
	l := &Listing{Types: m.types, Data: m.Data}
	if l.Functions, err = m.Functions(); err != nil {
		return nil, err
	}

	globals := reader{rest: m.globalSection.writer}
	for _, g := range m.globals {
		globals.take(2) // its type and whether it is mutable
		l.Globals = append(l.Globals, Global{Value: readOffset(&globals), Mutable: g.mutable})
	}
	elements := reader{rest: m.elements.writer}
	if m.elements.length != 1 || elements.u32() != 0 || readOffset(&elements) != 1 {
		elements.unsupported(usesTable)
	}
	for range elements.u32() {
		l.Table = append(l.Table, elements.u32()-firstOwnFunction) // Parse has renumbered them for the meter.
	}
	return l, errors.Join(globals.err, elements.err)
}
