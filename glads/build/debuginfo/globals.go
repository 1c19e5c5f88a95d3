package debuginfo

import (
	"debug/dwarf"
	"encoding/binary"
)

// global is a variable that lasts as long as the program.
type global struct {
	name     string
	declared place
	// function is nil unless it is a function's static variable.
	function  *scope
	valueType dwarf.Type
	// location is a DWARF expression, and empty if the optimiser left the variable out.
	location []byte
}

// The operations that clang uses in the location of a variable.
const (
	opAddress     = 0x03
	opDeref       = 0x06
	opUnsigned    = 0x10
	opMultiply    = 0x1e
	opPlus        = 0x22
	opPlusConst   = 0x23
	opLiteral0    = 0x30
	opLiteral31   = 0x4f
	opFrameOffset = 0x91
	opPiece       = 0x93
	opDerefSize   = 0x94
	opValueItself = 0x9f

	addressBytes = 4
)

// readVariable keeps a variable of the programmer's own.
func (r *dwarfReader) readVariable(entry *dwarf.Entry, within *scope) {
	name, _ := r.attribute(entry, dwarf.AttrName).(string)
	typeOffset, typed := r.attribute(entry, dwarf.AttrType).(dwarf.Offset)
	location, _ := entry.Val(dwarf.AttrLocation).([]byte)
	at := r.placeOf(entry, dwarf.AttrDeclFile, dwarf.AttrDeclLine)
	if name == "" || !typed || at.file == "" || entry.Val(dwarf.AttrDeclaration) != nil {
		return
	}
	valueType, err := r.data.Type(typeOffset)
	if err != nil {
		valueType = &dwarf.UnsupportedType{}
	}
	if within == &r.top {
		within = nil
	} else if len(location) == 0 || location[0] != opAddress {
		within.locals = append(within.locals, local{
			declared: declared{name, at}, valueType: valueType, location: location, block: r.block,
			isParameter: entry.Tag == dwarf.TagFormalParameter, declarations: r.declarations[declared{name, at}],
		})
		return
	}
	if constant, is := entry.Val(dwarf.AttrConstValue).(int64); is {
		location = append(binary.AppendUvarint([]byte{opUnsigned}, uint64(constant)), opValueItself)
	}
	r.globals = append(r.globals, global{name, at, within, valueType, location})
}

// nameStaticsFunctions adds its function to the name of each static variable.
func (c *compiled) nameStaticsFunctions() {
	for i, g := range c.globals {
		if g.function == nil {
			continue
		}
		// clang lists those of a function that is inlined everywhere under an entry with no name.
		name := g.function.name
		if name == "" {
			name = c.functionAround(g.declared)
		}
		if name != "" {
			c.globals[i].name += " (in " + name + ")"
		}
	}
}

// functionAround returns the name of the last function that begins at or before a place.
func (c *compiled) functionAround(at place) (name string) {
	line := 0
	for _, f := range c.top.inner {
		if f.defined.file == at.file && f.defined.line > line && f.defined.line <= at.line {
			name, line = f.name, f.defined.line
		}
	}
	return name
}

func (c *compiled) Globals(state State) []Variable {
	variables, memory := make([]Variable, len(c.globals)), state.Memory()
	for i, g := range c.globals {
		variables[i] = Variable{g.name, "<optimised out>"}
		if value := evaluate(g.location, memory, 0); value != nil {
			variables[i].Value = formatValue(g.valueType, value, memory)
		}
	}
	return variables
}

// value is the bytes from the start of a variable. The optimiser may have split it
// into pieces, some of which are gone.
type value []piece

type piece struct {
	size int64
	// bytes is nil if they are unknown.
	bytes []byte
}

// at returns part of a value, or nil if it is unknown.
func (v value) at(offset, size int64) []byte {
	for _, p := range v {
		if offset >= 0 && size >= 0 && offset+size <= min(p.size, int64(len(p.bytes))) {
			return p.bytes[offset : offset+size]
		}
		offset -= p.size
	}
	return nil
}

// memoryAt returns nil for an address outside the memory.
func memoryAt(memory []byte, address uint64) []byte {
	if address >= uint64(len(memory)) {
		return nil
	}
	return memory[address:]
}

// littleEndian reads up to the first 8 bytes.
func littleEndian(bytes []byte) uint64 {
	var word [8]byte
	copy(word[:], bytes)
	return binary.LittleEndian.Uint64(word[:])
}

// evaluate finds a variable's bytes. It returns nil for an expression that it does not know.
// The base is where the variables of its function begin.
func evaluate(expression, memory []byte, base uint32) (result value) {
	// clang's expressions need only the top two numbers of the stack.
	var top, below uint64
	// bytes is what the expression gives if it ends here: the memory at top, or top itself.
	var bytes []byte
	push := func(n uint64) { below, top, bytes = top, n, memoryAt(memory, n) }
	take := func(n int) []byte {
		taken := expression[:min(max(n, 0), len(expression))]
		expression = expression[len(taken):]
		return taken
	}
	number := func() uint64 {
		n, size := binary.Uvarint(expression)
		take(size)
		return n
	}
	load := func(size uint64) {
		top = littleEndian(bytes[:min(size, uint64(len(bytes)))])
		bytes = memoryAt(memory, top)
	}
	for len(expression) > 0 {
		switch op := take(1)[0]; {
		case op == opAddress:
			push(littleEndian(take(addressBytes)))
		case op == opFrameOffset && base != 0:
			push(uint64(base) + number()) // it is signed, and in WebAssembly never negative
		case op == opUnsigned:
			push(number())
		case op >= opLiteral0 && op <= opLiteral31:
			push(uint64(op - opLiteral0))
		case op == opPlusConst:
			push(top + number())
		case op == opPlus:
			push(below + top)
		case op == opMultiply:
			push(below * top)
		case op == opDeref:
			load(addressBytes)
		case op == opDerefSize:
			load(littleEndian(take(1)))
		case op == opValueItself:
			bytes = binary.LittleEndian.AppendUint64(nil, top)
		case op == opPiece:
			result, bytes = append(result, piece{int64(number()), bytes}), nil
		default:
			return nil
		}
	}
	if bytes != nil {
		result = append(result, piece{int64(len(bytes)), bytes})
	}
	return result
}
