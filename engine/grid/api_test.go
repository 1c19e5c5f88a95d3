package grid

import (
	"math"
	"slices"
	"strings"
	"testing"

	"github.com/gladcode-arena/gladcode/engine"
)

func TestScans(t *testing.T) {
	for _, c := range []struct {
		name, picture string
		radius        int
		cloaks        [2]int
		want          string
	}{
		{"north row first, west to east", "*.. .ab .#.", 1, [2]int{}, "300 044 020"},
		{"off the map is wall", "a* .b", 2, [2]int{}, "22222 22222 22432 22042 22222"},
		{"radius 0", "ab", 0, [2]int{}, "4"},
		{"a cloaked scanner", "ab", 1, [2]int{1, 0}, "222 204 222"},
		{"a cloak hides within its level on both axes", "..b ... a..", 2, [2]int{0, 2}, "22000 22000 22400 22222 22222"},
		{"but not from further on x", "... ... a.b", 2, [2]int{0, 1}, "22000 22000 22404 22222 22222"},
		{"nor on y", ".b. ... a..", 2, [2]int{0, 1}, "22040 22000 22400 22222 22222"},
	} {
		s := newScene(t, c.picture)
		s.bots[0].Cloak, s.bots[1].Cloak = c.cloaks[0], c.cloaks[1]
		s.Next()
		scan := call(s.bots[0], "scan", c.radius)
		var rows []string
		for row := range slices.Chunk(scan.Buffer, int(scan.Result)) {
			rows = append(rows, strings.Map(func(cell rune) rune { return '0' + cell }, string(row)))
		}
		if got := strings.Join(rows, " "); got != c.want || scan.Acted {
			t.Errorf("%s: the scan is %q, want %q", c.name, got, c.want)
		}
	}
}

func TestTheWidestScan(t *testing.T) {
	s := newScene(t, "ab", "start_energy=256")
	s.Next()
	scan := call(s.bots[0], "scan", 255)
	if middle := len(scan.Buffer) / 2; scan.Result != 511 || !slices.Equal(scan.Buffer[middle-1:middle+3], []Cell{Wall, Bot, Bot, Wall}) {
		t.Errorf("it returned %v", scan.Result)
	}
}

func TestARefusedScanCostsNothing(t *testing.T) {
	s := newScene(t, "ab")
	s.Next()
	b := s.bots[0]
	small := engine.Call{Args: [engine.MaxParams]float64{1}, Buffer: make([]byte, 8)}
	api.Find("scan").Run(b, &small)
	refused := []engine.Call{small, call(b, "scan", -1), call(b, "scan", 256), call(b, "scan", math.MaxInt32), call(b, "scan", math.MinInt32)}
	call(b, "scan", 1)
	for i, c := range append(refused, call(b, "scan", 1)) {
		if c.Result != 0 || c.Note == nil {
			t.Errorf("scan %d returned %v with the note %q", i, c.Result, c.Note)
		}
	}
	s.expectLevels(Levels{99, 0, 0, 1})
}

func TestABadArgumentLosesTheTurn(t *testing.T) {
	for name, arguments := range map[string][]int{
		"move": {0, 5, -1, math.MaxInt32}, "shoot": {0, 5, math.MinInt32}, "setShield": {-1, math.MinInt32}, "setCloak": {-1, math.MinInt32},
	} {
		for _, argument := range arguments {
			s := newScene(t, "a.b")
			s.play(func(b *bot) {
				if c := call(b, name, argument); !c.Acted || c.Note == nil {
					t.Errorf("%s(%d) gave %+v", name, argument, c)
				}
				call(b, "move", int(East))
			})
			s.expectLevels(Levels{100, 0, 0, 1})
		}
	}
}

func TestNothingWorksOutOfTurn(t *testing.T) {
	tryAll := func(b *bot) {
		for _, name := range []string{"scan", "move", "shoot", "setShield", "setCloak"} {
			call(b, name, int(East))
		}
	}
	s := newScene(t, "a.bc")
	tryAll(s.bots[0])
	s.play(nil, func(b *bot) {
		tryAll(s.bots[0])
		call(b, "scan", 100)
		tryAll(b)
		s.Forfeit(1, "already dead")
	})
	tryAll(s.bots[2])
	s.expectLevels(Levels{100, 0, 0, 1}, Levels{0, 0, 0, 1}, Levels{100, 0, 0, 1})
	if s.Living() != 2 {
		t.Errorf("%d bots live", s.Living())
	}
}

func TestSetup(t *testing.T) {
	b := rulesWith(t).NewPlayer("file").(*bot)
	for _, name := range []string{"scan", "move", "skipTurn"} {
		if c := call(b, name, 1); c.Acted || c.Note == nil {
			t.Errorf("%s in setup gave %+v", name, c)
		}
	}
	rename := func(name string) { api.Find("setName").Run(b, &engine.Call{Text: name}) }
	rename("Deep Blue")
	rename("")
	if err := b.Ready(); err != nil {
		t.Fatal(err)
	}
	rename("late")
	if got, want := b.Profile(), (engine.Profile{Name: "Deep Blue", HP: 100, Summary: "score 0"}); got != want {
		t.Errorf("the profile is %+v, want %+v", got, want)
	}
}

func TestLevelsCanBeRead(t *testing.T) {
	s := newScene(t, "ab")
	s.play(do("setShield", 7))
	s.play(do("setCloak", 4))
	s.Next()
	call(s.bots[0], "scan", 2)
	s.bots[0].Score += 10
	for name, want := range map[string]float64{"getTurn": 3, "getEnergy": 100 - 7 - 2 - 8 - 3 - 2, "getShield": 7, "getCloak": 4, "getScore": 13} {
		if got := call(s.bots[0], name, 0).Result; got != want {
			t.Errorf("%s is %v, want %v", name, got, want)
		}
	}
}
