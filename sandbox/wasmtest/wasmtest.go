// Package wasmtest assembles small modules, valid or not, so that tests need no compiler.
package wasmtest

import (
	"encoding/binary"
	"math"
	"slices"
	"strconv"
	"strings"
)

// Module is a module with one exported memory. Types are spelled a letter a
// value: i and I for i32 and i64, f and F for f32 and f64, v for v128 and r for
// funcref. In a signature, a colon comes before the results: "ff:i".
type Module struct {
	Imports []Import
	Funcs   []Func
	// ExtraPages is how many pages the memory has beyond one.
	ExtraPages int
	// Globals are mutable numbers that start at zero.
	Globals string
	// ExportedGlobal, if set, is a name for the first of them.
	ExportedGlobal string
	// Table names the functions in the table, which may grow.
	Table []string
	// Data is at address 0, and Passive is data segment 1.
	Data, Passive string
	// Start names the start function, if any.
	Start string
}

// Import is an imported function.
type Import struct {
	Module, Name, Signature string
}

// Func is a function, exported under its name.
//
// Its Code is words in the order of the binary format, without the last end:
// instructions, their numbers, $name for a function's index, (ff:i) for a type's
// and #fd for a raw byte. A block without a type has the empty one, and loads and
// stores have no offset.
type Func struct {
	Name, Signature, Locals, Code string
}

var valueTypes = strings.NewReplacer("i", "\x7f", "I", "\x7e", "f", "\x7d", "F", "\x7c", "v", "\x7b", "r", "\x70")

type assembler struct {
	types, functions []string
}

// Bytes assembles the module. It panics on a word that it does not know.
func (m Module) Bytes() []byte {
	a := m.newAssembler()
	var sections [13][]string
	add := func(section int, parts ...string) {
		sections[section] = append(sections[section], strings.Join(parts, ""))
	}
	const typeID, importID, functionID, tableID, memoryID, globalID, exportID = 1, 2, 3, 4, 5, 6, 7
	const startID, elementID, codeID, dataID, dataCountID = 8, 9, 10, 11, 12
	const atZero = "\x00\x41\x00\x0b"

	for _, f := range m.Imports {
		add(importID, sized(f.Module), sized(f.Name), "\x00", a.typeIndex(f.Signature))
	}
	for i, f := range m.Funcs {
		add(exportID, sized(f.Name), "\x00", unsigned(len(m.Imports)+i))
		var locals []string
		for _, t := range valueTypes.Replace(f.Locals) {
			locals = append(locals, "\x01"+string(t))
		}
		add(functionID, a.typeIndex(f.Signature))
		add(codeID, sized(vector(locals)+a.code(f.Code+" end")))
	}
	for _, t := range m.Globals {
		zero := map[rune]string{'i': "i32", 'I': "i64", 'f': "f32", 'F': "f64"}[t] + ".const 0 end"
		add(globalID, valueTypes.Replace(string(t)), "\x01", a.code(zero))
	}
	if m.ExportedGlobal != "" {
		add(exportID, sized(m.ExportedGlobal), "\x03\x00")
	}
	var elements []string
	for _, name := range m.Table {
		elements = append(elements, a.code("$"+name))
	}
	add(tableID, "\x70\x00", unsigned(len(m.Table)))
	add(elementID, atZero, vector(elements))
	add(memoryID, "\x00", unsigned(1+m.ExtraPages))
	add(exportID, sized("memory"), "\x02\x00")
	add(dataID, atZero, sized(m.Data))
	add(dataID, "\x01", sized(m.Passive))
	for _, signature := range a.types {
		params, results, _ := strings.Cut(valueTypes.Replace(signature), ":")
		add(typeID, "\x60", sized(params), sized(results))
	}

	wasm := "\x00asm\x01\x00\x00\x00"
	for id := typeID; id <= dataID; id++ {
		switch {
		case id == startID && m.Start != "":
			wasm += string(rune(startID)) + sized(a.code("$"+m.Start))
		case id == codeID:
			wasm += string(rune(dataCountID)) + sized("\x02")
		}
		if len(sections[id]) > 0 {
			wasm += string(rune(id)) + sized(vector(sections[id]))
		}
	}
	return []byte(wasm)
}

// Assemble returns code as it would stand in one of the module's functions, but
// for the numbering of types.
func (m Module) Assemble(code string) []byte { return []byte(m.newAssembler().code(code)) }

func (m Module) newAssembler() *assembler {
	var a assembler
	for _, f := range m.Imports {
		a.functions = append(a.functions, f.Name)
	}
	for _, f := range m.Funcs {
		a.functions = append(a.functions, f.Name)
	}
	return &a
}

func (a *assembler) typeIndex(signature string) string {
	if !slices.Contains(a.types, signature) {
		a.types = append(a.types, signature)
	}
	return signed(int64(slices.Index(a.types, signature)))
}

func (a *assembler) code(source string) string {
	var code strings.Builder
	previous := ""
	for word := range strings.FieldsSeq(source) {
		if (previous == "block" || previous == "loop" || previous == "if") && word[0] != '(' {
			code.WriteByte(0x40)
		}
		code.WriteString(a.word(previous, word))
		previous = word
	}
	return code.String()
}

func (a *assembler) word(previous, word string) string {
	switch {
	case previous == "i32.const", previous == "i64.const":
		return signed(must(strconv.ParseInt(word, 0, 64)))
	case previous == "f32.const":
		return string(binary.LittleEndian.AppendUint32(nil, math.Float32bits(float32(must(strconv.ParseFloat(word, 32))))))
	case previous == "f64.const":
		return string(binary.LittleEndian.AppendUint64(nil, math.Float64bits(must(strconv.ParseFloat(word, 64)))))
	case word[0] == '$' && slices.Contains(a.functions, word[1:]):
		return unsigned(slices.Index(a.functions, word[1:]))
	case word[0] == '(':
		return a.typeIndex(strings.Trim(word, "()"))
	case word[0] == '#':
		return string([]byte{byte(must(strconv.ParseUint(word[1:], 16, 8)))})
	}
	if opcode, known := opcodes()[word]; known {
		return opcode
	}
	return unsigned(must(strconv.Atoi(word)))
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func unsigned(n int) string { return string(binary.AppendUvarint(nil, uint64(n))) }

func signed(n int64) string {
	if n >= -64 && n < 64 {
		return string([]byte{byte(n) & 0x7f})
	}
	return string([]byte{byte(n) | 0x80}) + signed(n>>7)
}

func sized(content string) string { return unsigned(len(content)) + content }

func vector(items []string) string { return unsigned(len(items)) + strings.Join(items, "") }
