package ground

import "fmt"

// Attribute is STR, AGI or INT.
type Attribute int

// The attributes, and then their count.
const (
	STR Attribute = iota
	AGI
	INT
	Attributes
)

func (a Attribute) String() string { return [...]string{"STR", "AGI", "INT"}[a] }

// Points holds a gladiator's attributes.
type Points [Attributes]int

func (p Points) String() string {
	return fmt.Sprintf("STR %d, AGI %d, INT %d", p[STR], p[AGI], p[INT])
}

// Scale is a number that grows with an attribute or a level.
type Scale struct {
	Base, PerPoint float64
}

// At returns the number for so many points.
func (s Scale) At(points int) float64 { return s.Base + float64(s.PerPoint*float64(points)) }

// Modifier is a passing state. It is zero once spent.
type Modifier struct {
	Value float64
	Ticks int
}

// Active reports whether any time is left.
func (m *Modifier) Active() bool { return m.Ticks > 0 }

// CountDown spends one tick.
func (m *Modifier) CountDown() {
	if m.Ticks > 1 {
		m.Ticks--
	} else {
		*m = Modifier{}
	}
}

// Modifiers is all that can be in force on one gladiator. The Value of Burn is the
// damage to come, of Movement a multiplier, and of Block the share that it stops.
type Modifiers struct {
	Burn, Movement, Block, Invisible, Stun Modifier
}

// Modified reports whether any is active.
func (m *Modifiers) Modified() bool {
	return m.Burn.Ticks|m.Movement.Ticks|m.Block.Ticks|m.Invisible.Ticks|m.Stun.Ticks != 0
}

// Speed applies the movement modifier to a walking speed.
func (m *Modifiers) Speed(walk float64) float64 {
	if m.Movement.Active() {
		return float64(walk * m.Movement.Value)
	}
	return walk
}

// AfterBlock returns what a block leaves of some damage. Unless the hit was faced,
// only the unseen share of the block works.
func (m *Modifiers) AfterBlock(damage float64, faced bool, unseen float64) float64 {
	share := m.Block.Value
	if !faced {
		share = float64(share * unseen)
	}
	return float64(damage * (1 - share))
}
