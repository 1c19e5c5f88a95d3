package toolchain

import (
	_ "embed"
	"fmt"
	"regexp"
	"strings"

	"github.com/gladcode-arena/gladcode/engine"
)

// Beginners hand the API the address of an int or a double where it writes a float.
// That builds, and leaves garbage. Only such a program is given the macros that convert.

//go:embed assets/convert.h
var convertHeader string

// pointerFlags make clang tell of such an address, in the words of wrongPointer.
var pointerFlags = []string{
	"-Wincompatible-pointer-types", "-Wno-error=incompatible-pointer-types", "-Wint-conversion", "-Wno-error=int-conversion",
}

const wrongPointer = "to parameter of type 'float *'"

// forgottenAmpersands returns an error for each whole number that stands where the
// address of a float belongs. No conversion can mend that: the call would write astray.
func forgottenAmpersands(output string) (complaints string) {
	warning := regexp.MustCompile(`(?m)^(.*): warning: incompatible integer to pointer .*` + regexp.QuoteMeta(wrongPointer) + `.*(\n.*\n.*)`)
	for _, match := range warning.FindAllStringSubmatch(output, -1) {
		complaints += match[1] + ": error: this needs the address of a float: take the address with &" + match[2] + "\n"
	}
	return complaints
}

// convertOutputs puts a macro in front of each API function that writes floats.
func (j *job) convertOutputs() {
	j.files[preludeFile] += convertHeader
	for _, f := range j.API.Funcs {
		macro := convertingMacro(f)
		if macro == "" {
			continue
		}
		j.files[preludeFile] += macro
		// Brackets keep the macro off the program's own prototype.
		prototype := regexp.MustCompile(`\b((?:int|void)\s+)(` + f.Name + `)(\s*\()`)
		for _, file := range append([]string{j.main}, j.headers...) {
			j.files[file] = prototype.ReplaceAllString(j.files[file], "$1($2)$3")
		}
	}
}

// convertingMacro returns "" for a function that needs none.
func convertingMacro(f engine.Func) string {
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
	return fmt.Sprintf("#define %s(%s) ({ %s(%[1]s)(%[4]s); })\n", f.Name, strings.Join(params, ", "), temporaries, strings.Join(args, ", "))
}
