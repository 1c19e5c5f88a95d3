package cdialect

import (
	"slices"

	"github.com/gladcode-arena/gladcode/glads/build/tokens"
)

// kind is what a declaration declares.
type kind uint8

const (
	variable kind = iota
	// external is a variable that is defined elsewhere.
	external
	typeName
	constant
	// tag is the name after struct, union or enum.
	tag
	prototype
	function
	// stray looks more like a call than a prototype: f(); outside a function, or void f(5);
	stray
)

// declaration declares one name. Its numbers are indexes in the code.
type declaration struct {
	kind kind
	name string
	// at is its name. Its statement begins at start, and its specifiers end before declarators.
	at, start, declarators int
	// body is a function's {. end is its }, or the comma or semicolon after a declarator.
	body, end int
	// scopeEnd is where the name is forgotten.
	scopeEnd int
	// parent is the function that it is in, or nil.
	parent *declaration
	// untyped says that a function's brackets list names without types.
	untyped bool
}

// scope is where declarations are being read.
type scope struct {
	parent *declaration
	end    int
}

// outline is what the parser finds, in the order of the code.
type outline struct {
	declarations []*declaration
	// bareLabels has the colon of each label that a declaration or a } follows.
	bareLabels []*word
}

// parser finds declarations, and skips expressions. Macros are not expanded, so it
// takes for a declaration only what could hardly be anything else.
type parser struct {
	code   []*word
	macros map[string]macro
	types  map[string]bool
	outline
}

// outline also sets what each name refers to. Code whose brackets do not pair up has none.
func (p *Program) outline(libraryTypes []string) (found outline, ok bool) {
	for _, passage := range p.passages() {
		if !pairBrackets(passage) {
			return found, false
		}
	}
	reader := &parser{code: p.code, macros: p.macros, types: map[string]bool{"bool": true}}
	for _, name := range libraryTypes {
		reader.types[name] = true
	}
	reader.statements(0, scope{end: len(p.code)})
	resolve(p.code, reader.declarations)
	return reader.outline, true
}

func (p *parser) at(i int) *word { return wordAt(p.code, i) }

// after steps over a word, or over brackets and all within them.
func (p *parser) after(i int) int {
	if closerOf[p.at(i).Text] != "" {
		return p.code[i].partner + 1
	}
	return i + 1
}

// seek returns the first of the symbols that is outside brackets, or else end.
func (p *parser) seek(i, end int, symbols ...string) int {
	for i < end && !p.at(i).isAny(symbols...) {
		i = p.after(i)
	}
	return min(i, end)
}

func (p *parser) statements(i int, in scope) {
	for i < in.end {
		i = p.statement(i, in)
	}
}

// statement reads one statement, or the head of one such as an if, and returns the index after it.
func (p *parser) statement(i int, in scope) int {
	switch first := p.at(i); {
	case first.isAny("{"):
		p.statements(i+1, scope{in.parent, first.partner})
		return p.after(i)
	case first.isAny("for") && p.at(i+1).isAny("("):
		head := p.code[i+1].partner
		if p.startsDeclaration(i + 2) {
			p.declaration(i+2, head, scope{in.parent, p.loopEnd(head+1, in.end)})
		}
		return head + 1
	case first.isAny("if", "while", "switch"):
		return p.after(i + 1)
	case first.isAny(";", "else", "do"):
		return i + 1
	case first.isAny("case") || p.at(i+1).isAny(":"):
		colon := p.seek(i, in.end, ":")
		if colon < in.end && in.parent != nil && (colon+1 == in.end || p.startsDeclaration(colon+1)) {
			p.bareLabels = append(p.bareLabels, p.code[colon])
		}
		return colon + 1
	case in.parent == nil || p.startsDeclaration(i):
		return max(p.declaration(i, in.end, in), p.after(i))
	}
	return p.seek(p.after(i), in.end, ";", "{")
}

// loopEnd finds the end of a loop's body: its first block or semicolon.
func (p *parser) loopEnd(body, limit int) int {
	const longestSearch = 1000 // loops within loops would make it quadratic
	return p.after(p.seek(body, min(limit, body+longestSearch), ";", "{"))
}

var (
	typeKeywords = []string{"void", "char", "short", "int", "long", "float", "double", "signed", "unsigned", "_Bool", "_Complex"}
	qualifiers   = []string{
		"const", "volatile", "restrict", "static", "extern", "auto", "register", "inline", "typedef",
		"_Noreturn", "_Thread_local", "_Atomic", "__inline", "__inline__", "__restrict", "__restrict__", "__extension__",
	}
	tagKeywords = []string{"struct", "union", "enum"}
)

func (p *parser) startsDeclaration(i int) bool {
	w, next := p.at(i), p.at(i+1)
	if w.Kind != tokens.Name {
		return p.startsType(w)
	}
	m, isMacro := p.macros[w.Text]
	isTypeMacro := p.startsType(wordAt(m.body, 0)) && !holds(m.body, "=", ";") // as #define real float
	if p.types[w.Text] || isTypeMacro {
		return next.Kind == tokens.Name || next.isAny("*")
	}
	// Of two names together, neither a macro, the first is a type from a header that we have not read.
	_, nextIsMacro := p.macros[next.Text]
	return next.Kind == tokens.Name && !isMacro && !nextIsMacro && p.at(i+2).isAny("=", ",", ";", "[")
}

func (p *parser) startsType(w *word) bool {
	return w.isAny(typeKeywords...) || w.isAny(qualifiers...) || w.isAny(tagKeywords...) || w.isAny("typeof", "__typeof__") || p.types[w.Text]
}

// specifiers reads the words that a declaration's names share, such as "static struct point".
func (p *parser) specifiers(i int, in scope) (end int) {
	for typed := false; ; {
		switch w, next := p.at(i), p.at(i+1); {
		case w.isAny("__attribute__", "_Alignas", "typeof", "__typeof__") && next.isAny("("):
			i = p.after(i + 1)
		case w.isAny(qualifiers...):
			i++
		case w.isAny(typeKeywords...):
			i, typed = i+1, true
		case w.isAny(tagKeywords...):
			i, typed = p.tagged(i, in), true
		case w.Kind != tokens.Name || typed:
			return i
		case next.Kind == tokens.Name || next.Kind == tokens.Keyword || next.isAny("*") || p.types[w.Text] && next.isAny("("):
			i++ // a type's name, or a macro
		default:
			return i
		}
	}
}

// tagged reads a struct, a union or an enum.
func (p *parser) tagged(keyword int, in scope) (end int) {
	i := keyword + 1
	if p.at(i).isAny("__attribute__") {
		i = p.after(i + 1)
	}
	if p.at(i).Kind == tokens.Name {
		p.declare(tag, i, in)
		i++
	}
	if !p.at(i).isAny("{") {
		return i
	}
	closer := p.code[i].partner
	if p.at(keyword).isAny("enum") {
		for name := i + 1; p.at(name).Kind == tokens.Name && name < closer; name = p.seek(name, closer, ",") + 1 {
			p.declare(constant, name, in)
		}
	}
	return closer + 1
}

func (p *parser) declare(k kind, at int, in scope) *declaration {
	d := &declaration{kind: k, name: p.code[at].Text, at: at, scopeEnd: in.end, parent: in.parent}
	p.declarations = append(p.declarations, d)
	return d
}

// nameIn returns the index of the name in a declarator such as (*table[2])(int), or -1.
func (p *parser) nameIn(i int) int {
	for p.at(i).isAny("*", "(") || p.at(i).isAny(qualifiers...) {
		i++
	}
	if p.at(i).Kind != tokens.Name {
		return -1
	}
	return i
}

// declaration reads a declaration or a function's definition, and returns the index after it.
func (p *parser) declaration(start, limit int, in scope) int {
	declarators := p.specifiers(start, in)
	specifiers := p.code[start:min(declarators, limit)]
	isTypedef, isExtern := holds(specifiers, "typedef"), holds(specifiers, "extern")
	for i := declarators; i < limit; i++ {
		name := p.nameIn(i)
		if name < 0 || name >= limit {
			return p.seek(i, limit, ";", "{")
		}
		d := p.declare(variable, name, in)
		d.start, d.declarators = start, declarators
		switch takesParams := p.at(name + 1).isAny("("); {
		case isTypedef:
			d.kind, p.types[d.name] = typeName, true
		case takesParams:
			d.kind, d.untyped = prototype, p.listsOnlyNames(name+1)
			if i == declarators && p.definition(d, limit) {
				return d.end + 1
			}
			if first := name + 2; start == declarators || !d.untyped && !p.at(first).isAny(")") && !p.startsDeclaration(first) {
				d.kind = stray
			}
		case isExtern:
			d.kind = external
		}
		i = p.seek(i, limit, ",", ";", "=", "{")
		if p.at(i).isAny("=") {
			i = p.seek(i, limit, ",", ";")
		}
		if d.end = i; !p.at(i).isAny(",") {
			return i
		}
	}
	return limit
}

func holds(words []*word, texts ...string) bool {
	return slices.ContainsFunc(words, func(w *word) bool { return w.isAny(texts...) })
}

// definition reads the parameters and the body of a function, if it has a body.
func (p *parser) definition(d *declaration, limit int) bool {
	closer := p.code[d.at+1].partner
	body := closer + 1
	// In the oldest form, the parameters get their types between the ) and the {.
	if _, isMacro := p.macros[d.name]; !isMacro && d.untyped && p.startsDeclaration(body) {
		const longestSearch = 1000
		body = p.seek(body, min(limit, body+longestSearch), "{")
	}
	if !p.at(body).isAny("{") || body >= limit {
		return false
	}
	d.kind, d.body, d.end = function, body, p.code[body].partner
	inside := scope{d, d.end}
	for i := d.at + 2; i < closer; i = p.seek(i, closer, ",") + 1 {
		if name := p.nameIn(p.specifiers(i, inside)); name >= 0 && name < closer {
			p.declare(variable, name, inside)
		}
	}
	p.statements(body+1, inside)
	return true
}

// listsOnlyNames is true of f(a, b), and not of f(), f(void) or f(int a).
func (p *parser) listsOnlyNames(opener int) bool {
	list := p.code[opener+1 : p.code[opener].partner]
	for i, w := range list {
		if i%2 == 0 && (w.Kind != tokens.Name || p.types[w.Text]) || i%2 == 1 && !w.isAny(",") {
			return false
		}
	}
	return len(list) > 0
}

// resolve sets refersTo for each name that is declared at or before it.
func resolve(code []*word, found []*declaration) {
	declaredAt := map[int]*declaration{}
	for _, d := range found {
		if d.kind != tag && d.kind != stray {
			declaredAt[d.at] = d
		}
	}
	visible := map[string][]*declaration{}
	for i, w := range code {
		if w.Kind != tokens.Name || isMember(code, i) {
			continue
		}
		stack := visible[w.Text]
		for len(stack) > 0 && stack[len(stack)-1].scopeEnd <= i {
			stack = stack[:len(stack)-1]
		}
		if d := declaredAt[i]; d != nil {
			stack = append(stack, d)
		}
		if visible[w.Text] = stack; len(stack) > 0 {
			w.refersTo = stack[len(stack)-1]
		}
	}
}

// isMember reports whether a name is that of a member or a tag, which no variable hides.
func isMember(words []*word, i int) bool {
	before := wordAt(words, i-1)
	return before.isAny(".", "->") || before.isAny(tagKeywords...)
}
