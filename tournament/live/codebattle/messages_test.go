package codebattle

import (
	"bytes"
	"math"
	"slices"
	"strings"
	"testing"

	"github.com/gladcode-arena/gladcode/engine/testkit"
	"github.com/gladcode-arena/gladcode/tournament/live"
)

// On a field of side 2 every marine starts on (1, 1), and every bullet hits at once.
const tinyField = "field_size=2 "

// shown is a marine in a message. It stands on (1, 1) and aims there, but for the offsets.
type shown struct {
	id, hp, status, flares, role int
	offZ, targetOffZ             float32
}

func (m shown) fields(own bool) []byte {
	fields := slices.Concat(number(1, m.id), number(2, m.hp), vector(3, 1, 1+m.offZ), number(4, m.status))
	if own {
		fields = slices.Concat(fields, vector(5, 1, 1+m.targetOffZ), number(6, m.flares))
	}
	return append(fields, number(7, m.role)...)
}

func (m shown) own() []byte   { return nested(1, m.fields(true)) }
func (m shown) enemy() []byte { return nested(2, m.fields(false)) }

func fresh(id int) shown { return shown{id: id, hp: 100, flares: 10} }

func TestJoinAndStartBytes(t *testing.T) {
	server := serve(t, tinyField, nil)
	a, b := dial(t, server), dial(t, server)
	a.send(unhex("0000000c 0801 1208 0801 1204 6379616e"))
	const oneOne = "0a 0d0000803f 150000803f"
	const rest = " 1064 1a" + oneOne + "2000 2a" + oneOne + "300a 3800"
	a.expect(unhex("0000005a 0800 1256 0800 1001 1a50 0801 1204 0802 1002  1a22 0801" + rest + "1a22 0802" + rest))
	b.send(join(1))
	b.expect(unhex("0000005a 0800 1256 0800 1001 1a50 0801 1204 0802 1002  1a22 0803"+rest+"1a22 0804"+rest), start)
	a.expect(start)
	for _, want := range []string{"Cyan 1", "Red 2"} {
		if got := server.Await(live.EventJoin).Client; got != want {
			t.Errorf("%q joined, want %q", got, want)
		}
	}
}

func TestJoinedMarinesAreThoseOfTheBattle(t *testing.T) {
	server := serve(t, "", nil)
	a := dial(t, server)
	a.send(join(1))
	joined := a.next()
	if size := nested(2, number(1, 50), number(2, 50)); !bytes.Contains(joined, size) {
		t.Errorf("%x lacks the size %x", joined, size)
	}
	sit(t, server, 1)
	a.expect(start)
	a.send(operate(1, flares))
	// The message ends with the second marine, whom the flare leaves as it was.
	if second, seen := joined[len(joined)-0x22:], a.next(); !bytes.Contains(seen, second) {
		t.Errorf("the flare shows %x, without %x", seen, second)
	}
}

func TestWhoIsToldWhat(t *testing.T) {
	server := serve(t, tinyField, nil)
	a, b := battle(t, server, 1)
	others := slices.Concat(fresh(2).own(), fresh(3).enemy(), fresh(4).enemy())

	flaring := shown{id: 1, hp: 100, status: flares, flares: 9}
	a.send(operate(1, flares))
	a.expect(update(flaring.own(), others), update(shown{id: 1, hp: 100, flares: 9}.own(), others))
	b.expect(update(fresh(3).own(), fresh(4).own(), flaring.enemy()))

	a.send(operate(2, gunAttack, 1, 2))
	shooter := shown{id: 2, hp: 100, flares: 10, role: attacker, targetOffZ: 1}
	victim := shown{id: 3, hp: 90, flares: 10, role: injured}
	a.expect(update(shooter.own(), victim.enemy()))
	b.expect(update(fresh(3).own(), fresh(4).own(), shown{id: 2, hp: 100, status: gunAttack}.enemy()), update(victim.own(), shooter.enemy()))

	b.send(operate(4, run, 1, 0.25))
	b.expect(update(shown{id: 4, hp: 100, flares: 10, offZ: -0.75, targetOffZ: -0.75}.own()))

	// Nobody is told of a halt, and the enemy of no arrival.
	b.send(operate(4, idle), operate(9, idle))
	b.expect(refusal(20, kindOperate))
	b.Close()
	a.expectLast(noWin("no winner: a player disconnected"))

	result, events := server.Verified()
	if result.Reason != "no winner" || !strings.HasPrefix(result.Standings[1].Note, "disconnected") {
		t.Errorf("the match ended as %q, %v", result.Reason, result.Standings)
	}
	for _, want := range []string{
		`"kind":"call","id":0,"what":"shootAt","text":"1 1 2"}`, `"kind":"call","id":1,"what":"runTo","text":"1 1 0.25"}`,
		`"kind":"call","id":1,"what":"halt","text":"1"}`, `"kind":"disconnect","id":1}`,
	} {
		if !strings.Contains(events, want) {
			t.Errorf("the events lack %s", want)
		}
	}
}

func TestWinAndLoss(t *testing.T) {
	server := serve(t, tinyField+"hp=10", func(o *live.Options) { o.Matches = 1 })
	a, b := battle(t, server, 1)
	squad := []shown{{id: 3, hp: 10, flares: 10}, {id: 4, hp: 10, flares: 10}}
	for id := 1; id <= 2; id++ {
		a.send(operate(id, gunAttack, 1, 1))
		shooter, victim := shown{id: id, hp: 10, flares: 10, role: attacker}, shown{id: id + 2, status: dead, flares: 10, role: injured}
		a.expect(update(shooter.own(), victim.enemy()))
		b.expect(update(squad[0].own(), squad[1].own(), shown{id: id, hp: 10, status: gunAttack}.enemy()), update(victim.own(), shooter.enemy()))
		squad[id-1].hp, squad[id-1].status = 0, dead
		if id == 1 {
			b.send(operate(3, idle))
			b.expect(refusal(21, kindOperate))
		}
	}
	a.expectLast(unhex("0000000f 0803 220b 0a07 796f7520776f6e 1001"))
	b.expectLast(noWin("you took place 2 of 2"))
	if result, _ := server.Verified(); result.Reason != "Red 1 wins" {
		t.Errorf("the verdict is %q", result.Reason)
	}
	testkit.Check(t, server.Wait())
}

func TestTimeLimit(t *testing.T) {
	server := serve(t, "time_limit_seconds=1", nil)
	a, b := battle(t, server, 1)
	a.expectLast(noWin("no winner"))
	b.expectLast(noWin("no winner"))
	if result, _ := server.Verified(); result.Ticks != 10 {
		t.Errorf("it lasted %d ticks", result.Ticks)
	}
}

// Code 21 needs a death, and is in TestWinAndLoss.
func TestErrorCodes(t *testing.T) {
	server := serve(t, "flares=0 cooldown_seconds=3600 hit_radius=0", nil)
	type exchange struct{ cmd, want []byte }
	try := func(p peer, exchanges ...exchange) {
		t.Helper()
		for _, e := range exchanges {
			p.send(e.cmd)
			p.expect(e.want)
		}
	}
	unreadable := unhex("00000006 0800 1202 080a")
	atAnyTime := []exchange{
		{framed(), unreadable},
		{framed([]byte("\xff\xff\xff")), unreadable},
		{framed(number(1, kindJoin), nested(2)), unreadable},
		{framed(number(1, kindJoin)), refusal(10, kindJoin)},
		{framed(number(1, kindOperate)), refusal(10, kindOperate)},
		{operate(1, run), refusal(10, kindOperate)},
		{operate(1, gunAttack), refusal(10, kindOperate)},
		{framed(number(1, kindCreate), nested(3, number(1, 1))), unhex("00000008 0800 1204 080b 1002")},
		{framed(number(1, 7)), unhex("00000006 0800 1202 080b")},
		{operate(1, dead), refusal(11, kindOperate)},
		{operate(1, 9), refusal(11, kindOperate)},
	}

	stranger := dial(t, server)
	try(stranger, atAnyTime...)
	try(stranger, exchange{join(2), refusal(14, kindJoin)}, exchange{join(-1), refusal(14, kindJoin)}, exchange{operate(1, idle), refusal(19, kindOperate)})

	a := sit(t, server, 1)
	try(a, exchange{join(1), refusal(13, kindJoin)}, exchange{operate(1, idle), refusal(25, kindOperate)})
	b := sit(t, server, 1)
	a.expect(start)
	try(stranger, exchange{join(1), refusal(15, kindJoin)})

	nan, infinity := float32(math.NaN()), float32(math.Inf(1))
	try(a, atAnyTime...)
	try(a,
		exchange{join(2), refusal(13, kindJoin)},
		exchange{operate(0, idle), refusal(20, kindOperate)},
		exchange{operate(3, idle), refusal(20, kindOperate)},
		exchange{operate(math.MinInt32, idle), refusal(20, kindOperate)},
		exchange{slices.Concat(operate(1, gunAttack, 0.1, 0), operate(1, gunAttack, 0, 0)), refusal(22, kindOperate)},
		exchange{operate(1, flares), refusal(23, kindOperate)},
		exchange{operate(1, run, 50.5, 1), refusal(24, kindOperate)},
		exchange{operate(2, gunAttack, 1, -0.5), refusal(24, kindOperate)},
		exchange{operate(1, run, nan, infinity), refusal(24, kindOperate)},
	)

	b.Close()
	server.Verified()
	a.expectLast(noWin("no winner: a player disconnected"))
	try(stranger, exchange{operate(1, idle), refusal(19, kindOperate)})
}

func TestFramesSplitAnywhere(t *testing.T) {
	p := dial(t, serve(t, "", nil))
	for _, one := range slices.Concat(join(7), operate(1, idle)) {
		p.send([]byte{one})
	}
	p.expect(refusal(14, kindJoin), refusal(19, kindOperate))
}

func FuzzParse(f *testing.F) {
	f.Add(join(1)[4:])
	f.Add(operate(1, run, 2, 3)[4:])
	f.Fuzz(func(t *testing.T, body []byte) {
		cmd := parse(body)
		if usable := (cmd.join != nil) != (cmd.operate != nil); usable != (cmd.code == 0) {
			t.Fatalf("%x gives %+v", body, cmd)
		}
		responseMessage(cmd.code, cmd.kind, nil)
	})
}
