package gladiator2

import (
	"fmt"
	"iter"
	"math"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/gladcode-arena/gladcode/engine"
	"github.com/gladcode-arena/gladcode/engine/ground"
	"github.com/gladcode-arena/gladcode/engine/testkit"
)

// scenarios maps a name to a round, as one line a gladiator: "START: STEP; STEP".
//
// A START is "STR/AGI/INT X Y HEADING", and then any of hp=, ap=, level=, points= and
// potions=. The attributes need not be affordable. A STEP is one of these:
//
//	moveTo 1 2 = 0 in 1     a call, with its result and the ticks that it takes, if they matter
//	until moveTo 1 2 in 30  the call, repeated until it is true
//	at 1.5                  idle until the clock reads 1.5
//	log hp=90 action=9      columns of its row in the last tick
//	told hit arrow 13       an event about it since its last turn: kind, what or text, and amount
//
// A number with decimals is right to its last digit.
type scenarios map[string][]string

func (s scenarios) check(t *testing.T, settings ...string) {
	for name, lines := range s {
		t.Run(name, func(t *testing.T) { play(t, lines, settings...) })
	}
}

// actor plays one line of a scenario.
type actor struct {
	*gladiator
	t       *testing.T
	endTurn func(struct{}) bool
	steps   []string
	row     map[string]float64
	events  []string
}

func rulesWith(t testing.TB, settings ...string) *rules {
	return testkit.Prepared(t, defaultRules(), settings...)
}

func call(p engine.Player, name string, args ...string) engine.Call {
	c := engine.Call{Text: strings.Join(args, " ")}
	for i, arg := range args[:min(len(args), engine.MaxParams)] {
		value, _ := strconv.ParseFloat(arg, 32)
		c.Args[i] = value
	}
	api.Find(name).Run(p, &c)
	return c
}

func recruit(t testing.TB, r *rules, attributes string) *gladiator {
	g := me(r.NewPlayer("Marcus Aurelius"))
	testkit.Check(t, g.Loadout().Set("attributes", attributes))
	if g.Ready() != nil {
		g.startPoints, g.ready = *g.given, true
	}
	return g
}

func number(t testing.TB, typed string) float64 {
	return testkit.Must(strconv.ParseFloat(typed, 64))(t)
}

// play returns the match as it stands when the last script has ended.
func play(t *testing.T, lines []string, settings ...string) *match {
	const mostTicks = 3000
	r := rulesWith(t, append([]string{"spawn=circle"}, settings...)...)
	actors := make([]*actor, len(lines))
	lineup := engine.Lineup{Places: r.Deal(0, len(lines)), Emit: func(e engine.Event) {
		a := actors[max(e.ID, 0)]
		a.events = append(a.events, strings.TrimSuffix(fmt.Sprintf("%s %.4g", strings.TrimSpace(e.Kind+" "+e.What+e.Text), e.Amount), " 0"))
	}}
	for seat, line := range lines {
		actors[seat] = &actor{gladiator: recruit(t, r, strings.Fields(line)[0]), t: t}
		lineup.Players = append(lineup.Players, actors[seat].gladiator)
	}
	m := r.NewMatch(lineup).(*match)

	turns := make([]func() (struct{}, bool), len(lines))
	for seat, a := range actors {
		start, script, _ := strings.Cut(lines[seat], ":")
		a.place(strings.Fields(start)[1:])
		a.steps = strings.Split(script, ";")
		next, stop := iter.Pull(func(yield func(struct{}) bool) {
			a.endTurn = yield
			for ; len(a.steps) > 0; a.steps = a.steps[1:] {
				a.perform(strings.Fields(a.steps[0]))
			}
		})
		defer stop()
		turns[seat] = next
	}
	for slices.ContainsFunc(actors, (*actor).unfinished) {
		if m.tick > mostTicks {
			t.Error("a script never ended")
			break
		}
		for seat, ok := m.Next(); ok; seat, ok = m.Next() {
			turns[seat]()
			actors[seat].events = nil
		}
		m.Step()
		for line := range strings.Lines(string(m.AppendFrame(nil))) {
			fields := strings.FieldsFunc(line, func(r rune) bool { return strings.ContainsRune("|[],\n", r) })
			a := actors[int(number(t, fields[1]))]
			a.row = map[string]float64{}
			for i, column := range layout.Columns {
				a.row[column.Name] = number(t, fields[2+i])
			}
		}
	}
	return m
}

// unfinished lets a gladiator die in its last step, if that is a call that expects nothing.
func (a *actor) unfinished() bool {
	diesInLastStep := a.deathTick != 0 && len(a.steps) == 1 && strings.HasPrefix(a.steps[0], " attack") && !strings.Contains(a.steps[0], "=")
	return len(a.steps) > 0 && !diesInLastStep
}

func (a *actor) place(start []string) {
	a.Pos, a.Facing = vec{X: number(a.t, start[0]), Y: number(a.t, start[1])}, ground.Heading(number(a.t, start[2]))
	a.Next = a.Pos
	for _, pair := range start[3:] {
		switch key, value, _ := strings.Cut(pair, "="); key {
		case "hp":
			a.hp = number(a.t, value)
		case "ap":
			a.ap = number(a.t, value)
		case "points":
			a.unspent = int(number(a.t, value))
		case "level":
			a.level = int(number(a.t, value))
			a.xpNeeded = a.rules.xpToLeave(a.level)
		default:
			testkit.Check(a.t, a.Loadout().Set(key, value))
		}
	}
}

func (a *actor) expect(step []string, what string, got float64, want string) {
	tolerance := 1e-6
	if _, decimals, ok := strings.Cut(want, "."); ok {
		tolerance += 0.5 * math.Pow10(-len(decimals))
	}
	if !(math.Abs(got-number(a.t, want)) <= tolerance) {
		a.t.Errorf("seat %d at %.1f s, %q: %s is %v", a.Seat, engine.Seconds(a.clock()), strings.Join(step, " "), what, got)
	}
}

func (a *actor) perform(step []string) {
	switch {
	case len(step) == 0:
	case step[0] == "at":
		for a.clock() < engine.Ticks(number(a.t, step[1])) && a.endTurn(struct{}{}) {
		}
		a.expect(step, "the clock", engine.Seconds(a.clock()), step[1])
	case step[0] == "log":
		for _, pair := range step[1:] {
			column, want, _ := strings.Cut(pair, "=")
			a.expect(step, column, a.row[column], want)
		}
	case step[0] == "told":
		if want := strings.Join(step[1:], " "); !slices.Contains(a.events, want) {
			a.t.Errorf("seat %d: no %q among %q", a.Seat, want, a.events)
		}
	default:
		a.performCall(step)
	}
}

func (a *actor) performCall(step []string) {
	words, wanted := step, map[string]string{}
	for _, key := range []string{"in", "="} {
		if last := len(words) - 2; last > 0 && words[last] == key {
			words, wanted[key] = words[:last], words[last+1]
		}
	}
	repeats, began := words[0] == "until", a.clock()
	if repeats {
		words = words[1:]
	}
	var result float64
	for again := true; again; again = repeats && result == 0 {
		c := call(a.gladiator, words[0], words[1:]...)
		result = c.Result
		if (c.Acted || repeats && result == 0) && !a.endTurn(struct{}{}) {
			return
		}
		if outcome := api.Find(words[0]).Outcome; c.Acted && outcome != nil {
			result = outcome(a.gladiator)
		}
	}
	for key, got := range map[string]float64{"=": result, "in": float64(a.clock() - began)} {
		if want, ok := wanted[key]; ok {
			a.expect(step, key, got, want)
		}
	}
}
