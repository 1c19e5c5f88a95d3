package codebattle

import (
	"bytes"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/gladcode-arena/gladcode/engine/testkit"
	"github.com/gladcode-arena/gladcode/tournament/live"
	"github.com/gladcode-arena/gladcode/tournament/live/livetest"
)

// ticks shows that a peer's battle goes on, since only a tick answers an order.
func (p peer) ticks() {
	p.t.Helper()
	p.send(operate(0, idle))
	p.expect(refusal(20, kindOperate))
}

func TestRoomsOpenInTurnUpToTheLimit(t *testing.T) {
	server := serve(t, "", func(o *live.Options) { o.Limits.Rooms = 2 })
	a, _ := battle(t, server, 1)
	c, _ := battle(t, server, 2)
	late := dial(t, server)
	late.send(join(3))
	late.expect(refusal(14, kindJoin))

	a.Close()
	if result, _ := server.Verified(); result.Room != 1 || result.Seed != 1 {
		t.Errorf("room %d ended, with seed %d", result.Room, result.Seed)
	}
	if opened := server.Await(live.EventOpen); opened.Room != 3 {
		t.Errorf("room %d opened", opened.Room)
	}
	late.send(join(1))
	late.expect(refusal(14, kindJoin))
	sit(t, server, 3)
	c.ticks()
}

func TestSeatIsFreedBeforeTheStart(t *testing.T) {
	server := serve(t, "", nil)
	sit(t, server, 1).Close()
	server.Await(live.EventLeave)
	a, _ := battle(t, server, 1)
	a.send(operate(1, run, -1, 0))
	a.expect(refusal(24, kindOperate))
}

func TestStoppingStoresWhatIsInPlay(t *testing.T) {
	server := serve(t, "", nil)
	a, b := battle(t, server, 1)
	waiting, stranger := sit(t, server, 2), dial(t, server)
	stranger.send(join(9))
	stranger.expect(refusal(14, kindJoin))
	a.ticks()

	server.Interrupt()
	for _, p := range []peer{a, b, waiting} {
		p.expectLast(noWin("the server has stopped"))
	}
	stranger.expectLast()
	testkit.Check(t, server.Wait())
	if result, events := server.Verified(); result.Reason != "no winner" || !strings.Contains(events, `"kind":"stop"`) {
		t.Errorf("the verdict is %q, and the events are\n%s", result.Reason, events)
	}
}

func TestLostMatchStopsTheServer(t *testing.T) {
	server := serve(t, "", nil)
	a, b := battle(t, server, 1)
	testkit.Check(t, os.Remove(server.LogDir))
	testkit.Check(t, os.WriteFile(server.LogDir, nil, 0o666))
	a.Close()
	b.Close()
	if err := server.Wait(); err == nil || !strings.Contains(err.Error(), "room 1: cannot write") {
		t.Errorf("Serve returned %v", err)
	}
}

func TestFrameLimit(t *testing.T) {
	server := serve(t, "", nil)
	p := dial(t, server)
	p.send(framed(make([]byte, 4096)))
	p.expect(unhex("00000006 0800 1202 080a"))
	p.send(framed(make([]byte, 4097)))
	p.expectLast(noWin("a frame of 4097 bytes is over the limit of 4096: start each with its length in 4 big-endian bytes"))
	server.AwaitBreach("over the limit")
}

func TestTimeLimitsOfConnections(t *testing.T) {
	server := serve(t, "", func(o *live.Options) { o.Limits.Handshake = 20 * time.Millisecond })
	p := dial(t, server)
	p.send(join(1)[:5])
	p.expectLast(noWin("the handshake took more than 20ms"))

	server = serve(t, "", func(o *live.Options) { o.Limits.Silence = 20 * time.Millisecond })
	dial(t, server).expectLast(noWin("no command came in 20ms"))
}

func TestConnectionLimit(t *testing.T) {
	server := serve(t, "", func(o *live.Options) { o.Limits.Connections = 2 })
	a, _ := battle(t, server, 1)
	dial(t, server).expectLast()
	server.AwaitBreach("limit of 2 connections")
	a.ticks()
}

func TestCommandsPastATicksShareWait(t *testing.T) {
	server := serve(t, "", nil)
	a, _ := battle(t, server, 1)
	a.send(bytes.Repeat(operate(1, idle), 1000))
	a.ticks()
	a.Close()

	_, events := server.Verified()
	calls := regexp.MustCompile(`"tick":\d+,"kind":"call"`).FindAllString(events, -1)
	if len(calls) != 1000 {
		t.Fatalf("%d calls are logged", len(calls))
	}
	for i := 16; i < len(calls); i++ {
		if calls[i] == calls[i-16] {
			t.Fatalf("over 16 lines start with %s", calls[i])
		}
	}
}

func TestRudeClientsHarmNoOtherRoom(t *testing.T) {
	server := serve(t, "", nil)
	bystander, _ := battle(t, server, 1)
	staller, _ := battle(t, server, 2)
	staller.send(operate(1, idle)[:6])

	flooder, opponent := battle(t, server, 3)
	flooder.send(bytes.Repeat(operate(1, idle), 20_000))
	flooder.expectLast(noWin("over 1024 commands are waiting: send at most 16 a tick"))
	opponent.expectLast(noWin("no winner: a player disconnected"))
	if result, _ := server.Verified(); result.Room != 3 {
		t.Errorf("room %d ended", result.Room)
	}
	bystander.ticks()
}

func TestPythonClientPlaysABattle(t *testing.T) {
	server := livetest.Setup{Protocol: Protocol, Bots: []string{"rusher"}, Change: func(o *live.Options) {
		o.Players, o.Matches, o.Speed = 1, 1, 200
	}}.Start(t)
	client := livetest.Python(t, "google.protobuf", "marines_bot.py", "1", server.Address)
	generated := t.TempDir()
	protoc := exec.Command(testkit.Need(t, "protoc"), "--python_out", generated, "codebattle.proto")
	protoc.Dir = filepath.Join(testkit.Root(), "docs", "clients")
	testkit.Check(t, protoc.Run())
	client.Env = append(os.Environ(), "PYTHONPATH="+generated)
	said, err := client.Output()
	testkit.Check(t, err)

	result, events := server.Verified()
	want := "No victory: you took place 2 of 2\n"
	switch result.Reason {
	case "Blue 1 wins":
		want = "Victory: you won\n"
	case "no winner":
		want = "No victory: no winner\n"
	}
	if string(said) != want || !strings.Contains(events, `"kind":"death"`) || strings.Contains(events, `"kind":"disconnect"`) {
		t.Errorf("after %d ticks the verdict is %q, and the client says %q", result.Ticks, result.Reason, said)
	}
	testkit.Check(t, server.Wait())
}

// BenchmarkRooms plays 200 battles at once in real time, and fails unless they
// keep their tick. Every client gives orders on every tick, and times the answers.
func BenchmarkRooms(b *testing.B) {
	const rooms, ticks, period = 200, 100, 100 * time.Millisecond
	for b.Loop() {
		server := serve(b, "time_limit_seconds=10 bullet_damage=0", func(o *live.Options) { o.Speed, o.Matches = 1, rooms })
		answers := make([][]time.Time, 2*rooms)
		var clients sync.WaitGroup
		for room := range rooms {
			first, second := battle(b, server, room+1)
			clients.Go(func() { answers[2*room] = first.orderEveryTick(1) })
			clients.Go(func() { answers[2*room+1] = second.orderEveryTick(3) })
		}
		clients.Wait()
		testkit.Check(b, server.Wait())

		var gaps []time.Duration
		var drift time.Duration
		for _, times := range answers {
			if len(times) < ticks*95/100 {
				b.Fatalf("a client was answered on %d of %d ticks", len(times), ticks)
			}
			for i := 1; i < len(times); i++ {
				gaps = append(gaps, (times[i].Sub(times[i-1]) - period).Abs())
			}
			drift = max(drift, times[len(times)-1].Sub(times[0])-(ticks-1)*period)
		}
		if drift > period {
			b.Fatalf("a room fell %s behind", drift)
		}
		slices.Sort(gaps)
		b.ReportMetric(gaps[len(gaps)/2].Seconds()*1000, "ms-jitter-p50")
		b.ReportMetric(gaps[len(gaps)*99/100].Seconds()*1000, "ms-jitter-p99")
		b.ReportMetric(gaps[len(gaps)-1].Seconds()*1000, "ms-jitter-max")
		b.ReportMetric(drift.Seconds()*1000, "ms-worst-drift")
	}
}

// orderEveryTick returns when each tick's last answer came, until the battle ends.
func (p peer) orderEveryTick(marine int) (answered []time.Time) {
	defer p.Close()
	marker := refusal(20, kindOperate)
	orders := slices.Concat(operate(marine, gunAttack, 25, 25), operate(marine, run, 9, 40), operate(marine+1, flares), operate(0, idle))
	for message, err := marker, error(nil); err == nil; message, err = p.read() {
		if bytes.Equal(message, marker) {
			answered = append(answered, time.Now())
			_, _ = p.Write(orders) // the last may come after the end
		}
	}
	return answered[1:]
}
