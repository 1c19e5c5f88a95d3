package engine

// API is the one table of what programs may call. Host bindings, SDKs and the
// reference pages all come from it.
type API struct {
	// Module is the wasm module that programs import from.
	Module    string
	Funcs     []Func
	Constants []Constant
	// CHeader is the file that C programs include, if that is not Module + ".h".
	CHeader string
	// Other is an edition of the game whose programs people mistake for ours, or nil.
	Other *Edition
}

// Edition is a version of a game with another API.
type Edition struct {
	Name        string
	Equivalents []Equivalent
}

// Equivalent says what to write in place of one of an Edition's functions.
type Equivalent struct {
	// Func is the edition's function. If our API has the name too, the
	// edition's is the one without parameters.
	Func string
	// Use is Markdown for one cell of a table.
	Use string
}

// Constant is a named number that the SDKs declare.
type Constant struct {
	Name  string
	Value int
	Help  string
}

// Func is one row of an API table.
type Func struct {
	Name string
	// Group is its heading on the reference page.
	Group  string
	Kind   Kind
	Params []Param
	Result Type
	// Help is one line for programmers.
	Help string
	// Run serves a call. The Player is the game's own type.
	Run func(Player, *Call)
	// Origin is set for a function of two Floats that only returns how far that
	// point is from somewhere: point.Sub(Origin(player)).Len(), whenever an f32 can
	// hold that. The origin holds as a Gauge does, so the sandbox may do the sum itself.
	Origin func(Player) Vec
}

// Kind tells the sandbox what a function may do, and so how it may be served.
type Kind uint8

// The kinds of function.
const (
	// Instant functions take no game time. They may read or change anything.
	Instant Kind = iota
	// Gauge functions have no effects, and no parameters but FloatOut. Outside
	// setup, their values hold from the start of a turn until an action starts, so
	// the sandbox may read them ahead.
	Gauge
	// Action functions may end the turn, by setting Call.Acted. They have only
	// Int and Float parameters, and no result.
	Action
)

// Param is one parameter of a Func.
type Param struct {
	Name string
	Type Type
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
	Text                 // i32 address of a NUL-terminated UTF-8 string
	Buffer               // i32 address and i32 length of bytes that the call may write
)

// MaxParams is the most parameters that a Func may have.
const MaxParams = 4

// Call carries the arguments of one API call in, and its effects out. The
// caller zeroes the effects first.
type Call struct {
	// Args holds the numbers by parameter position. A Float may be NaN or infinite.
	Args [MaxParams]float64
	// Text is the Text argument, as the program gave it.
	Text string
	// Buffer is the Buffer argument, valid during the call.
	Buffer []byte

	Result float64
	// Wrote says that the FloatOut positions of Args hold values for the program.
	Wrote bool
	// Acted says that an action began: the call returns on the seat's next turn.
	Acted bool
	// Note is a line for the program's console, such as why the call did nothing.
	// It is one of a few fixed texts.
	Note string
}

// ReturnBool sets a Bool result.
func (c *Call) ReturnBool(result bool) {
	c.Result = 0
	if result {
		c.Result = 1
	}
}

// Find returns the function with this name, or nil.
func (a *API) Find(name string) *Func {
	for i := range a.Funcs {
		if a.Funcs[i].Name == name {
			return &a.Funcs[i]
		}
	}
	return nil
}

// Names lists the functions in table order.
func (a *API) Names() []string {
	names := make([]string, len(a.Funcs))
	for i := range a.Funcs {
		names[i] = a.Funcs[i].Name
	}
	return names
}
