package sandbox

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
)

// tangle makes random control flow, one instruction an element.
type tangle struct {
	*rand.Rand
	code []string
}

func (g *tangle) add(instructions ...string) { g.code = append(g.code, instructions...) }

// choice pushes a pseudo-random number below a power of two.
func (g *tangle) choice(bits int) {
	g.add("global.get 0", "i32.const 69069", "i32.mul", "i32.const 1", "i32.add", "global.set 0",
		"global.get 0", fmt.Sprint("i32.const ", 32-bits), "i32.shr_u")
}

// statements writes code inside this many blocks. Only a br_if leads to a loop's head, so that loops end.
func (g *tangle) statements(blocks []string, mayCall bool) {
	forward := func() int {
		for {
			if depth := g.IntN(len(blocks)); blocks[len(blocks)-1-depth] != "loop" {
				return depth
			}
		}
	}
	inner := func(kind string) { g.statements(append(slices.Clip(blocks), kind), mayCall) }
	for range g.IntN(5) {
		switch pick := g.IntN(12); {
		case pick < 3:
			g.choice(1)
			g.add(fmt.Sprint("br_if ", []int{forward(), 0}[g.IntN(2)]))
		case pick == 3:
			g.choice(2)
			g.add(fmt.Sprint("br_table 2 ", forward(), forward(), forward()))
		case pick == 4:
			g.add([]string{"return", "nop", fmt.Sprint("br ", forward())}[g.IntN(3)])
		case pick == 5 && mayCall:
			g.add("call $callee")
		case len(blocks) > 4:
		case pick < 9:
			kind := []string{"block", "loop"}[g.IntN(2)]
			g.add(kind)
			inner(kind)
			g.add("end")
		default:
			g.choice(1)
			g.add("if")
			if inner("if"); g.IntN(2) == 0 {
				g.add("else")
				inner("if")
			}
			g.add("end")
		}
	}
}

func TestFuelIsOneAnInstruction(t *testing.T) {
	const ticks = 20
	s := newSandbox(t, Options{})
	for seed := range programsToTry() {
		var plain, counted [2]string
		for i := range plain {
			g := tangle{Rand: rand.New(rand.NewPCG(seed, uint64(i)))}
			g.statements([]string{"function"}, i == 0)
			for _, instruction := range g.code {
				if !slices.Contains([]string{"block", "loop", "else", "end", "nop"}, instruction) {
					counted[i] += " global.get 1 i32.const 1 i32.add global.set 1 "
				}
				counted[i] += instruction + " "
			}
			plain[i] = strings.Join(g.code, " ")
		}
		turns := func(loop string, code [2]string) []turnRecord {
			m, err := s.Compile(t.Context(), program("", loop, fn{Name: "caller", Code: code[0]}, fn{Name: "callee", Code: code[1]}).Bytes())
			if err != nil {
				t.Fatalf("seed %d: %v", seed, err)
			}
			guest := sit(t, m, Start{})
			defer guest.Close()
			play(ticks, guest)
			return guest.turns
		}
		counts := turns("i32.const 1 global.set 1 call $caller global.get 1 call $say", counted)
		for tick, turn := range turns("call $caller", plain) {
			if fmt.Sprint("say ", turn.fuel) != counts[tick].heard {
				t.Fatalf("seed %d, tick %d: charged %d, and the program's own count would %s", seed, tick, turn.fuel, counts[tick].heard)
			}
		}
	}
}
