package battleia

import (
	"bufio"
	"bytes"
	"fmt"
	"os"
	"regexp"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/coder/websocket"

	"github.com/gladcode-arena/gladcode/engine"
	"github.com/gladcode-arena/gladcode/engine/testkit"
	"github.com/gladcode-arena/gladcode/tournament/live"
	"github.com/gladcode-arena/gladcode/tournament/live/livetest"
)

// playOn answers until the connection closes, with actions drawn from its radius
// and the turn. It returns how many were acknowledged.
func (p peer) playOn(radius byte) (acknowledged int) {
	var random engine.Rand
	for {
		message, err := p.read()
		if err != nil {
			return acknowledged
		}
		var answer []byte
		switch message[0] {
		case 'T':
			answer, random = []byte{'D', radius}, engine.NewRand(uint64(radius), message)
		case 'I':
			answer = []byte{0}
			if radius > 0 && radius < 10 {
				answer = []byte{"MMMMMFSC"[random.IntN(8)], byte(1 + random.IntN(4))}
			}
		case 'O':
			acknowledged++
		}
		if answer != nil {
			_ = p.ws.Write(p.ctx, websocket.MessageBinary, answer) // the next read tells
		}
	}
}

func TestLatecomers(t *testing.T) {
	server := duel(t, "turn_limit=3", func(o *live.Options) { o.Matches = 2 })
	a, b := sit(t, server, guid(1), "A"), sit(t, server, guid(1), "B")
	a.skipTo("T")
	display, cockpit, shared := dial(t, server, "/display"), dial(t, server, "/cockpit"), dial(t, server, "/cockpit")
	display.skipTo("M")
	cockpit.ask(guid(3), "OK")
	cockpit.skipTo("M")
	shared.send(guid(1))
	if name := shared.skipTo("N"); name != "NA" {
		t.Errorf("of two bots with one GUID, the cockpit follows %q", name)
	}

	late := greet(t, server, guid(3), "Late")
	late.settle()
	a.answer()
	var others sync.WaitGroup
	others.Go(func() { a.playOn(0) })
	others.Go(func() { b.playOn(0) })
	late.expect(words("T", 1, 100, 0, 0))
	cockpit.expect("NLate", words("C", 100, 0, 0, 0))
	at := cockpit.next()
	if all := display.next()[5:]; strings.Count(all, "\x04") != 3 || all[at[2]*5+at[1]] != 4 {
		t.Errorf("with the latecomer at %q, the map is %q", at, all)
	}
	late.answer()

	// One who comes during the last turn waits in the next room.
	late.skipTo("T")
	greet(t, server, guid(4), "Next").settle()
	late.answer()
	late.expectClose(websocket.StatusNormalClosure, "you took place 3 of 3")
	others.Wait()
	result, events := server.Verified()
	if len(result.Standings) != 3 || !strings.Contains(events, `{"tick":2,"kind":"connect","id":2,"text":"Late"}`) {
		t.Errorf("the standings are %v, and the events\n%s", result.Standings, events)
	}
	if next := server.Await(live.EventJoin); next.Room != 2 || next.Client != "Next" {
		t.Errorf("then came %+v", next)
	}
	if all := display.next(); all[0] != 'M' || strings.Count(all[5:], "\x04") != 2 {
		t.Errorf("the next room's map is %q", all)
	}
}

func TestStoppingWaitsForNoTurn(t *testing.T) {
	server := duel(t, "", func(o *live.Options) { o.Players, o.Limits.Turn = 3, time.Hour })
	turns := make(chan peer, 3)
	for i := range 3 {
		p := sit(t, server, guid(i), "Bot")
		go func() {
			if message, _ := p.read(); strings.HasPrefix(message, "T") {
				turns <- p
			}
		}()
	}
	livetest.Receive(t, turns, "the first turn").send("D\xff")
	second := livetest.Receive(t, turns, "the second turn")
	server.Interrupt()
	second.expectClose(websocket.StatusNormalClosure, "the server has stopped")

	result, _ := server.Verified()
	for i, want := range []int{1, 1, 3} {
		if result.Standings[i].Place != want || result.Reason != "no winner" {
			t.Fatalf("the verdict is %q, and the standings are %v", result.Reason, result.Standings)
		}
	}
}

func TestLatecomerFindsNoFreeCell(t *testing.T) {
	server := livetest.Setup{Protocol: Protocol, Rules: yard + "width=4 upkeep=0 turn_limit=60000", Change: func(o *live.Options) { o.Players = 4 }}.Start(t)
	for i := range 4 {
		go sit(t, server, guid(i), "Early").playOn(0)
	}
	greet(t, server, guid(4), "Late").expectClose(websocket.StatusNormalClosure, "the match is full")
}

func TestHundredBots(t *testing.T) {
	const bots = 100
	server := livetest.Setup{Protocol: Protocol, Rules: "width=80 height=60", Bots: []string{"hunter"}, Change: func(o *live.Options) {
		o.Players, o.Matches = bots, 1
	}}.Start(t)
	var clients sync.WaitGroup
	acknowledged := make([]int, bots)
	for i := range bots {
		p := sit(t, server, guid(i), fmt.Sprint("Bot ", i))
		clients.Go(func() { acknowledged[i] = p.playOn(byte(1 + i%4)) })
	}
	clients.Wait()
	testkit.Check(t, server.Wait())

	result, events := server.Verified()
	if len(result.Standings) != bots+1 || strings.Contains(events, `"kind":"disconnect"`) || strings.Count(events, `"kind":"death"`) < bots {
		t.Fatalf("the standings are %v", result.Standings)
	}
	for seat, want := range acknowledged {
		calls := fmt.Sprintf(`"kind":"call","id":%d,`, seat)
		if actions := strings.Count(events, calls) - strings.Count(events, calls+`"what":"scan"`); actions != want || want == 0 {
			t.Errorf("seat %d had %d actions acknowledged, and %d logged", seat, want, actions)
		}
	}
}

// watch starts a Python watcher, and returns what waits for its output.
func watch(t *testing.T, args ...string) func() string {
	command := livetest.Python(t, "websockets", "grid_watch.py", args...)
	var output bytes.Buffer
	command.Stdout, command.Stderr = &output, nil
	stderr, err := command.StderrPipe()
	testkit.Check(t, err)
	testkit.Check(t, command.Start())
	if line, _ := bufio.NewReader(stderr).ReadString('\n'); line != "Watching\n" {
		t.Fatalf("the watcher says %q", line)
	}
	return func() string {
		testkit.Check(t, command.Wait())
		return output.String()
	}
}

func TestPythonClientsPlayAndWatchAMatch(t *testing.T) {
	server := livetest.Setup{Protocol: Protocol, Bots: []string{"forager", "hunter"}, Change: func(o *live.Options) {
		o.Players, o.Matches, o.Speed = 1, 1, 200
	}}.Start(t)
	display, cockpit := watch(t, server.Address), watch(t, server.Address, "--guid", guid(7))
	bot := livetest.Python(t, "websockets", "grid_bot.py", server.Address, "--guid", guid(7), "--name", "Monty")
	said, err := bot.Output()
	testkit.Check(t, err)
	result, events := server.Verified()
	testkit.Check(t, server.Wait())
	if !regexp.MustCompile(`Turn \d+, score \d+: (you |no winner)`).Match(said) || strings.Contains(events, `"kind":"disconnect"`) {
		t.Errorf("the bot says %q", said)
	}

	// What the watchers made of the messages is what the log says.
	log, err := os.ReadFile(result.Log)
	testkit.Check(t, err)
	type row struct{ x, y, energy, action, shield, cloak, score int }
	last := map[int]row{}
	for line := range strings.Lines(string(log)) {
		var seconds float64
		var seat int
		var r row
		if _, err := fmt.Sscanf(line, "%f|%d|%d|%d|%d|%d|%d|%d|%d\n", &seconds, &seat, &r.x, &r.y, &r.energy, &r.action, &r.shield, &r.cloak, &r.score); err == nil {
			last[seat] = r
		}
	}
	drawn, living := strings.Fields(display()), 0
	for seat, r := range last {
		if r.energy > 0 {
			if living++; drawn[len(drawn)-1-r.y][r.x] != '@' {
				t.Errorf("seat %d is not at %d, %d on\n%s", seat, r.x, r.y, strings.Join(drawn, "\n"))
			}
		}
	}
	if all := strings.Join(drawn, ""); len(last) != 3 || len(all) != 32*22 || strings.Count(all, "@") != living || strings.Count(all, "*") < 30 {
		t.Errorf("%d of %d bots live, on\n%s", living, len(last), strings.Join(drawn, "\n"))
	}
	shown, monty := cockpit(), last[0]
	lastLine := func(start string) string {
		line, _, _ := strings.Cut(shown[strings.LastIndex(shown, "\n"+start)+1:], "\n")
		return line
	}
	if !strings.HasPrefix(shown, "name Monty\n") || strings.HasSuffix(shown, "dead\n") != (monty.energy == 0) ||
		lastLine("at") != fmt.Sprint("at ", monty.x, monty.y) ||
		lastLine("energy") != fmt.Sprintf("energy %d shield 0 cloak 0 score %d", monty.energy, monty.score) {
		t.Errorf("the log ends with %+v, and the cockpit shows\n%s", monty, shown)
	}
}

func TestNamesakesAreToldApart(t *testing.T) {
	server := duel(t, "turn_limit=1", nil)
	first, second := sit(t, server, guid(1), "Ada"), sit(t, server, guid(2), "Ada")
	first.pass()
	second.pass()
	if result, _ := server.Verified(); result.Words != "A draw between Ada and Ada (2): time ran out after 0.1 s." {
		t.Errorf("the verdict is %q", result.Words)
	}
}
