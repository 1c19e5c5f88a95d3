package python

import (
	"slices"
	"strings"

	"github.com/agnivade/levenshtein"

	"github.com/gladcode-arena/gladcode/engine"
	"github.com/gladcode-arena/gladcode/engine/diagnostic"
	"github.com/gladcode-arena/gladcode/engine/message"
	"github.com/gladcode-arena/gladcode/engine/wording"
	"github.com/gladcode-arena/gladcode/glads/build/advice"
	"github.com/gladcode-arena/gladcode/glads/build/tokens"
	"github.com/gladcode-arena/gladcode/glads/sdk"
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
			findings = append(findings, advice.NoDef.At(p.path(p.main()), 0, 0, entry, entry))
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
	}
	return findings
}

// undefinedCalls returns the first use of each name that a module only ever calls, and so never defines.
func (m *module) undefinedCalls() (calls []tokens.Token) {
	settled := map[string]bool{}
	for i, t := range m.tokens[:max(len(m.tokens)-1, 0)] {
		before, after := m.tokens[max(i-1, 0)].Text, m.tokens[i+1].Text
		switch {
		case t.Text == "import" && after == "*" && before != apiModule:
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

// builtins has those of Python's own names that lie close to an API's.
var builtins = strings.Fields("getattr setattr hasattr delattr hash help next set sorted bool range round")

// findHints says, for the program's names that might be slips, what to write if one proves undefined.
func (p *program) findHints() map[string]message.Message {
	const mostNames = 2000
	known := []string{"True", "False", "None"}
	for _, f := range sdk.Offered(p.api) {
		known = append(known, f.Name)
	}
	for _, c := range p.api.Constants {
		known = append(known, c.Name)
	}
	hints, seen := map[string]message.Message{}, map[string]bool{}
	for _, m := range p.modules {
		for _, t := range m.tokens {
			if t.Kind != tokens.Name || seen[t.Text] || len(seen) == mostNames {
				continue
			}
			seen[t.Text] = true
			if slices.Contains(known, t.Text) || slices.Contains(builtins, t.Text) {
				continue
			}
			if hint := hintFor(p.api, t.Text, known); !hint.IsZero() {
				hints[t.Text] = hint
			}
		}
	}
	return hints
}

func hintFor(api *engine.API, name string, known []string) message.Message {
	for _, refusal := range api.Refused {
		if name == refusal.Name || name == refusal.Alias {
			return message.Of(refusal.Why)
		}
	}
	if f := api.Find(name); f != nil { // by an alias, which only C has
		return mendNearest.With(f.Name)
	}
	if game := sdk.SisterWith(api, name); game != nil {
		return mendOtherGame.With(game.Name)
	}
	const lettersPerEdit, longest = 3, 60
	nearest := wording.Nearest(name, known)
	if len(name) < longest && levenshtein.ComputeDistance(strings.ToLower(name), strings.ToLower(nearest)) <= len(name)/lettersPerEdit {
		return mendNearest.With(nearest)
	}
	return message.Message{}
}
