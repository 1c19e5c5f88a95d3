package drill

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/gladcode-arena/gladcode/engine"
	"github.com/gladcode-arena/gladcode/engine/ground"
	"github.com/gladcode-arena/gladcode/engine/message"
	"github.com/gladcode-arena/gladcode/engine/text"
	"github.com/gladcode-arena/gladcode/tournament/tomlfile"
)

// goals is a drill's [goals]. The zero value of each field sets none.
type goals struct {
	win, survive bool
	// points has an x and a y for each.
	points [][2]*value
	reach  float64
	// defeatTicks is the time in which every rival must fall.
	defeatTicks int
	mostLost    *float64
	use, avoid  []ability
	answers     []answer
	tolerance   float64
	mostCalls   *int
}

// answer is one thing to print: a number, or else a text.
type answer struct {
	number *value
	text   string
}

// ability has two names: that of its API function, and the What of its events. They differ only for the two attacks.
type ability struct{ function, what string }

var abilities = func() (all []ability) {
	for action := range ground.Abilities {
		all = append(all, ability{action.String(), action.String()})
	}
	return append(all, ability{"attackMelee", ground.Melee.String()}, ability{"attackRanged", ground.Ranged.String()})
}()

var goalKeys = []string{"win", "survive", "visit", "defeat_within", "lose_at_most", "use", "avoid", "print", "calls_at_most"}

func (p *parser) readGoals(t tomlfile.Table) {
	t.Allow(append([]string{"reach", "tolerance"}, goalKeys...)...)
	g := &p.goals
	g.win, g.survive = readSwitch(t, "win"), readSwitch(t, "survive")
	g.reach, g.tolerance = readNumber(t, "reach", 0.5, 0.1, ground.Paces), readNumber(t, "tolerance", 0.1, 0, 1e6)
	g.defeatTicks = engine.Ticks(readNumber(t, "defeat_within", 0, 0.1, engine.Seconds(p.ticks)))
	if t.Has("lose_at_most") {
		g.mostLost = new(readNumber(t, "lose_at_most", 0, 0, 100_000))
	}
	if t.Has("calls_at_most") {
		g.mostCalls = new(0)
		t.Read(engine.Whole("calls_at_most", g.mostCalls, 0, 10_000, ""))
	}
	g.use, g.avoid = readAbilities(t, "use"), readAbilities(t, "avoid")
	p.readPoints(t)
	p.readAnswers(t)

	for _, both := range g.use {
		if slices.Contains(g.avoid, both) {
			t.Check("avoid", usedAndAvoided.With(both.function))
		}
	}
	if len(p.starts) == 1 && g.win {
		t.Check("win", needsARival.With("win"))
	} else if len(p.starts) == 1 && g.defeatTicks > 0 {
		t.Check("defeat_within", needsARival.With("defeat_within"))
	}
	if t.Err() == nil && !g.endsEarly() && !g.survive && g.mostLost == nil && g.avoid == nil && g.mostCalls == nil {
		t.Check("goals", noGoal.With(message.Or(goalKeys)))
	}
}

// endsEarly reports whether there is something to achieve, after which the round need not go on.
func (g *goals) endsEarly() bool {
	return g.win || g.defeatTicks > 0 || len(g.points)+len(g.use)+len(g.answers) > 0
}

func readSwitch(t tomlfile.Table, key string) bool {
	return tomlfile.Choose(t, key, []string{"false", "true"}) == "true"
}

func readAbilities(t tomlfile.Table, key string) (chosen []ability) {
	for _, item := range t.List(key) {
		typed := strings.TrimSpace(fmt.Sprint(item))
		at := slices.IndexFunc(abilities, func(a ability) bool { return strings.EqualFold(a.function, typed) || strings.EqualFold(a.what, typed) })
		if at < 0 {
			var names []string
			for _, a := range abilities {
				names = append(names, a.function)
			}
			t.Check(key, notAnAbility.With(strconv.Quote(typed), message.OneOf(names)))
			return nil
		} else if !slices.Contains(chosen, abilities[at]) {
			chosen = append(chosen, abilities[at])
		}
	}
	return chosen
}

func readItems(t tomlfile.Table, key string) []any {
	if items := t.List(key); len(items) <= mostItems {
		return items
	}
	t.Check(key, tooManyItems.With(key, mostItems))
	return nil
}

func (p *parser) readPoints(t tomlfile.Table) {
	for i, item := range readItems(t, "visit") {
		refuse := func(err error) { t.CheckItem("visit", i, err) }
		pair, _ := item.([]any)
		if len(pair) != 2 {
			refuse(notAPoint.With())
			return
		}
		name := fmt.Sprint("point", i+1)
		p.goals.points = append(p.goals.points, [2]*value{p.readValue(pair[0], name+".x", inArena, refuse), p.readValue(pair[1], name+".y", inArena, refuse)})
	}
}

// plainWords matches a text such as "Hello, world!". That cannot be a formula, so its author meant { text = "…" }.
var plainWords = text.Pattern(`^\pL[\pL\s,!?']*\.?$`)

func (p *parser) readAnswers(t tomlfile.Table) {
	for i, item := range readItems(t, "print") {
		refuse := func(err error) { t.CheckItem("print", i, err) }
		var one answer
		if words, ok := item.(string); ok && plainWords().MatchString(words) {
			refuse(wordsToPrint.With(strconv.Quote(words)))
		} else if fields, ok := item.(map[string]any); ok {
			inline := t.Inline("print", fields)
			inline.Allow("text")
			if one.text = strings.TrimSpace(inline.Text("text", "")); one.text == "" || strings.Contains(one.text, "\n") {
				refuse(notOneLine.With())
			}
		} else {
			one.number = p.readValue(item, fmt.Sprint("print", i+1), anyNumber, refuse)
		}
		p.goals.answers = append(p.goals.answers, one)
	}
}
