package drill

import (
	"math"
	"strconv"

	"github.com/gladcode-arena/gladcode/engine"
	"github.com/gladcode-arena/gladcode/engine/ground"
	"github.com/gladcode-arena/gladcode/engine/message"
	"github.com/gladcode-arena/gladcode/tournament/tomlfile"
)

// value is a number of a drill that each seed may draw anew.
type value struct {
	// name is what later formulas call it, as in "rival1.x".
	name    string
	formula formula
	bounds
	// refuse reports a problem on the value's line.
	refuse func(error)
}

type bounds struct {
	low, high float64
	// outside is the message for a value beyond them. Its places are {name}, {value}, {low} and {high}.
	outside *message.Key
}

var (
	inArena   = bounds{0, ground.Paces, outsideArena}
	anyNumber = bounds{-1e9, 1e9, outsideBounds}

	// startKeys lists a start's keys in the order in which their values are drawn. startBounds has the bounds of each.
	startKeys   = []string{"x", "y", "heading", "hp", "ap"}
	startBounds = []bounds{inArena, inArena, anyNumber, {1, 100_000, outsideBounds}, {0, 100_000, outsideBounds}}
)

// start has a value for each of startKeys, or nil where the drill sets none.
type start [5]*value

func (p *parser) readStart(t tomlfile.Table, owner string) {
	var s start
	for i, key := range startKeys {
		if t.Has(key) {
			s[i] = p.readValue(t.Value(key), owner+"."+key, startBounds[i], func(err error) { t.Check(key, err) })
		}
	}
	p.starts = append(p.starts, s)
}

func (p *parser) readValue(typed any, name string, within bounds, refuse func(error)) *value {
	compiled, err := compile(typed, p.known)
	if err != nil {
		refuse(message.Join[any](": ", name, err))
	}
	p.known = append(p.known, name)
	return &value{name, compiled, within, refuse}
}

// layout is what a seed draws.
type layout struct {
	starts []engine.Start
	points []engine.Vec
	// answers has a number for each of the goal's items to print, and 0 for one that is text.
	answers []float64
}

func (f *File) layoutOf(seed uint64) layout {
	random := engine.NewRand(seed, "drill")
	return f.drawLayout(random.Float64, func(*value, float64) {})
}

// drawLayout draws every value, and brings it within its bounds. It calls outside for each value that was not within them.
func (f *File) drawLayout(share func() float64, outside func(*value, float64)) (l layout) {
	d := &draw{values: map[string]float64{}, share: share}
	next := func(v *value) *float64 {
		if v == nil {
			return nil
		}
		drawn := v.formula(d)
		if !(drawn >= v.low-ground.Dust && drawn <= v.high+ground.Dust) {
			outside(v, drawn)
		}
		if math.IsNaN(drawn) {
			drawn = 0
		}
		drawn = min(max(drawn, v.low), v.high)
		d.values[v.name] = drawn
		return &drawn
	}
	for _, s := range f.starts {
		l.starts = append(l.starts, engine.Start{X: next(s[0]), Y: next(s[1]), Heading: next(s[2]), HP: next(s[3]), AP: next(s[4])})
	}
	for _, point := range f.goals.points {
		l.points = append(l.points, engine.Vec{X: *next(point[0]), Y: *next(point[1])})
	}
	l.answers = make([]float64, len(f.goals.answers))
	for i, answer := range f.goals.answers {
		if answer.number != nil {
			l.answers[i] = *next(answer.number)
		}
	}
	return l
}

// checkDraws refuses the values that can leave their bounds. It tries ordinary draws,
// and as many that take only the ends of ranges.
func (f *File) checkDraws() {
	const trials = 200
	random, refused := engine.NewRand(0, "check"), map[*value]bool{}
	atAnEnd := func() float64 { return float64(random.IntN(2)) * (1 - 1e-12) }
	refuse := func(v *value, drawn float64) {
		switch {
		case refused[v]:
		case math.IsNaN(drawn) || math.IsInf(drawn, 0):
			v.refuse(notANumber.With(v.name))
		default:
			v.refuse(v.outside.With(v.name, shown(drawn), shown(v.low), shown(v.high)))
		}
		refused[v] = true
	}
	for range trials {
		f.drawLayout(atAnEnd, refuse)
		f.drawLayout(random.Float64, refuse)
	}
}

// shown writes a number with at most two decimals.
func shown(number float64) string {
	if math.Abs(number) > 1e15 {
		return strconv.FormatFloat(number, 'g', 3, 64)
	}
	return strconv.FormatFloat(engine.Hundredths(number)+0, 'f', -1, 64) // adding 0 turns -0 into 0
}
