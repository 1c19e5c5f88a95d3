package toolchain

import (
	"context"
	_ "embed"
	"fmt"
	"slices"
	"strings"

	"github.com/gladcode-arena/gladcode/engine"
	"github.com/gladcode-arena/gladcode/engine/diagnostic"
	"github.com/gladcode-arena/gladcode/engine/text"
	"github.com/gladcode-arena/gladcode/glads/build/advice"
)

// Beginners hand the API the address of an int or a double where it writes a float.
// That builds, and leaves garbage. Only such a program is given the macros that convert.

//go:embed assets/convert.h
var convertHeader string

// wrongPointer is in clang's warning about such an address.
const wrongPointer = "to parameter of type 'float *'"

func passesWrongPointer(m clangMessage) bool {
	return m.flag == "incompatible-pointer-types" && strings.Contains(m.text, wrongPointer)
}

// convertOutputs compiles again, with macros that convert, a program that gives the API the address of another type than float.
func (c *cBuild) convertOutputs(ctx context.Context) error {
	if errs := c.forgottenAmpersands(); errs != nil {
		return errs
	}
	if !slices.ContainsFunc(c.messages, passesWrongPointer) {
		return nil
	}
	c.outputWarnings = c.lostFractions()
	return c.compileAgain(ctx, convertingMacros(c.API, c.adapted.Functions()))
}

// forgottenAmpersands returns an error for each whole number that stands where the
// address of a float belongs. No conversion can mend that: the call would write astray.
func (c *cBuild) forgottenAmpersands() (errs diagnostic.List) {
	for _, m := range c.messages {
		if strings.HasPrefix(m.text, "incompatible integer to pointer") && strings.Contains(m.text, wrongPointer) {
			errs = append(errs, m.say(advice.NeedsAddress))
		}
	}
	return errs
}

// lostFractions warns, once a line, of the address of a whole number. A position without its fraction is enough to miss a target.
func (c *cBuild) lostFractions() (warnings diagnostic.List) {
	for _, m := range c.messages {
		given := strings.TrimSuffix(m.quoted(0), " *")
		if d := m.say(advice.WholeOutput, given); passesWrongPointer(m) && wholeType().MatchString(given) && c.isInOriginal(d) {
			warnings = append(warnings, d)
		}
	}
	return slices.CompactFunc(warnings, func(a, b diagnostic.Diagnostic) bool { return a.File == b.File && a.Line == b.Line })
}

var wholeType = text.Pattern(`\b(char|short|int|long)$`)

// convertingMacros puts a macro in front of each API function that writes floats, unless the program has its own.
func convertingMacros(api *engine.API, own []string) string {
	macros := convertHeader
	for _, name := range api.Names() {
		if !slices.Contains(own, name) {
			macros += convertingMacro(name, api.Find(name))
		}
	}
	return macros
}

// convertingMacro returns "" for a function that needs none.
func convertingMacro(name string, f *engine.Func) string {
	var params, args []string
	var temporaries string
	for _, param := range f.Params {
		arg := param.Name
		if param.Type == engine.FloatOut {
			temporaries += fmt.Sprintf("GLADCODE_OUTPUT(gladcode_%s_value, %[1]s); ", param.Name)
			arg = "&gladcode_" + param.Name + "_value.written"
		}
		params, args = append(params, param.Name), append(args, arg)
	}
	if temporaries == "" {
		return ""
	}
	return fmt.Sprintf("#define %s(%s) ({ %s(%[1]s)(%[4]s); })\n", name, strings.Join(params, ", "), temporaries, strings.Join(args, ", "))
}
