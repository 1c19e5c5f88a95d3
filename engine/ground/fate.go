package ground

import "github.com/gladcode-arena/gladcode/engine"

// Fate is why a gladiator dies.
type Fate struct {
	// Killer is a seat, or engine.Nobody.
	Killer        int
	Cause, Detail string
}

// Forfeited is the fate of a gladiator whose program failed.
func Forfeited(why string) Fate {
	return Fate{Killer: engine.Nobody, Cause: engine.CauseForfeit, Detail: why}
}

// Doom adds a body to the Doomed. The first fate stands.
func (f *Floor) Doom(b *Body, fate Fate) {
	if !f.Doomed.Has(b) {
		f.Doomed |= b.Bit()
		b.Fate = fate
	}
}
