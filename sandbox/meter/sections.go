package meter

import (
	"fmt"
	"math"

	"github.com/gladcode-arena/gladcode/engine/diagnostic"
	"github.com/gladcode-arena/gladcode/engine/message"
)

func (m *Module) readSection(id byte, r *reader) {
	each := func(most int, what *message.Key, read func(*reader)) {
		for n := r.count(most, what); n > 0 && r.err == nil; n-- {
			read(r)
		}
	}
	switch id {
	case sectionCustom:
		if string(r.sized()) == nameSection {
			m.names = r.rest
		}
		r.rest = nil
	case sectionType:
		each(maxTypes, manyFunctionTypes, m.readType)
	case sectionImport:
		each(maxImports, manyImports, m.readImport)
	case sectionFunction:
		each(maxFunctions, manyFunctions, func(r *reader) { m.functions = append(m.functions, m.readTypeUse(r)) })
	case sectionTable:
		each(maxTables, manyTables, m.readTable)
	case sectionMemory:
		each(1, manyMemories, m.readMemory)
	case sectionGlobal:
		each(maxGlobals, manyGlobals, m.readGlobal)
	case sectionExport:
		each(maxFunctions, manyExports, m.readExport)
	case sectionStart:
		m.exports[StartSection] = r.index(len(m.functions), "function")
		if r.err == nil && m.functions[m.exports[StartSection]] != (Signature{}) {
			r.damaged("its start function has parameters or results")
		}
	case sectionElement:
		room := maxTableElements
		each(maxTableElements, manyElementSegments, func(r *reader) { room -= m.readElements(r, room) })
	case sectionDataCount:
		m.dataCount = new(r.u32())
	case sectionCode:
		size := len(r.rest)
		each(maxFunctions, manyFunctions, func(r *reader) {
			code := r.sized()
			m.bodies = append(m.bodies, body{code, size - len(r.rest)})
		})
	case sectionData:
		each(maxSegments, manyDataSegments, m.readData)
		if m.dataCount == nil {
			m.data = list{} // without a count, no instruction may name a segment
		}
	}
}

func readValueType(r *reader) byte {
	t := r.byte()
	if (t < v128 || t > I32) && t != funcRef && t != externRef {
		r.unsupported(usesType, fmt.Sprintf("%02x", t))
	}
	return t
}

func readValueTypes(r *reader, most int, what *message.Key) string {
	types := make([]byte, r.count(most, what))
	for i := range types {
		types[i] = readValueType(r)
	}
	return string(types)
}

func (m *Module) readType(r *reader) {
	if r.byte() != funcType {
		r.unsupported(usesGC)
	}
	m.types = append(m.types, Signature{
		Params:  readValueTypes(r, maxParams, manyParameters),
		Results: readValueTypes(r, maxResults, manyResults),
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
		r.fail(diagnostic.New(importsState, importFunctions))
	}
	signature := m.readTypeUse(r)
	m.Imports = append(m.Imports, Import{module, name, signature})
	m.functions = append(m.functions, signature)
}

func readLimits(r *reader) (least, most uint32) {
	flags := r.byte()
	if flags > 1 {
		r.unsupported(usesThreads)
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
	m.TableElements += int(min(least, maxTableElements+1))
	if m.TableElements > maxTableElements {
		r.fail(tooMany(maxTableElements, manyTableElements))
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
		if index := r.index(len(m.functions), "function"); name != StartSection {
			m.exports[name] = index
		}
	case kindGlobal:
		if index := r.index(len(m.globals), "global"); name == FaultTextName && r.err == nil && m.globals[index].valueType == I32 {
			m.faultText = &index
		}
	default:
		if r.u32() == 0 && kind == kindMemory && name == "memory" {
			m.ExportsMemory = m.hasMemory
		}
	}
}

// readElements copies an element segment, and returns its length.
func (m *Module) readElements(r *reader, room int) int {
	// The bits of a segment's flags. Either of the first two means that the elements' type follows.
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
	n := r.count(math.MaxInt32, nil)
	if n > room {
		r.fail(tooMany(maxTableElements, manyTableElements))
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

// readData moves an active segment to Data. An empty passive one takes its place,
// which is what an instruction would find there once the module has started.
func (m *Module) readData(r *reader) {
	const active, passive, activeInMemory = 0, 1, 2
	m.data.add()
	m.data.op(passive)
	switch flags := r.u32(); flags {
	case activeInMemory:
		r.index(1, "memory")
		fallthrough
	case active:
		m.Data = append(m.Data, m.readSegment(r))
		m.data.sized(nil)
	case passive:
		m.data.sized(r.sized())
	default:
		r.damaged("a data segment is of kind %d", flags)
	}
}

func (m *Module) readSegment(r *reader) Segment {
	segment := Segment{readOffset(r), r.sized()}
	if uint64(segment.Address)+uint64(len(segment.Bytes)) > uint64(m.MinPages)<<pageBytesLog {
		r.damaged("its data lies beyond its memory")
	}
	return segment
}

// readOffset reads the constant expression that places a segment or starts a global.
func readOffset(r *reader) uint32 {
	first, value, last := r.byte(), r.i32(), r.byte()
	if first != opI32Const || last != opEnd {
		r.unsupported(usesComputed)
	}
	return value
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
		r.unsupported(usesComputed)
	}
	if r.byte() != opEnd {
		r.unsupported(usesComputed)
	}
	w.op(opEnd)
}
