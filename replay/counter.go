package replay

import (
	"math"
	"slices"

	"github.com/gladcode-arena/gladcode/engine"
	"github.com/gladcode-arena/gladcode/engine/text"
)

// maxRef is far more attacks than a round can hold. It bounds the memory for a damaged file.
const maxRef = 1 << 25

// counter works out the tallies of one round from its rows, and then its events.
type counter struct {
	layout *engine.Layout
	// hp, action and score are columns. score is -1 in a game that keeps none.
	hp, action, score int
	rowsOnly          bool
	ticks             int
	units             []unitHistory
	seats             []Tally
	// attackers has, for each attack's Ref, the attacker's seat plus 1. It is set to 0 at the
	// attack's first hit, so that an attack that strikes several times counts as one hit.
	attackers []int32

	// stored is the verdict among the events, and interrupted says why a served match was cut
	// short. spared is the seat that sudden death spared, or engine.Nobody.
	stored      *engine.Verdict
	interrupted engine.Reason
	spared      int
}

// unitHistory is what the rows tell of one unit.
type unitHistory struct {
	seen      bool
	firstTick int
	// lastAlive is its latest tick with hp, and lastTick that of any row.
	lastAlive, lastTick int
	// deathTick is 0 unless an event tells of its death.
	deathTick int
	cause     string
	// hp and score are those of its latest row.
	hp, score int64
	// samples is kept only without events. Times may be repeated or out of order.
	samples []sample
}

type sample struct {
	tick       int
	hp, action int64
}

func newCounter(game *engine.Game, rowsOnly bool) *counter {
	layout := &game.Log
	return &counter{layout: layout, hp: layout.Index("hp"), action: layout.Index("action"), score: layout.Index("score"), rowsOnly: rowsOnly, spared: engine.Nobody}
}

func (c *counter) row(row *Row) {
	for row.Unit >= len(c.units) {
		c.units = append(c.units, unitHistory{})
	}
	unit, hp := &c.units[row.Unit], row.Values[c.hp]
	if !unit.seen || row.Tick < unit.firstTick {
		unit.seen, unit.firstTick = true, row.Tick
	}
	if hp > 0 {
		unit.lastAlive = max(unit.lastAlive, row.Tick)
	}
	if row.Tick >= unit.lastTick {
		unit.lastTick, unit.hp = row.Tick, hp
		if c.score >= 0 {
			unit.score = row.Values[c.score]
		}
	}
	c.ticks = max(c.ticks, row.Tick)
	if c.rowsOnly {
		unit.samples = append(unit.samples, sample{row.Tick, max(hp, 0), row.Values[c.action]})
	}
}

func (c *counter) endRows(seats int) {
	c.units = append(c.units, make([]unitHistory, seats*c.layout.UnitsPerSeat-len(c.units))...)
	c.seats = make([]Tally, seats)
	for seat := range c.seats {
		c.seats[seat] = Tally{Rounds: 1, Abilities: map[string]int{}, rowsOnly: c.rowsOnly}
	}
}

// died returns the tick of a unit's death, or 0. A death event is trusted over the rows, where
// very little hp is rounded to 0. The last row does not tell: the original gladCode went on logging the dead.
func (u *unitHistory) died() int {
	switch {
	case u.deathTick != 0:
		return u.deathTick
	case u.lastTick > u.lastAlive:
		return max(u.lastAlive+1, u.firstTick)
	}
	return 0
}

func (c *counter) livingSeats() (living int) {
	for squad := range slices.Chunk(c.units, c.layout.UnitsPerSeat) {
		if slices.ContainsFunc(squad, func(unit unitHistory) bool { return unit.died() == 0 }) {
			living++
		}
	}
	return living
}

// lastTickLacksRows is a sign of a cut only in our own logs: the original's often lack rows in their last tick.
func (c *counter) lastTickLacksRows() bool {
	return slices.ContainsFunc(c.units, func(unit unitHistory) bool {
		return unit.lastAlive == unit.lastTick && unit.lastTick < c.ticks && unit.seen
	})
}

// seatOf returns engine.Nobody for an id that is no unit's.
func (c *counter) seatOf(id int) int {
	if id < 0 || id >= len(c.units) {
		return engine.Nobody
	}
	return id / c.layout.UnitsPerSeat
}

func (c *counter) event(e *Event) {
	seat, by := c.seatOf(e.ID), c.seatOf(e.By)
	if seat == engine.Nobody {
		return
	}
	byRival := by != engine.Nobody && by != seat
	switch e.Kind {
	case engine.EventAttack:
		c.seats[seat].Attacks++
		if e.Ref > 0 && e.Ref <= maxRef {
			c.attackers = append(c.attackers, make([]int32, max(e.Ref+1-len(c.attackers), 0))...)
			c.attackers[e.Ref] = int32(seat) + 1
		}
	case engine.EventAbility:
		c.seats[seat].Abilities[e.What]++
	case engine.EventHit:
		c.seats[seat].DamageTaken += e.Amount
		if byRival {
			c.seats[by].DamageDealt += e.Amount
			if e.Ref > 0 && e.Ref < len(c.attackers) && int(c.attackers[e.Ref]) == by+1 {
				c.attackers[e.Ref] = 0
				c.seats[by].Hits++
			}
		}
	case engine.EventDeath:
		c.units[e.ID].deathTick, c.units[e.ID].cause = e.Tick, e.What
		if byRival {
			c.seats[by].Kills++
		}
	}
}

func (c *counter) tallies(s *Summary) []Tally {
	for id := range c.units {
		unit, tally := &c.units[id], &c.seats[c.seatOf(id)]
		if !unit.seen {
			continue
		}
		end := c.ticks
		if unit.died() != 0 {
			end = unit.died()
			tally.Deaths++
		}
		tally.TicksAlive = max(tally.TicksAlive, end-max(unit.firstTick, 1)+1)
		c.countSamples(unit.samples, end, tally)
	}
	// Masters tell namesakes apart. Those that have none, or the same, are numbered as a fight numbers them.
	names := map[string][]string{}
	for seat := range c.seats {
		if s.About != nil {
			c.seats[seat].Master = text.Name(s.About.Seats[seat].Master)
		}
		names[c.seats[seat].Master] = append(names[c.seats[seat].Master], s.Names[seat])
	}
	for master := range names {
		names[master] = text.Distinct(names[master])
	}
	for seat := range c.seats {
		master := c.seats[seat].Master
		c.seats[seat].Name, names[master] = names[master][0], names[master][1:]
	}
	return c.seats
}

// countSamples makes up for a missing events file: lost hp counts as damage, and
// successive rows with the same action code count as one use of that action.
func (c *counter) countSamples(samples []sample, endTick int, tally *Tally) {
	slices.SortStableFunc(samples, func(a, b sample) int { return a.tick - b.tick })
	var lost int64
	before := sample{action: -1}
	for i, now := range samples {
		if repeated := i+1 < len(samples) && samples[i+1].tick == now.tick; repeated || now.tick > endTick {
			continue
		}
		lost += max(before.hp-now.hp, 0)
		if now.action != before.action && now.action >= 0 && now.action < int64(len(c.layout.Actions)) {
			code := c.layout.Actions[now.action]
			if code.Attack {
				tally.Attacks++
			}
			if code.Ability {
				tally.Abilities[code.Name]++
			}
		}
		before = now
	}
	tally.DamageTaken += c.unscaled(lost, c.hp)
}

// unscaled turns a value of a Row back into the number that the log shows.
func (c *counter) unscaled(value int64, column int) float64 {
	return float64(value) / math.Pow10(c.layout.Columns[column].Decimals)
}
