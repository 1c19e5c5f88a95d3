package sandbox

import (
	"github.com/tetratelabs/wazero/api"

	"github.com/gladcode-arena/gladcode/sandbox/meter"
)

// backlog holds the actions that a program has called, and that the game has yet to play.
//
// Unless it is traced, a program does not wait in an action: it notes the action and
// runs ahead, until loop returns, it needs the host or more fuel, or it has noted
// [meter.MostNoted]. They are then played, one a turn, and the program is not needed
// for those turns. What it did after each belongs to the turn on which that action
// returns. So the fuel is carried over, and so is a trap.
type backlog struct {
	played, noted int
	// next is the first that has not been played.
	next meter.NotedCall
	// stopFuel is what the program's own meter read where it stopped.
	stopFuel int64
}

// notedGlobals hold a [meter.NotedCall] until the program runs again.
type notedGlobals struct{ call, args api.MutableGlobal }

// stoppedAt takes what a program hands over as it stops: its meter, how many actions it noted, and the first.
func (g *Guest) stoppedAt(reading meter.Meter, words []uint64) {
	b := &g.backlog
	b.played, b.noted, b.next = 0, int(words[0]), meter.NotedCall{Call: words[1], Args: meter.Pair(words[2])}
	g.fuel, b.stopFuel = reading.Fuel(), reading.Fuel()
}

// playNoted gives the game the noted actions until one of them acts, which ends the turn.
// It is a function of its own so that the compiler inlines the check for an empty backlog.
func (g *Guest) playNoted() (acted bool) {
	return g.backlog.played < g.backlog.noted && g.playBacklog()
}

func (g *Guest) playBacklog() (acted bool) {
	for b := &g.backlog; b.played < b.noted; {
		action := b.next
		b.played++
		if b.played < b.noted {
			b.next = meter.NotedCall{Call: g.noted[b.played].call.Get(), Args: meter.Pair(g.noted[b.played].args.Get())}
		}
		f := g.module.imports[action.Import()].api
		setNumbers(&g.call, f, action.Args.Split())
		g.serve(f)
		if g.call.Acted {
			// The fuel that the program used between this action and its stop is the next turn's.
			usedSince := action.Fuel() - b.stopFuel
			g.endTurn(g.fuel + usedSince)
			g.fuel, g.acted, g.stalls = -usedSince, true, 0
			return true
		}
	}
	return false
}

// catchUp serves a program that can run no further ahead. It returns once the game has
// had every noted action, with the fuel that their turns bring.
func (g *Guest) catchUp(reading meter.Meter, words []uint64) (credit int64) {
	g.stoppedAt(reading, words)
	if acted := g.playNoted(); acted {
		g.suspend()
	}
	return g.fuel - reading.Fuel()
}
