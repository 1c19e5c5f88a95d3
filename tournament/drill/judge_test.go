package drill

import (
	"bytes"
	"strings"
	"testing"

	"github.com/gladcode-arena/gladcode/engine"
	"github.com/gladcode-arena/gladcode/engine/games"
	"github.com/gladcode-arena/gladcode/engine/gladiator"
	"github.com/gladcode-arena/gladcode/engine/gladiator2"
	"github.com/gladcode-arena/gladcode/engine/message"
	"github.com/gladcode-arena/gladcode/engine/testkit"
	"github.com/gladcode-arena/gladcode/replay"
)

const (
	atFive = "[start]\nx = 5\ny = 5\nheading = 90\n"
	// target stands 3 paces to the right, so an arrow reaches it on the tick that it is shot. It takes three.
	target = "[[rival]]\nx = 8\ny = 5\nhp = 15\n"
	// drain takes a hp a tick from everyone, from the first tick on.
	drain = "[rules]\nsudden_death_seconds = 0\nsudden_death_damage = 10\nsudden_death_spares = 'nobody'\n"
)

func TestGoals(t *testing.T) {
	shoot, walk, jump := call("attackRanged", 8, 5), call("moveTo", 25, 5), call("teleport", 9, 5)
	for name, c := range map[string]struct {
		drill, loop, prints string
		ticks               int
		miss                string
	}{
		"points in order":     {drill: "[goals]\nvisit = [[7, 5], [9, 5]]", loop: walk, ticks: 35},
		"points out of order": {drill: "seconds = 6\n[goals]\nvisit = [[6, 5], [9, 5], [7.9, 5], [20, 20]]", loop: walk, ticks: 60, miss: "reached 2 of 4 points; 3.1 paces from the third when time ran out"},
		"a wider reach":       {drill: "[goals]\nvisit = [[9, 5]]\nreach = 2", loop: walk, ticks: 20},
		"a fall on the way":   {drill: drain + "[goals]\nvisit = [[20, 5]]", loop: walk, ticks: 100, miss: "was 5.0 paces from the point when your gladiator fell, at 10.0 s"},
		"on after the rival":  {drill: "[[rival]]\nbot = 'crash.wasm'\n[goals]\nwin = true\nvisit = [[7, 5]]", loop: walk, ticks: 15},

		"a win":              {drill: target + "[goals]\nwin = true", loop: shoot, ticks: 41},
		"no win in time":     {drill: "seconds = 3\n" + target + "[goals]\nwin = true", loop: shoot, ticks: 30, miss: "the rival still had 5 hp when time ran out"},
		"a fall together":    {drill: drain + "[[rival]]\nhp = 100\n[goals]\nwin = true", ticks: 100, miss: "fell together with the last rival"},
		"a defeat on time":   {drill: target + "[goals]\ndefeat_within = 4.1", loop: shoot, ticks: 41},
		"a defeat too late":  {drill: target + "[goals]\ndefeat_within = 4", loop: shoot, ticks: 40, miss: "the rival still had 5 hp after 4.0 s"},
		"one of two":         {drill: target + "[[rival]]\nhp = 7\nx = 20\ny = 20\n[goals]\ndefeat_within = 5", loop: shoot, ticks: 50, miss: "1 of 2 rivals still stood, with 7 hp, after 5.0 s"},
		"waiting is no feat": {drill: drain + target + "[goals]\ndefeat_within = 9", ticks: 15, miss: "a rival fell to the gas or to sudden death, not in the fight"},

		"surviving":          {drill: "seconds = 9.9\n" + drain + "[goals]\nsurvive = true", ticks: 99},
		"falling at the end": {drill: "seconds = 10\n" + drain + "[goals]\nsurvive = true", ticks: 100, miss: "fell after 10.0 of 10 s"},
		"a crash":            {drill: "[goals]\nsurvive = true", loop: "unreachable", ticks: 1, miss: "the program crashed at 0.1 s"},
		"a crash, harmless":  {drill: "[goals]\navoid = 'block'", loop: "unreachable", ticks: 1, miss: "the program crashed at 0.1 s"},
		"right, and a crash": {drill: "[goals]\nprint = 7", loop: "call $say unreachable", prints: "7", ticks: 1, miss: "the program crashed at 0.1 s"},
		"losing just enough": {drill: "seconds = 2.5\n" + drain + "[goals]\nlose_at_most = 25", ticks: 25},
		"losing too much":    {drill: "seconds = 2.6\n" + drain + "[goals]\nlose_at_most = 25", ticks: 26, miss: "lost 26 hp, and the limit is 25"},

		"using":          {drill: "[goals]\nuse = 'teleport'\navoid = ['attackRanged']", loop: jump, ticks: 1},
		"not using":      {drill: "seconds = 1\n[goals]\nuse = 'teleport'", loop: walk, ticks: 10, miss: "never used teleport"},
		"too little AP":  {drill: "seconds = 1\n[start]\nap = 0\n[goals]\nuse = 'teleport'", loop: jump, ticks: 10, miss: "never used teleport"},
		"a short cut":    {drill: "[goals]\nvisit = [[9, 5]]\navoid = 'teleport'", loop: jump, ticks: 1, miss: "used teleport at 0.1 s"},
		"an arrow":       {drill: "seconds = 1\n[goals]\navoid = 'attackRanged'", loop: shoot, ticks: 10, miss: "used attackRanged at 0.1 s"},
		"a rival's deed": {drill: "seconds = 3\n[[rival]]\nbot = 'archer'\nx = 8\ny = 5\nheading = 270\n[goals]\navoid = 'attackRanged'", ticks: 30},

		"an answer":          {drill: "[goals]\nprint = 'distance(8, 9)'", loop: "call $say", prints: "d1 = 5.04 paces\n", ticks: 1},
		"answers, one a go":  {drill: "[goals]\nprint = [-7, -7]", loop: "call $say", prints: "-7", ticks: 2},
		"words and a number": {drill: "[goals]\nprint = [{ text = 'Ave, César' }, 3]", loop: "call $say", prints: "1. AVE, CÉSAR! 3", ticks: 1},
		"every answer":       {drill: "[goals]\nprint = 3", loop: "call $say", prints: "0 1 2 3 4 5", ticks: 1, miss: "printed 0 where 3 was expected"},
		"a wrong second":     {drill: "[goals]\nprint = [1, 2]\ntolerance = 0", loop: "call $say", prints: "1\n2.01\n", ticks: 1, miss: "answer 2 of 2: printed 2.01 where 2 was expected"},
		"silence":            {drill: "seconds = 1\n[goals]\nprint = 3", ticks: 10, miss: "had not printed 3 when time ran out"},
		"a module's calls":   {drill: "seconds = 1\n[goals]\ncalls_at_most = 99", ticks: 10, miss: "the calls written in a .wasm module cannot be counted"},
	} {
		t.Run(name, func(t *testing.T) {
			if !strings.Contains(c.drill, "[start]") {
				c.drill += "\n" + atFive
			}
			a := attempt(t, open(t, gladiator.Game, c.drill), c.loop, c.prints)
			report := testkit.Must(a.Play(t.Context(), 1))(t)
			if miss := report.Miss.String(); report.Passed != (c.miss == "") || !strings.HasPrefix(miss, c.miss) {
				t.Errorf("passed: %v, with the miss %q; want %q", report.Passed, miss, c.miss)
			}
			if report.Progress < 0 || report.Progress > 1 || report.Passed != (report.Progress == 1) {
				t.Errorf("the progress is %v", report.Progress)
			}
			if outcome := testkit.Must(a.Drill.Arena.Fight(t.Context(), a.Fight(1)))(t); outcome.Ticks != c.ticks {
				t.Errorf("the round took %d ticks, want %d", outcome.Ticks, c.ticks)
			}
		})
	}
}

func TestTracebacksAndTheGamesNotesAreNoAnswer(t *testing.T) {
	a := attempt(t, open(t, gladiator.Game, "[goals]\nprint = 7"), "call $say unreachable", "line 2, in loop")
	if miss := testkit.Must(a.Play(t.Context(), 1))(t).Goals[0].Miss.String(); miss != "had not printed 7 when the program crashed" {
		t.Errorf("the miss is %q", miss)
	}
	note := engine.NewNote("give it more than 0 paces", "peça mais de 0 passos")
	p := printing{answers: []answer{{}}, numbers: []float64{7}}
	if p.hear(note.String()+"\n7\n", []*message.Message{note}, 1); p.right != 1 {
		t.Errorf("it took %q for the answer", p.wrong)
	}
}

func TestANearerMissHasMoreProgress(t *testing.T) {
	d := open(t, gladiator.Game, atFive+"[goals]\nvisit = [[10, 5], [15, 5]]")
	last := -1.0
	for _, x := range []float64{5, 7, 9, 11, 14, 15} {
		progress := testkit.Must(attempt(t, d, call("moveTo", x, 5), "").Play(t.Context(), 1))(t).Progress
		if progress <= last {
			t.Errorf("a walk to %v has the progress %v, and a shorter one %v", x, progress, last)
		}
		last = progress
	}
}

func TestHardCodingOneStartFails(t *testing.T) {
	d := open(t, gladiator2.Game, "seconds = 30\n[start]\nx = [3, 20]\ny = 5\n[goals]\nvisit = [['start.x', 9]]")
	first := d.layoutOf(1).points[0]
	series, report, err := attempt(t, d, call("moveTo", first.X, first.Y), "").PlaySeeds(t.Context(), 1, DefaultSeeds)
	if err != nil || series.Passes == 0 || series.Passes > DefaultSeeds/2 || series.Seed == 1 || report.Passed {
		t.Errorf("%+v, %+v, %v", series, report, err)
	}
}

// firstRows keeps each unit's first row.
type firstRows map[int][]int64

func (f firstRows) Event(*replay.Event) {}

func (f firstRows) Row(row *replay.Row) {
	if f[row.Unit] == nil {
		f[row.Unit] = append(f[row.Unit], row.Values...)
	}
}

func TestARoundIsAnOrdinaryLogWithTheSetStart(t *testing.T) {
	for _, game := range games.Editions {
		d := open(t, game, "title.pt = 'Ronda'\nseconds = 2\n[rules]\nvision_range = 3\n[start]\nx = 3\ny = 4\nheading = -90\nhp = 40\nap = 9999\n"+
			"[[rival]]\nx = 'start.x + 9.5'\ny = 20\n[goals]\nvisit = [[3, 4], [9, 4]]")
		fight := attempt(t, d, "", "").Fight(1)
		fight.Log = new(replay.Writer)
		files, rows := testkit.Must(d.Arena.Fight(t.Context(), fight))(t).Files, firstRows{}
		summary := testkit.Must(replay.Scan("d.txt", bytes.NewReader(files.Log), bytes.NewReader(files.Events), rows))(t)

		at := game.Log.Index
		own, rival := rows[0], rows[1]
		if own[at("x")] != 30 || own[at("y")] != 40 || own[at("heading")] != 2700 || own[at("hp")] != 4000 || own[at("ap")] != own[at("maxAp")] {
			t.Errorf("%s: the program starts as %v", game.Name, own)
		}
		if rival[at("x")] != 125 || rival[at("heading")] != 0 || rival[at("hp")] != rival[at("maxHp")] { // it faces the centre
			t.Errorf("%s: the rival starts as %v", game.Name, rival)
		}
		about := summary.About.Drill
		if !summary.CutOff.IsZero() || summary.Verdict.Reason != engine.GoalsMissed || about.Title[message.English] != "Ronda" ||
			about.Points[0] != (replay.DrillPoint{X: 3, Y: 4, Tick: 1}) || about.Points[1].Tick != 0 || !about.Goals[0].Visits || about.Goals[0].Tick != 20 {
			t.Errorf("%s: the log says %+v, %+v", game.Name, summary, about)
		}
		if !bytes.Contains(summary.About.Rules, []byte(`"vision_range":"3"`)) || arenas.Of(t, game).Rules.Settings().Values()["vision_range"] != "9" {
			t.Errorf("%s: the drill's rule is not its own alone", game.Name)
		}
	}
}

func BenchmarkPlay(b *testing.B) {
	a := attempt(b, open(b, gladiator.Game, string(Template(nil))), call("moveTo", 25, 5), "")
	for seed := uint64(0); b.Loop(); seed++ {
		testkit.Must(a.Play(b.Context(), seed))(b)
	}
}
