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
	"errors"
	"math"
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
	// module has no maximum: the host enforces it.
	MinPages, MaxPages uint32
	// TableElements is the size of all its tables at the start.
	TableElements int

	types     []Signature
	functions []Signature // imports first
	exports   map[string]uint32
	start     *uint32
	bodies    [][]byte
	globals   []global
	hasMemory bool
	names     []byte

	// These sections are held as they will be written.
	tables, globalSection, elements, data list
	dataCount                             *uint32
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

// Parse reads all of a module but its instructions.
func Parse(wasm []byte) (*Module, error) {
	r := reader{rest: wasm}
	if string(r.take(uint32(len(header)))) != header {
		r.unsupported("another format than a core module's, such as a component's")
	}
	m := &Module{exports: map[string]uint32{}}
	toCome := sectionOrder
	for len(r.rest) > 0 {
		id := r.byte()
		if id != sectionCustom {
			var found bool
			if _, toCome, found = bytes.Cut(toCome, []byte{id}); !found {
				r.damaged("section %d is unknown or out of order", id)
			}
		}
		r.within(func(r *reader) { m.readSection(id, r) })
	}
	if len(m.Imports)+len(m.bodies) != len(m.functions) || m.dataCount != nil && *m.dataCount != m.data.length {
		r.fail(errCutShort)
	}
	return m, r.err
}

// Export returns the type of the function exported under a name.
func (m *Module) Export(name string) (Signature, bool) {
	index, ok := m.exports[name]
	if !ok {
		return Signature{}, false
	}
	return m.functions[index], true
}

func (m *Module) readSection(id byte, r *reader) {
	each := func(most int, what string, read func(*reader)) {
		for n := r.count(most, what); n > 0 && r.err == nil; n-- {
			read(r)
		}
	}
	switch id {
	case sectionCustom:
		if string(r.sized()) == "name" {
			m.names = r.rest
		}
		r.rest = nil
	case sectionType:
		each(maxTypes, "function types", m.readType)
	case sectionImport:
		each(maxImports, "imports", m.readImport)
	case sectionFunction:
		each(maxFunctions, "functions", func(r *reader) { m.functions = append(m.functions, m.readTypeUse(r)) })
	case sectionTable:
		each(maxTables, "tables", m.readTable)
	case sectionMemory:
		each(1, "memory", m.readMemory)
	case sectionGlobal:
		each(maxGlobals, "globals", m.readGlobal)
	case sectionExport:
		each(maxFunctions, "exports", m.readExport)
	case sectionStart:
		m.start = new(r.index(len(m.functions), "function"))
		if r.err == nil && m.functions[*m.start] != (Signature{}) {
			r.damaged("its start function has parameters or results")
		}
	case sectionElement:
		room := maxTableElements
		each(maxTableElements, "element segments", func(r *reader) { room -= m.readElements(r, room) })
	case sectionDataCount:
		m.dataCount = new(r.u32())
	case sectionCode:
		each(maxFunctions, "functions", func(r *reader) { m.bodies = append(m.bodies, r.sized()) })
	case sectionData:
		each(maxSegments, "data segments", m.readData)
	}
}

func readValueType(r *reader) byte {
	t := r.byte()
	if (t < v128 || t > I32) && t != funcRef && t != externRef {
		r.unsupported("the value type 0x%02x", t)
	}
	return t
}

func readValueTypes(r *reader, most int, what string) string {
	types := make([]byte, r.count(most, what))
	for i := range types {
		types[i] = readValueType(r)
	}
	return string(types)
}

func (m *Module) readType(r *reader) {
	if r.byte() != funcType {
		r.unsupported("garbage-collected types")
	}
	m.types = append(m.types, Signature{
		Params:  readValueTypes(r, maxParams, "parameters in one function"),
		Results: readValueTypes(r, maxResults, "results from one function"),
	})
}

func (m *Module) readTypeUse(r *reader) Signature {
	index := r.index(len(m.types), "type")
	if r.err != nil {
		return Signature{}
	}
	return m.types[index]
}

func (m *Module) readImport(r *reader) {
	module, name := string(r.sized()), string(r.sized())
	if r.byte() != kindFunction {
		r.fail(errors.New("the module imports a memory, table or global: it must define its own, and import only functions"))
	}
	signature := m.readTypeUse(r)
	m.Imports = append(m.Imports, Import{module, name, signature})
	m.functions = append(m.functions, signature)
}

func readLimits(r *reader) (least, most uint32) {
	flags := r.byte()
	if flags > 1 {
		r.unsupported("threads or 64-bit addresses")
	}
	least, most = r.u32(), math.MaxUint32
	if flags == 1 {
		most = r.u32()
	}
	if most < least {
		r.damaged("a maximum is below its minimum")
	}
	return least, most
}

func (m *Module) readTable(r *reader) {
	elementType := readValueType(r)
	least, most := readLimits(r)
	if m.TableElements += int(min(least, maxTableElements+1)); m.TableElements > maxTableElements {
		r.fail(tooMany(maxTableElements, "table elements"))
	}
	m.tables.add()
	m.tables.op(elementType, 1)
	m.tables.u32(least)
	m.tables.u32(min(most, maxTableElements))
}

func (m *Module) readMemory(r *reader) {
	m.hasMemory = true
	m.MinPages, m.MaxPages = readLimits(r)
}

func (m *Module) readGlobal(r *reader) {
	valueType, mutability := readValueType(r), r.byte()
	m.globals = append(m.globals, global{valueType, mutability == 1})
	m.globalSection.add()
	m.globalSection.op(valueType, mutability)
	m.copyConstant(r, &m.globalSection.writer)
}

func (m *Module) readExport(r *reader) {
	switch name, kind := string(r.sized()), r.byte(); kind {
	case kindFunction:
		m.exports[name] = r.index(len(m.functions), "function")
	case kindGlobal:
		r.index(len(m.globals), "global")
	default:
		if r.u32() == 0 && kind == kindMemory && name == "memory" {
			m.ExportsMemory = m.hasMemory
		}
	}
}

// readElements copies an element segment, and returns its length.
func (m *Module) readElements(r *reader, room int) int {
	const notActive, namesTable, expressions = 1, 2, 4
	w := &m.elements
	w.add()
	flags := r.u32()
	if flags > notActive|namesTable|expressions {
		r.damaged("an element segment is of kind %d", flags)
	}
	w.u32(flags)
	if flags&notActive == 0 {
		if flags&namesTable != 0 {
			w.u32(r.u32())
		}
		m.copyConstant(r, &w.writer)
	}
	switch {
	case flags&(notActive|namesTable) == 0:
	case flags&expressions != 0:
		w.op(readValueType(r))
	default:
		w.op(r.byte())
	}
	n := r.count(math.MaxInt32, "")
	if n > room {
		r.fail(tooMany(maxTableElements, "table elements"))
		return 0
	}
	w.u32(uint32(n))
	for range n {
		if flags&expressions != 0 {
			m.copyConstant(r, &w.writer)
		} else {
			w.u32(firstOwnFunction + r.index(len(m.functions), "function"))
		}
	}
	return n
}

func (m *Module) readData(r *reader) {
	const active, passive, activeInMemory = 0, 1, 2
	w := &m.data
	w.add()
	switch flags := r.u32(); flags {
	case activeInMemory:
		r.index(1, "memory")
		fallthrough
	case active:
		w.op(active)
		m.copyConstant(r, &w.writer)
	case passive:
		w.op(passive)
	default:
		r.damaged("a data segment is of kind %d", flags)
	}
	w.sized(r.sized())
}

// copyConstant copies the expression that initialises a global or places a segment.
func (m *Module) copyConstant(r *reader, w *writer) {
	var in instruction
	m.decode(r, &in)
	switch {
	case in.op == opRefFunc:
		w.with(opRefFunc, firstOwnFunction+in.x)
	case in.op >= opI32Const && in.op <= opF64Const, in.op == opRefNull, in.op == opVector && in.sub == vecConst:
		in.encode(w)
	default:
		r.unsupported("computed initial values")
	}
	if r.byte() != opEnd {
		r.unsupported("computed initial values")
	}
	w.op(opEnd)
}
