package gladiator

import (
	"fmt"
	"testing"

	"github.com/gladcode-arena/gladcode/engine"
	"github.com/gladcode-arena/gladcode/engine/ground"
)

// brawl is a round of scripted warriors, mages and rogues, who call the API as
// the sandbox would.
type brawl struct {
	*match
	call engine.Call
}

func newBrawl(t testing.TB, r *rules, seed uint64, seats int) *brawl {
	return &brawl{match: r.NewMatch(lineupOf(t, r, seed, seats)).(*match)}
}

var script = struct{ find, lock, distance, ap, blocking, moveTo, turn, melee, ranged, fireball, charge, block, assassinate handler }{
	api.Find("getCloseEnemy").Run, api.Find("lockOnTarget").Run, api.Find("getDist").Run, api.Find("getMyAp").Run, api.Find("getBlockTimeLeft").Run,
	api.Find("moveTo").Run, api.Find("turn").Run, api.Find("attackMelee").Run, api.Find("attackRanged").Run,
	api.Find("fireball").Run, api.Find("charge").Run, api.Find("block").Run, api.Find("assassinate").Run,
}

func (b *brawl) decide(seat int) {
	g, c := b.bySeat[seat], &b.call
	ask := func(run handler) *engine.Call {
		c.Result, c.Acted = 0, false
		run(g, c)
		return c
	}
	if ask(script.find).Result == 0 {
		if c.Args[0], c.Args[1] = ground.Centre.X, ground.Centre.Y; ask(script.distance).Result > 3 {
			ask(script.moveTo)
		} else {
			c.Args[0] = 50
			ask(script.turn)
		}
		return
	}
	ask(script.lock)
	switch warrior := seat%3 == 0; {
	case warrior && ask(script.blocking).Result == 0 && ask(script.ap).Result > 40 && ask(script.block).Acted:
	case warrior && ask(script.distance).Result <= 1:
		ask(script.melee)
	case warrior && !ask(script.charge).Acted:
		ask(script.moveTo)
	case seat%3 == 1 && ask(script.fireball).Acted, seat%3 == 2 && ask(script.assassinate).Acted:
	case !warrior:
		ask(script.ranged)
	}
}

func (b *brawl) play() (goesOn bool) {
	for seat, ok := b.Next(); ok; seat, ok = b.Next() {
		b.decide(seat)
	}
	return b.Step()
}

func TestTicksAllocateNothing(t *testing.T) {
	b, log := newBrawl(t, rulesWith(t, ""), 1, 12), make([]byte, 0, 4096)
	if allocations := testing.AllocsPerRun(1, func() {
		for range 120 {
			b.play()
			log = b.AppendFrame(log[:0])
		}
	}); allocations != 0 || b.attacks == 0 {
		t.Errorf("%v allocations in %d attacks", allocations, b.attacks)
	}
}

// BenchmarkRound includes senses, and making the players and the match.
func BenchmarkRound(b *testing.B) {
	r := rulesWith(b, "")
	for _, logged := range []bool{false, true} {
		for _, seats := range []int{2, 5, ground.MaxBodies} {
			b.Run(fmt.Sprintf("log=%v/seats=%d", logged, seats), func(b *testing.B) {
				var log []byte
				var gladiatorTicks int
				for seed := uint64(0); b.Loop(); seed++ {
					round := newBrawl(b, r, seed, seats)
					for goesOn := true; goesOn; {
						gladiatorTicks += round.Living()
						if goesOn = round.play(); logged {
							log = round.AppendFrame(log[:0])
						}
					}
				}
				b.ReportMetric(float64(b.Elapsed())/float64(gladiatorTicks), "ns/gladiator-tick")
			})
		}
	}
}

// BenchmarkCrowd keeps everyone alive and free to sense on every tick: wandering
// over the arena, or all pressing on its centre, which is the worst case.
func BenchmarkCrowd(b *testing.B) {
	r := rulesWith(b, "")
	for _, spread := range []float64{ground.Paces, 0} {
		for _, seats := range []int{5, ground.MaxBodies} {
			b.Run(fmt.Sprintf("spread=%v/seats=%d", spread, seats), func(b *testing.B) {
				const roundTicks, legTicks = 600, 40
				var goals [ground.MaxBodies]vec
				random := engine.NewRand(1, "goals")
				for b.Loop() {
					round := newBrawl(b, r, random.Uint64(), seats)
					for tick := range roundTicks {
						for seat, ok := round.Next(); ok; seat, ok = round.Next() {
							if tick%legTicks == 0 {
								goals[seat] = ground.Centre.Add(vec{X: random.Float64() - 0.5, Y: random.Float64() - 0.5}.Scale(spread))
							}
							script.find(round.bySeat[seat], &round.call)
							round.call.Args[0], round.call.Args[1] = goals[seat].X, goals[seat].Y
							script.moveTo(round.bySeat[seat], &round.call)
						}
						round.Step()
					}
				}
				b.ReportMetric(float64(b.Elapsed())/float64(b.N*roundTicks*seats), "ns/gladiator-tick")
			})
		}
	}
}
