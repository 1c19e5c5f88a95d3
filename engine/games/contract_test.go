package games_test

import (
	"bytes"
	"flag"
	"fmt"
	"math"
	"reflect"
	"runtime/debug"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/gladcode-arena/gladcode/engine"
	"github.com/gladcode-arena/gladcode/engine/games"
)

var seeds = flag.Int("seeds", 24, "random rounds for each game and property")

// Many short rounds on a tiny heap would spend much of their time collecting it.
func TestMain(m *testing.M) {
	debug.SetGCPercent(1000)
	m.Run()
}

// recordedTicks keeps logs small. TestRoundsEnd plays on without one.
const recordedTicks = 400

// eachTrial checks a property of random rounds. A failure's name has the seed.
func eachTrial(t *testing.T, game *engine.Game, check func(*testing.T, trial)) {
	count := *seeds
	if testing.Short() {
		count = 2
	}
	for seed := range uint64(count) {
		t.Run(fmt.Sprintf("%s/seed=%d", game.Name, seed), func(t *testing.T) { check(t, newTrial(t, game, seed)) })
	}
}

func inEveryGame(t *testing.T, check func(*testing.T, trial)) {
	for _, game := range games.All {
		eachTrial(t, game, check)
	}
}

func inBothEditions(t *testing.T, check func(*testing.T, trial)) {
	for _, game := range games.Editions {
		eachTrial(t, game, check)
	}
}

func TestSameSeedGivesSameBytes(t *testing.T) {
	inEveryGame(t, func(t *testing.T, tr trial) {
		first := tr.play(t, true, recordedTicks)
		if !reflect.DeepEqual(first, tr.play(t, true, recordedTicks)) {
			t.Error("two plays differ")
		}
		first.log, first.events = nil, nil
		if !reflect.DeepEqual(first, tr.play(t, false, recordedTicks)) {
			t.Error("recording changed the play")
		}
	})
}

func TestRelistingChangesNoOutcome(t *testing.T) {
	inEveryGame(t, func(t *testing.T, tr trial) {
		random := engine.NewRand(tr.seed, "relisting")
		relisted := tr
		relisted.places = random.Perm(len(tr.places))
		before, after := tr.play(t, false, 3*recordedTicks), relisted.play(t, false, 3*recordedTicks)
		for seat, place := range tr.places {
			moved := slices.Index(relisted.places, place)
			if before.results[seat] != after.results[moved] || before.heard[seat] != after.heard[moved] {
				t.Errorf("place %d: %+v in seat %d, but %+v or other answers in seat %d", place, before.results[seat], seat, after.results[moved], moved)
			}
		}
	})
}

func TestRoundsEnd(t *testing.T) {
	const endless = 1_000_001
	inEveryGame(t, func(t *testing.T, tr trial) {
		o := tr.play(t, false, endless)
		if !o.ended {
			t.Fatalf("still going after %d ticks", o.ticks)
		}
		if !o.verdict.Fits(len(tr.places)) || !slices.Contains(o.verdict.Places, 1) || o.verdict.Ticks != o.ticks {
			t.Errorf("the verdict on %+v after %d ticks is %+v", o.results, o.ticks, o.verdict)
		}
	})
}

func finite(values ...float64) bool {
	return !slices.ContainsFunc(values, func(v float64) bool { return math.IsNaN(v) || math.IsInf(v, 0) })
}

// row is a parsed log row.
type row struct {
	tick, unit int
	values     map[string]float64
}

// eachRow fails unless every field is a finite number with its column's decimals.
func eachRow(t *testing.T, layout engine.Layout, log []byte, visit func(row)) {
	columns := append([]engine.Column{{Name: "time", Decimals: 1}, {Name: "unit"}}, layout.Columns...)
	values := map[string]float64{}
	for line := range bytes.Lines(log) {
		fields := strings.FieldsFunc(string(line), func(r rune) bool { return r == '|' || r == ',' || r == '[' || r == ']' || r == '\n' })
		if len(fields) != len(columns) || line[len(line)-1] != '\n' {
			t.Fatalf("want %d fields and a line end: %q", len(columns), line)
		}
		for i, field := range fields {
			value, err := strconv.ParseFloat(field, 64)
			_, decimals, _ := strings.Cut(field, ".")
			if err != nil || !finite(value) || value == 0 && math.Signbit(value) || len(decimals) != columns[i].Decimals {
				t.Fatalf("bad %s in %q", columns[i].Name, line)
			}
			values[columns[i].Name] = value
		}
		visit(row{int(math.Round(values["time"] * engine.TicksPerSecond)), int(values["unit"]), values})
	}
}

func TestRowsMatchTheLayout(t *testing.T) {
	inEveryGame(t, func(t *testing.T, tr trial) {
		layout, o := tr.game.Log, tr.play(t, true, recordedTicks)
		lastTick, dead := make([]int, len(tr.places)*layout.UnitsPerSeat), map[int]bool{}
		var previous row
		eachRow(t, layout, o.log, func(r row) {
			if r.tick != lastTick[r.unit]+1 || r.tick == previous.tick && r.unit <= previous.unit || dead[r.unit] {
				t.Fatalf("row out of order, or after death: %v", r)
			}
			if code := r.values["action"]; code < 0 || int(code) >= len(layout.Actions) || r.values["hp"] < 0 {
				t.Fatalf("bad action or hp: %v", r)
			}
			previous, lastTick[r.unit], dead[r.unit] = r, r.tick, r.values["hp"] == 0
		})
		for unit, tick := range lastTick {
			if !dead[unit] && tick != o.ticks {
				t.Errorf("unit %d vanishes alive after tick %d of %d", unit, tick, o.ticks)
			}
		}
		deaths := map[int]bool{}
		for _, e := range o.events {
			if e.ID < engine.Nobody || e.ID >= len(lastTick) || !finite(e.At.X, e.At.Y, e.To.X, e.To.Y, e.Amount) {
				t.Fatalf("bad event %+v", e)
			}
			if e.Kind == engine.EventDeath && e.What != "" {
				deaths[e.ID] = true
			}
		}
		for unit := range lastTick {
			if deaths[unit] != dead[unit] {
				t.Errorf("unit %d: dead in the log is %v, but a death with a cause is %v", unit, dead[unit], deaths[unit])
			}
		}
	})
}

func TestGladiatorsStayWithinBounds(t *testing.T) {
	inBothEditions(t, func(t *testing.T, tr trial) {
		eachRow(t, tr.game.Log, tr.play(t, true, recordedTicks).log, func(r row) {
			v := r.values
			for name, most := range map[string]float64{"x": 25, "y": 25, "heading": 359.9, "hp": v["maxHp"], "ap": v["maxAp"], "block": 1} {
				if v[name] < 0 || v[name] > most {
					t.Fatalf("%s is out of bounds: %v", name, r)
				}
			}
		})
	})
}

func TestGladiatorEventsAccountForAllDamage(t *testing.T) {
	inBothEditions(t, func(t *testing.T, tr trial) {
		o := tr.play(t, true, recordedTicks) // a whole second, so no burn is left untold
		dealt := make([]float64, len(o.results))
		for _, e := range o.events {
			if e.Kind == engine.EventHit && e.By != engine.Nobody && e.By != e.ID {
				dealt[e.By] += e.Amount
			}
		}
		for seat, result := range o.results {
			if math.Abs(dealt[seat]-result.Damage) > 1e-6 {
				t.Errorf("seat %d dealt %v, and its hits add up to %v", seat, result.Damage, dealt[seat])
			}
		}
	})
}

func TestTablesAreWellFormed(t *testing.T) {
	for _, game := range games.All {
		if found, err := games.Find(strings.ToUpper(game.Name)); found != game {
			t.Errorf("Find(%s): %v", game.Name, err)
		}
		for i, f := range game.API.Funcs {
			givesPoint := len(f.Params) == 2 && f.Params[0].Type == engine.FloatOut && f.Params[1].Type == engine.FloatOut
			takesNumbers := len(f.Params) <= 2 && !slices.ContainsFunc(f.Params, func(p engine.Param) bool { return p.Type != engine.Int && p.Type != engine.Float })
			switch {
			case game.API.Find(f.Name) != &game.API.Funcs[i], f.Help.IsZero(), f.Group == "", len(f.Params) > engine.MaxParams:
				t.Errorf("%s: %s is listed twice, undocumented or has too many parameters", game.Name, f.Name)
			case slices.ContainsFunc(f.Aliases, func(alias string) bool { return alias == f.Name || game.API.Find(alias) != &game.API.Funcs[i] }):
				t.Errorf("%s: an alias of %s is taken", game.Name, f.Name)
			case f.Kind == engine.Gauge && !givesPoint && !takesNumbers, f.Outcome != nil && f.Kind != engine.Action:
				t.Errorf("%s: %s does not fit its kind", game.Name, f.Name)
			}
		}
		settings := game.NewRules().Settings()
		if len(settings.Values()) != len(settings) {
			t.Errorf("%s: a setting is listed twice", game.Name)
		}
		for _, setting := range settings {
			if err := setting.Set(setting.Value()); err != nil {
				t.Errorf("%s: a default is out of range: %v", game.Name, err)
			}
		}
	}
}
