package viewer

import (
	"fmt"
	"net/http"
	"slices"
	"testing"
	"testing/synctest"
	"time"

	"github.com/gladcode-arena/gladcode/engine"
	"github.com/gladcode-arena/gladcode/engine/message"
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
		room := live.Open(message.Of("Room 1"))
		state := func() string {
			listed := load[index](t, live, "/index").Rounds[0]
			return fmt.Sprintf("%s %q %s", listed.Title, listed.Names, listed.State)
		}
		room.Seat([]string{"a", ""})
		if got := state(); got != `Room 1 ["a" ""] waiting` {
			t.Errorf("the rooms are %s", got)
		}
		if got := get(live, "/rounds/"+room.id).Body.String(); got != "null" {
			t.Errorf("after a long wait comes %s", got)
		}

		introduce(room, "a", "b")
		answers := make(chan stretch)
		go func() { answers <- load[stretch](t, live, "/rounds/"+room.id) }()
		synctest.Wait()
		const pod, lateRow = `{"tick":1,"kind":"pod","id":-1}` + "\n", "0.2|2|3|1|100|0|0|0|0\n"
		room.Append(replay.Files{Log: []byte(firstTick), Events: []byte(pod)})
		first := <-answers
		if first.Next == "" || first.Rows[0] != 1 || len(first.Events) != 1 || !first.CutOff.IsZero() || first.Stats != nil || first.Verdict != nil {
			t.Errorf("the first stretch is %+v", first)
		}

		heads := introduce(room, "a", "b", "late")
		room.Append(replay.Files{Log: []byte(secondTick + lateRow)})
		second := load[stretch](t, live, "/rounds/"+room.id+"?from="+first.Next)
		if !slices.Equal(second.Rows[:8], []int{2, 0, 0b1001111, 1, 1, 98, 4, 1}) || len(second.Events) != 0 || len(second.Seats) != 3 {
			t.Errorf("the second stretch is %+v", second)
		}

		room.End(replay.Files{
			Log:    append(heads.Log, firstTick+secondTick+lateRow...),
			Events: append(heads.Events, pod+`{"tick":2,"kind":"end","id":-1}`+"\n"...),
		})
		whole := load[stretch](t, live, "/rounds/"+room.id+"?from="+second.Next)
		if whole.Next != "" || whole.Rows[0] != 1 || !whole.CutOff.IsZero() || whole.Stats == nil || state() != `Room 1 ["a" "b" "late"] over` {
			t.Errorf("the end is %+v in %s", whole, state())
		}
	})
}

func TestEndedRoomsLeaveInTurn(t *testing.T) {
	live := NewLive("Arena")
	live.Open(message.Of("waits for ever"))
	live.Open(message.Of("never plays")).End(replay.Files{})
	for range keptEndedRooms + 1 {
		live.Open(message.Of("plays")).End(replay.Files{Log: []byte(gridHeader + firstTick)})
	}
	rooms := load[index](t, live, "/index").Rounds
	if len(rooms) != keptEndedRooms+1 || rooms[0].ID != live.idPrefix+"1" || rooms[1].ID != live.idPrefix+"4" {
		t.Errorf("the rooms are %v", rooms)
	}
	for _, target := range []string{"2", "3", "1?from=0-999"} {
		if got := get(live, "/rounds/"+live.idPrefix+target); got.Code != http.StatusNotFound {
			t.Errorf("%s: %d", target, got.Code)
		}
	}
}

func TestAServerWaitsOnlyForThoseWhoWatch(t *testing.T) {
	const patience, rest = 3 * time.Second, 500 * time.Millisecond
	for name, c := range map[string]struct {
		watched, comesBack bool
		want               time.Duration
	}{
		"nobody watches":       {false, false, 0},
		"a watcher comes back": {true, true, rest},
		"a watcher has left":   {true, false, patience},
	} {
		synctest.Test(t, func(t *testing.T) {
			live := NewLive("Arena")
			room := live.Open(message.Of("Room 1"))
			heads := introduce(room, "a", "b")
			room.Append(replay.Files{Log: []byte(firstTick)})
			if c.watched {
				next := load[stretch](t, live, "/rounds/"+room.id).Next
				if c.comesBack {
					time.AfterFunc(rest, func() { get(live, "/rounds/"+room.id+"?from="+next) })
				}
			}
			room.End(replay.Files{Log: append(heads.Log, firstTick...), Events: heads.Events})
			began := time.Now()
			if live.AwaitWatchers(patience); time.Since(began).Round(100*time.Millisecond) != c.want {
				t.Errorf("%s: it waited %v", name, time.Since(began))
			}
		})
	}
}
