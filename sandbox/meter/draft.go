package meter

import (
	"encoding/binary"
	"errors"
	"math"
	"slices"
)

// Draft is a module opened for editing, to fit a language's ready-made runtime to
// the sandbox. It has one memory and one table, and all its globals are i32s.
type Draft struct {
	Types []Signature
	// Functions may hold imports anywhere: Encode puts them first, and renumbers.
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
	// Export is the name to export it under, or empty.
	Export string
}

// Global is an i32.
type Global struct {
	Value   uint32
	Mutable bool
	Export  string
}

// Instruction is one instruction of a [Function].
type Instruction struct{ in instruction }

// NewInstruction takes the numbers that follow the opcode in the binary format.
// A block, loop or if has no result.
func NewInstruction(op byte, numbers ...uint32) Instruction {
	var both [2]uint32
	made := instruction{op: op, numbers: uint8(copy(both[:], numbers))}
	made.x, made.y = both[0], both[1]
	if op >= opBlock && op <= opIf {
		made.tail = []byte{emptyBlock}
	}
	return Instruction{made}
}

// I32Const returns the instruction that pushes a number.
func I32Const(n int32) Instruction {
	var w writer
	w.signed(int64(n))
	return Instruction{instruction{op: opI32Const, tail: w}}
}

// F64Const returns the instruction that pushes a number.
func F64Const(x float64) Instruction {
	return Instruction{instruction{op: opF64Const, tail: binary.LittleEndian.AppendUint64(nil, math.Float64bits(x))}}
}

// Op returns the opcode.
func (i Instruction) Op() byte { return i.in.op }

// Operand returns the index that it names, the value of an i32.const, or the
// offset of a load or store.
func (i Instruction) Operand() uint32 {
	switch op := i.in.op; {
	case op == opI32Const:
		return (&reader{rest: i.in.tail}).i32()
	case op >= opI32Load && op <= opI64Store32:
		return i.in.y
	}
	return i.in.x
}

// Open reads a module for editing. Its exports are left out.
func Open(wasm []byte) (*Draft, error) {
	m, err := Parse(wasm)
	if err != nil {
		return nil, err
	}
	d := &Draft{Types: m.types, Data: m.Data}
	for _, imported := range m.Imports {
		d.Functions = append(d.Functions, Function{Import: imported})
	}
	for _, b := range m.bodies {
		r := reader{rest: b.code}
		f := m.readFunction(&r)
		if r.err != nil {
			return nil, r.err
		}
		f.Signature = m.functions[len(d.Functions)]
		d.Functions = append(d.Functions, f)
	}

	globals := reader{rest: m.globalSection.writer}
	for _, g := range m.globals {
		globals.take(2) // its type and whether it is mutable
		d.Globals = append(d.Globals, Global{Value: readOffset(&globals), Mutable: g.mutable})
	}
	elements := reader{rest: m.elements.writer}
	if m.elements.length != 1 || elements.u32() != 0 || readOffset(&elements) != 1 {
		elements.unsupported(usesTable)
	}
	for range elements.u32() {
		d.Table = append(d.Table, elements.u32()-firstOwnFunction) // Parse has renumbered them for the meter.
	}
	return d, errors.Join(globals.err, elements.err)
}

func (m *Module) readFunction(r *reader) (f Function) {
	for range r.count(maxLocals, manyLocals) {
		n := r.index(maxLocals, "local")
		f.Locals += string(slices.Repeat([]byte{readValueType(r)}, int(n)))
	}
	f.Code = make([]Instruction, 0, len(r.rest)/2)
	for len(r.rest) > 1 {
		f.Code = append(f.Code, Instruction{})
		m.decode(r, &f.Code[len(f.Code)-1].in)
	}
	return f
}

// TypeIndex returns the index of a type, which it adds if need be.
func (d *Draft) TypeIndex(s Signature) uint32 {
	if !slices.Contains(d.Types, s) {
		d.Types = append(d.Types, s)
	}
	return uint32(slices.Index(d.Types, s))
}

// Encode returns the module with a memory of that many pages, exported as
// "memory", and without its data, which [WithData] adds.
func (d *Draft) Encode(pages uint32) []byte {
	var types, imports, functions, table, memory, globals, exports, elements, code list
	export := func(name string, kind byte, index uint32) {
		if name != "" {
			exports.addExport(name, kind, index)
		}
	}
	renumbered := make([]uint32, len(d.Functions))
	for i, f := range d.Functions {
		if f.Code == nil {
			renumbered[i] = imports.addImport(f.Module, f.Name, d.TypeIndex(f.Signature))
		}
	}
	for i, f := range d.Functions {
		if f.Code != nil {
			renumbered[i] = imports.length + functions.add()
			functions.u32(d.TypeIndex(f.Signature))
			export(f.Export, kindFunction, renumbered[i])
		}
	}
	for _, f := range d.Functions {
		if f.Code != nil {
			code.add()
			code.sized(f.encode(renumbered))
		}
	}
	for _, s := range d.Types {
		types.addType(s)
	}
	for _, g := range d.Globals {
		export(g.Export, kindGlobal, globals.add())
		if g.Mutable {
			globals.op(I32, 1)
		} else {
			globals.op(I32, 0)
		}
		globals.offset(g.Value)
	}
	export("memory", kindMemory, memory.add())
	memory.with(0, pages)
	table.add()
	table.op(funcRef, 0)
	table.u32(uint32(1 + len(d.Table)))
	elements.add()
	elements.op(0)
	elements.offset(1)
	elements.u32(uint32(len(d.Table)))
	for _, function := range d.Table {
		elements.u32(renumbered[function])
	}

	w := writer(header)
	w.section(sectionType, types)
	w.section(sectionImport, imports)
	w.section(sectionFunction, functions)
	w.section(sectionTable, table)
	w.section(sectionMemory, memory)
	w.section(sectionGlobal, globals)
	w.section(sectionExport, exports)
	w.section(sectionElement, elements)
	w.section(sectionCode, code)
	return w
}

func (f *Function) encode(renumbered []uint32) (w writer) {
	w.u32(uint32(len(f.Locals)))
	for _, valueType := range []byte(f.Locals) {
		w.op(1, valueType)
	}
	for _, i := range f.Code {
		if i.in.op == opCall {
			i.in.x = renumbered[i.in.x]
		}
		i.in.encode(&w)
	}
	w.op(opEnd)
	return w
}

// WithData returns a copy of what [Draft.Encode] gave, with data. Where segments
// overlap, the later one holds.
func WithData(module []byte, segments []Segment) []byte {
	var data list
	for _, segment := range segments {
		data.add()
		data.op(0)
		data.offset(segment.Address)
		data.sized(segment.Bytes)
	}
	w := writer(slices.Clip(module))
	w.section(sectionData, data)
	return w
}

func (w *writer) offset(value uint32) {
	w.i32(int32(value))
	w.op(opEnd)
}
