package replay

import (
	"strings"
	"testing"

	"github.com/gladcode-arena/gladcode/engine"
)

func TestWriterHeaders(t *testing.T) {
	about := About{Game: "gladiator", Seed: 7, Rules: []byte(`{}`), Seats: []AboutSeat{{Name: "Ram", Sprite: "ram.png"}, {Name: "a|b\nc"}}}
	header := engine.Header{Starts: []engine.Vec{{X: 12.5, Y: 22.5}, {X: 12.5, Y: 2.5}}}
	const setup = "#SETUP\n2\nRam|12.5|22.5|ram.png\na¦b c|12.5|2.5|\n#BEGIN SIMULATION\n"

	var w Writer
	if got := string(w.End(about, header).Log); got != setup {
		t.Errorf("gladCode's header is\n%s", got)
	}
	w.Begin()
	about.Game, header.Facts = "grid", []engine.Fact{{Key: "SIZE", Value: "3 4"}}
	if got := string(w.End(about, header).Log); got != "#GAME grid\n#SIZE 3 4\n"+setup {
		t.Errorf("another game's header is\n%s", got)
	}
}

func TestWriterEvents(t *testing.T) {
	var w Writer
	w.Print(1, []byte("hi \"you\"\n"))
	w.SetTick(3)
	w.Fuel(1, 250)
	w.Event(engine.Event{Kind: engine.EventHit, ID: 1, By: 0, What: "arrow", Amount: 9.5, Ref: 2, At: engine.Vec{X: 1, Y: 2.25}})
	w.Event(engine.Event{Kind: engine.EventDeath, ID: 1, By: engine.Nobody, What: "sudden death"})
	w.SetTick(6)
	w.Fuel(1, 40)
	w.SetTick(3 + fuelTicksPerLine)
	w.Fuel(1, 7)

	_, got, _ := strings.Cut(string(w.End(About{Rules: []byte(`{}`)}, engine.Header{}).Events), "\n")
	want := `{"tick":0,"kind":"print","id":1,"text":"hi \"you\"\n"}
{"tick":3,"kind":"hit","id":1,"by":0,"what":"arrow","amount":9.500,"ref":2,"at":[1,2.25]}
{"tick":3,"kind":"death","id":1,"what":"sudden death"}
{"tick":3,"kind":"fuel","id":1,"used":[250,0,0,40]}
{"tick":103,"kind":"fuel","id":1,"used":[7]}
{"tick":103,"kind":"end","id":-1}
`
	if got != want {
		t.Errorf("got\n%swant\n%s", got, want)
	}
}

func TestFreshGivesEachByteOnce(t *testing.T) {
	var w Writer
	for range 2 {
		w.Begin()
		w.Print(0, []byte("a"))
		first := string(w.Fresh().Events)
		w.Print(0, []byte("b"))
		if second := string(w.Fresh().Events); !strings.Contains(first, `"a"`) || strings.Contains(second, `"a"`) || !strings.Contains(second, `"b"`) {
			t.Errorf("got %s and then %s", first, second)
		}
	}
}
