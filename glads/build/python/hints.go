package python

import (
	"path"
	"slices"
	"strings"

	"github.com/agnivade/levenshtein"

	"github.com/gladcode-arena/gladcode/engine"
	"github.com/gladcode-arena/gladcode/engine/games"
	"github.com/gladcode-arena/gladcode/engine/message"
	"github.com/gladcode-arena/gladcode/engine/wording"
	"github.com/gladcode-arena/gladcode/glads/build/tokens"
	"github.com/gladcode-arena/gladcode/glads/sdk"
)

// builtins has those of Python's own names that lie close to an API's.
var builtins = strings.Fields("getattr setattr hasattr delattr hash help next set sorted bool range round")

// moduleHint stands before a module's name among the hints, as the prelude expects.
const moduleHint = "import "

// findHints says, for the program's names and modules that might prove undefined, what to write then.
func (p *program) findHints() map[string]message.Message {
	const mostNames = 2000
	used, hints := map[string]bool{}, map[string]message.Message{}
	for _, m := range p.modules {
		if m.file == libraryFile {
			continue
		}
		for _, t := range m.tokens {
			if t.Kind == tokens.Name && len(used) < mostNames {
				used[t.Text] = true
			}
		}
		for line := range lines(m.tokens) {
			takesAPI := func(t tokens.Token) bool { return t.Text == "*" || p.api.Find(t.Text) != nil }
			if len(line) > 3 && line[0].Text == "from" && line[2].Text == "import" && slices.ContainsFunc(line[3:], takesAPI) {
				hints[moduleHint+line[1].Text] = mendStubs.With(line[1].Text + extension)
			}
		}
		for _, name := range imports(m.tokens, path.Dir(m.file)) {
			if mend := missingModules[name]; mend != nil {
				hints[moduleHint+name] = mend.With()
			}
		}
	}
	known, meant := append(namesOf(p.api), "True", "False", "None"), meantGame(p.api, used)
	for name := range used {
		if slices.Contains(known, name) || slices.Contains(builtins, name) {
			continue
		}
		if meant != nil && slices.Contains(namesOf(meant.API), name) {
			hints[name] = mendOtherGame.With(meant.Name)
		} else if hint := hintFor(p.api, name, known); !hint.IsZero() {
			hints[name] = hint
		}
	}
	return hints
}

func namesOf(api *engine.API) (names []string) {
	for _, f := range sdk.Offered(api) {
		names = append(names, f.Name)
	}
	for _, c := range api.Constants {
		names = append(names, c.Name)
	}
	return names
}

// meantGame returns the game that has the most of a program's names, or nil if the API has as many.
func meantGame(api *engine.API, used map[string]bool) (meant *engine.Game) {
	count := func(api *engine.API) int {
		return len(slices.DeleteFunc(namesOf(api), func(name string) bool { return !used[name] }))
	}
	most := max(count(api), 1) // One name alone may be a slip, as move is for moveTo.
	for _, game := range games.All {
		if n := count(game.API); n > most {
			meant, most = game, n
		}
	}
	return meant
}

func hintFor(api *engine.API, name string, known []string) message.Message {
	if mend := missingNames[name]; mend != nil {
		return mend.With()
	}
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
