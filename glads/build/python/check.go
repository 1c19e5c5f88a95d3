package python

import (
	"slices"

	"github.com/gladcode-arena/gladcode/engine/diagnostic"
	"github.com/gladcode-arena/gladcode/glads/build/advice"
	"github.com/gladcode-arena/gladcode/glads/build/tokens"
)

// check finds what is sure to fail once the program runs.
func (p *program) check() (findings diagnostic.List) {
	entries := []string{"loop", "setup"}
	if p.api.SetupOptional {
		entries = entries[:1]
	}
	for _, entry := range entries {
		mentions := func(m *module) bool {
			return slices.ContainsFunc(m.tokens, func(t tokens.Token) bool { return t.Text == entry })
		}
		if !slices.ContainsFunc(p.modules, mentions) {
			findings = append(findings, advice.NoDef.At(p.path(p.main()), 0, 0, entry))
		}
	}
	var statement tokens.Token
	for line := range lines(p.main().tokens) {
		if line[0].Column == 1 {
			statement = line[0]
		} else if statement.Text == "while" && len(line) == 3 && line[0].Text == "loop" && line[1].Text == "(" {
			findings = append(findings, advice.OwnLoop.At(p.path(p.main()), statement.Line, 0))
		}
	}
	for _, m := range p.modules {
		for _, t := range m.undefinedCalls() {
			if !p.hints[t.Text].IsZero() {
				d := advice.Undefined.At(p.path(m), t.Line, t.Column, t.Text)
				d.Mend = p.hints[t.Text]
				findings = append(findings, d)
			}
		}
		if m.file != libraryFile {
			findings = append(findings, p.misusedNames(m)...)
		}
	}
	return findings
}

// undefinedCalls returns the first use of each name that a module only ever calls, and so never defines.
func (m *module) undefinedCalls() (calls []tokens.Token) {
	settled := map[string]bool{}
	for i, t := range m.tokens[:max(len(m.tokens)-1, 0)] {
		before, after := tokens.TextAt(m.tokens, i-1), m.tokens[i+1].Text
		switch {
		case t.Text == "import" && after == "*" && before != apiModule && before != siteModule:
			return nil // It may define anything.
		case t.Kind != tokens.Name, before == ".":
		case after == "(" && before != "def" && before != "class":
			calls = append(calls, t)
		default:
			settled[t.Text] = true
		}
	}
	return slices.DeleteFunc(calls, func(t tokens.Token) bool {
		known := settled[t.Text]
		settled[t.Text] = true
		return known
	})
}
