package python

import (
	"encoding/binary"
	"slices"

	"github.com/gladcode-arena/gladcode/sandbox/meter"
)

// draft is a module opened for editing. Its functions may hold imports anywhere: encode puts them first, and renumbers.
type draft struct {
	meter.Listing
	// exportedFunctions and exportedGlobals have a name for an index.
	exportedFunctions, exportedGlobals map[uint32]string
}

// The numbers of WebAssembly's binary format.
const (
	sectionType, sectionImport, sectionFunction, sectionTable, sectionMemory = 1, 2, 3, 4, 5
	sectionGlobal, sectionExport, sectionElement, sectionCode, sectionData   = 6, 7, 9, 10, 11
	kindFunction, kindMemory, kindGlobal                                     = 0, 2, 3
	funcType, funcRef                                                        = 0x60, 0x70
)

// typeIndex returns the index of a type, which it adds if need be.
func (d *draft) typeIndex(s meter.Signature) uint32 {
	if !slices.Contains(d.Types, s) {
		d.Types = append(d.Types, s)
	}
	return uint32(slices.Index(d.Types, s))
}

// encode returns the module with a memory of that many pages, and without its data, which withData adds.
func (d *draft) encode(pages uint32) []byte {
	var types, imports, functions, globals, exports, bodies [][]byte
	export := func(name string, kind, index uint32) {
		if name != "" {
			exports = append(exports, slices.Concat(sized(name), numbers(kind, index)))
		}
	}
	renumbered := make([]uint32, len(d.Functions))
	for i, f := range d.Functions {
		if f.Code == nil {
			renumbered[i] = uint32(len(imports))
			imports = append(imports, slices.Concat(sized(f.Module), sized(f.Name), numbers(kindFunction, d.typeIndex(f.Signature))))
		}
	}
	for i, f := range d.Functions {
		if f.Code != nil {
			renumbered[i] = uint32(len(imports) + len(functions))
			functions = append(functions, numbers(d.typeIndex(f.Signature)))
			export(d.exportedFunctions[uint32(i)], kindFunction, renumbered[i])
		}
	}
	for _, f := range d.Functions {
		if f.Code != nil {
			bodies = append(bodies, sized(encodeBody(f, renumbered)))
		}
	}
	for _, s := range d.Types {
		types = append(types, slices.Concat(numbers(funcType), sized(s.Params), sized(s.Results)))
	}
	for i, g := range d.Globals {
		mutable := map[bool]byte{true: 1}[g.Mutable]
		globals = append(globals, append([]byte{meter.I32, mutable}, constant(g.Value)...))
		export(d.exportedGlobals[uint32(i)], kindGlobal, uint32(i))
	}
	export("memory", kindMemory, 0)
	const noMaximum, firstTable = 0, 0
	elements := slices.Concat(numbers(firstTable), constant(1), numbers(uint32(len(d.Table))))
	for _, function := range d.Table {
		elements = append(elements, numbers(renumbered[function])...)
	}
	return slices.Concat([]byte(meter.Magic), littleEndian(1),
		section(sectionType, types...), section(sectionImport, imports...), section(sectionFunction, functions...),
		section(sectionTable, numbers(funcRef, noMaximum, uint32(1+len(d.Table)))), section(sectionMemory, numbers(noMaximum, pages)),
		section(sectionGlobal, globals...), section(sectionExport, exports...), section(sectionElement, elements), section(sectionCode, bodies...))
}

func encodeBody(f meter.Function, renumbered []uint32) []byte {
	body := numbers(uint32(len(f.Locals)))
	for _, valueType := range []byte(f.Locals) {
		body = append(body, 1, valueType)
	}
	for _, in := range f.Code {
		if in.Op() == opCall {
			in = instruction(opCall, renumbered[in.Operand()])
		}
		body = append(body, in...)
	}
	return append(body, opEnd)
}

// withData returns a copy of what encode gave, with data. Where segments overlap, the later one holds.
func withData(module []byte, segments []meter.Segment) []byte {
	const active = 0
	var data [][]byte
	for _, segment := range segments {
		data = append(data, slices.Concat(numbers(active), constant(segment.Address), sized(segment.Bytes)))
	}
	return slices.Concat(module, section(sectionData, data...))
}

func numbers(list ...uint32) (encoded []byte) {
	for _, n := range list {
		encoded = binary.AppendUvarint(encoded, uint64(n))
	}
	return encoded
}

func sized[Bytes string | []byte](content Bytes) []byte {
	return append(numbers(uint32(len(content))), content...)
}

// constant is the expression that starts a global or places a segment.
func constant(value uint32) []byte { return append([]byte(i32(int32(value))[0]), opEnd) }

func section(id byte, items ...[]byte) []byte {
	return append([]byte{id}, sized(append(numbers(uint32(len(items))), slices.Concat(items...)...))...)
}
