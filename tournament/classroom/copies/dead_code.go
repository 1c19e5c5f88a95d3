package copies

import (
	"slices"
	"strings"

	"github.com/gladcode-arena/gladcode/engine/text"
	"github.com/gladcode-arena/gladcode/glads/build/tokens"
)

var (
	// entryPoints are the functions that run though the program may never name them.
	entryPoints = strings.Fields("setup loop main play init __init__")
	// chatter has the first words of the statements that do nothing to the fight.
	chatter = strings.Fields("print printf fprintf puts println fflush speak global nonlocal pass")
	// setsUp matches the calls of the API that only give a fighter its name and attributes.
	setsUp = text.Pattern(`^(set[A-Z]|upgrade|registerGlad)`)
)

// withoutChatter drops printing, docstrings, and the calls that set a name or attributes.
func withoutChatter(all []statement, api map[string]string) []statement {
	return slices.DeleteFunc(slices.Clone(all), func(s statement) bool {
		return slices.Contains(chatter, s.code[0].Text) || s.code[0].Kind == tokens.String || s.isSetup(api)
	})
}

// isSetup reports whether it is a call that setsUp matches, perhaps after a package's name.
func (s statement) isSetup(api map[string]string) bool {
	call := s.code
	if len(call) > 2 && call[1].Text == "." {
		call = call[2:]
	}
	return setsUp().MatchString(api[call[0].Text])
}

// withoutNever drops "if (0)" and its like, with all that it guards.
func withoutNever(all []statement) (kept []statement) {
	for i := 0; i < len(all); i++ {
		head := all[i]
		var words []string
		for _, token := range head.code[:min(len(head.code), 5)] {
			if token.Text != "(" && token.Text != ")" {
				words = append(words, strings.ToLower(token.Text))
			}
		}
		if len(words) != 2 || words[0] != "if" && words[0] != "while" || words[1] != "0" && words[1] != "false" {
			kept = append(kept, head)
			continue
		}
		endsADo := words[0] == "while" && i > 0 && all[i-1].depth > head.depth
		if i+1 < len(all) && all[i+1].depth == head.depth && !endsADo {
			i++ // a body without braces
		}
		for i+1 < len(all) && all[i+1].depth > head.depth {
			i++
		}
	}
	return kept
}

// withoutUnused drops the functions that nothing calls, and the changes to variables that nothing reads.
// It knows no scopes, so a name that is used anywhere counts as used everywhere.
func withoutUnused(all []statement) (kept []statement) {
	functions := map[string]bool{}
	for _, s := range all {
		functions[s.function] = true
	}
	// A statement is live once its function and its target are both used.
	needs, waiting := make([]int, len(all)), map[string][]int{}
	for i, s := range all {
		target := s.target()
		if slices.ContainsFunc(s.code, func(t tokens.Token) bool { return t.Kind == tokens.Name && functions[t.Text] }) {
			target = "" // the call may matter, though its result does not
		}
		for _, name := range []string{s.function, target} {
			needs[i], waiting[name] = needs[i]+1, append(waiting[name], i)
		}
	}
	for used := append([]string{""}, entryPoints...); len(used) > 0; used = used[1:] {
		for _, i := range waiting[used[0]] {
			if needs[i]--; needs[i] > 0 {
				continue
			}
			for _, token := range all[i].code {
				if token.Kind == tokens.Name {
					used = append(used, token.Text)
				}
			}
		}
		delete(waiting, used[0])
	}
	for i, s := range all {
		if needs[i] == 0 {
			kept = append(kept, s)
		}
	}
	return kept
}
