package viewer

import (
	"fmt"
	"net/http"
	"slices"
	"testing"
	"testing/synctest"

	"github.com/gladcode-arena/gladcode/engine"
	"github.com/gladcode-arena/gladcode/replay"
)

func introduce(room *Room, names ...string) replay.Files {
	about, header := replay.About{Game: "grid", Rules: []byte("{}")}, engine.Header{Starts: make([]engine.Vec, len(names))}
	for _, name := range names {
		about.Seats = append(about.Seats, replay.AboutSeat{Name: name})
	}
	room.Introduce(about, header)
	return replay.Heads(about, header)
}

func TestALiveRoundGrows(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		live := NewLive("Arena")
		room := live.Open("Room 1")
		state := func() string { return fmt.Sprint(load[index](t, live, "/index").Rounds) }
		introduce(room, "a", "b")
		if got := state(); got != "[{1 Room 1 a, b waiting}]" {
			t.Errorf("the rooms are %s", got)
		}
		if got := get(live, "/rounds/1").Body.String(); got != "null" {
			t.Errorf("after a long wait comes %s", got)
		}

		answers := make(chan stretch)
		go func() { answers <- load[stretch](t, live, "/rounds/1") }()
		synctest.Wait()
		const pod, lateRow = `{"tick":1,"kind":"pod","id":-1}` + "\n", "0.2|2|3|1|100|0|0|0|0\n"
		room.Append(replay.Files{Log: []byte(firstTick), Events: []byte(pod)})
		first := <-answers
		if first.Next == "" || first.Rows[0] != 1 || len(first.Events) != 1 || first.CutOff != "" || first.Stats != nil {
			t.Errorf("the first stretch is %+v", first)
		}

		heads := introduce(room, "a", "b", "late")
		room.Append(replay.Files{Log: []byte(secondTick + lateRow)})
		second := load[stretch](t, live, "/rounds/1?from="+first.Next)
		if !slices.Equal(second.Rows[:8], []int{2, 0, 0b1001111, 1, 1, 98, 4, 1}) || len(second.Events) != 0 || len(second.Seats) != 3 {
			t.Errorf("the second stretch is %+v", second)
		}

		room.End(replay.Files{
			Log:    append(heads.Log, firstTick+secondTick+lateRow...),
			Events: append(heads.Events, pod+`{"tick":2,"kind":"end","id":-1}`+"\n"...),
		})
		whole := load[stretch](t, live, "/rounds/1?from="+second.Next)
		if whole.Next != "" || whole.Rows[0] != 1 || whole.CutOff != "" || whole.Stats == nil || state() != "[{1 Room 1 a, b, late over}]" {
			t.Errorf("the end is %+v in %s", whole, state())
		}
	})
}

func TestEndedRoomsLeaveInTurn(t *testing.T) {
	live := NewLive("Arena")
	live.Open("waits for ever")
	live.Open("never plays").End(replay.Files{})
	for range keptEndedRooms + 1 {
		live.Open("plays").End(replay.Files{Log: []byte(gridHeader + firstTick)})
	}
	rooms := load[index](t, live, "/index").Rounds
	if len(rooms) != keptEndedRooms+1 || rooms[0].ID != "1" || rooms[1].ID != "4" {
		t.Errorf("the rooms are %v", rooms)
	}
	for _, target := range []string{"/rounds/2", "/rounds/3", "/rounds/1?from=0-999"} {
		if got := get(live, target); got.Code != http.StatusNotFound {
			t.Errorf("%s: %d", target, got.Code)
		}
	}
}
