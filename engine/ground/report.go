package ground

import "github.com/gladcode-arena/gladcode/engine"

// ReportAbility tells that a body uses an ability.
func (f *Floor) ReportAbility(b *Body, ability Action) {
	if f.Emit != nil {
		f.Emit(engine.Event{Kind: engine.EventAbility, ID: b.Seat, What: ability.String(), At: b.Pos})
	}
}

// ReportHit tells of damage that a body took from the seat by, which may be engine.Nobody.
func (f *Floor) ReportHit(b *Body, damage float64, by int, what string, ref int) {
	if f.Emit != nil {
		f.Emit(engine.Event{Kind: engine.EventHit, ID: b.Seat, By: by, What: what, Amount: damage, Ref: ref, At: b.Pos})
	}
}

// ReportDeath tells of a body's Fate.
func (f *Floor) ReportDeath(b *Body) {
	if f.Emit != nil {
		f.Emit(engine.Event{Kind: engine.EventDeath, ID: b.Seat, By: b.Fate.Killer, What: b.Fate.Cause, Text: b.Fate.Detail, At: b.Pos})
	}
}

// ReportLevel tells of a new level, and of the attribute that rose with it, if any.
func (f *Floor) ReportLevel(b *Body, level int, raised string) {
	if f.Emit != nil {
		f.Emit(engine.Event{Kind: EventLevel, ID: b.Seat, Amount: float64(level), Text: raised, At: b.Pos})
	}
}
