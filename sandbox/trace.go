package sandbox

import (
	"strconv"
	"strings"

	"github.com/gladcode-arena/gladcode/engine"
	"github.com/gladcode-arena/gladcode/engine/message"
)

// MomentKind says what a traced program has just done.
type MomentKind uint8

// The kinds of moment.
const (
	// Called is an API call that the game has served. If Call.Acted, its result is still to come.
	Called MomentKind = iota
	// Returned is the end of an action, on the program's next turn.
	Returned
	// Faulted is the program's end.
	Faulted
)

// Moment is one step of a trace. It is valid only until the trace function returns.
type Moment struct {
	Kind MomentKind
	// Tick is 0 during setup.
	Tick int
	// Func and Call are nil at a fault. Call has the arguments and the result.
	Func *engine.Func
	Call *engine.Call
	// Fault is nil otherwise.
	Fault *Fault

	instance *instance
	player   engine.Player
}

// Stack returns the instruction that each running function is at, innermost first and
// at most 16, as offsets in the original module's code section. It needs Start.Locate.
func (m *Moment) Stack() []uint32 { return m.instance.callStack() }

// Bases returns, for each entry of Stack, the address at which that call's variables begin, or 0.
func (m *Moment) Bases() (bases []uint32) {
	for _, site := range m.instance.sites {
		if uint32(site.Get()) != 0 {
			bases = append(bases, uint32(site.Get()>>32))
		}
	}
	return bases
}

// Memory returns the program's memory, to be read only.
func (m *Moment) Memory() []byte { return m.instance.memory.bytes }

// Note says why a call did nothing, or is empty. It includes reasons that are not printed on the console.
func (m *Moment) Note() (note message.Message) {
	if m.Kind != Called {
		return note
	}
	if m.Call.Note != nil {
		return *m.Call.Note
	}
	if explainer, ok := m.player.(engine.Explainer); ok {
		if cause := explainer.WhyNothing(m.Func, m.Call); cause != nil {
			return engine.Explained.With(m.Func.Name, cause)
		}
	}
	return note
}

// report tells the trace, if there is one, of the call in g.call.
func (g *Guest) report(kind MomentKind, f *engine.Func) {
	if g.trace != nil {
		g.traceMoment(Moment{Kind: kind, Func: f, Call: &g.call})
	}
}

func (g *Guest) traceMoment(moment Moment) {
	moment.Tick, moment.instance, moment.player = g.tick, g.instance, g.player
	g.trace(&moment)
}

// String words a call as "getDist(1, 2) = 3.5", and a fault as its cause.
func (m *Moment) String() string {
	if m.Kind == Faulted {
		return m.Fault.Error()
	}
	worded := m.Func.Name + "(" + strings.Join(m.Arguments(), ", ") + ")"
	if result := m.Result(); result != "" {
		worded += " = " + result
	}
	return worded
}

// Arguments words each argument of a call, and what the call wrote through it: "&x=1.5".
func (m *Moment) Arguments() []string {
	args := make([]string, len(m.Func.Params))
	for i, param := range m.Func.Params {
		switch param.Type {
		case engine.FloatOut:
			args[i] = "&" + param.Name
			if m.Call.Wrote {
				args[i] += "=" + m.word(engine.Float, m.Call.Args[i])
			}
		case engine.Buffer:
			args[i] = strconv.Itoa(len(m.Call.Buffer)) + " bytes"
		default:
			args[i] = m.word(param.Type, m.Call.Args[i])
		}
	}
	return args
}

// Result words a call's result. It is empty if there is none, or none yet.
func (m *Moment) Result() string {
	if m.Func.Result == engine.Void || m.Kind == Called && m.Call.Acted {
		return ""
	}
	return m.word(m.Func.Result, m.Call.Result)
}

func (m *Moment) word(t engine.Type, number float64) string {
	switch t {
	case engine.Text:
		return strconv.Quote(shorten(m.Call.Text))
	case engine.Float:
		return strconv.FormatFloat(number, 'g', -1, 32)
	}
	return strconv.FormatInt(int64(number), 10)
}
