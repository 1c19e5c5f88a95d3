package meter

import "strconv"

// Names knows what a program calls its functions.
type Names struct {
	// byIndex has each function's name in the original module, if it has one.
	byIndex []string
	imports int
	// originals maps a resumable copy to its function in the original module.
	originals map[uint32]uint32
}

// functionNames reads the name section as far as it is sound.
func (m *Module) functionNames() Names {
	const functionsSubsection = 1
	names := make([]string, len(m.functions))
	for export, index := range m.exports {
		names[index] = max(names[index], export) // of several, the same one whatever the map's order
	}
	for section := (reader{rest: m.names}); len(section.rest) > 0; {
		if id, r := section.byte(), (reader{rest: section.sized()}); id == functionsSubsection {
			for r.u32(); len(r.rest) > 0; {
				if index, name := r.index(len(names), "function"), r.sized(); len(name) > 0 {
					names[index] = string(name)
				}
			}
		}
	}
	return Names{names, len(m.Imports), map[uint32]uint32{}}
}

// FunctionName names a function of the rewritten module, unless the meter added
// it. The name is the program's text: it may hold anything.
func (n Names) FunctionName(index uint32) (name string, own bool) {
	if original, isCopy := n.originals[index]; isCopy {
		index = firstOwnFunction + original
	}
	switch original := int(index) - firstOwnFunction; {
	case original < n.imports || original >= len(n.byIndex):
		return "", false
	case n.byIndex[original] == "":
		return "function " + strconv.Itoa(original), true
	default:
		return n.byIndex[original], true
	}
}
