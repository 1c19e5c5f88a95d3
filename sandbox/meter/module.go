// Package meter rewrites a WebAssembly module so that it counts its own fuel and
// call depth, shows no NaN of the CPU's choosing, and reaches the host through
// one function.
//
// Every function gains a last parameter and a last result, the [Meter], which so
// stays in a register and out of the program's reach. The rewritten module still
// has to be validated: this package checks only what its own safety rests on.
package meter

import (
	"bytes"
	"crypto/sha256"
	"strings"
)

// Bounds on a module's shape, far above what compilers produce.
const (
	maxTypes         = 2_000
	maxParams        = 128
	maxResults       = 16
	maxImports       = 1_000
	maxFunctions     = 50_000
	maxTables        = 8
	maxTableElements = 100_000
	maxGlobals       = 2_000
	maxSegments      = 200_000
	maxLocals        = 5_000
	maxFunctionBytes = 512 << 10
)

// Signature is a function's type: one byte for each parameter and result.
type Signature struct {
	Params, Results string
}

var typeNames = map[byte]string{
	I32: "i32", I64: "i64", F32: "f32", F64: "f64", v128: "v128", funcRef: "funcref", externRef: "externref",
}

// String words a signature as "(f32, f32) -> i32".
func (s Signature) String() string {
	words := func(types string) string {
		names := make([]string, len(types))
		for i := range names {
			names[i] = typeNames[types[i]]
		}
		return strings.Join(names, ", ")
	}
	if s.Results == "" {
		return "(" + words(s.Params) + ")"
	}
	return "(" + words(s.Params) + ") -> " + words(s.Results)
}

// Import is a function that a module imports.
type Import struct {
	Module, Name string
	Signature
}

// Module is a parsed module. It refers to the bytes it was parsed from.
type Module struct {
	Imports []Import
	// ExportsMemory says whether it has a memory, exported as "memory".
	ExportsMemory bool
	// MinPages and MaxPages are that memory's declared limits. The rewritten
	// module has none: the host enforces them.
	MinPages, MaxPages uint32
	// TableElements is the size of all its tables at the start.
	TableElements int
	// Data is what its memory holds at the start. The rewritten module has none:
	// the host puts it there.
	Data []Segment

	// codeSections are those that [Module.CodeHash] covers whole.
	codeSections [][]byte
	types        []Signature
	functions    []Signature       // imports first
	exports      map[string]uint32 // with the StartSection
	faultText    *uint32
	bodies       []body
	globals      []global
	hasMemory    bool
	names        []byte

	// These sections are held as they will be written.
	tables, globalSection, elements, data list
	dataCount                             *uint32
}

// Segment is bytes at an address, all within the memory.
type Segment struct {
	Address uint32
	Bytes   []byte
}

// body is a function's code, and the offset in the code section at which it ends.
type body struct {
	code []byte
	end  int
}

type global struct {
	valueType byte
	mutable   bool
}

// Magic is how every module begins.
const Magic = "\x00asm"

const header = Magic + "\x01\x00\x00\x00"

var sectionOrder = []byte{
	sectionType, sectionImport, sectionFunction, sectionTable, sectionMemory, sectionGlobal,
	sectionExport, sectionStart, sectionElement, sectionDataCount, sectionCode, sectionData,
}

// afterHeader returns a reader of a module's sections.
func afterHeader(wasm []byte) *reader {
	r := &reader{rest: wasm}
	if string(r.take(uint32(len(header)))) != header {
		r.unsupported(usesFormat)
	}
	return r
}

// Parse reads all of a module but its instructions.
func Parse(wasm []byte) (*Module, error) {
	r := afterHeader(wasm)
	m := &Module{exports: map[string]uint32{}}
	toCome := sectionOrder
	for len(r.rest) > 0 {
		section := r.rest
		id := r.byte()
		if id == sectionTag {
			r.unsupported(usesExceptions)
		} else if id != sectionCustom {
			var found bool
			_, toCome, found = bytes.Cut(toCome, []byte{id})
			if !found {
				r.damaged("section %d is unknown or out of order", id)
			}
		}
		content := reader{rest: r.sized()}
		if m.readSection(id, &content); len(content.rest) > 0 {
			content.damaged("a part is longer than its content")
		}
		if content.err != nil {
			r.fail(content.err)
		}
		section = section[:len(section)-len(r.rest)]
		if id != sectionCustom && id != sectionMemory && id != sectionData {
			m.codeSections = append(m.codeSections, section)
		}
	}
	if len(m.Imports)+len(m.bodies) != len(m.functions) || m.dataCount != nil && *m.dataCount != m.data.length {
		r.fail(errCutShort)
	}
	return m, r.err
}

// CodeHash is equal for modules that differ only in Data, memory limits or debug information.
func (m *Module) CodeHash() [sha256.Size]byte {
	hash := sha256.New()
	for _, section := range m.codeSections {
		hash.Write(section)
	}
	for _, part := range [][]byte{m.data.writer, m.names} {
		partHash := sha256.Sum256(part)
		hash.Write(partHash[:])
	}
	return [sha256.Size]byte(hash.Sum(nil))
}

// Export returns the type of the function exported under a name, or of the [StartSection].
func (m *Module) Export(name string) (Signature, bool) {
	if index, present := m.exports[name]; present {
		return m.functions[index], true
	}
	return Signature{}, false
}
