package toolchain

import (
	_ "embed"
	"fmt"
	"slices"
	"strings"

	"github.com/gladcode-arena/gladcode/engine"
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
