package workbench

import (
	"encoding/binary"
	"math"

	"github.com/gladcode-arena/gladcode/engine"
	"github.com/gladcode-arena/gladcode/engine/diagnostic"
	"github.com/gladcode-arena/gladcode/engine/message"
	"github.com/gladcode-arena/gladcode/glads/build/debuginfo"
	"github.com/gladcode-arena/gladcode/glads/build/python"
	"github.com/gladcode-arena/gladcode/sandbox"
	"github.com/gladcode-arena/gladcode/tournament/arena"
)

// locator finds a moment in the file that is edited.
type locator struct {
	// info is nil for a language whose lines are unknown.
	info debuginfo.Info
	file string
	word func(*sandbox.Moment) string
	// lineOfStack remembers lines where the stack alone decides them, as in C. Otherwise it is nil.
	lineOfStack map[string]int
}

func locatorOf(program *arena.Program) locator {
	l := locator{info: program.DebugInfo(), file: program.File, word: program.Word}
	if program.Debug != nil {
		l.lineOfStack = map[string]int{}
	}
	return l
}

// lines returns the line that is running, then those that called it. A call made
// in a header counts for the line of the file that led there.
func (l locator) lines(m *sandbox.Moment) []int {
	lines := []int{}
	if l.info != nil {
		for _, frame := range l.info.Frames(m) {
			if frame.File == l.file && frame.Line > 0 {
				lines = append(lines, frame.Line)
			}
		}
	}
	return lines
}

// line is 0 where it is unknown.
func (l locator) line(m *sandbox.Moment) int {
	if l.lineOfStack == nil {
		return append(l.lines(m), 0)[0]
	}
	stack, _ := binary.Append(nil, binary.LittleEndian, m.Stack()) // it takes any []uint32
	line, known := l.lineOfStack[string(stack)]
	if !known {
		line = append(l.lines(m), 0)[0]
		l.lineOfStack[string(stack)] = line
	}
	return line
}

// span is the first and the last of some ticks in a row.
type span [2]int

// trace says which line did what, over a whole round.
type trace struct {
	Sites   []*site  `json:"sites"`
	Actions []action `json:"actions"`
	// Complete says that every call has its line, so that a call which is missing never ran.
	Complete bool `json:"complete"`
	// Pending says that it is empty, and has yet to be asked for.
	Pending bool `json:"pending,omitempty"`
	// Optimised says that it is of the real C build, since the unoptimised one played another round.
	// Its lines are the optimiser's best guess, and its variables are not to be shown.
	Optimised bool `json:"optimised,omitempty"`
	// Stamp identifies the files that played.
	Stamp string `json:"stamp"`
}

// site is the calls of one API function from one line.
type site struct {
	siteKey
	Ticks []span `json:"ticks"`
	// noted says that one of the calls did nothing, and has been reported.
	noted bool
}

type siteKey struct {
	Line     int    `json:"line"`
	Function string `json:"function"`
}

// action is a stretch in which the actions of one line were under way.
type action struct {
	Line  int  `json:"line"`
	Ticks span `json:"ticks"`
}

// finding is a diagnostic that may belong to a moment of the round.
type finding struct {
	diagnostic.Diagnostic
	Tick *int `json:"tick,omitempty"`
}

// locatedSensesPerTick bounds the cost of tracing a Python program that makes thousands of calls
// in a tick. The senses after that many get no line.
const locatedSensesPerTick = 64

// tracer makes a trace of the moments that it hears.
type tracer struct {
	locator
	trace trace
	// findings are the first call of each site that did nothing.
	findings []finding
	crash    *finding

	sites        map[siteKey]*site
	tick, senses int
}

func newTracer(l locator) *tracer {
	return &tracer{locator: l, sites: map[siteKey]*site{}, trace: trace{Sites: []*site{}, Actions: []action{}, Complete: l.info != nil}}
}

func (t *tracer) hear(m *sandbox.Moment) {
	if m.Tick != t.tick {
		t.tick, t.senses = m.Tick, 0
	}
	switch m.Kind {
	case sandbox.Called:
		t.called(m)
	case sandbox.Returned:
		t.trace.Actions[len(t.trace.Actions)-1].Ticks[1] = m.Tick - 1
	case sandbox.Faulted:
		t.crash = new(t.finding(m, t.line(m), diagnostic.Error, m.Fault.Cause))
		t.crash.Mend = python.MendFor(m.Fault.Cause)
	}
}

func (t *tracer) called(m *sandbox.Moment) {
	if !m.Call.Acted {
		t.senses++
	}
	key := siteKey{Function: functionName(m.Func)}
	if m.Call.Acted || t.lineOfStack != nil || t.senses <= locatedSensesPerTick {
		key.Line = t.line(m)
	}
	t.trace.Complete = t.trace.Complete && key.Line != 0

	s := t.sites[key]
	if s == nil {
		s = &site{siteKey: key}
		t.sites[key], t.trace.Sites = s, append(t.trace.Sites, s)
	}
	if last := len(s.Ticks) - 1; last >= 0 && m.Tick <= s.Ticks[last][1]+1 {
		s.Ticks[last][1] = m.Tick
	} else {
		s.Ticks = append(s.Ticks, span{m.Tick, m.Tick})
	}
	if note := m.Note(); !note.IsZero() && !s.noted {
		s.noted, t.findings = true, append(t.findings, t.finding(m, key.Line, diagnostic.Warning, note))
	}
	if m.Call.Acted {
		t.beginAction(key.Line, m.Tick)
	}
}

// beginAction leaves the end open: the round may be over before the action is.
func (t *tracer) beginAction(line, tick int) {
	actions := t.trace.Actions
	if last := len(actions) - 1; last >= 0 && actions[last].Line == line && actions[last].Ticks[1] == tick-1 {
		actions[last].Ticks[1] = math.MaxInt32
		return
	}
	t.trace.Actions = append(actions, action{line, span{tick, math.MaxInt32}})
}

func (t *tracer) finding(m *sandbox.Moment, line int, severity diagnostic.Severity, words message.Message) finding {
	return finding{diagnostic.Diagnostic{File: t.file, Line: line, Severity: severity, Message: words}, new(m.Tick)}
}

// functionName returns the name by which a source calls a function.
func functionName(f *engine.Func) string {
	if f.BareFormOf != "" {
		return f.BareFormOf
	}
	return f.Name
}

func findingsOf(diagnostics diagnostic.List) []finding {
	findings := make([]finding, len(diagnostics))
	for i, d := range diagnostics {
		findings[i].Diagnostic = d
	}
	return findings
}
