package sandbox

import "github.com/gladcode-arena/gladcode/sandbox/meter"

// Fuel stands in for time. The slowest work for its fuel is following pointers, and
// it gets slower as the memory outgrows the CPU's caches: about 6 ns a unit in 3 MiB,
// and 50 in 64. So the fuel for a setup and for a round is drawn at a rate that rises
// with the memory, and a unit of either is at most about 7 ns.
const (
	memoryBytesPerRate = 3 << 20
	highestRate        = 8
)

// reserveFuel is a tick's allowance once the round's fuel is gone.
const reserveFuel = 5000

// mostMeterFuel is the most that a program runs on before the host sees it again.
// Only then can it be interrupted, and can Go's collector stop the thread.
const mostMeterFuel = 1 << 20

// tank is the fuel that a program may still use in its setup or its turn. The program's meter
// holds at most mostMeterFuel of it at a time.
type tank struct {
	// fuel is what the meter last read. Between turns it is 0, or a debt that the next turn pays.
	fuel int64
	// withheld is the rest, which is not on the meter yet.
	withheld int64
	// granted adds up what has been moved to the meter.
	granted int64
	// effort is as [Guest.Effort].
	effort int64
}

// Effort is the fuel of a guest's setup and turns, weighed to stand for the time that they usually take:
// about a third of a nanosecond a unit. Work in a large memory counts more, up to 64 times.
func (g *Guest) Effort() int64 { return g.effort }

// Stalls counts the ticks in a row, up to now, on which the guest ran out of fuel without acting.
func (g *Guest) Stalls() int { return g.stalls }

func (g *Guest) drawRate() int64 {
	return int64(min(1+(len(g.memory.bytes)-1)/memoryBytesPerRate, highestRate))
}

// grant takes fuel for the meter from what is withheld. It returns 0 if there is none.
func (g *Guest) grant() int64 {
	rate, most := int64(1), int64(mostMeterFuel)
	if !g.ready {
		// The meter cannot be read after a trap. So grants start small and double, and
		// what a failed setup was granted is at most twice what it used.
		const firstGrant = 2000
		rate, most = g.drawRate(), min(max(g.granted, firstGrant), most)
	}
	fuel := min(g.withheld/rate, most)
	g.withheld -= fuel * rate
	g.granted += fuel
	return fuel
}

// coverOverdraft pays for what a setup has used beyond its meter, and reports whether its fuel was enough.
func (g *Guest) coverOverdraft() bool {
	for more := int64(1); g.fuel < 0 && more > 0; g.fuel += more {
		more = g.grant()
	}
	return g.fuel >= 0
}

// fillTank gives the program this turn's allowance, less what it was lent.
func (g *Guest) fillTank() {
	limits := &g.module.limits
	g.allowance = int64(limits.FuelPerTick)
	if g.roundFuel <= 0 && g.allowance > reserveFuel {
		g.allowance = reserveFuel
		g.console.note(roundFuelNote)
	}
	g.fuel, g.lentFuel = g.fuel+g.allowance-g.lentFuel, 0
	g.withheld = max(g.fuel-mostMeterFuel, 0)
	g.fuel -= g.withheld
}

// endTurn takes the turn's fuel from the round's, given what is left on the meter. It returns what
// the program used beyond its allowance, as 0 or less.
func (g *Guest) endTurn(onMeter int64) (overdraft int64) {
	left := onMeter + g.withheld
	g.turnFuel = int(g.allowance - max(left, 0))
	rate := g.drawRate()
	g.roundFuel -= int64(g.turnFuel) * rate
	g.effort += int64(g.turnFuel) * rate * rate
	return min(left, 0)
}

// refill adds fuel or depth to a meter that has run out. It may wait for later turns, or stop the program.
func (g *Guest) refill(reading meter.Meter) meter.Meter {
	if reading.TooDeep() {
		reading, g.deep = reading+meter.New(0, g.module.limits.CallDepth-g.depth()), true
		if reading.TooDeep() {
			trap(nestedTooDeeply, g.module.limits.CallDepth)
		}
	}
	for reading.Fuel() < 0 {
		if g.context.Err() != nil {
			trap(interrupted)
		}
		if more := g.grant(); more > 0 {
			reading += meter.New(more, 0)
		} else {
			reading = g.stall(reading)
		}
	}
	return reading
}
