package live_test

import (
	"encoding/json"
	"errors"
	"io"
	"net"
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/gladcode-arena/gladcode/engine"
	"github.com/gladcode-arena/gladcode/engine/grid"
	"github.com/gladcode-arena/gladcode/engine/testkit"
	"github.com/gladcode-arena/gladcode/replay"
	"github.com/gladcode-arena/gladcode/sandbox/wasmtest"
	"github.com/gladcode-arena/gladcode/tournament"
	"github.com/gladcode-arena/gladcode/tournament/arena"
	"github.com/gladcode-arena/gladcode/tournament/arena/arenatest"
	"github.com/gladcode-arena/gladcode/tournament/live"
	"github.com/gladcode-arena/gladcode/tournament/live/livetest"
)

// walkers is a protocol with no messages: whoever connects gets a walker.
type walkers struct {
	hall *live.Hall
	// gate, if set, lets one turn through for each value.
	gate chan bool
}

func (w walkers) protocol() live.Protocol {
	return live.Protocol{Game: grid.Game, NewServer: func(hall *live.Hall) live.Server { return walkers{hall, w.gate} }}
}

func (w walkers) Serve(listener net.Listener) {
	for conn, err := listener.Accept(); err == nil; conn, err = listener.Accept() {
		go w.hall.Attend(conn, w, func(link *live.Link) error {
			link.Greeted()
			w.hall.Enter(walker{link, w})
			<-link.Closed()
			return nil
		})
	}
}

func (walkers) Write([]byte) error { return nil }
func (walkers) HangUp(error)       {}

type walker struct {
	link *live.Link
	walkers
}

func (w walker) Link() *live.Link       { return w.link }
func (walker) Seated(*live.Room, int)   {}
func (walker) Name() string             { return "Walker" }
func (walker) Begin(int, engine.Player) {}
func (walker) Stepped()                 {}
func (w walker) End(ending live.Ending) { w.link.Close(live.Farewell(ending.Reason)) }

func (w walker) Play(turn live.Turn) {
	if w.gate != nil {
		select {
		case <-w.gate:
		case <-w.hall.Stopping():
		}
	}
	turn.Call("scan", 1, 9)
	turn.Call("move", float64(grid.North))
}

func serveWalker(t *testing.T, gate chan bool, rules string, speed float64) *livetest.Server {
	t.Helper()
	server := livetest.Setup{Protocol: walkers{gate: gate}.protocol(), Rules: rules, Bots: []string{"mapper"}, Change: func(o *live.Options) {
		o.Players, o.Speed = 1, speed
	}}.Start(t)
	connect(t, server)
	return server
}

func connect(t *testing.T, server *livetest.Server) {
	t.Helper()
	conn, err := net.Dial("tcp", server.Address)
	testkit.Check(t, err)
	t.Cleanup(func() { conn.Close() })
}

func TestVerifyFindsEveryChange(t *testing.T) {
	server := serveWalker(t, nil, "turn_limit=5", 10_000)
	result, _ := server.Verified()
	eventsPath := replay.EventsPath(result.Log)
	const move = `{"tick":2,"kind":"call","id":0,"what":"move","text":"1"}` + "\n"
	for _, test := range []struct{ name, path, old, new, want string }{
		{"another move", eventsPath, move, strings.Replace(move, `"1"`, `"3"`, 1), "tick 2"},
		{"a move left out", eventsPath, move, "", "tick 2"},
		{"a second move", eventsPath, move, move + move, "tick 2"},
		{"a move of the bot's", eventsPath, move, move + strings.Replace(move, `"id":0`, `"id":1`, 1), "tick 3"},
		{"a seat that is none", eventsPath, `"kind":"call","id":0`, `"kind":"call","id":7`, "tick 1"},
		{"a line that is no JSON", eventsPath, move, move + "{\n", "stored:   {\n"},
		{"an unknown function", eventsPath, `"what":"move"`, `"what":"fly"`, "no client can have made"},
		{"too few arguments", eventsPath, `"text":"1 9"`, `"text":"1"`, "no client can have made"},
		{"a huge buffer", eventsPath, `"text":"1 9"`, `"text":"1 1e12"`, "no client can have made"},
		{"a negative buffer", eventsPath, `"text":"1 9"`, `"text":"1 -9"`, "no client can have made"},
		{"a first seat for a latecomer", eventsPath, move, move + `{"tick":3,"kind":"connect","id":0}` + "\n", "no match starts with 0"},
		{"a row", result.Log, "\n0.3|0|", "\n0.3|0|1", "tick 3"},
		{"the seed", result.Record, `"seed": 1,`, `"seed": 2,`, "in the header"},
		{"a master", result.Record, `"name": "Walker"`, `"name": "Runner"`, "players or standings"},
		{"the standings", result.Record, `"wins": 0`, `"wins": 3`, "players or standings"},
	} {
		original, err := os.ReadFile(test.path)
		testkit.Check(t, err)
		testkit.Check(t, os.WriteFile(test.path, []byte(strings.Replace(string(original), test.old, test.new, 1)), 0o666))
		if err := server.Verify(result.Record); !errors.Is(err, tournament.ErrDiffers) || !strings.Contains(err.Error(), test.want) {
			t.Errorf("%s: got %v, want %q", test.name, err, test.want)
		}
		testkit.Check(t, os.WriteFile(test.path, original, 0o666))
	}

	testkit.Check(t, os.RemoveAll(filepath.Join(server.LogDir, "modules")))
	if err := server.Verify(result.Record); err == nil || !strings.Contains(err.Error(), "keep the modules") {
		t.Errorf("without modules: got %v", err)
	}
	testkit.Check(t, os.Remove(eventsPath))
	if err := server.Verify(result.Record); err == nil || !strings.Contains(err.Error(), "keep the events") {
		t.Errorf("without events: got %v", err)
	}
}

// The bot aborts in setup on half of all seeds, and else on its first turn.
func TestBotThatFailsHarmsOnlyItsRoom(t *testing.T) {
	fickle := wasmtest.Module{
		Imports: []wasmtest.Import{{Module: "wasi_snapshot_preview1", Name: "random_get", Signature: "ii:i"}},
		Funcs: []wasmtest.Func{
			{Name: "setup", Code: "i32.const 0 i32.const 4 call $random_get drop i32.const 0 i32.load i32.const 1 i32.and if unreachable end"},
			{Name: "loop", Code: "unreachable"},
		},
	}
	server := livetest.Setup{Protocol: walkers{}.protocol(), Change: func(o *live.Options) {
		bot := arenatest.Load(t, o.Arena, arena.InMemory("fickle.wasm", fickle.Bytes()))
		o.Players, o.Bots = 1, []*arena.Program{bot}
		starts := func(seed uint64) bool {
			options := *o
			options.Seed = seed
			return o.Arena.Vet(t.Context(), bot, options.Admission(1).Entrances(0)...).Valid()
		}
		for !starts(o.Seed) || starts(o.Seed+1) || !starts(o.Seed+2) {
			o.Seed++
		}
	}}.Start(t)

	for room := 1; room <= 3; room++ {
		connect(t, server)
		if room == 2 {
			if failed := server.Await(live.EventEnd); failed.Summary != nil || !strings.Contains(failed.Reason, "fickle.wasm: during setup it aborted") {
				t.Errorf("room 2 ended with %+v", failed)
			}
		} else if result, _ := server.Verified(); result.Reason != "Walker wins" || !strings.HasPrefix(result.Standings[1].Note, "forfeited at 0.1 s: aborted") {
			t.Errorf("room %d ended with %v", room, result.Standings)
		}
	}
}

func TestMatchRunsNoFasterThanItsSpeed(t *testing.T) {
	began := time.Now()
	serveWalker(t, nil, "turn_limit=10", 5).Verified()
	if took := time.Since(began); took < 200*time.Millisecond {
		t.Errorf("a second of game time at speed 5 took %s", took)
	}
}

func TestMatchCanBeWatchedAsItPlays(t *testing.T) {
	gate := make(chan bool)
	server := serveWalker(t, gate, "turn_limit=3", 10_000)
	get := func(path string) string {
		t.Helper()
		response, err := http.Get(server.WatchURL + path)
		testkit.Check(t, err)
		defer response.Body.Close()
		body, err := io.ReadAll(response.Body)
		if testkit.Check(t, err); response.StatusCode != http.StatusOK {
			t.Fatalf("%s: %s", path, body)
		}
		return string(body)
	}
	var index struct {
		Rounds []struct {
			ID, State string
			Title     struct{ En string }
		}
	}
	states := func() (list []string) {
		t.Helper()
		testkit.Check(t, json.Unmarshal([]byte(get("index")), &index))
		for _, room := range index.Rounds {
			list = append(list, room.Title.En+" "+room.State)
		}
		return list
	}

	gate <- true
	states()
	if round := get("rounds/" + index.Rounds[0].ID); !strings.Contains(round, "Walker") {
		t.Errorf("after a tick the round is %s", round)
	}
	if got := strings.Join(states(), ", "); got != "Room 1 live" {
		t.Errorf("the rooms are %s", got)
	}
	close(gate)
	server.Verified()
	server.Await(live.EventOpen)
	if got := strings.Join(states(), ", "); got != "Room 1 over, Room 2 waiting" {
		t.Errorf("the rooms are %s", got)
	}
}

func TestThrottleLetsSixteenThroughInATenthOfASecond(t *testing.T) {
	var throttle live.Throttle
	began := time.Now()
	for range 33 {
		throttle.Wait()
	}
	if took := time.Since(began); took < 200*time.Millisecond {
		t.Errorf("33 requests took %s", took)
	}
}
