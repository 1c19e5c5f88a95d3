// Package advice holds all that builds say to programmers in our own words, so
// that a page can translate it. What a compiler says is not here.
package advice

import (
	"fmt"
	"slices"
	"strings"

	"github.com/gladcode-arena/gladcode/engine/diagnostic"
	"github.com/gladcode-arena/gladcode/engine/message"
)

// Advice is the wording of one kind of diagnostic. Each gap is a %s or a %d.
type Advice struct {
	severity      diagnostic.Severity
	Message, Mend string
}

// Say fills the gaps of the message and then those of the mend.
func (a Advice) Say(args ...any) diagnostic.Diagnostic {
	gaps := strings.Count(strings.ReplaceAll(a.Message, "%%", ""), "%")
	return diagnostic.Diagnostic{
		Severity: a.severity,
		Message:  message.Of(fmt.Sprintf(a.Message, args[:gaps]...)),
		Mend:     message.Of(fmt.Sprintf(a.Mend, args[gaps:]...)),
	}
}

// At is Say with a position.
func (a Advice) At(file string, line, column int, args ...any) diagnostic.Diagnostic {
	d := a.Say(args...)
	d.File, d.Line, d.Column = file, line, column
	return d
}

var formats []string

// Formats lists every message and mend.
func Formats() []string {
	return slices.DeleteFunc(slices.Compact(slices.Sorted(slices.Values(formats))), func(format string) bool { return format == "" })
}

func define(severity diagnostic.Severity, message, mend string) Advice {
	formats = append(formats, message, mend)
	return Advice{severity, message, mend}
}

func refusal(message, mend string) Advice { return define(diagnostic.Error, message, mend) }

func warning(message, mend string) Advice { return define(diagnostic.Warning, message, mend) }

// About any language.
var (
	NotASource  = refusal("not a program's source", "name your own file, ending in %s")
	NoSuchFile  = refusal("no such file", "check its name and folder")
	NotAFile    = refusal("a link or a folder is never built, since it could lead to someone else's code", "name the file itself")
	TooLarge    = refusal("the source is over the limit of %d MiB", "is it the right file?")
	NotText     = refusal("the file is not text", "hand in the source, and not a compiled program, a document or an archive")
	BuildFailed = refusal("the build failed", "")
	MoreErrors  = refusal("more errors follow", "mend the first ones, and build again")
	OverLimit   = refusal("the compiler crashed or passed a limit (%d s, %d MiB of memory, %d MiB of output)", "look for a huge array or a macro without end")

	TooManyTokens  = refusal("the source has over %d tokens", "is it the right file?")
	GoImport       = refusal("there is no package %s", "a program is one file, and may import the standard library and its game's SDK")
	RustReachesOut = refusal("a Rust program is one file and the SDK: it may not read other files or environment variables, link libraries or hold assembly",
		"remove any include!, mod, #[path], env!, #[link(name)] or asm! from it")
)

// Errors in C.
var (
	NoFunction      = refusal("there is no function %s", "the nearest is %s")
	NoEntry         = refusal("there is no function %s", "add `void %s(void) { }`, and not as static")
	CalledTooSoon   = refusal("%s is called before it is declared", "move it above this function")
	NeverDefined    = refusal("%s is declared but never defined", "write its body, in this file or in a header")
	RefusedCall     = refusal("%s is not allowed in a match", "%s")
	OtherGamesCall  = refusal("%s belongs to another game, %s", "remove it, or add --game %s")
	NoHeader        = refusal("there is no header %s", "a program may include the C library and its own team's .h files, but no link and nothing of another master's")
	TooManyHeaders  = refusal("the program includes more than %d headers or %d MiB", "join or shorten them")
	CPlusPlus       = refusal("%s is C++, and a program is C even in a .cpp file", "use printf for cout, and arrays for vectors")
	WindowsOnly     = refusal("there is no function %s: a program runs in a sandbox, without Windows or its console", "remove the call")
	CurlyQuote      = refusal("a word processor has curled the quote %s", `type " or ' again in a code editor`)
	MissingBrace    = refusal("a function begins inside another", "look for a missing } above it")
	ParentsVariable = refusal("%s is inside %s, and uses its local %s", "move the function out and pass the value to it, or make the variable global")
	NotConstant     = refusal("outside a function, a variable can only start as a constant", "give it its value in setup or loop")
	NeedsAddress    = refusal("this needs the address of a float", "take the address with &")
)

// About Python.
var (
	TooManyModules    = refusal("the program is over the limit of %d files or %d KiB", "make it smaller")
	TooLargeForPython = refusal("the program is too large or too deeply nested for Python to compile", "make it smaller")
	OwnLoop           = refusal("the program calls loop() before the round begins", "delete this while: the game calls loop() for you")
	NoDef             = refusal("the program has no %s()", "add \"def %s():\" at the start of a line")
	Undefined         = warning("%s is not defined", "")
)

// Warnings about C.
var (
	Assignment   = warning("= sets the variable, and compares nothing", "write == to compare")
	Comparison   = warning("== compares, and sets nothing", "write = to set the variable")
	EmptyBody    = warning("this ; ends the %s, so what follows is not part of it", "remove the ;")
	NoEffect     = warning("this value is worked out and never used", "assign it, or remove it")
	NotCalled    = warning("%s is not called here", "add brackets, as in %s()")
	OnlyDeclared = warning("with a type in front, this declares %s and does not call it", "to call it, remove the types")
	DecimalComma = warning("%s,%s is two numbers", "write %s.%s")
	Chain        = warning("comparisons do not chain: this one compares the 0 or 1 that the first gives", "write a < x && x < b")
	ConstantSide = warning("one side of this %s is a bare number", "compare on both sides, as in x == 1 || x == 2")
	WrongFormat  = warning("the format expects %s, and the value is %s", "use %%d for a whole number, %%f for a float and %%s for text")
	FewValues    = warning("the format has more gaps than there are values", "add the values, or write %%%% for a percent sign")
	TextCompared = warning("this compares addresses, and not texts", "use strcmp")
	WholeAbs     = warning("%s drops the fraction", "use fabs")
	WholeOutput  = warning("this variable is of type %s, so it drops the fraction of what the call writes", "declare it as float")
	NoKeyboard   = warning("%s reads nothing: a program has no keyboard", "write the value in the program")
	NoShell      = warning("system does nothing: a program runs in a sandbox", "remove the call")

	IndexOutside         = warning("index %d is outside an array of %d", "keep it from 0 to %d")
	IndexOutsideVariable = warning("index %d is outside its array", "keep it from 0 to one less than the length")
)
