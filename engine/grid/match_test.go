package grid

import (
	"bytes"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/gladcode-arena/gladcode/engine"
)

func TestTheMap(t *testing.T) {
	rules, maps := rulesWith(t), map[string]bool{}
	for seed := range uint64(20) {
		s := dealtScene(t, rules, seed, rules.Deal(seed, 5))
		width, height, cells := s.Map()
		count := func(cell Cell) int { return bytes.Count(cells, []Cell{cell}) }
		const outerWall, inner = 2*32 + 2*20, 30 * 20
		if width != 32 || height != 22 || count(Wall) != outerWall+inner*3/100 || count(Pod) != inner*5/100 || count(Bot) != 5 {
			t.Fatalf("seed %d: the map is %d × %d: %s", seed, width, height, s.picture())
		}
		if walls := strings.Count(s.picture(), "#"); walls != 18 {
			t.Fatalf("seed %d: %d walls are inside", seed, walls)
		}
		maps[s.picture()] = true

		s.board.set(Point{slices.Index(cells, Pod) % width, slices.Index(cells, Pod) / width}, Empty)
		if s.play(); count(Pod) != 30 {
			t.Errorf("seed %d: a turn leaves %d pods", seed, count(Pod))
		}
	}
	if len(maps) != 20 {
		t.Errorf("20 seeds drew %d maps", len(maps))
	}
}

func TestBotsPlayInTheOrderDealt(t *testing.T) {
	s := dealtScene(t, rulesWith(t), 1, []int{2, 0, 1})
	var order []int
	note := func(b *bot) { order = append(order, b.seat) }
	s.play(note, note, note)
	s.play(note, note, note)
	if !slices.Equal(order, []int{1, 2, 0, 1, 2, 0}) {
		t.Errorf("the order is %v", order)
	}
}

func TestRoom(t *testing.T) {
	if err := engine.Confined(rulesWith(t)).Fit(Game.MaxSeats); err != nil {
		t.Error(err)
	}
	small := rulesWith(t, "width=6", "height=4", "wall_percent=25")
	if err := small.Fit(7); err == nil || !strings.Contains(err.Error(), "room for 6 bots, not 7") {
		t.Errorf("seven bots on six cells: %v", err)
	}
	s := dealtScene(t, small, 1, small.Deal(1, 6))
	if _, ok := s.Join(small.NewPlayer("late")); ok || small.Fit(6) != nil {
		t.Error("a full map should hold six bots and no more")
	}
	small.podMost = 5
	if small.Prepare() == nil {
		t.Error("pod_energy may be below its floor")
	}
}

func TestEndsAndRanks(t *testing.T) {
	expectEnd := func(s *scene, places []int, want ...engine.Result) {
		t.Helper()
		if got := s.Results(); s.goesOn || !slices.Equal(got, want) || !slices.Equal(s.Verdict().Places, places) {
			t.Errorf("goes on: %v, results %+v, want %+v", s.goesOn, got, want)
		}
	}

	// Survival counts before score.
	s := newScene(t, "ab .c")
	s.play(move(East))
	s.play(do("setShield", 100))
	s.play(nil, func(b *bot) { s.Forfeit(b.seat, "divided by zero") })
	expectEnd(s, []int{3, 2, 1}, engine.Result{DeathTick: 2, Cause: "shielding", Damage: 30, Score: 22}, engine.Result{DeathTick: 3, Cause: "forfeit", Score: 3}, engine.Result{HP: 98, Score: 3})

	// The last turn is played out, so bots that starve together tie.
	s = newScene(t, "ab", "start_energy=1")
	s.play()
	s.play()
	expectEnd(s, []int{1, 1}, engine.Result{DeathTick: 2, Cause: "upkeep", Score: 1}, engine.Result{DeathTick: 2, Cause: "upkeep", Score: 1})

	s = newScene(t, "ab", "start_energy=2000")
	for range 999 {
		s.play()
	}
	if !s.goesOn {
		t.Error("it ended before turn 1,000")
	}
	s.play(nil, shoot(West))
	expectEnd(s, []int{2, 1}, engine.Result{HP: 971, Score: 1000}, engine.Result{HP: 999, Damage: 30, Score: 1020})
}

func TestJoiningAndLeaving(t *testing.T) {
	s := newScene(t, "a.b")
	s.play()
	if seat, ok := engine.Joiner(s.Match).Join(s.rules.NewPlayer("late")); seat != 2 || !ok {
		t.Fatalf("Join gave %d, %v", seat, ok)
	}
	s.expectPicture("acb")
	engine.Leaver(s.Match).Leave(0)
	// It is the newcomer's own first turn: no upkeep, and a shot backfires.
	s.play(nil, nil, shoot(East))
	s.expectPicture("*cb")
	const want = "0.2|0|1|1|0|0|0|0|1\n0.2|1|3|1|99|0|0|0|2\n0.2|2|2|1|68|4|0|0|1\n"
	if got := string(s.AppendFrame(nil)); got != want || !s.goesOn || s.causeOfDeath() != "disconnect" {
		t.Errorf("the frame is\n%s", got)
	}
	if starts := s.Header().Starts; !slices.Equal(starts, []engine.Vec{{X: 1, Y: 1}, {X: 3, Y: 1}, {X: 2, Y: 1}}) {
		t.Errorf("the starts are %v", starts)
	}
}

// skirmish has a eat and scan, b shield, and a shoot b dead.
func skirmish(t *testing.T, watcher func(Change)) (s *scene, log []byte) {
	s = newScene(t, "#... a*.b", "start_energy=20", "pod_energy=1", "pod_energy_floor=1")
	s.Watch(watcher)
	s.play(move(East), do("setShield", 5))
	log = s.AppendFrame(log)
	s.play(func(b *bot) { call(b, "scan", 2); call(b, "shoot", int(East)) })
	return s, s.AppendFrame(log)
}

func TestLog(t *testing.T) {
	s, log := skirmish(t, nil)
	var rows []string
	for _, fact := range s.Header().Facts {
		rows = append(rows, fact.Key+" "+fact.Value)
	}
	if want := []string{"MAP ######", "MAP ##...#", "MAP #.*..#", "MAP ######"}; !slices.Equal(rows, want) {
		t.Errorf("the facts are %q", rows)
	}
	const wantLog = "0.1|0|2|1|20|1|0|0|9\n0.1|1|4|1|15|2|5|0|1\n0.2|0|2|1|15|4|0|0|80\n0.2|1|4|1|0|0|0|0|1\n"
	if string(log) != wantLog {
		t.Errorf("the log is\n%s", log)
	}
	a, b := engine.Vec{X: 2, Y: 1}, engine.Vec{X: 4, Y: 1}
	want := []engine.Event{
		{Kind: "eat", ID: 0, Amount: 1, At: a},
		{Kind: "ability", ID: 1, What: "shield", Amount: 5, At: b},
		{Kind: "ability", ID: 0, What: "scan", Amount: 2, At: a, Text: "4,1"},
		{Kind: "attack", ID: 0, What: "shot", Ref: 1, At: a, To: b},
		{Kind: "hit", ID: 1, By: 0, What: "shot", Amount: 15, Ref: 1, At: b},
		{Kind: "death", ID: 1, By: 0, What: "shot", At: b},
		{Kind: "pod", ID: engine.Nobody, At: b},
	}
	if !slices.Equal(s.events, want) {
		t.Errorf("the events are %+v", s.events)
	}
}

func TestAWatcherHearsOfEveryChangeInOrder(t *testing.T) {
	var got []Change
	skirmish(t, func(c Change) {
		if len(c.Cells) != 0 && len(c.Cells) != 25 {
			t.Errorf("a scan has %d cells", len(c.Cells))
		}
		c.Cells = nil
		got = append(got, c)
	})
	start, a, b := Point{1, 1}, Point{2, 1}, Point{4, 1}
	want := []Change{
		{Kind: TurnBegan, State: State{0, 1, start, Levels{20, 0, 0, 1}}},
		{Kind: PodTaken, State: State{Seat: engine.Nobody, At: a}},
		{Kind: LevelsChanged, State: State{0, 1, a, Levels{20, 0, 0, 9}}},
		{Kind: Moved, State: State{0, 1, a, Levels{20, 0, 0, 9}}, From: start},
		{Kind: TurnBegan, State: State{1, 1, b, Levels{20, 0, 0, 1}}},
		{Kind: LevelsChanged, State: State{1, 1, b, Levels{15, 5, 0, 1}}},
		{Kind: ShieldChanged, State: State{1, 1, b, Levels{15, 5, 0, 1}}},
		{Kind: TurnBegan, State: State{0, 2, a, Levels{19, 0, 0, 10}}},
		{Kind: LevelsChanged, State: State{0, 2, a, Levels{17, 0, 0, 10}}},
		{Kind: Scanned, State: State{0, 2, a, Levels{17, 0, 0, 10}}, Radius: 2},
		{Kind: LevelsChanged, State: State{0, 2, a, Levels{15, 0, 0, 10}}},
		{Kind: Shot, State: State{0, 2, a, Levels{15, 0, 0, 10}}, Direction: East, Distance: 2},
		{Kind: LevelsChanged, State: State{1, 1, b, Levels{0, 0, 0, 1}}},
		{Kind: ShieldChanged, State: State{1, 1, b, Levels{0, 0, 0, 1}}},
		{Kind: Died, State: State{1, 1, b, Levels{0, 0, 0, 1}}},
		{Kind: PodAdded, State: State{Seat: engine.Nobody, At: b}},
		{Kind: LevelsChanged, State: State{0, 2, a, Levels{15, 0, 0, 80}}},
	}
	if !reflect.DeepEqual(got, want) {
		t.Errorf("the changes are\n%+v, want\n%+v", got, want)
	}
}
