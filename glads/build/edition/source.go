package edition

import (
	"path"
	"slices"
	"strings"
	"sync"

	"github.com/gladcode-arena/gladcode/engine"
	"github.com/gladcode-arena/gladcode/engine/games"
	"github.com/gladcode-arena/gladcode/engine/message"
	"github.com/gladcode-arena/gladcode/glads/build/tokens"
	"github.com/gladcode-arena/gladcode/glads/sdk"
)

// Each sign is a vote, so that one slip, such as getHp for getMyHp, does not change
// a program's edition.
const (
	// callVotes is for a call that only one edition can serve.
	callVotes = 1
	// addressVotes is for passing an address to be filled in, which nobody does by mistake.
	addressVotes = 3
	// sdkVotes is for naming an edition's own SDK.
	sdkVotes = 1000
)

// call is one use of a name as a function.
type call struct {
	name         string
	arguments    int
	takesAddress bool
}

type sign struct {
	game  *engine.Game
	words message.Message
	votes int
}

func (s sign) same(other sign) bool {
	return s.game == other.game && s.words.String() == other.words.String()
}

func ofSource(language *sdk.Language, code []tokens.Token) Finding {
	calls, own := callsIn(language, code)
	signs := sdkSigns(language, code)
	for _, c := range calls {
		if s := signOf(language, c); s.game != nil && !own[c.name] && !slices.ContainsFunc(signs, s.same) {
			signs = append(signs, s)
		}
	}
	slices.SortStableFunc(signs, func(a, b sign) int { return b.votes - a.votes })
	votes := map[*engine.Game]int{}
	for _, s := range signs {
		votes[s.game] += s.votes
	}
	finding := Finding{LacksSetup: own["loop"] && !own["setup"]}
	for _, s := range signs {
		if !slices.ContainsFunc(games.Editions, func(other *engine.Game) bool { return other != s.game && votes[other] >= votes[s.game] }) {
			finding.Game, finding.Sign = s.game, s.words
			break
		}
	}
	return finding
}

// sdkSigns looks in C's includes and Go's imports. The other SDKs have one name in every game.
func sdkSigns(language *sdk.Language, code []tokens.Token) (signs []sign) {
	for _, token := range code {
		for _, game := range games.Editions {
			module := game.API.Module
			if language == sdk.C && token.InDirective && token.Kind == tokens.String && unquoted(token) == module+".h" ||
				language == sdk.Go && token.Kind == tokens.String && strings.HasSuffix(unquoted(token), path.Dir(sdk.Go.Path(game.API))) {
				signs = append(signs, sign{game, usesSDK.With(module), sdkVotes})
			}
		}
	}
	return signs
}

func unquoted(token tokens.Token) string { return strings.Trim(token.Text, "\"<>`") }

// callsIn returns a program's calls, and the names that it also uses in any other way. Those
// may be its own functions, macros or variables, so a call of one says nothing of its edition.
func callsIn(language *sdk.Language, code []tokens.Token) (calls []call, own map[string]bool) {
	own = map[string]bool{}
	textAt := func(i int) string { return tokens.TextAt(code, i) }
	var open []call // one for each bracket, with no name unless it is a call's
	for i, token := range code {
		last := len(open) - 1
		switch token.Text {
		case "(", "[", "{":
			c := call{arguments: 1, takesAddress: textAt(i+1) == "&"}
			if token.Text == "(" && i > 0 && code[i-1].Kind == tokens.Name {
				c.name = textAt(i - 1)
			}
			open = append(open, c)
		case ",":
			if last >= 0 && textAt(i+1) != ")" {
				open[last].arguments++
			}
		case ")", "]", "}":
			if last < 0 {
				continue
			}
			c := open[last]
			open = open[:last]
			if textAt(i-1) == "(" || textAt(i-1) == "void" {
				c.arguments = 0
			}
			// In C and in a class of TypeScript, only the body tells a definition from a call.
			if textAt(i+1) == "{" && (language == sdk.C || language == sdk.AssemblyScript) || textAt(i+1) == ":" && language == sdk.AssemblyScript {
				own[c.name] = true
			} else if c.name != "" {
				calls = append(calls, c)
			}
		default:
			if token.Kind == tokens.Name && !tokens.IsCall(code, i) {
				own[token.Text] = true
			}
		}
	}
	return calls, own
}

// signOf has no game for a call that both editions can serve, or neither.
func signOf(language *sdk.Language, c call) sign {
	var having, serving []*engine.Game
	for _, game := range games.Editions {
		f, listed := functions()[game][engine.Fold(c.name)]
		if !listed || language == sdk.C && f != nil && game.API.Find(c.name) == nil {
			continue
		}
		having = append(having, game)
		if f != nil && c.takesAddress && language == sdk.C && len(f.Params) > 0 && f.Params[0].Type == engine.FloatOut {
			return sign{game, passesAddress.With(c.name), addressVotes}
		}
		if f != nil && accepts(language, game.API, f, c.arguments) {
			serving = append(serving, game)
		}
	}
	switch {
	case len(having) == 1:
		return sign{having[0], callsFunction.With(c.name), callVotes}
	case len(serving) == 1 && c.arguments == 0:
		return sign{serving[0], callsBare.With(c.name), callVotes}
	case len(serving) == 1:
		return sign{serving[0], callsWithArguments.With(c.name), callVotes}
	}
	return sign{}
}

func accepts(language *sdk.Language, api *engine.API, f *engine.Func, arguments int) bool {
	if language != sdk.C { // where points are returned, not filled in
		return arguments == len(f.Params) || arguments == 0 && f.Params[0].Type == engine.FloatOut
	}
	hasBareForm := slices.ContainsFunc(api.Funcs, func(bare engine.Func) bool { return bare.BareFormOf == f.Name })
	return arguments == len(f.Params) || arguments == 0 && hasBareForm || len(f.Params) == 0 && api.LooseC
}

// functions has each edition's by their folded names. A refused one is nil.
var functions = sync.OnceValue(func() map[*engine.Game]map[string]*engine.Func {
	byGame := map[*engine.Game]map[string]*engine.Func{}
	for _, game := range games.Editions {
		byName := map[string]*engine.Func{}
		for _, name := range game.API.Names() {
			byName[engine.Fold(name)] = game.API.Find(name)
		}
		for _, refusal := range game.API.Refused {
			byName[engine.Fold(refusal.Name)], byName[engine.Fold(refusal.Alias)] = nil, nil
		}
		byGame[game] = byName
	}
	return byGame
})
