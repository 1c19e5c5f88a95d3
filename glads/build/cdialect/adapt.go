package cdialect

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/gladcode-arena/gladcode/engine"
	"github.com/gladcode-arena/gladcode/engine/diagnostic"
	"github.com/gladcode-arena/gladcode/glads/build/advice"
	"github.com/gladcode-arena/gladcode/glads/build/debuginfo"
	"github.com/gladcode-arena/gladcode/glads/build/tokens"
)

// ownSuffix ends the new name of something of the program's, whose name was taken.
const ownSuffix = "__own"

// OwnSuffix matches what was added to such a name.
var OwnSuffix = regexp.MustCompile(ownSuffix + `\d*\b`)

// Rename returns the directives by which a program's own use of a name gets another.
func Rename(name string) string {
	return fmt.Sprintf("#undef %s\n#define %[1]s %[1]s%[2]s\n", name, ownSuffix)
}

// Adapted is a program that is ready for clang.
type Adapted struct {
	// Files has the edited text of each file.
	Files map[string]string
	// Directives go after the library's headers and the SDK, and before the program.
	Directives string
	// Diagnostics has warnings, and errors that clang would not see.
	Diagnostics diagnostic.List

	program *Program
	api     *engine.API
	library Library
	// funcs has the API's functions by name and alias.
	funcs        map[string]*engine.Func
	declarations []*declaration
	// own has what the program defines outside functions.
	own map[string]*declaration
}

// Adapt edits the program, once. Preprocessed is the preprocessor's output for [Program.Marked].
func (p *Program) Adapt(api *engine.API, library Library, preprocessed string) *Adapted {
	p.flatten(preprocessed)
	a := &Adapted{program: p, api: api, library: library, funcs: map[string]*engine.Func{}, own: map[string]*declaration{}}
	for _, name := range api.Names() {
		a.funcs[name] = api.Find(name)
	}
	found, outlined := p.outline(library.Types)
	a.declarations = slices.DeleteFunc(found.declarations, func(d *declaration) bool {
		// What looks like a declaration of a macro's name is a use of the macro.
		m, isMacro := p.macros[d.name]
		return isMacro && m.at <= d.at
	})
	a.giveWayToOwnNames()
	a.mendPrototypes()
	a.keepCallsApart()
	a.completeFunctions()
	a.declareAhead()
	a.hoistNestedFunctions()
	a.keepStaticVariables()
	endBareLabels(found.bareLabels)
	for _, passage := range p.passages() {
		widenCharacters(passage)
		a.adaptCalls(passage)
	}
	if outlined {
		a.findSlips()
	}
	a.Files = map[string]string{}
	for name, f := range p.files {
		a.Files[name] = f.edited()
	}
	return a
}

func (a *Adapted) report(w *word, what advice.Advice, args ...any) {
	a.Diagnostics = append(a.Diagnostics, what.At(w.file.name, w.Line, w.Column, args...))
}

// isDeclared reports whether the library or the SDK declares a name.
func (a *Adapted) isDeclared(name string) bool {
	return has(a.library.Declared, name) || a.funcs[name] != nil ||
		slices.ContainsFunc(a.api.Constants, func(c engine.Constant) bool { return c.Name == name })
}

// isForeign reports whether a word names something that the program does not define.
func (a *Adapted) isForeign(words []*word, i int) bool {
	w := words[i]
	return w.Kind == tokens.Name && !w.removed && !a.isMacro(w) && !isMember(words, i) && a.own[w.Text] == nil &&
		(w.refersTo == nil || w.refersTo.kind == prototype)
}

// giveWayToOwnNames lets a program define its own y1, time, bool or fala. The headers that
// declare those names too are included for it, without its asking.
func (a *Adapted) giveWayToOwnNames() {
	var directives []string
	for _, d := range a.declarations {
		if d.kind == prototype || d.kind == stray || d.kind == external || d.kind == tag {
			continue
		}
		if d.parent == nil {
			a.own[d.name] = d
		}
		if d.parent == nil && a.isDeclared(d.name) {
			directives = append(directives, Rename(d.name))
		} else if has(a.library.Macros, d.name) && !a.isDeclared(d.name) {
			directives = append(directives, "#undef "+d.name+"\n")
		}
	}
	slices.Sort(directives)
	a.Directives += strings.Join(slices.Compact(directives), "")
}

// mendPrototypes removes a program's declarations of the API and the library, since those
// from an old reference have other types. From a prototype such as f(a, b) it removes the parameters, which have no types.
func (a *Adapted) mendPrototypes() {
	code := a.program.code
	for _, d := range a.declarations {
		switch {
		case d.kind != prototype:
		case a.own[d.name] == nil && a.isDeclared(d.name) && a.standsAlone(d):
			remove(code[d.start:d.end])
			if d.parent != nil && a.funcs[d.name] != nil {
				a.report(code[d.start], advice.OnlyDeclared, d.name)
			}
		case d.untyped && !slices.ContainsFunc(code[d.at+2:code[d.at+1].partner], a.isMacro):
			remove(code[d.at+2 : code[d.at+1].partner])
		}
	}
}

func (a *Adapted) isMacro(w *word) bool {
	_, defined := a.program.macros[w.Text]
	return defined
}

// standsAlone reports whether a statement declares nothing but this function.
func (a *Adapted) standsAlone(d *declaration) bool {
	code := a.program.code
	if !wordAt(code, d.end).isAny(";") {
		return false
	}
	for i := d.at - 1; i >= d.start; i-- {
		if code[i].isAny(",", "}") {
			return false
		}
	}
	return true
}

func remove(words []*word) {
	for _, w := range words {
		w.edit = edit{removed: true}
	}
}

// keepStaticVariables stops the optimiser from dropping a variable that a debugger should show.
func (a *Adapted) keepStaticVariables() {
	for _, d := range a.declarations {
		if first := a.program.code[d.start]; d.kind == variable && d.declarators > d.start && first.isAny("static") && !first.removed {
			first.before = "__attribute__((used))"
		}
	}
}

// endBareLabels puts an empty statement after labels that have none, as only newer compilers allow.
func endBareLabels(colons []*word) {
	for _, colon := range colons {
		colon.instead = ":;"
	}
}

// widenCharacters makes 'ç' the one char that it was in the Windows-1252 of its author's editor.
func widenCharacters(words []*word) {
	for _, w := range words {
		if strings.HasPrefix(w.Text, "'") && utf8.RuneCountInString(w.Text) == 3 && len(w.Text) > 3 {
			w.instead = "((char)L" + w.Text + ")"
		}
	}
}

// adaptCalls deals with calls that have too few arguments or too many, and with those that are refused.
func (a *Adapted) adaptCalls(words []*word) {
	for i, w := range words {
		if !a.isForeign(words, i) || !wordAt(words, i+1).isAny("(") || w.refersTo != nil && a.program.code[w.refersTo.at] == w {
			continue
		}
		switch f := a.funcs[w.Text]; {
		case f == nil:
			for _, refused := range a.api.Refused {
				if w.isAny(refused.Name, refused.Alias) {
					a.report(w, advice.RefusedCall, w.Text, refused.Why)
				}
			}
		case wordAt(words, i+2).isAny(")"):
			for _, bare := range a.api.Funcs {
				if bare.BareFormOf == f.Name {
					w.instead = bare.Name
				}
			}
		case len(f.Params) == 0 && a.api.LooseC && words[i+1].partner > i:
			// The arguments are still worked out, for what they do.
			w.instead, words[i+1].instead = "(gladcode_ignore", "(0, "
			words[words[i+1].partner].instead = "), " + w.Text + "())"
		}
	}
}

// MayMention reports whether one of the names is in the program, or it was too long to be read.
func (a *Adapted) MayMention(names ...string) bool {
	return a.program.tooLong || slices.ContainsFunc(a.program.passages(), func(passage []*word) bool { return holds(passage, names...) })
}

// Functions lists the functions that the program defines.
func (a *Adapted) Functions() (names []string) {
	for _, d := range a.declarations {
		if d.kind == function {
			names = append(names, d.name)
		}
	}
	return names
}

// AtFirstUse puts a diagnostic where a name is first used, and not merely declared.
func (a *Adapted) AtFirstUse(name string, d diagnostic.Diagnostic) diagnostic.Diagnostic {
	for i, w := range a.program.code {
		if w.Text == name && (w.refersTo == nil || w.refersTo.at != i) {
			return d.At(w.file.name, w.Line, w.Column)
		}
	}
	return d
}

// Locals lists the declarations of variables within functions, apart from parameters.
func (a *Adapted) Locals() (locals []debuginfo.Declaration) {
	for _, d := range a.declarations {
		if d.kind == variable && d.parent != nil && d.end > d.at {
			name, end := a.program.code[d.at], wordAt(a.program.code, d.end)
			locals = append(locals, debuginfo.Declaration{
				File: name.file.name, Name: d.name, From: [2]int{name.Line, name.Column}, To: [2]int{end.Line, end.Column},
			})
		}
	}
	return locals
}
