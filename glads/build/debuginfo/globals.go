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
