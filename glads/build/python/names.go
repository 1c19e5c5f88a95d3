package python

import (
	"slices"
	"strings"

	"github.com/gladcode-arena/gladcode/engine"
	"github.com/gladcode-arena/gladcode/engine/diagnostic"
	"github.com/gladcode-arena/gladcode/glads/build/advice"
	"github.com/gladcode-arena/gladcode/glads/build/tokens"
)

var (
	keywords = strings.Fields(`and as assert async await break class continue def del elif else except finally for from global
		if import in is lambda nonlocal not or pass raise return try while with yield`)
	// pythonsOwn has the built-in names that could pass for a program's own, in other capitals.
	pythonsOwn = strings.Fields(`True False None Ellipsis Exception __name__ abs all any ascii bin bool bytearray bytes callable
		chr classmethod compile complex delattr dict dir divmod enumerate eval exec exit filter float format frozenset getattr
		globals hasattr hash help hex id input int isinstance issubclass iter len list locals map max memoryview min next object
		oct open ord pow print property quit range repr reversed round set setattr slice sorted staticmethod str sum super tuple
		type vars zip`)
	arithmetic = strings.Fields("+ - * / // % ** += -= *= /= < <= > >=")
	testWords  = strings.Fields("if elif while not and or")
)

// names is what a module does with its names, taken as if they were all in one scope.
type names struct {
	// functions are made by def, and variables in any other way.
	functions, variables, called map[string]bool
	reads                        []read
	// importsAll says that a * may have defined anything.
	importsAll bool
}

// read is a place where a name's value is taken.
type read struct {
	tokens.Token
	called bool
	// asValue says that a function would be of no use here, and byAPI that it is a whole argument of the API's.
	asValue, byAPI bool
	// keptIn is the variable, in a statement such as "x = name".
	keptIn string
}

// misusedNames warns of the functions that a module forgets to call, and of the names that it forgets to define.
func (p *program) misusedNames(m *module) (findings diagnostic.List) {
	const most = 20
	n := names{functions: map[string]bool{}, variables: map[string]bool{}, called: map[string]bool{}}
	for line := range lines(m.tokens) {
		if last := len(line) - 1; line[last].Text == "*" && last > 1 && line[last-2].Text != apiModule && line[last-2].Text != siteModule {
			n.importsAll = true
		}
		n.add(p.api, line)
	}
	usedAsValue, spelling := map[string]bool{}, map[string]string{}
	for _, r := range n.reads {
		usedAsValue[r.Text] = usedAsValue[r.Text] || r.asValue && !n.called[r.Text]
	}
	for _, t := range m.tokens {
		if n.variables[t.Text] || n.functions[t.Text] {
			spelling[strings.ToLower(t.Text)] = t.Text
		}
	}
	known, told := append(namesOf(p.api), pythonsOwn...), map[string]bool{}
	for _, r := range n.reads {
		f := p.api.Find(r.Text)
		switch meant := spelling[strings.ToLower(r.Text)]; {
		case n.variables[r.Text], told[r.Text], len(findings) == most:
		case n.functions[r.Text] || f != nil && f.Name == r.Text:
			if !r.called && (r.asValue || f != nil && usedAsValue[r.keptIn]) {
				findings = append(findings, advice.NotCalled.At(p.path(m), r.Line, r.Column, r.Text))
			}
		case n.importsAll, meant == "" && !r.byAPI, slices.Contains(known, r.Text), !p.hints[r.Text].IsZero():
		default:
			d := advice.Undefined.At(p.path(m), r.Line, r.Column, r.Text)
			if d.Mend = mendDefine.With(r.Text); meant != "" {
				d.Mend = mendNearest.With(meant)
			}
			findings, told[r.Text] = append(findings, d), true
		}
	}
	return findings
}

// add takes in a statement. Where it is unsure whether a name is given a value, it counts it as a variable.
func (n *names) add(api *engine.API, line []tokens.Token) {
	at := func(i int) string { return tokens.TextAt(line, i) }
	targetsEnd := lastAssignment(line)
	if slices.Contains([]string{"def", "class", "import", "from"}, at(0)) || at(0) == "async" && at(1) == "def" {
		targetsEnd = len(line)
	}
	var callees []string // One for each open bracket.
	bindsUntil := ""
	for i, t := range line {
		before, after := at(i-1), at(i+1)
		switch {
		case t.Text == "for" || t.Text == "lambda" || t.Text == "as":
			bindsUntil = map[string]string{"for": "in", "lambda": ":", "as": ":"}[t.Text]
		case t.Text == bindsUntil:
			bindsUntil = ""
		case t.Text == "(" && at(i-2) != ".":
			callees = append(callees, before)
		case t.Text == "(" || t.Text == "[" || t.Text == "{":
			callees = append(callees, "")
		case t.Text == ")" || t.Text == "]" || t.Text == "}":
			callees = callees[:max(len(callees)-1, 0)]
		case t.Kind != tokens.Name, before == ".", slices.Contains(keywords, t.Text):
		case before == "def":
			n.functions[t.Text] = true
		case i < targetsEnd, bindsUntil != "", after == ":=":
			n.variables[t.Text] = true
		case after != "=": // It is no keyword argument.
			r := read{Token: t, called: after == "("}
			if len(callees) > 0 && (before == "(" || before == ",") && (after == ")" || after == ",") {
				callee := callees[len(callees)-1]
				r.byAPI = api.Find(callee) != nil
				r.asValue = r.byAPI || callee == "int" || callee == "range"
			}
			r.asValue = r.asValue || needsValue(line, i)
			if len(line) == 3 && before == "=" {
				r.keptIn = at(0)
			}
			n.reads, n.called[t.Text] = append(n.reads, r), n.called[t.Text] || r.called
		}
	}
}

// lastAssignment returns the index of a statement's last = that assigns, or 0.
func lastAssignment(line []tokens.Token) (last int) {
	depth := 0
	for i, t := range line {
		depth += strings.Count("([{", t.Text) - strings.Count(")]}", t.Text)
		if t.Text == "=" && depth == 0 {
			last = i
		}
	}
	return last
}

// needsValue says whether the name at i is a whole statement or test, is unpacked, or is calculated with.
func needsValue(line []tokens.Token, i int) bool {
	at := func(offset int) string { return tokens.TextAt(line, i+offset) }
	switch before, after := at(-1), at(1); {
	case after == "." || after == "(":
		return false
	case len(line) == 1, slices.Contains(arithmetic, before), slices.Contains(arithmetic, after):
		return true
	case after == "==" || after == "!=":
		return i+2 < len(line) && line[i+2].Kind == tokens.Number
	case len(line) == 5 && i == 4:
		return before == "=" && at(-3) == ","
	default:
		isTest := slices.Contains(testWords[:3], line[0].Text) && at(-2) != "is"
		return isTest && slices.Contains(testWords, before) && (after == ":" || after == "and" || after == "or")
	}
}
