package meter

import (
	"slices"
	"strconv"
	"strings"
)

// The functions of a rewritten module are the host, refuel, a stub for each of the program's
// imports, its own functions, those of Plan.Locate or else the resumable copies, and enter.
const (
	hostFunction = iota
	refuelFunction
	firstOwnFunction
)

// rewriter holds the sections of the new module as they grow.
type rewriter struct {
	*Module
	plan   Plan
	result Rewritten
	names  []string // by original index

	typeSection, functionSection, globalSection, exportSection, codeSection list

	typeIndices map[Signature]uint32
	// references maps a function to the global that holds a reference to it.
	references map[uint32]uint32
	added      addedGlobals
	// copies maps a function to what [rewriter.copyOf] made of it. It has 0 while that is being made.
	copies map[uint32]uint32
	// work is what compiling the program's functions will take, and copyWork their copies. See [compileCost].
	work, copyWork     float64
	calls, resumeSteps int
}

// Rewrite returns the metered form of the module.
func (m *Module) Rewrite(plan Plan) (*Rewritten, error) {
	rw := &rewriter{
		Module:        m,
		plan:          plan,
		result:        Rewritten{Resettable: true, Names: make([]string, refuelFunction)},
		names:         m.functionNames(),
		globalSection: list{append(writer{}, m.globalSection.writer...), m.globalSection.length},
		typeIndices:   map[Signature]uint32{},
		references:    map[uint32]uint32{},
		copies:        map[uint32]uint32{},
	}
	rw.exportGlobals()
	if m.faultText != nil {
		rw.exportSection.addExport(FaultTextName, kindGlobal, *m.faultText)
	}
	rw.addStubs()
	if plan.Watch != "" && slices.Contains(rw.names, plan.Watch) {
		rw.added.watched = rw.addGlobal(I64)
		rw.result.Watched = rw.exportGlobal(rw.added.watched)
	}
	rw.addSiteGlobals()
	f := function{rewriter: rw}
	for i, body := range m.bodies {
		if err := f.rewrite(uint32(len(m.Imports)+i), body); err != nil {
			return nil, err
		}
	}
	if len(rw.references) > maxGlobals {
		return nil, tooMany(maxGlobals, manyReferences)
	}
	rw.addSiteFunctions()
	rw.addEnter()
	rw.result.Wasm = rw.assemble()
	return new(rw.result), nil
}

// afterOwn returns the index of the nth function that follows the program's own.
func (rw *rewriter) afterOwn(n int) uint32 { return uint32(firstOwnFunction + len(rw.functions) + n) }

func (rw *rewriter) exportGlobals() {
	for i, g := range rw.globals {
		switch {
		case !g.mutable:
		case g.valueType < F64: // a vector or a reference, which the host cannot copy
			rw.result.Resettable = false
		default:
			rw.result.Globals = append(rw.result.Globals, rw.exportGlobal(uint32(i)))
		}
	}
}

func (rw *rewriter) exportGlobal(index uint32) (name string) {
	name = strconv.Itoa(int(index))
	rw.exportSection.addExport(name, kindGlobal, index)
	return name
}

func (rw *rewriter) typeIndex(s Signature) uint32 {
	index, known := rw.typeIndices[s]
	if !known {
		index = rw.typeSection.add()
		rw.typeSection.op(funcType)
		rw.typeSection.sized([]byte(s.Params))
		rw.typeSection.sized([]byte(s.Results))
		rw.typeIndices[s] = index
	}
	return index
}

// metered returns a function's type once it takes and returns the meter.
func metered(s Signature) Signature {
	return Signature{s.Params + words(1), s.Results + words(1)}
}

func words(n int) string { return strings.Repeat(string(rune(I64)), n) }

// nextFunction returns the index that addFunction will give next.
func (rw *rewriter) nextFunction() uint32 { return refuelFunction + rw.codeSection.length }

func (rw *rewriter) addFunction(s Signature, body writer) (index uint32) {
	rw.functionSection.add()
	rw.functionSection.u32(rw.typeIndex(s))
	index = rw.nextFunction()
	rw.codeSection.add()
	rw.codeSection.sized(body)
	rw.result.Names = append(rw.result.Names, "")
	return index
}

// addGlobal adds a mutable number.
func (rw *rewriter) addGlobal(valueType byte) uint32 {
	rw.globalSection.op(valueType, 1)
	rw.globalSection.zeros(string(rune(valueType)))
	rw.globalSection.op(opEnd)
	return rw.globalSection.add()
}

// reference returns a global to use in place of ref.func, for which wazero
// allocates memory on every run and never frees it.
func (rw *rewriter) reference(function uint32) uint32 {
	index, known := rw.references[function]
	if !known {
		index = rw.globalSection.add()
		rw.references[function] = index
		rw.globalSection.op(funcRef, 0)
		rw.globalSection.with(opRefFunc, firstOwnFunction+function)
		rw.globalSection.op(opEnd)
	}
	return index
}

func (rw *rewriter) assemble() []byte {
	imports, memory := list{length: 1}, list{}
	imports.sized([]byte(HostModule))
	imports.sized([]byte(HostName))
	imports.with(kindFunction, rw.typeIndex(Signature{words(2 + MaxArgs), words(2)}))
	if rw.hasMemory {
		memory = list{writer{0, 0}, 1} // no pages and no maximum
	}

	const smallSections = 4096
	w := make(writer, 0, len(rw.codeSection.writer)+len(rw.data.writer)+len(rw.elements.writer)+smallSections)
	w.op([]byte(header)...)
	w.section(sectionType, rw.typeSection)
	w.section(sectionImport, imports)
	w.section(sectionFunction, rw.functionSection)
	w.section(sectionTable, rw.tables)
	w.section(sectionMemory, memory)
	w.section(sectionGlobal, rw.globalSection)
	w.section(sectionExport, rw.exportSection)
	w.section(sectionElement, rw.elements)
	if rw.dataCount != nil {
		w.section(sectionDataCount, list{length: rw.data.length})
	}
	w.section(sectionCode, rw.codeSection)
	w.section(sectionData, rw.data)
	return w
}
