package cdialect

import (
	"cmp"
	"fmt"
	"slices"
	"sort"
	"strings"

	"github.com/gladcode-arena/gladcode/glads/build/advice"
	"github.com/gladcode-arena/gladcode/glads/build/tokens"
)

// noMerge is an attribute that stops the optimiser from merging equal calls in two branches, so that each has its line in a trace.
const noMerge = "__attribute__((nomerge))"

// keepCallsApart gives noMerge to the program's functions.
func (a *Adapted) keepCallsApart() {
	for _, d := range a.declarations {
		if d.kind == function || d.kind == prototype && a.own[d.name] != nil && a.standsAlone(d) {
			a.program.code[d.start].before = noMerge
		}
	}
}

// completeFunctions makes a function return 0 where it returns no value. Otherwise
// the optimiser may drop whatever depends on the result.
func (a *Adapted) completeFunctions() {
	code := a.program.code
	// zeroAt has, for each word, the zero of the function that it is in. Nested
	// functions come later in the list, so their own zero replaces that of the function round them.
	zeroAt := make([]string, len(code))
	for _, d := range a.declarations {
		if d.kind != function {
			continue
		}
		zero := a.zeroResult(d)
		for i := d.body; i <= d.end; i++ {
			zeroAt[i] = zero
		}
		if zero != "" && !endsInReturn(code, d.end) {
			code[d.end].before = "return " + zero + ";"
		}
	}
	for i, w := range code {
		if zeroAt[i] != "" && w.isAny(";") && code[i-1].isAny("return") {
			w.before = zeroAt[i]
		}
	}
}

// endsInReturn reports whether the last statement before a } is a return. A second one could cost a struct a copy.
func endsInReturn(code []*word, closer int) bool {
	if !code[closer-1].isAny(";") {
		return false
	}
	i := closer - 2
	for ; !code[i].isAny("return", ";", "{"); i-- {
		if code[i].isAny(")", "]", "}") {
			i = code[i].partner
		}
	}
	return code[i].isAny("return") && code[i-1].isAny(";", "{", "}")
}

// zeroResult spells a zero of a function's result type. It returns "" if there is no result, or the type is unclear.
func (a *Adapted) zeroResult(d *declaration) string {
	result := slices.DeleteFunc(slices.Clone(a.program.code[d.start:d.at]), func(w *word) bool { return w.isAny(qualifiers...) })
	isNumber := !slices.ContainsFunc(result, func(w *word) bool { return !w.isAny(typeKeywords...) && !w.isAny("bool") })
	isNamed := len(result) == 1 && result[0].Kind == tokens.Name || len(result) == 2 && result[0].isAny(tagKeywords...)
	switch {
	case d.name == "setup" || d.name == "loop":
	case holds(result, "*"):
		return "0"
	case holds(result, "void"):
	case isNumber:
		return "0"
	case isNamed && !a.mayBeVoid(result[0]):
		return "(" + joined(result) + "){0}"
	}
	return ""
}

// mayBeVoid is false of a macro or a typedef that plainly stands for another type.
func (a *Adapted) mayBeVoid(name *word) bool {
	var meaning []*word
	if m, isMacro := a.program.macros[name.Text]; isMacro {
		meaning = m.body
	} else if d := name.refersTo; d != nil {
		meaning = a.program.code[d.start:d.at]
	} else {
		return false
	}
	isOwnName := func(w *word) bool { return w.refersTo != nil || a.isMacro(w) }
	return !holds(meaning, tagKeywords...) && !holds(meaning, "*") &&
		(len(meaning) == 0 || holds(meaning, "void", "static", "inline", "__attribute__") || slices.ContainsFunc(meaning, isOwnName))
}

// declareAhead gives a function that is called before it is declared a prototype, just before its first caller.
func (a *Adapted) declareAhead() {
	firstMention, firstDeclared := a.firstMentions(), map[string]int{}
	var functions []*declaration
	for _, d := range slices.Backward(a.declarations) {
		if d.parent == nil {
			firstDeclared[d.name] = d.at
		}
		if d.parent == nil && d.kind == function {
			functions = append(functions, d)
		}
	}
	slices.Reverse(functions)
	for name, m := range a.program.macros {
		firstDeclared[name] = m.at - 1
	}
	prototypes := map[*declaration][]string{}
	for _, d := range functions {
		caller := functions[sort.Search(len(functions), func(i int) bool { return functions[i].end > firstMention[d.name] })]
		if caller.start < d.start && firstDeclared[d.name] > caller.start {
			prototypes[caller] = append(prototypes[caller], a.prototypeOf(d, d.name, func(name string) bool {
				at, declared := firstDeclared[name]
				return declared && at >= caller.start
			}))
		}
	}
	for caller, list := range prototypes {
		first := a.program.code[caller.start]
		first.before = strings.Join(list, "") + first.before
	}
}

// firstMentions returns the index in the code at which each name is first met, in a macro's body too.
func (a *Adapted) firstMentions() map[string]int {
	first := map[string]int{}
	for i, w := range slices.Backward(a.program.code) {
		first[w.Text] = i
	}
	for _, m := range a.program.macros {
		for _, w := range m.body {
			first[w.Text] = min(first[w.Text], m.at)
		}
	}
	return first
}

// prototypeOf declares a function at a place where some names are not yet known.
func (a *Adapted) prototypeOf(d *declaration, name string, isUnknown func(string) bool) string {
	code := a.program.code
	closer := code[d.at+1].partner
	list := code[d.at+2 : closer]
	params := joined(list)
	needsUnknown := slices.ContainsFunc(list, func(w *word) bool {
		return isUnknown(w.Text) && (w.refersTo == nil || w.refersTo.parent != d)
	})
	if needsUnknown || d.body > closer+1 {
		params = ""
	} else if d.untyped {
		params = "int " + strings.ReplaceAll(params, ",", ", int") // f(a, b) takes ints
	}
	result := slices.DeleteFunc(slices.Clone(code[d.start:d.at]), func(w *word) bool { return w.isAny("auto") })
	return fmt.Sprintf("%s %s %s(%s); ", noMerge, joined(result), name, params)
}

// hoistNestedFunctions moves each function that is inside another, as GCC allows, to just after it.
func (a *Adapted) hoistNestedFunctions() {
	code := a.program.code
	mentions, definitions := map[*declaration][]*word{}, map[string]int{}
	for _, w := range code {
		mentions[w.refersTo] = append(mentions[w.refersTo], w)
	}
	var nested []*declaration
	for _, d := range a.declarations {
		if d.kind == function && d.parent != nil {
			nested = append(nested, d)
			definitions[d.name]++
		}
	}
	stillDeclared := a.dropForwardDeclarations(definitions)
	spelled := map[string]int{}
	for _, passage := range a.program.passages() {
		for _, w := range passage {
			if !w.removed {
				spelled[w.Text]++
			}
		}
	}
	prototypes := map[*declaration][]string{}
	// The innermost go first, so that each takes only the words that are left.
	for number, d := range slices.Backward(nested) {
		words := slices.DeleteFunc(slices.Clone(code[d.start:d.end+1]), func(w *word) bool { return w.moved })
		a.reportParentsLocals(d, words)
		isEntry := d.name == "setup" || d.name == "loop"
		if spelled[d.name] <= 1 && !isEntry {
			remove(words) // GCC drops it too, with any calls of functions that do not exist
			continue
		}
		name, storage := d.name, "static "
		if isEntry || holds(code[d.start:d.at], "static") {
			storage = ""
		} else if definitions[name] > 1 || a.own[name] != nil || a.isDeclared(name) || stillDeclared[name] {
			name = fmt.Sprint(name, ownSuffix, number)
			for _, w := range mentions[d] {
				w.instead = name
			}
		}
		outermost := d
		for outermost.parent != nil {
			outermost = outermost.parent
		}
		for _, w := range words {
			w.moved, w.removed = true, w.removed || w == code[d.start] && w.isAny("auto")
		}
		code[outermost.end].followers = append(code[outermost.end].followers, words)
		prototypes[outermost] = append(prototypes[outermost], storage+a.prototypeOf(d, name, func(string) bool { return false }))
	}
	for parent, list := range prototypes {
		code[parent.start].before = strings.Join(list, "") + code[parent.start].before
	}
}

// dropForwardDeclarations removes `auto void f();`, by which GCC declares a nested function, and a
// prototype at the top whose only definition is nested. It returns the names whose prototypes have to stay.
func (a *Adapted) dropForwardDeclarations(nested map[string]int) (kept map[string]bool) {
	kept = map[string]bool{}
	for _, d := range a.declarations {
		switch {
		case d.kind != prototype && d.kind != stray || nested[d.name] == 0:
		case d.kind == prototype && a.standsAlone(d) && (d.parent != nil || a.own[d.name] == nil):
			remove(a.program.code[d.start:d.end])
		case d.parent == nil:
			kept[d.name] = true
		}
	}
	return kept
}

func (a *Adapted) reportParentsLocals(d *declaration, words []*word) {
	for _, w := range words {
		used := cmp.Or(w.refersTo, d)
		if used.parent != nil && used.parent != d && used.kind != function && used.kind != prototype && used.kind != external {
			a.report(w, advice.ParentsVariable, d.name, used.parent.name, w.Text)
			return
		}
	}
}
