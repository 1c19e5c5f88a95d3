package tournament

import "math/rand/v2"

// SeedOrNew returns a seed that was chosen, or for nil draws one.
func SeedOrNew(chosen *uint64) uint64 {
	if chosen != nil {
		return *chosen
	}
	const shortEnoughToType = 1_000_000_000
	return rand.Uint64N(shortEnoughToType)
}
