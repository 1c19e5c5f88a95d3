package engine

import (
	"slices"
	"strings"

	"github.com/gladcode-arena/gladcode/engine/message"
)

// API is the one table of what programs may call. Host bindings, SDKs and the
// reference pages all come from it.
type API struct {
	// Module is the wasm module that programs import from.
	Module    string
	Funcs     []Func
	Constants []Constant
	// Refused lists names that no program may use.
	Refused []Refusal
	// SetupOptional says that a program need not have a setup.
	SetupOptional bool
	// LooseC says that C programs were written for gladCode's site: a function without
	// parameters ignores arguments, rand follows the seed without srand, and system gets no warning.
	LooseC bool
	// CHeader is the file that C programs include, if that is not Module + ".h".
	CHeader string
}

// Refusal is a function of the original game that this one does not offer.
type Refusal struct {
	Name, Alias string
	// Why is for the programmer, and says what to do instead.
	Why message.Message
}

// Constant is a named number that the SDKs declare.
type Constant struct {
	Name  string
	Value int
	Help  message.Message
}

// Func is one row of an API table.
type Func struct {
	Name string
	// Aliases are further names for it, which C programs may call.
	Aliases []string
	// Group is its heading on the reference page.
	Group  string
	Kind   Kind
	Params []Param
	Result Type
	// Help is one line for programmers.
	Help message.Message
	// Run serves a call. The Player is the game's own type.
	Run func(Player, *Call)
	// Outcome, if set, gives the result of an Action that acted, in place of Run's, as
	// the seat's next turn begins. It has no effects, and may not be asked.
	Outcome func(Player) float64

	// Formats says that C takes printf's arguments for its one Text. The import gets the finished text.
	Formats bool
	// BareFormOf names a function. This row serves a C call of it that has no arguments,
	// and is in no other SDK and no reference.
	BareFormOf string
	// FalseForNone says that Python gets False in place of a Float result of -1.
	FalseForNone bool
}

// Kind tells the sandbox what a function may do, and so how it may be served.
type Kind uint8

// The kinds of function.
const (
	// Instant functions take no game time. Outside setup, they change nothing that a Gauge reads.
	Instant Kind = iota
	// Gauge functions take up to two numbers or else two FloatOuts, leave no Note, and have no
	// effect unless they set Call.Changes. Outside setup, their answers hold from the start of a
	// turn until an Action is called or a Gauge changes something, so the sandbox may ask them ahead of the program.
	Gauge
	// Action functions may end the turn, by setting Call.Acted. One that does not
	// returns Call.Result at once.
	Action
)

// Param is one parameter of a Func.
type Param struct {
	Name string
	Type Type
	// IsName marks a Text that the game gets as a clean name: one line, fit for a log.
	IsName bool
}

// Type is the type of a parameter or result.
type Type uint8

// The types, with their form in wasm.
const (
	Void     Type = iota // no result
	Int                  // i32
	Bool                 // i32, 0 or 1
	Float                // f32
	FloatOut             // i32 address of an f32 that the call may write
	Text                 // i32 address of a NUL-terminated UTF-8 string; as a result, a last Buffer to write it to, and its i32 length
	Buffer               // i32 address and i32 length of bytes that the call may write
)

// MaxParams is the most parameters that a Func may have.
const MaxParams = 4

// Call carries the arguments of one API call in, and its effects out. The
// caller zeroes the effects first.
type Call struct {
	// Args holds the numbers by parameter position. A Float may be NaN or infinite.
	Args [MaxParams]float64
	// Text is the Text argument, as the program gave it, or the Text result.
	Text string
	// Buffer is the Buffer argument, valid during the call.
	Buffer []byte
	// Peeking says that the sandbox is asking a Gauge ahead of the program, so nothing may change.
	Peeking bool

	Result float64
	// Wrote says that the FloatOut positions of Args hold values for the program.
	Wrote bool
	// Changes says that a Gauge has an effect this time, or would have if it were not Peeking.
	// The sandbox then throws the answer away, and asks again when the program does.
	Changes bool
	// Acted says that an action began: the call returns on the seat's next turn.
	Acted bool
	// Note is a line for the program's console, such as why the call did nothing.
	// Each is made once, before any match, so that leaving one allocates nothing.
	Note *message.Message
}

// Commits reports whether a Gauge is to make the change that it has announced.
func (c *Call) Commits() bool { return c.Changes && !c.Peeking }

// ReturnBool sets a Bool result.
func (c *Call) ReturnBool(result bool) {
	c.Result = 0
	if result {
		c.Result = 1
	}
}

// Find returns the function with this name or alias, or nil.
func (a *API) Find(name string) *Func {
	for i := range a.Funcs {
		if a.Funcs[i].Name == name || slices.Contains(a.Funcs[i].Aliases, name) {
			return &a.Funcs[i]
		}
	}
	return nil
}

// Fold makes the languages' spellings of one name equal: getMyX, GetMyX and get_my_x.
func Fold(name string) string { return strings.ToLower(strings.ReplaceAll(name, "_", "")) }

// Names lists the functions in table order, and then their aliases.
func (a *API) Names() []string {
	names := make([]string, len(a.Funcs))
	for i := range a.Funcs {
		names[i] = a.Funcs[i].Name
		names = append(names, a.Funcs[i].Aliases...)
	}
	return names
}
