package battleia

import (
	"io"
	"net"
	"net/http"
	"strings"
	"testing"
	"time"

	"github.com/coder/websocket"

	"github.com/gladcode-arena/gladcode/engine/testkit"
	"github.com/gladcode-arena/gladcode/tournament/live"
	"github.com/gladcode-arena/gladcode/tournament/live/livetest"
)

func TestOrigins(t *testing.T) {
	server := duel(t, "", func(o *live.Options) { o.Origins = []string{"https://class.example"} })
	_, port, _ := net.SplitHostPort(server.Address)
	own, named := server.Address, "rebound.example:"+port
	for _, test := range []struct {
		origin, host string
		allowed      bool
	}{
		{"", own, true},
		{"", named, true},
		{"http://" + own, own, true},
		{"ws://localhost:" + port, "localhost:" + port, true},
		{"http://[::1]:" + port, "[::1]:" + port, true},
		{"https://CLASS.example", own, true},
		{"http://class.example", own, false},
		{"https://class.example.other.example", own, false},
		{"http://127.0.0.1:1", own, false},
		{"http://localhost", own, false},
		{"http://" + named, named, false},
		{"null", own, false},
		{"%", own, false},
	} {
		for _, path := range []string{"/bot", "/ia", "/cockpit", "/display"} {
			options := &websocket.DialOptions{Host: test.host, HTTPHeader: http.Header{}}
			if test.origin != "" {
				options.HTTPHeader.Set("Origin", test.origin)
			}
			ws, response, err := websocket.Dial(t.Context(), "ws://"+own+path, options)
			if err == nil {
				_ = ws.CloseNow()
			}
			if allowed := err == nil; allowed != test.allowed || !allowed && response.StatusCode != http.StatusForbidden {
				t.Fatalf("%s from %q as %s: %v", path, test.origin, test.host, err)
			}
			if !test.allowed {
				server.AwaitBreach("--allow-origin")
			}
		}
	}
}

func TestOtherPathsSayWhereToGo(t *testing.T) {
	_, response, err := websocket.Dial(t.Context(), "ws://"+duel(t, "", nil).Address+"/", nil)
	if err == nil || response.StatusCode != http.StatusNotFound {
		t.Fatalf("got %v", err)
	}
	if body, _ := io.ReadAll(response.Body); !strings.Contains(string(body), "/bot") {
		t.Errorf("the answer is %q", body)
	}
}

func TestMessageLimitAndNames(t *testing.T) {
	server := duel(t, "", func(o *live.Options) { o.Players = 4 })
	for typed, want := range map[string]string{
		strings.Repeat("x", 4095): strings.Repeat("x", 200),
		"a|b\n\x1b[2J\xff":        "a¦b \ufffd[2J\ufffd",
		"":                        "Bot",
	} {
		greet(t, server, guid(1), typed)
		if got := server.Await(live.EventJoin).Client; got != want {
			t.Errorf("the name is %q, want %q", got, want)
		}
	}
	p := dial(t, server, "/bot")
	p.send(strings.Repeat("x", 4097))
	p.expectClose(websocket.StatusMessageTooBig, "4096 bytes")
}

func TestHandshakeTime(t *testing.T) {
	server := duel(t, "", func(o *live.Options) { o.Limits.Handshake = 300 * time.Millisecond })
	mute, err := net.Dial("tcp", server.Address)
	testkit.Check(t, err)
	defer mute.Close()
	display, seated := dial(t, server, "/display"), sit(t, server, guid(1), "A")
	nameless, cockpit := dial(t, server, "/bot"), dial(t, server, "/cockpit")
	nameless.ask(guid(2), "OK")

	nameless.expectBreach(server, "the handshake took more than 300ms")
	cockpit.expectBreach(server, "the handshake took more than 300ms")
	testkit.Check(t, mute.SetDeadline(time.Now().Add(livetest.Patience)))
	_, err = io.ReadAll(mute)
	testkit.Check(t, err)

	display.skipTo("M")
	display.send("M")
	display.skipTo("M")
	sit(t, server, guid(2), "B")
	seated.skipTo("T")
}

func TestClientThatNeverReadsIsDropped(t *testing.T) {
	server := livetest.Setup{Protocol: Protocol, Rules: "scan_cost=0 upkeep=0 turn_limit=60000"}.Start(t)
	deaf := dial(t, server, "/cockpit")
	deaf.ask(guid(1), "OK")
	a, b := sit(t, server, guid(1), "A"), sit(t, server, guid(2), "B")
	go a.playOn(255)
	go b.playOn(0)
	server.AwaitBreach("more than 1024 KiB of messages were left unread")
	_ = deaf.ws.CloseNow()

	server.Interrupt()
	if result, _ := server.Verified(); !strings.HasPrefix(result.Standings[1].Note, "in play") {
		t.Errorf("the standings are %v", result.Standings)
	}
}
