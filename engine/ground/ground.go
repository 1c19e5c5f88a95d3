// Package ground is what the two editions of gladCode have in common: the arena's
// geometry, sight, spawning, the push between bodies, and the log's format.
// Where their rules differ, each edition has its own code.
package ground

import (
	"math"

	"github.com/gladcode-arena/gladcode/engine"
)

const (
	// MaxBodies must fit in a Group.
	MaxBodies = 60
	// Paces is the arena's side. It is no setting, because programs have it compiled in.
	Paces = 25
	// CornerPaces is the distance from the centre to a corner.
	CornerPaces = Paces / math.Sqrt2
	// Slack is the tolerance on every range, in paces, degrees or AP, since programs see f32.
	Slack = 0.0001
	// Dust is more than rounding can leave of a sum that should be zero.
	Dust = 1e-9
	// MaxRoundSeconds bounds the settings of a round, whose log is built in memory.
	MaxRoundSeconds = 2000
)

type vec = engine.Vec

// Centre is the middle of the arena.
var Centre = vec{X: Paces / 2.0, Y: Paces / 2.0}

// Within reports whether an offset is no longer than an inclusive range.
func Within(offset vec, paces float64) bool {
	return offset.LenSq() <= float64((paces+Slack)*(paces+Slack))
}

// Clamp returns the nearest point inside the walls.
func Clamp(point vec) vec {
	return vec{X: clampAxis(point.X), Y: clampAxis(point.Y)}
}

func clampAxis(paces float64) float64 {
	switch {
	case paces <= 0:
		return 0
	case paces > Paces:
		return Paces
	}
	return paces
}

// PerTick converts a rate from seconds to ticks.
func PerTick(perSecond float64) float64 { return perSecond / engine.TicksPerSecond }

// TicksEach returns how long one of so many actions a second occupies.
func TicksEach(perSecond float64) int { return int(math.Ceil(engine.TicksPerSecond/perSecond - Dust)) }

// PointOf returns a call's first two arguments.
func PointOf(c *engine.Call) vec { return vec{X: c.Args[0], Y: c.Args[1]} }

// Usable reports whether both numbers are finite f32, and so safe to square.
func Usable(point vec) bool {
	return math.Abs(point.X) <= math.MaxFloat32 && math.Abs(point.Y) <= math.MaxFloat32
}

// ForProgram returns an angle as a program is to get it: 0 in place of one that would round up to 360 as an f32.
func ForProgram(degrees float64) float64 {
	if float32(degrees) >= 360 {
		return 0
	}
	return degrees
}
