package gladiator

import (
	"bytes"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/gladcode-arena/gladcode/engine"
	"github.com/gladcode-arena/gladcode/engine/ground"
	"github.com/gladcode-arena/gladcode/engine/testkit"
)

// scenario is a round as data.
type scenario struct {
	name string
	// rules holds changed settings: "melee_bonus=0.2 burn_seconds=2".
	rules    string
	fighters []fighter
	// want has "TICK ID: COLUMN=VALUE ...", for what the log must show.
	want []string
	// events, if given, are all the round's events, as describe words them.
	events []string
}

// fighter is a gladiator's start and its script.
type fighter struct {
	// is has whatever is not 0, or full: "str=9 x=5 y=5 heading=90 hp=10 ap=0".
	is string
	// does has calls parted by ";". "getDist 1 2 = 3" checks the answer, and
	// "= 1 4 5" a point after it. "idle" and "forfeit" end a turn. "moveLeft *3" repeats.
	does string
}

func pairs(t testing.TB, list string) map[string]float64 {
	values := map[string]float64{}
	for pair := range strings.FieldsSeq(list) {
		key, value, _ := strings.Cut(pair, "=")
		values[key] = numbers(t, value)[0]
	}
	return values
}

func numbers(t testing.TB, list string) (values []float64) {
	for field := range strings.FieldsSeq(list) {
		value, err := strconv.ParseFloat(field, 64)
		if err != nil {
			t.Fatal(err)
		}
		values = append(values, value)
	}
	return values
}

func rulesWith(t testing.TB, changes string) *rules {
	return testkit.Prepared(t, defaultRules(), strings.Fields(changes)...)
}

func call(p engine.Player, name string, args ...float64) engine.Call {
	var c engine.Call
	copy(c.Args[:], args)
	api.Find(name).Run(p, &c)
	return c
}

func recruit(t testing.TB, r *rules, str, agi, intellect float64) engine.Player {
	p := r.NewPlayer("recruit")
	call(p, "setSTR", str)
	call(p, "setAGI", agi)
	call(p, "setINT", intellect)
	if err := p.Ready(); err != nil {
		t.Fatal(err)
	}
	return p
}

// stage is a scenario in play.
type stage struct {
	*match
	t       *testing.T
	scripts [][]string
	rows    map[string]map[string]float64
	events  []string
}

func (s scenario) begin(t *testing.T) *stage {
	r := rulesWith(t, "spawn=circle "+s.rules)
	st := &stage{t: t, rows: map[string]map[string]float64{}}
	lineup := engine.Lineup{Places: r.Deal(0, len(s.fighters)), Emit: func(e engine.Event) { st.events = append(st.events, describe(st.tick, e)) }}
	for _, f := range s.fighters {
		is := pairs(t, f.is)
		lineup.Players = append(lineup.Players, recruit(t, r, is["str"], is["agi"], is["int"]))
		var script []string
		for step := range strings.SplitSeq(f.does, ";") {
			step, times, _ := strings.Cut(step, "*")
			if step = strings.TrimSpace(step); step != "" {
				script = append(script, slices.Repeat([]string{step}, int(append(numbers(t, times), 1)[0]))...)
			}
		}
		st.scripts = append(st.scripts, script)
	}
	st.match = r.NewMatch(lineup).(*match)
	for seat, g := range st.bySeat {
		is := pairs(t, s.fighters[seat].is)
		g.Pos = vec{X: is["x"], Y: is["y"]}
		g.Next = g.Pos
		g.Facing = ground.Heading(is["heading"])
		for key, field := range map[string]*float64{"hp": &g.hp, "ap": &g.ap} {
			if value, ok := is[key]; ok {
				*field = value
			}
		}
	}
	return st
}

func describe(tick int, e engine.Event) string {
	words := fmt.Sprintf("%d %s id=%d", tick, e.Kind, e.ID)
	add := func(wanted bool, format string, args ...any) {
		if wanted {
			words += " " + fmt.Sprintf(format, args...)
		}
	}
	add(e.Kind == engine.EventHit || e.Kind == engine.EventDeath, "by=%d", e.By)
	add(e.What != "", "%s", e.What)
	add(e.Amount != 0, "%.4g", e.Amount)
	add(e.Ref != 0, "#%d", e.Ref)
	add(e.At != vec{}, "at %.4g,%.4g", e.At.X, e.At.Y)
	add(e.To != vec{}, "to %.4g,%.4g", e.To.X, e.To.Y)
	add(e.Seconds != 0, "for %gs", e.Seconds)
	add(e.Text != "", "%q", e.Text)
	return words
}

// turn runs a seat's script until it acts.
func (st *stage) turn(seat int) {
	for len(st.scripts[seat]) > 0 {
		step := st.scripts[seat][0]
		st.scripts[seat] = st.scripts[seat][1:]
		request, answer, _ := strings.Cut(step, "=")
		name, args, _ := strings.Cut(request, " ")
		if name == "forfeit" {
			st.Forfeit(seat, "slipped")
		}
		if name == "forfeit" || name == "idle" {
			return
		}
		c := call(st.bySeat[seat], name, numbers(st.t, args)...)
		got := []float64{c.Result}
		if c.Wrote {
			got = append(got, c.Args[:2]...)
		}
		if answer != "" && !slices.EqualFunc(got, numbers(st.t, answer), func(a, b float64) bool { return math.Abs(a-b) < 1e-6 }) {
			st.t.Errorf("tick %d, id %d: want %s, got %v", st.tick, seat, step, got)
		}
		if c.Acted {
			return
		}
	}
}

// play plays one tick, and files its rows under "TICK ID".
func (st *stage) play() (goesOn bool) {
	for seat, ok := st.Next(); ok; seat, ok = st.Next() {
		st.turn(seat)
	}
	goesOn = st.Step()
	for line := range bytes.Lines(st.AppendFrame(nil)) {
		fields := numbers(st.t, strings.NewReplacer("|", " ", "[", " ", "]", " ", ",", " ").Replace(string(line)))
		row := map[string]float64{}
		for i, column := range layout.Columns {
			row[column.Name] = fields[2+i]
		}
		st.rows[fmt.Sprintf("%.0f %.0f", fields[0]*10, fields[1])] = row
	}
	return goesOn
}

func (s scenario) check(t *testing.T) {
	st := s.begin(t)
	lastTick := 0
	for _, want := range s.want {
		tick, _, _ := strings.Cut(want, " ")
		lastTick = max(lastTick, int(numbers(t, tick)[0]))
	}
	unfinished := func() bool { return len(slices.Concat(st.scripts...)) > 0 }
	for (st.tick <= lastTick || unfinished()) && st.play() {
	}
	if unfinished() {
		t.Errorf("the round ended before %q", st.scripts)
	}
	for _, want := range s.want {
		key, columns, _ := strings.Cut(want, ":")
		for column, value := range pairs(t, columns) {
			if got, ok := st.rows[key][column]; !ok || got != value {
				t.Errorf("tick and id %s: want %s=%v, got %v", key, column, value, st.rows[key])
			}
		}
	}
	if s.events != nil && !slices.Equal(st.events, s.events) {
		t.Errorf("events:\n%s\nwant:\n%s", strings.Join(st.events, "\n"), strings.Join(s.events, "\n"))
	}
}

func checkAll(t *testing.T, scenarios []scenario) {
	for _, s := range scenarios {
		t.Run(s.name, s.check)
	}
}

// bystander keeps a round going from a corner.
var bystander = fighter{is: "x=25 y=25 heading=135"}
