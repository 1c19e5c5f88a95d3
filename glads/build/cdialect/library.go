package cdialect

import (
	"maps"
	"slices"
	"strings"
)

// Library is the names that every program is given without asking. Each list is sorted.
type Library struct {
	// Declared includes Types.
	Macros, Declared, Types []string
}

// ReadLibrary finds the names in headers that were preprocessed with -dD, which keeps each #define.
func ReadLibrary(preprocessed string) Library {
	const name = "library"
	p := Read(map[string]string{name: preprocessed}, name)
	p.flatten("")
	// The macros are expanded already, and one with a lone bracket would prevent the outline.
	library := Library{Macros: slices.Collect(maps.Keys(p.macros))}
	p.macros, p.directives = nil, nil
	found, _ := p.outline(nil)
	for _, d := range found.declarations {
		if d.parent == nil && d.kind != tag {
			library.Declared = append(library.Declared, d.name)
		}
		if d.parent == nil && d.kind == typeName {
			library.Types = append(library.Types, d.name)
		}
	}
	for _, list := range []*[]string{&library.Macros, &library.Declared, &library.Types} {
		slices.Sort(*list)
		*list = slices.DeleteFunc(slices.Compact(*list), func(name string) bool { return strings.HasPrefix(name, "__") })
	}
	return library
}

func has(sorted []string, name string) bool {
	_, found := slices.BinarySearch(sorted, name)
	return found
}
