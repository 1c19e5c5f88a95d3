package tune

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"github.com/gladcode-arena/gladcode/engine"
	"github.com/gladcode-arena/gladcode/glads/build/tokens"
	"github.com/gladcode-arena/gladcode/tournament/arena"
)

var setters = []string{"setSTR", "setAGI", "setINT"}

// mostPoints is the highest attribute that is tried. Both editions' own rules allow far less.
const mostPoints = 40

// split is the attributes as one knob. A value is written like 20/4/2.
type split struct {
	// calls has the numbers in the program's calls of the setters. If it has no such calls, the split is given to it as a loadout.
	calls      []literal
	name, was  string
	line       int
	legal      [][]int
	mostPoints int
}

// splitOf finds the calls of the setters in a program's own file, the first of the codes.
func splitOf(terms arena.Terms, program *arena.Program, codes []code, tagged []*number) (*split, error) {
	main, s := codes[0], &split{}
	var all, called []*engine.Func
	for _, name := range setters {
		setter := terms.Game.API.Find(name)
		if setter == nil {
			return nil, main.problem(0, noAttributes.With(terms.Game.Name), dropSearch)
		}
		all = append(all, setter)
		for file, c := range codes {
			for i, call := range c.callsOf(setter) {
				isPlain := c.tokens[call+2].Kind == tokens.Number && c.textOf(call+3) == ")" && c.literalAt(call+2).decimal
				if file > 0 || i > 0 || !isPlain || slices.ContainsFunc(tagged, func(n *number) bool { return n.token == call+2 }) {
					return nil, c.problem(c.tokens[call].Line, unclearCall.With(c.textOf(call)), callOnceInMain.With(main.file))
				}
				s.calls, called, s.line = append(s.calls, c.literalAt(call+2)), append(called, setter), cmp.Or(s.line, c.tokens[call].Line)
			}
		}
	}

	var was []int
	for _, call := range s.calls {
		was = append(was, int(call.value))
	}
	s.was = slashed(was)
	if _, takesLoadout := terms.Rules.NewPlayer("").(engine.Equipped); called == nil && takesLoadout {
		called, s.was = all, program.Loadout["attributes"]
	}
	for _, setter := range called {
		s.name += "/" + strings.TrimPrefix(setter.Name, "set")
	}
	s.name, s.legal = strings.TrimPrefix(s.name, "/"), legalSplits(terms.Rules, called)
	if len(s.legal) < 2 {
		return nil, main.problem(s.line, noSplits, callAllThree)
	}
	s.mostPoints = slices.Max(slices.Concat(s.legal...))
	return s, nil
}

// callsOf returns the tokens at which a function is called, by any language's name for it.
func (c code) callsOf(f *engine.Func) (calls []int) {
	for _, name := range append([]string{f.Name}, f.Aliases...) {
		for i, token := range c.tokens {
			if token.Kind == tokens.Name && c.textOf(i+1) == "(" && i+2 < len(c.tokens) && engine.Fold(token.Text) == engine.Fold(name) {
				calls = append(calls, i)
			}
		}
	}
	return calls
}

// legalSplits asks the rules which arguments of some setters make a valid player. It leaves out
// those that waste points, because another has at least as much of everything.
func legalSplits(rules engine.Rules, called []*engine.Func) (legal [][]int) {
	var try func(points []int)
	try = func(points []int) {
		if len(points) < len(called) {
			for next := mostPoints; next >= 0; next-- { // downward, so that a split that wastes points comes after the one that uses them
				try(append(points, next))
			}
			return
		}
		outdoes := func(other []int) bool {
			return slices.EqualFunc(other, points, func(theirs, ours int) bool { return theirs >= ours })
		}
		if slices.ContainsFunc(legal, outdoes) {
			return
		}
		player := rules.NewPlayer("")
		for i, setter := range called {
			setter.Run(player, &engine.Call{Args: [engine.MaxParams]float64{float64(points[i])}})
		}
		if player.Ready() == nil {
			legal = append(legal, slices.Clone(points))
		}
	}
	try(nil)
	return legal
}

func slashed(points []int) string {
	typed := make([]string, len(points))
	for i, p := range points {
		typed[i] = strconv.Itoa(p)
	}
	return strings.Join(typed, "/")
}

func (s *split) describe() Number { return Number{Name: s.name, Line: s.line, Was: s.was} }

// origin is the middle of every range for a program that calls no setter.
func (s *split) origin() []float64 {
	point := slices.Repeat([]float64{0.5}, len(s.legal[0]))
	for i, call := range s.calls {
		point[i] = min(call.value/float64(s.mostPoints), 1)
	}
	return point
}

// at returns the nearest legal split. Whole-number distances are the same on every CPU.
func (s *split) at(point []float64) string {
	const fineness = 16
	distance := func(points []int) (sum int) {
		for i, p := range points {
			gap := p*fineness - int(point[i]*float64(s.mostPoints*fineness))
			sum += gap * gap
		}
		return sum
	}
	return slashed(slices.MinFunc(s.legal, func(a, b []int) int { return distance(a) - distance(b) }))
}

// extremes has, for each attribute, the split with most of it.
func (s *split) extremes() (values []string) {
	for i := range s.legal[0] {
		values = append(values, slashed(slices.MaxFunc(s.legal, func(a, b []int) int { return a[i] - b[i] })))
	}
	return values
}

func (s *split) set(value string, d *draft) {
	if s.calls == nil && value != "" {
		d.loadout = d.loadout.With("attributes", value)
	}
	for i, call := range s.calls {
		d.edits = append(d.edits, call.replacedBy(strings.Split(value, "/")[i]))
	}
}
