package games_test

import (
	"fmt"
	"math"
	"regexp"
	"strconv"
	"strings"
	"testing"

	"github.com/gladcode-arena/gladcode/engine"
)

// monkey is a random program for any game: it makes calls from the API table.
type monkey struct {
	api    *engine.API
	player engine.Player
	random engine.Rand
	// found is the last point that a call gave, so that some attacks have a target.
	found [engine.MaxParams]float64
	// heard sums up every answer, so that two lives can be compared.
	heard uint64
}

var oddFloats = []float64{math.NaN(), math.Inf(1), math.Inf(-1), math.MaxFloat32, -math.MaxFloat32, math.SmallestNonzeroFloat32, 0, 360, -0.00001}
var oddInts = []float64{math.MinInt32, math.MaxInt32, -1, 255}

func pick[T any](random *engine.Rand, choices []T) T { return choices[random.IntN(len(choices))] }

func (m *monkey) arguments(f *engine.Func, wild bool) (c engine.Call) {
	odd, aimed := wild && m.random.IntN(20) == 0, m.random.IntN(3) > 0
	for i, param := range f.Params {
		switch {
		case param.Type == engine.Text:
			c.Text = "a|b\n\x1b"
		case param.Type == engine.Buffer:
			c.Buffer = make([]byte, m.random.IntN(200))
		case param.Type == engine.Int && odd:
			c.Args[i] = pick(&m.random, oddInts)
		case param.Type == engine.Int:
			c.Args[i] = float64(m.random.IntN(6))
		case odd:
			c.Args[i] = pick(&m.random, oddFloats)
		case aimed && m.found[i] != 0:
			c.Args[i] = m.found[i]
		default:
			c.Args[i] = float64(float32(m.random.Float64()*35 - 5))
		}
	}
	return c
}

func (m *monkey) call(t *testing.T, f *engine.Func, wild bool) engine.Call {
	c := m.arguments(f, wild)
	peeked := c
	if f.Kind == engine.Gauge {
		peeked.Peeking = true
		f.Run(m.player, &peeked)
	}
	f.Run(m.player, &c)
	// Had the peek made its change, the call would find none left to make.
	sameAnswer := c.Result == peeked.Result && c.Wrote == peeked.Wrote && (!c.Wrote || c.Args == peeked.Args)
	if f.Kind == engine.Gauge && (c.Changes != peeked.Changes || !c.Changes && !sameAnswer || c.Note != nil) {
		t.Fatalf("%s gave %+v, and a peek %+v", f.Name, c, peeked)
	}
	if c.Acted && f.Kind != engine.Action {
		t.Fatalf("%s acted, and is no Action", f.Name)
	}
	if !(math.Abs(c.Result) <= math.MaxFloat32) || f.Result == engine.Bool && c.Result != 0 && math.Abs(c.Result) != 1 {
		t.Fatalf("%s%v returned %v", f.Name, c.Args, c.Result)
	}
	m.heard = m.heard*31 + math.Float64bits(c.Result)
	if c.Wrote {
		m.found = c.Args
	}
	return c
}

func (m *monkey) setup(t *testing.T) {
	for i := range m.api.Funcs {
		if m.call(t, &m.api.Funcs[i], false).Acted {
			t.Fatalf("%s acted in setup", m.api.Funcs[i].Name)
		}
	}
}

// turn makes calls until one acts, and checks that the Gauges hold meanwhile.
func (m *monkey) turn(t *testing.T) {
	const mostCalls = 12
	var gauge *engine.Func
	for gauge == nil || gauge.Kind != engine.Gauge {
		gauge = &m.api.Funcs[m.random.IntN(len(m.api.Funcs))]
	}
	question := m.arguments(gauge, false)
	question.Peeking = true
	before := question
	gauge.Run(m.player, &before)

	for range m.random.IntN(mostCalls) {
		f := &m.api.Funcs[m.random.IntN(len(m.api.Funcs))]
		made := m.call(t, f, true)
		if made.Acted {
			return
		}
		after := question
		gauge.Run(m.player, &after)
		held := after.Result == before.Result && after.Args == before.Args && after.Changes == before.Changes
		if mayChange := made.Changes || f.Kind == engine.Action; !mayChange && !held {
			t.Fatalf("%s changed the Gauge %s from %v to %v", f.Name, gauge.Name, before, after)
		}
		before = after
	}
}

// trial is one random round.
type trial struct {
	game  *engine.Game
	rules engine.Rules
	seed  uint64
	// places has the start place of each seat. A monkey's nature follows its place.
	places []int
}

var rangePattern = regexp.MustCompile(`from (\S+) to (\S+)$|"([^"]+)"`)

// randomValue returns a value that a setting's Range allows: often one of its ends.
func randomValue(random *engine.Rand, setting engine.Setting) string {
	match := pick(random, rangePattern.FindAllStringSubmatch(setting.Range.String(), -1))
	if word := match[3]; word != "" {
		return word
	}
	low, _ := strconv.ParseFloat(match[1], 64)
	high, _ := strconv.ParseFloat(match[2], 64)
	value := pick(random, []float64{low, high, low + (high-low)*random.Float64()})
	if strings.Contains(setting.Range.String(), "whole") {
		value = math.Floor(value)
	}
	return strconv.FormatFloat(value, 'f', -1, 64)
}

// newTrial draws rules and a number of seats. One seed in four keeps the default rules.
func newTrial(t *testing.T, game *engine.Game, seed uint64) trial {
	random := engine.NewRand(seed, "trial")
	for {
		rules := game.NewRules()
		settings := rules.Settings()
		for range int(seed%4) * len(settings) / 4 {
			setting := pick(&random, settings)
			if err := setting.Set(randomValue(&random, setting)); err != nil {
				t.Fatal(err)
			}
		}
		seats := min(pick(&random, []int{2, 2, 3, 5, 5, 12, 12, game.MaxSeats}), game.MaxSeats)
		if rules.Prepare() != nil {
			continue
		}
		if confined, ok := rules.(engine.Confined); !ok || confined.Fit(seats) == nil {
			return trial{game, rules, seed, rules.Deal(seed, seats)}
		}
	}
}

// outcome is what a trial left. Its slices are by seat.
type outcome struct {
	log     []byte
	events  []engine.Event
	results []engine.Result
	verdict engine.Verdict
	heard   []uint64
	ticks   int
	ended   bool
}

// play runs a trial to its end, or for so many ticks.
func (tr trial) play(t *testing.T, record bool, mostTicks int) (o outcome) {
	lineup := engine.Lineup{Seed: tr.seed, Places: tr.places}
	if record {
		lineup.Emit = func(e engine.Event) { o.events = append(o.events, e) }
	}
	monkeys := make([]monkey, len(tr.places))
	for seat, place := range tr.places {
		m := &monkeys[seat]
		*m = monkey{api: tr.game.API, random: engine.NewRand(tr.seed, "monkey", place), player: tr.rules.NewPlayer(fmt.Sprint(place))}
		if m.setup(t); m.player.Ready() != nil { // its points do not suit these rules
			m.player = tr.rules.NewPlayer("plain")
			if err := m.player.Ready(); err != nil {
				t.Fatal(err)
			}
		}
		lineup.Players = append(lineup.Players, m.player)
	}

	match := tr.rules.NewMatch(lineup)
	if starts := match.Header().Starts; len(starts) != len(monkeys) {
		t.Fatalf("%d starts for %d seats", len(starts), len(monkeys))
	}
	for ; !o.ended && o.ticks < mostTicks; o.ticks++ {
		for seat, ok := match.Next(); ok; seat, ok = match.Next() {
			if monkeys[seat].random.IntN(3000) == 0 {
				match.Forfeit(seat, "slipped")
			} else {
				monkeys[seat].turn(t)
			}
		}
		if o.ended = !match.Step(); record {
			o.log = match.AppendFrame(o.log)
		}
	}

	o.results, o.verdict = match.Results(), match.Verdict()
	living := 0
	for seat, result := range o.results {
		o.heard = append(o.heard, monkeys[seat].heard)
		if result.DeathTick == 0 {
			living++
		}
	}
	if living != match.Living() {
		t.Fatalf("Living is %d, and Results has %d alive", match.Living(), living)
	}
	return o
}
