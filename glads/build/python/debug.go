package python

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"github.com/gladcode-arena/gladcode/glads/build/debuginfo"
	"github.com/gladcode-arena/gladcode/sandbox/meter"
)

// DebugInfo returns a reader of a program's lines and variables, if the module is
// one that [Builder.Build] made. It only looks at memory, so it changes nothing in a round.
func DebugInfo(module []byte) (debuginfo.Info, bool) {
	parsed, err := meter.Parse(module)
	if err != nil {
		return nil, false
	}
	_, ours := parsed.Export(versionExport)
	return debugInfo{}, ours
}

type debugInfo struct{}

// Frames names files from the folder of the main source.
func (debugInfo) Frames(state debuginfo.State) (frames []debuginfo.Frame) {
	const mostFrames, mostVisited = 16, 64
	m := memory(state.Memory())
	if traceback := m.str(m.word(atTraceback)); traceback != "" { // The frames have been left already.
		for _, found := range slices.Backward(place().FindAllStringSubmatch(traceback, mostFrames)) {
			line, _ := strconv.Atoi(found[2]) // It matched as digits.
			frames = append(frames, debuginfo.Frame{File: found[1], Line: line, Function: found[3]})
		}
		return frames
	}
	frame, own := m.word(atFrame), m.items(m.word(atModules), mostModules)
	for visited := 0; frame != 0 && len(frames) < mostFrames && visited < mostVisited; visited++ {
		codeState := m.word(frame + frameCode)
		if context := m.word(m.word(codeState+stateFunction) + functionContext); slices.Contains(own, m.word(context+contextGlobals)) {
			frames = append(frames, m.frame(codeState))
		}
		frame = m.word(frame + frameCaller)
	}
	return frames
}

// frame finds where an mp_code_state_t has got to, from the header of its bytecode (py/bc.h).
func (m memory) frame(codeState uint32) debuginfo.Frame {
	function := m.word(codeState + stateFunction)
	names := m.word(m.word(function+functionContext) + contextNames)
	name := func(index uint32) string { return m.name(m.word(names+2*index) & 0xffff) }
	r := bytecode{m, m.word(function + functionBytecode)}

	var positional, keywordOnly, infoBytes, cellBytes uint32
	for i, b := range r.group() {
		if i == 0 {
			positional = b & 3
		} else {
			positional, keywordOnly = positional|b&4<<(i-1), keywordOnly|b>>3&1<<(i-1)
		}
	}
	for i, b := range r.group() {
		infoBytes, cellBytes = infoBytes|b>>1&63<<(6*i), cellBytes|b&1<<i
	}
	endOfInfo := r.at + min(infoBytes, uint32(len(m)))
	frame := debuginfo.Frame{File: name(0), Function: name(r.number()), Line: 1}
	for range positional + keywordOnly {
		r.group()
	}

	// Each entry of the line table steps so many bytes and so many lines.
	for offset := m.word(codeState+stateNext) - endOfInfo - cellBytes; r.at < endOfInfo; {
		b := r.next()
		bytes, lines := b&31, b>>5
		if b >= 0x80 {
			bytes, lines = b&15, b<<4&0x700|r.next()
		}
		if offset < bytes {
			break
		}
		offset, frame.Line = offset-bytes, frame.Line+int(lines)
	}
	frame.Line = m.sourceLine(frame.File, frame.Line)
	return frame
}

type bytecode struct {
	memory memory
	at     uint32
}

func (r *bytecode) next() uint32 {
	r.at++
	return uint32(r.memory.byte(r.at - 1))
}

// group reads bytes up to one whose top bit is clear.
func (r *bytecode) group() (bytes []uint32) {
	const longest = 5
	for more := true; more && len(bytes) < longest; more = bytes[len(bytes)-1] >= 0x80 {
		bytes = append(bytes, r.next())
	}
	return bytes
}

func (r *bytecode) number() (n uint32) {
	for _, b := range r.group() {
		n = n<<7 | b&0x7f
	}
	return n
}

// Globals lists the main module's variables, and then the others' as "module.name".
// Each module's come by name, so that none moves as others are first set.
func (debugInfo) Globals(state debuginfo.State) (variables []debuginfo.Variable) {
	const mostNames = 1000
	m := memory(state.Memory())
	builtIn := m.entries(m.word(atBuiltins)+dictMap, mostNames) // The API's constants are among them.
	for i, namespace := range m.items(m.word(atModules), mostModules) {
		entries := m.entries(namespace+dictMap, mostNames-len(variables))
		slices.SortFunc(entries, func(a, b entry) int { return cmp.Compare(m.str(a.key), m.str(b.key)) })
		var prefix string
		if at := slices.IndexFunc(entries, func(e entry) bool { return m.str(e.key) == "__name__" }); i > 0 && at >= 0 {
			prefix = m.str(entries[at].value) + "."
		}
		for _, e := range entries {
			if name := m.str(e.key); !strings.HasPrefix(name, "__") && m.isData(e.value) && !slices.Contains(builtIn, e) {
				variables = append(variables, debuginfo.Variable{Name: prefix + name, Value: m.show(e.value)})
			}
		}
	}
	return variables
}

// isData leaves out functions, classes and modules.
func (m memory) isData(value uint32) bool {
	kind := m.typeOf(value)
	return kind == 0 || !slices.Contains([]string{"function", "closure", "type", "module"}, m.typeName(kind)) && kind != typeGeneratorFunction
}
