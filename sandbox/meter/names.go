package meter

import (
	"bytes"
	"strconv"
)

// Names knows what a program calls its functions.
type Names struct {
	section []byte
	exports map[string]uint32
	// first and end bound the functions that it defines, by their original indices.
	first, end uint32
}

func (m *Module) functionNames() Names {
	const functionsSubsection = 1
	names := Names{exports: m.exports, first: uint32(len(m.Imports)), end: uint32(len(m.functions))}
	for r := (reader{rest: m.names}); len(r.rest) > 0; {
		if id, content := r.byte(), r.sized(); id == functionsSubsection {
			names.section = bytes.Clone(content)
		}
	}
	return names
}

// FunctionName names a function of the rewritten module, unless the meter added
// it. The name is the program's text: it may hold anything.
func (n Names) FunctionName(index uint32) (name string, own bool) {
	index -= firstOwnFunction
	if index < n.first || index >= n.end {
		return "", false
	}
	r := reader{rest: n.section}
	for r.u32(); len(r.rest) > 0; {
		if named, name := r.u32(), r.sized(); named == index && len(name) > 0 {
			return string(name), true
		}
	}
	for export, exported := range n.exports {
		if exported == index && export > name {
			name = export
		}
	}
	if name == "" {
		name = "function " + strconv.Itoa(int(index))
	}
	return name, true
}
