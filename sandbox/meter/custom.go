package meter

import "iter"

// nameSection is the custom section that names the functions.
const nameSection = "name"

// CustomSections yields the name and content of each, as far as the module is sound.
func CustomSections(wasm []byte) iter.Seq2[string, []byte] {
	return func(yield func(string, []byte) bool) {
		for r := afterHeader(wasm); len(r.rest) > 0; {
			id, section := r.byte(), reader{rest: r.sized()}
			if name := section.sized(); id == sectionCustom && !yield(string(name), section.rest) {
				return
			}
		}
	}
}

// Stripped copies a module without its debugging data, paths and tool versions. It keeps
// the functions' names, by which a forfeit tells where it happened.
func Stripped(wasm []byte) ([]byte, error) {
	r, kept := afterHeader(wasm), []byte(header)
	for len(r.rest) > 0 {
		start := r.rest
		id, section := r.byte(), reader{rest: r.sized()}
		if id != sectionCustom || string(section.sized()) == nameSection {
			kept = append(kept, start[:len(start)-len(r.rest)]...)
		}
	}
	return kept, r.err
}

// functionNames returns each function's name, or "". It reads the name section as far as that is sound.
func (m *Module) functionNames() []string {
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
	return names
}
