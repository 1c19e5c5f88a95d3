package battleia

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"strings"
	"testing"
	"unicode/utf8"

	"github.com/coder/websocket"

	"github.com/gladcode-arena/gladcode/engine"
	"github.com/gladcode-arena/gladcode/engine/grid"
	"github.com/gladcode-arena/gladcode/engine/testkit"
	"github.com/gladcode-arena/gladcode/tournament/live"
	"github.com/gladcode-arena/gladcode/tournament/live/livetest"
)

// peer is a client of a test. Its messages are strings of raw bytes.
type peer struct {
	t      testing.TB
	ctx    context.Context
	ws     *websocket.Conn
	frames websocket.MessageType
	// inbox is short, so that a peer which takes nothing from it stops reading.
	inbox chan received
}

type received struct {
	message string
	err     error
}

func dial(t testing.TB, server *livetest.Server, path string) peer {
	t.Helper()
	ctx, cancel := context.WithTimeout(context.Background(), livetest.Patience)
	t.Cleanup(cancel)
	ws, _, err := websocket.Dial(ctx, "ws://"+server.Address+path, nil)
	testkit.Check(t, err)
	t.Cleanup(func() { _ = ws.CloseNow() })
	ws.SetReadLimit(-1)
	p := peer{t, ctx, ws, websocket.MessageBinary, make(chan received, 16)}
	go func() {
		for err := error(nil); err == nil; {
			var frames websocket.MessageType
			var message []byte
			frames, message, err = ws.Read(ctx)
			wantText := strings.EqualFold(strings.TrimSuffix(path, "/"), "/display") && !bytes.HasPrefix(message, []byte("B")) && utf8.Valid(message)
			if err == nil && wantText != (frames == websocket.MessageText) {
				err = fmt.Errorf("%q came as %v", message, frames)
			}
			select {
			case p.inbox <- received{string(message), err}:
			case <-ctx.Done():
			}
		}
	}()
	return p
}

func (p peer) read() (string, error) {
	select {
	case r := <-p.inbox:
		return r.message, r.err
	case <-p.ctx.Done():
		return "", p.ctx.Err()
	}
}

// settle returns once the server has taken in all that was sent.
func (p peer) settle() {
	p.t.Helper()
	testkit.Check(p.t, p.ws.Ping(p.ctx))
}

func guid(number int) string { return fmt.Sprintf("%08x-9a61-42fa-92f2-97ce3adc426d", number) }

// greet returns a bot that has said who it is.
func greet(t testing.TB, server *livetest.Server, guid, name string) peer {
	t.Helper()
	p := dial(t, server, "/bot")
	p.ask(guid, "OK")
	p.ask("N"+name, "OK")
	return p
}

// sit returns a bot that has its seat.
func sit(t testing.TB, server *livetest.Server, guid, name string) peer {
	t.Helper()
	p := greet(t, server, guid, name)
	server.Await(live.EventJoin)
	return p
}

func (p peer) send(message string) {
	p.t.Helper()
	testkit.Check(p.t, p.ws.Write(p.ctx, p.frames, []byte(message)))
}

func (p peer) next() string {
	p.t.Helper()
	message, err := p.read()
	testkit.Check(p.t, err)
	return message
}

func (p peer) expect(messages ...string) {
	p.t.Helper()
	for _, want := range messages {
		if got := p.next(); got != want {
			p.t.Fatalf("\n got %q\nwant %q", got, want)
		}
	}
}

func (p peer) ask(message string, answers ...string) {
	p.t.Helper()
	p.send(message)
	p.expect(answers...)
}

// skipTo returns the next message that starts with a letter.
func (p peer) skipTo(letter string) string {
	p.t.Helper()
	for {
		if message := p.next(); strings.HasPrefix(message, letter) {
			return message
		}
	}
}

// pass plays a turn with no scan and no action.
func (p peer) pass() {
	p.t.Helper()
	p.skipTo("T")
	p.answer()
}

// answer is pass for a peer that has had its T.
func (p peer) answer() {
	p.t.Helper()
	p.send("D\x00")
	p.skipTo("I")
	p.ask("\x00", "OK")
}

func (p peer) expectClose(status websocket.StatusCode, words string) {
	p.t.Helper()
	message, err := p.read()
	if closed, ok := errors.AsType[websocket.CloseError](err); !ok || closed.Code != status || !strings.Contains(closed.Reason, words) {
		p.t.Fatalf("got %q and %v, want a close with %d and %q", message, err, status, words)
	}
}

// words spells a letter and 16-bit values.
func words(letter string, values ...int) string {
	for _, value := range values {
		letter += string([]byte{byte(value % 256), byte(value / 256)})
	}
	return letter
}

// cells spells rows of a picture as the protocol's cells.
func cells(rows ...string) string {
	return strings.NewReplacer(".", "\x00", "#", "\x02", "*", "\x03", "@", "\x04").Replace(strings.Join(rows, ""))
}

// yard is a map of 5 × 4, with nothing in it but the bots.
const yard = "width=5 height=4 wall_percent=0 pod_percent=0 "

// duel serves a yard on which seat 0 stands on (1, 1) and plays first, and seat 1
// stands on (3, 1). Any pod is on (1, 2).
func duel(t *testing.T, rules string, change func(*live.Options)) *livetest.Server {
	t.Helper()
	return livetest.Setup{Protocol: Protocol, Rules: yard + rules, Change: func(o *live.Options) {
		for o.Seed = 0; !isDuel(o.Arena.Rules, o.Seed); {
			o.Seed++
		}
		if change != nil {
			change(o)
		}
	}}.Start(t)
}

func isDuel(rules engine.Rules, seed uint64) bool {
	places := rules.Deal(seed, 2)
	match := rules.NewMatch(engine.Lineup{Seed: seed, Places: places, Players: []engine.Player{rules.NewPlayer(""), rules.NewPlayer("")}}).(*grid.Match)
	_, _, all := match.Map()
	pod := strings.IndexByte(string(all), grid.Pod)
	return places[0] == 0 && match.State(0).At == grid.Point{X: 1, Y: 1} && match.State(1).At == grid.Point{X: 3, Y: 1} && (pod < 0 || pod == 2*5+1)
}
