package codebattle

import (
	"bytes"
	"encoding/binary"
	"encoding/hex"
	"io"
	"math"
	"net"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/gladcode-arena/gladcode/engine/testkit"
	"github.com/gladcode-arena/gladcode/tournament/live"
	"github.com/gladcode-arena/gladcode/tournament/live/livetest"
)

// The tests spell messages from the protocol's table, not from the .proto.

func number(field, value int) []byte {
	return binary.AppendUvarint([]byte{byte(field << 3)}, uint64(value))
}

func nested(field int, parts ...[]byte) []byte {
	body := slices.Concat(parts...)
	return append(binary.AppendUvarint([]byte{byte(field<<3 | 2)}, uint64(len(body))), body...)
}

func vector(field int, x, z float32) []byte {
	float := func(field int, v float32) []byte {
		return binary.LittleEndian.AppendUint32([]byte{byte(field<<3 | 5)}, math.Float32bits(v))
	}
	return nested(field, float(1, x), float(2, z))
}

func framed(parts ...[]byte) []byte {
	body := slices.Concat(parts...)
	return append(binary.BigEndian.AppendUint32(nil, uint32(len(body))), body...)
}

func unhex(spaced string) []byte {
	data, err := hex.DecodeString(strings.ReplaceAll(spaced, " ", ""))
	if err != nil {
		panic(err)
	}
	return data
}

const (
	kindJoin, kindCreate, kindOperate  = 1, 2, 3
	idle, run, flares, gunAttack, dead = 0, 1, 2, 3, 4
	normal, attacker, injured          = 0, 1, 2
)

var start = unhex("00000002 0802")

func join(room int) []byte { return framed(number(1, kindJoin), nested(2, number(1, room))) }

func operate(marine, status int, target ...float32) []byte {
	fields := [][]byte{number(1, marine), number(2, status)}
	if target != nil {
		fields = append(fields, vector(3, target[0], target[1]))
	}
	return framed(number(1, kindOperate), nested(4, fields...))
}

func refusal(code, kind int) []byte {
	return framed(number(1, 0), nested(2, number(1, code), number(2, kind)))
}

func update(marines ...[]byte) []byte { return framed(number(1, 1), nested(3, marines...)) }

func noWin(reason string) []byte {
	return framed(number(1, 3), nested(4, nested(1, []byte(reason)), number(2, 0)))
}

// peer is a client of a test.
type peer struct {
	t testing.TB
	net.Conn
}

func dial(t testing.TB, server *livetest.Server) peer {
	t.Helper()
	conn, err := net.Dial("tcp", server.Address)
	testkit.Check(t, err)
	testkit.Check(t, conn.SetDeadline(time.Now().Add(livetest.Patience)))
	t.Cleanup(func() { conn.Close() })
	return peer{t, conn}
}

// sit returns a peer that has joined a room.
func sit(t testing.TB, server *livetest.Server, room int) peer {
	t.Helper()
	p := dial(t, server)
	p.send(join(room))
	if joined := p.next(); !bytes.HasPrefix(joined[8:], unhex("0800 1001")) {
		t.Fatalf("joining room %d gave %x", room, joined)
	}
	return p
}

// battle returns the two peers of a room that has started.
func battle(t testing.TB, server *livetest.Server, room int) (a, b peer) {
	t.Helper()
	a, b = sit(t, server, room), sit(t, server, room)
	a.expect(start)
	b.expect(start)
	return a, b
}

// send writes all its frames in one packet.
func (p peer) send(frames ...[]byte) {
	p.t.Helper()
	_, err := p.Write(slices.Concat(frames...))
	testkit.Check(p.t, err)
}

func (p peer) read() ([]byte, error) {
	head := make([]byte, 4)
	if _, err := io.ReadFull(p, head); err != nil {
		return nil, err
	}
	body := make([]byte, binary.BigEndian.Uint32(head))
	_, err := io.ReadFull(p, body)
	return append(head, body...), err
}

func (p peer) next() []byte {
	p.t.Helper()
	message, err := p.read()
	testkit.Check(p.t, err)
	return message
}

func (p peer) expect(frames ...[]byte) {
	p.t.Helper()
	for _, want := range frames {
		if got := p.next(); !bytes.Equal(got, want) {
			p.t.Fatalf("\n got %x %[1]q\nwant %x %[2]q", got, want)
		}
	}
}

// expectLast wants these frames, and then the end of the connection.
func (p peer) expectLast(frames ...[]byte) {
	p.t.Helper()
	p.expect(frames...)
	if more, err := p.read(); err != io.EOF { //nolint:errorlint // a reset is no clean end
		p.t.Fatalf("after the last message came %x and %v", more, err)
	}
	p.Close()
}

// serve plays so that a battle outlasts any test that does not end it.
func serve(t testing.TB, rules string, change func(*live.Options)) *livetest.Server {
	t.Helper()
	return livetest.Setup{Protocol: Protocol, Rules: "time_limit_seconds=3600 " + rules, Change: func(o *live.Options) {
		if o.Speed = 50; change != nil {
			change(o)
		}
	}}.Start(t)
}
