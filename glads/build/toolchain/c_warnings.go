package toolchain

import (
	"cmp"
	"slices"
	"strings"

	"github.com/gladcode-arena/gladcode/engine/diagnostic"
	"github.com/gladcode-arena/gladcode/glads/build/advice"
)

// allWarnings joins the dialect's warnings and those of clang's that mean a real mistake, in the order of the files.
func (c *cBuild) allWarnings() diagnostic.List {
	type place struct {
		file string
		line int
	}
	warnings, explained := slices.Concat(c.adapted.Diagnostics, c.outputWarnings), map[place]bool{}
	for _, d := range warnings {
		explained[place{d.File, d.Line}] = true
	}
	for _, m := range c.messages {
		// `charge;` and `x <= 0,9` also leave a value unused, which says less.
		repeats := strings.HasPrefix(m.flag, "unused-") && explained[place{m.file, m.line}]
		if d, ok := explainWarning(m); ok && !repeats && c.isInOriginal(d) {
			warnings = append(warnings, d)
		}
	}
	slices.SortStableFunc(warnings, func(a, b diagnostic.Diagnostic) int {
		return cmp.Or(cmp.Compare(a.File, b.File), cmp.Compare(a.Line, b.Line), cmp.Compare(a.Column, b.Column))
	})
	return warnings[:min(len(warnings), maxDiagnostics)]
}

// explainWarning returns false for a warning about style, or about a habit that does no harm here.
func explainWarning(m clangMessage) (d diagnostic.Diagnostic, ok bool) {
	switch m.flag {
	case "parentheses":
		return m.say(advice.Assignment), strings.HasPrefix(m.text, "using the result of an assignment")
	case "unused-comparison":
		if strings.HasPrefix(m.text, "equality") {
			return m.say(advice.Comparison), true
		}
		return m.say(advice.NoEffect), true
	case "unused-value":
		return m.say(advice.NoEffect), true
	case "format":
		expected, given := m.quoted(0), m.quoted(1)
		return m.say(advice.WrongFormat, expected, given), strings.HasPrefix(m.text, "format specifies type") && classOf(expected) != classOf(given)
	case "format-insufficient-args":
		return m.say(advice.FewValues), true
	case "string-compare":
		return m.say(advice.TextCompared), true
	case "absolute-value":
		return m.say(advice.WholeAbs, m.quoted(0)), strings.HasPrefix(m.text, "using integer absolute value")
	case "constant-logical-operand":
		return m.say(advice.ConstantSide, m.quoted(0)), true
	case "array-bounds", "division-by-zero", "infinite-recursion", "tautological-overlap-compare", "return-stack-address":
		return m.asItIs(diagnostic.Warning), true
	}
	return d, false
}

// classOf is the same for types that printf reads alike in WebAssembly.
func classOf(cType string) string {
	switch {
	case strings.ContainsAny(cType, "*["):
		return "pointer"
	case strings.Contains(cType, "float") || strings.Contains(cType, "double"):
		return "float"
	case strings.Contains(cType, "long long"):
		return "64 bits"
	}
	return "32 bits"
}
