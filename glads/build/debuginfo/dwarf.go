package debuginfo

import (
	"cmp"
	"debug/dwarf"
	"errors"
	"io"
	"maps"
	"path"
	"slices"
	"strings"

	"github.com/gladcode-arena/gladcode/sandbox/meter"
)

// compiled is the Info of a module that a compiler has described in DWARF.
type compiled struct {
	// rows is the line table, in order of address.
	rows []row
	// top is the scope that holds all functions. It has no code of its own.
	top     scope
	globals []global
}

// row is the source of the code from its address to the next row's.
type row struct {
	address uint64
	place
}

// place has no file if it is not in the programmer's own.
type place struct {
	file         string
	line, column int
}

// scope is the code of a function, or of one copy of an inlined function.
type scope struct {
	name   string
	ranges [][2]uint64
	// defined is where the function is in the source.
	defined place
	// calledFrom is set for an inlined one.
	calledFrom *place
	inner      []*scope
	locals     []local
}

// FromDWARF reads a module's debug sections. ownFiles maps the base name that they
// give each of the programmer's files to the name that the user knows it by.
// The declarations are for [Frame.Locals].
func FromDWARF(wasm []byte, ownFiles map[string]string, declarations ...Declaration) (Info, error) {
	sections := maps.Collect(meter.CustomSections(wasm))
	data, err := dwarf.New(sections[".debug_abbrev"], nil, nil, sections[".debug_info"],
		sections[".debug_line"], nil, sections[".debug_ranges"], sections[".debug_str"])
	if err != nil {
		return nil, err
	}
	for name, content := range sections {
		err = errors.Join(err, data.AddSection(name, content)) // it picks those of DWARF 5
	}
	r := &dwarfReader{data: data, entries: data.Reader(), ownFiles: ownFiles, err: err}
	r.declarations = map[declared][]Declaration{}
	for _, d := range declarations {
		key := declared{d.Name, place{file: ownFiles[d.File], line: d.From[0]}}
		r.declarations[key] = append(r.declarations[key], d)
	}
	r.eachChild(r.readUnit)
	slices.SortStableFunc(r.rows, func(a, b row) int { return cmp.Compare(a.address, b.address) })
	slices.SortStableFunc(r.globals, func(a, b global) int {
		return cmp.Or(cmp.Compare(a.declared.file, b.declared.file), cmp.Compare(a.declared.line, b.declared.line), cmp.Compare(a.name, b.name))
	})
	r.nameStaticsFunctions()
	return new(r.compiled), r.err
}

// dwarfReader walks the entries once. After an error it finds no more.
type dwarfReader struct {
	compiled
	data     *dwarf.Data
	entries  *dwarf.Reader
	ownFiles map[string]string
	// unitFiles has the user's name, or "", for each file of the unit in hand.
	unitFiles    []string
	declarations map[declared][]Declaration
	// block is the code of the innermost block in hand, or nil outside any.
	block [][2]uint64
	err   error
}

// eachChild visits entries up to the end of their parent. A visit must read or skip the entry's children.
func (r *dwarfReader) eachChild(visit func(*dwarf.Entry)) {
	for r.err == nil {
		entry, err := r.entries.Next()
		r.err = err
		if entry == nil || entry.Tag == 0 {
			return
		}
		visit(entry)
	}
}

func (r *dwarfReader) ownName(file *dwarf.LineFile) string {
	if file == nil {
		return ""
	}
	return r.ownFiles[path.Base(strings.ReplaceAll(file.Name, `\`, "/"))]
}

func (r *dwarfReader) readUnit(unit *dwarf.Entry) {
	lines, err := r.data.LineReader(unit)
	r.unitFiles, r.err = nil, err
	if lines != nil {
		for _, file := range lines.Files() {
			r.unitFiles = append(r.unitFiles, r.ownName(file))
		}
	}
	if cmp.Or(r.unitFiles...) == "" {
		r.entries.SkipChildren() // a library's
		return
	}
	r.readLines(lines)
	r.readChildren(unit, &r.top)
}

func (r *dwarfReader) readLines(lines *dwarf.LineReader) {
	var entry dwarf.LineEntry
	err := lines.Next(&entry)
	for ; err == nil; err = lines.Next(&entry) {
		if !entry.EndSequence {
			r.rows = append(r.rows, row{entry.Address, place{r.ownName(entry.File), entry.Line, entry.Column}})
		}
	}
	if !errors.Is(err, io.EOF) {
		r.err = err
	}
}

func (r *dwarfReader) readChildren(parent *dwarf.Entry, within *scope) {
	if !parent.Children {
		return
	}
	r.eachChild(func(entry *dwarf.Entry) {
		switch entry.Tag {
		case dwarf.TagSubprogram, dwarf.TagInlinedSubroutine:
			function := r.readScope(entry)
			within.inner = append(within.inner, function)
			r.readChildren(entry, function)
		case dwarf.TagVariable, dwarf.TagFormalParameter:
			r.readVariable(entry, within)
			r.entries.SkipChildren()
		case dwarf.TagLexDwarfBlock:
			outer := r.block
			r.block, r.err = r.data.Ranges(entry)
			r.readChildren(entry, within)
			r.block = outer
		case dwarf.TagNamespace:
			r.readChildren(entry, within)
		default:
			r.entries.SkipChildren()
		}
	})
}

func (r *dwarfReader) readScope(entry *dwarf.Entry) *scope {
	function := &scope{defined: r.placeOf(entry, dwarf.AttrDeclFile, dwarf.AttrDeclLine)}
	function.name, _ = r.attribute(entry, dwarf.AttrName).(string)
	function.ranges, r.err = r.data.Ranges(entry)
	if entry.Tag == dwarf.TagInlinedSubroutine {
		function.calledFrom = new(r.placeOf(entry, dwarf.AttrCallFile, dwarf.AttrCallLine))
		column, _ := entry.Val(dwarf.AttrCallColumn).(int64)
		function.calledFrom.column = int(column)
	}
	return function
}

func (r *dwarfReader) placeOf(entry *dwarf.Entry, fileAttribute, lineAttribute dwarf.Attr) place {
	file, known := r.attribute(entry, fileAttribute).(int64)
	if !known || uint64(file) >= uint64(len(r.unitFiles)) {
		return place{}
	}
	line, _ := r.attribute(entry, lineAttribute).(int64)
	return place{file: r.unitFiles[file], line: int(line)}
}

// attribute returns the value of an entry's attribute, or else that of the declaration which the entry refers to, or nil.
func (r *dwarfReader) attribute(entry *dwarf.Entry, attribute dwarf.Attr) any {
	const mostHops = 3 // a copy, its original, and a declaration in a class
	for hops := 0; entry != nil && hops < mostHops; hops++ {
		if value := entry.Val(attribute); value != nil {
			return value
		}
		offset, refers := cmp.Or(entry.Val(dwarf.AttrAbstractOrigin), entry.Val(dwarf.AttrSpecification)).(dwarf.Offset)
		if !refers {
			break
		}
		others := r.data.Reader()
		others.Seek(offset)
		entry, _ = others.Next() // a bad reference only leaves the attribute unknown
	}
	return nil
}

func (c *compiled) Frames(state State) (frames []Frame) {
	for depth, offset := range state.Stack() {
		at := c.placeAt(uint64(offset))
		for _, function := range slices.Backward(scopesAt(c.top.inner, uint64(offset))) {
			if at.line == 0 { // code that the optimiser made from several lines
				at = place{file: function.defined.file}
			}
			if at.file != "" {
				frames = append(frames, Frame{at.file, at.line, at.column, function.name, function.calledFrom != nil, function, depth})
			}
			if function.calledFrom != nil {
				at = *function.calledFrom
			}
		}
	}
	return frames
}

func (c *compiled) placeAt(address uint64) place {
	after, _ := slices.BinarySearchFunc(c.rows, address+1, func(r row, address uint64) int { return cmp.Compare(r.address, address) })
	if after == 0 {
		return place{}
	}
	return c.rows[after-1].place
}

// scopesAt returns the scopes round an address, outermost first.
func scopesAt(scopes []*scope, address uint64) []*scope {
	for _, s := range scopes {
		if covers(s.ranges, address) {
			return append([]*scope{s}, scopesAt(s.inner, address)...)
		}
	}
	return nil
}

func covers(ranges [][2]uint64, address uint64) bool {
	return slices.ContainsFunc(ranges, func(r [2]uint64) bool { return r[0] <= address && address < r[1] })
}
