package marines

import (
	"math"

	"github.com/gladcode-arena/gladcode/engine"
)

// Rules holds the numbers of the game.
type Rules struct {
	fieldSize        int
	timeLimitSeconds float64
	hp               int
	runSpeed         float64
	cooldownSeconds  float64
	bulletSpeed      float64
	bulletDamage     int
	hitRadius        float64
	flares           int
	flareSeconds     float64

	// Prepare derives the rest.
	timeLimitTicks, cooldownTicks, flareTicks int
	runPerTick, bulletPerTick, hitRadiusSq    float64
}

func defaultRules() *Rules {
	return &Rules{
		fieldSize:        50,
		timeLimitSeconds: 600,
		hp:               100,
		runSpeed:         5,
		cooldownSeconds:  2,
		bulletSpeed:      20,
		bulletDamage:     10,
		hitRadius:        0.9,
		flares:           10,
		flareSeconds:     1,
	}
}

// Settings implements engine.Rules.
func (r *Rules) Settings() engine.Settings {
	return engine.Settings{
		engine.Whole("field_size", &r.fieldSize, 2, 1000, "Side of the square field, in units."),
		engine.Number("time_limit_seconds", &r.timeLimitSeconds, 0.1, 3600, "Seconds after which a battle has no winner."),
		engine.Whole("hp", &r.hp, 1, 10000, "Hit points of a marine."),
		engine.Number("run_speed", &r.runSpeed, 0.1, 1000, "Units that a marine runs in a second."),
		engine.Number("cooldown_seconds", &r.cooldownSeconds, 0.1, 3600, "Seconds between a marine's shots."),
		engine.Number("bullet_speed", &r.bulletSpeed, 1, 10000, "Units that a bullet flies in a second."),
		engine.Whole("bullet_damage", &r.bulletDamage, 0, 10000, "Hit points that a bullet takes."),
		engine.Number("hit_radius", &r.hitRadius, 0, 100, "How near a bullet must pass to hit, in units."),
		engine.Whole("flares", &r.flares, 0, 1000, "Flares that a marine carries."),
		engine.Number("flare_seconds", &r.flareSeconds, 0.1, 60, "Seconds between a flare's two reports."),
	}
}

// Prepare implements engine.Rules.
func (r *Rules) Prepare() error {
	r.timeLimitTicks = engine.Ticks(r.timeLimitSeconds)
	r.cooldownTicks = engine.Ticks(r.cooldownSeconds)
	r.flareTicks = engine.Ticks(r.flareSeconds)
	r.runPerTick = r.runSpeed / engine.TicksPerSecond
	r.bulletPerTick = r.bulletSpeed / engine.TicksPerSecond
	r.hitRadiusSq = float64(r.hitRadius * r.hitRadius)
	return nil
}

// FieldSize returns the side of the square field.
func (r *Rules) FieldSize() int { return r.fieldSize }

// NewPlayer implements engine.Rules.
func (r *Rules) NewPlayer(name string) engine.Player {
	p := &Player{Identity: engine.Identity{Name: name}, rules: r}
	for i := range p.squad {
		p.squad[i].Marine = Marine{HP: r.hp, Flares: r.flares}
	}
	return p
}

// Deal implements engine.Rules.
func (r *Rules) Deal(seed uint64, seats int) []int { return engine.Shuffled(seed, seats) }

// onField is false for a point with a NaN in it.
func (r *Rules) onField(point engine.Vec) bool {
	size := float64(r.fieldSize)
	return point.X >= 0 && point.X <= size && point.Y >= 0 && point.Y <= size
}

// distanceToEdge measures from a point on the field along a unit vector.
func (r *Rules) distanceToEdge(from, direction engine.Vec) float64 {
	alongAxis := func(from, direction float64) float64 {
		switch {
		case direction > 0:
			return (float64(r.fieldSize) - from) / direction
		case direction < 0:
			return -from / direction
		}
		return math.Inf(1)
	}
	return min(alongAxis(from.X, direction.X), alongAxis(from.Y, direction.Y))
}
