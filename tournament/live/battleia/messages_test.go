package battleia

import (
	"fmt"
	"strings"
	"testing"

	"github.com/coder/websocket"

	"github.com/gladcode-arena/gladcode/engine/testkit"
	"github.com/gladcode-arena/gladcode/tournament/live"
	"github.com/gladcode-arena/gladcode/tournament/live/livetest"
)

type spelling struct{ nothing, move, shield, cloak, shoot string }

var spellings = map[string]spelling{
	"numbers": {"\x00", "\x01", "\x02", "\x03", "\x04"},
	"letters": {"N", "M", "S", "C", "F"},
}

func TestEveryMessage(t *testing.T) {
	for name, spell := range spellings {
		for _, frames := range []websocket.MessageType{websocket.MessageBinary, websocket.MessageText} {
			t.Run(fmt.Sprint(name, " in ", frames), func(t *testing.T) { playScene(t, spell, frames) })
		}
	}
}

func playScene(t *testing.T, spell spelling, frames websocket.MessageType) {
	server := duel(t, "start_energy=1000", func(o *live.Options) { o.Matches = 1 })
	display, cockpit := dial(t, server, "/display"), dial(t, server, "/cockpit")
	display.frames = frames
	first := "M\x05\x00\x04\x00" + cells("#####", "#@.@#", "#...#", "#####")
	display.expect(first)
	display.ask("M", first)
	cockpit.ask("{"+strings.ToUpper(guid(1))+"}", "OK", "M\x05\x00\x04\x00"+cells("#####", "#...#", "#...#", "#####"))

	a, b := dial(t, server, "/bot"), dial(t, server, "/ia")
	a.frames, b.frames = frames, frames
	a.ask(guid(1), "OK")
	a.ask("NZoé", "OK")
	cockpit.expect("NZoé", "C\xe8\x03\x00\x00\x00\x00\x00\x00", "P\x01\x01")
	b.ask(strings.ReplaceAll(guid(2), "-", ""), "OK")
	b.ask("NBob", "OK")

	// Turn 1: a scans and raises a shield of 400, whose bytes are no UTF-8. b cloaks.
	scan := "I\x05" + cells("#####", "##...", "##@.@", "#####", "#####")
	a.expect("T\x01\x00\xe8\x03\x00\x00\x00\x00")
	a.ask("D\x02", "C\xe6\x03\x00\x00\x00\x00\x01\x00", scan)
	a.ask(spell.shield+"\x90\x01", "OK", "C\x56\x02\x90\x01\x00\x00\x01\x00")
	cockpit.expect(words("C", 1000, 0, 0, 1), words("C", 998, 0, 0, 1), scan, words("C", 598, 400, 0, 1))
	display.expect("S\x01\x01\x90\x01")
	b.expect(words("T", 1, 1000, 0, 0))
	b.ask("D\x00", "I\x01\x04")
	b.ask(spell.cloak+"\xc8", "OK", words("C", 600, 0, 200, 1))
	display.expect("H\x03\x01\xc8\x00")

	// Turn 2: a shot in direction 4 goes to x + 1, and one in direction 2 to x - 1.
	a.expect(words("T", 2, 596, 400, 0))
	a.ask("D\x00", "I\x01\x04")
	a.ask(spell.shoot+"\x04", "OK", words("C", 594, 400, 0, 2), words("C", 594, 400, 0, 22))
	display.expect("B\x01\x01\x04\x02\x00", "H\x03\x01\x00\x00")
	b.expect(words("C", 570, 0, 0, 1), words("T", 2, 569, 0, 0))
	b.ask("D\x00", "I\x01\x04")
	b.ask(spell.shoot+"\x02", "OK", words("C", 567, 0, 0, 2))
	a.expect(words("C", 594, 380, 0, 22))
	display.expect("B\x03\x01\x02\x02\x00", words("S\x01\x01", 380))
	cockpit.expect(words("C", 596, 400, 0, 2), words("C", 594, 400, 0, 2), words("C", 594, 400, 0, 22), words("C", 594, 380, 0, 22))

	// Turns 3 to 6: a walks round a square. For a move, 2 is x + 1.
	at, energy := "\x01\x01", 594
	for i, to := range []string{"\x01\x02", "\x02\x02", "\x02\x01", "\x01\x01"} {
		turn := 3 + i
		energy -= 3
		a.expect(words("T", turn, energy+1, 380, 0))
		a.ask("D\x00", "I\x01\x04")
		a.ask(spell.move+string(rune(1+i)), "OK", words("C", energy, 380, 0, 20+turn))
		cockpit.expect(words("C", energy+1, 380, 0, 20+turn), words("C", energy, 380, 0, 20+turn), "P"+to)
		display.expect("P" + at + to)
		at = to
		b.expect(words("T", turn, 566-i, 0, 0))
		b.ask("D\x00", "I\x01\x04")
		b.ask(spell.nothing, "OK")
	}

	// Turn 7: a cloak that a cannot pay for kills it.
	a.expect(words("T", 7, 580, 380, 0))
	a.ask("D\x00", "I\x01\x04")
	a.ask(spell.cloak+"\xff\xff", "OK", words("C", 0, 380, 0, 27), "D")
	a.expectClose(websocket.StatusNormalClosure, "you are dead")
	cockpit.expect(words("C", 580, 380, 0, 27), words("C", 0, 380, 0, 27), "D")
	display.expect("R\x01\x01", "E\x01\x01")
	display.ask("M", "M\x05\x00\x04\x00"+cells("#####", "#*.@#", "#...#", "#####"))
	display.send("Q")
	display.expectClose(websocket.StatusNormalClosure, "")
	b.pass()
	b.expectClose(websocket.StatusNormalClosure, "you won")
	cockpit.expectClose(websocket.StatusNormalClosure, "the server has stopped")

	if result, _ := server.Verified(); result.Reason != "Bob wins" || result.Ticks != 7 {
		t.Errorf("after %d ticks the verdict is %q", result.Ticks, result.Reason)
	}
	testkit.Check(t, server.Wait())
}

func TestPodOnADisplay(t *testing.T) {
	server := duel(t, "pod_percent=17 pod_energy=1 pod_energy_floor=1", nil)
	display := dial(t, server, "/display")
	display.expect("M\x05\x00\x04\x00" + cells("#####", "#@.@#", "#*..#", "#####"))
	a := sit(t, server, guid(1), "A")
	sit(t, server, guid(2), "B")
	a.skipTo("T")
	a.ask("D\x01", words("C", 99, 0, 0, 1), "I\x03"+cells("#*.", "#@.", "###"))
	a.ask("M\x01", "OK", words("C", 99, 0, 0, 9))
	display.expect("C\x01\x02", "P\x01\x01\x01\x02")
}

func TestWideAndFreeScan(t *testing.T) {
	server := duel(t, "scan_cost=0", nil)
	a := sit(t, server, guid(1), "A")
	sit(t, server, guid(2), "B")
	a.skipTo("T")
	a.ask("D\xff", words("C", 100, 0, 0, 1))
	if scan := a.next(); scan[:2] != "I\xff" || len(scan) != 2+511*511 || scan[2+511*511/2] != 4 {
		t.Errorf("the scan starts with %q and has %d bytes", scan[:2], len(scan))
	}
}

func TestScanThatKills(t *testing.T) {
	server := duel(t, "", nil)
	a := sit(t, server, guid(1), "A")
	sit(t, server, guid(2), "B")
	a.skipTo("T")
	a.ask("D\x64", words("C", 0, 0, 0, 1), "D")
	a.expectClose(websocket.StatusNormalClosure, "dead")
}

func TestActionMayFollowItsScanAtOnce(t *testing.T) {
	server := duel(t, "", nil)
	a := sit(t, server, guid(1), "A")
	sit(t, server, guid(2), "B")
	a.skipTo("T")
	a.send("D\x00")
	a.ask("S\x05", "I\x01\x04", "OK", words("C", 95, 5, 0, 1))
}

func TestBreachesInTheHandshake(t *testing.T) {
	server := duel(t, "", nil)
	for _, test := range []struct {
		path     string
		messages []string
		reason   string
	}{
		{"/bot", []string{"hello"}, "must be a GUID"},
		{"/bot", []string{strings.Repeat("z", 32)}, "must be a GUID"},
		{"/bot", []string{guid(1) + "0"}, "must be a GUID"},
		{"/bot", []string{"[" + guid(1) + "]"}, "must be a GUID"},
		{"/bot", []string{""}, "empty"},
		{"/bot", []string{guid(1), "Bob"}, "must be N"},
		{"/bot", []string{guid(1), "NBob", "D\x01"}, "D came out of turn"},
		{"/cockpit", []string{"hello"}, "must be a GUID"},
		{"/cockpit", []string{guid(1), "M"}, "only its GUID"},
		{"/display", []string{"X"}, "only M or Q"},
	} {
		p := dial(t, server, test.path)
		for _, message := range test.messages {
			p.send(message)
		}
		p.expectBreach(server, test.reason)
	}
}

func (p peer) expectBreach(server *livetest.Server, reason string) {
	p.t.Helper()
	for {
		if _, err := p.read(); err != nil {
			if websocket.CloseStatus(err) != websocket.StatusPolicyViolation || !strings.Contains(err.Error(), reason) {
				p.t.Fatalf("got %v, want a breach with %q", err, reason)
			}
			server.AwaitBreach(reason)
			return
		}
	}
}

func TestBreachesInATurn(t *testing.T) {
	for messages, reason := range map[string]string{
		"D":                      "radius of 1 byte, not 0",
		"D\x01\x01":              "radius of 1 byte, not 2",
		"M\x01":                  "an action came out of turn",
		"D\x00 D\x00":            "D came out of turn",
		"D\x00 N N":              "an action came out of turn",
		"D\x00 NBob":             "doing nothing is 1 byte",
		"D\x00 \x05":             "the byte 0x05",
		"D\x00 M":                "direction",
		"D\x00 \x01\x00":         "direction",
		"D\x00 F\x05":            "direction",
		"D\x00 S":                "1 or 2 bytes, not 0",
		"D\x00 \x03\x01\x00\x00": "1 or 2 bytes, not 3",
	} {
		t.Run(fmt.Sprintf("%q", messages), func(t *testing.T) {
			server := duel(t, "", nil)
			a, b := sit(t, server, guid(1), "A"), sit(t, server, guid(2), "B")
			a.skipTo("T")
			for message := range strings.SplitSeq(messages, " ") {
				a.send(message)
			}
			a.expectBreach(server, reason)
			b.pass()
			b.pass()
			b.expectClose(websocket.StatusNormalClosure, "you won")
			if result, _ := server.Verified(); result.Standings[1].Note != "disconnected at 0.2 s, score 2" {
				t.Errorf("the standings are %v", result.Standings)
			}
		})
	}
}

func FuzzParseAnswer(f *testing.F) {
	f.Add([]byte("S\x01\x02"))
	f.Fuzz(func(t *testing.T, message []byte) {
		if len(message) == 0 {
			return
		}
		const longestCloseReason = 123
		switch answer, err := parseAnswer(message); {
		case err != nil && len(err.Error()) > longestCloseReason:
			t.Fatalf("no close frame holds %q", err)
		case err == nil && !answer.isScan && len(Protocol.Game.API.Find(answer.function).Params) != len(answer.args):
			t.Fatalf("%q gives %+v", message, answer)
		}
	})
}
