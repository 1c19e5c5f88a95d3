package gladiator2

import (
	"fmt"
	"math"

	"github.com/gladcode-arena/gladcode/engine"
	"github.com/gladcode-arena/gladcode/engine/ground"
)

type scale = ground.Scale

// flight is how one kind of projectile flies.
type flight struct {
	pacesPerSecond, seconds float64
}

// rules holds every number of the game. Lengths are in paces.
type rules struct {
	ground.Spawn
	attributeBudget, pointsPerPrice int

	hp, meleeDamage, speed, rangedDamage, turnRate, attackRate scale
	ap, magic, apReturn, castRate                              scale

	visionRange, visionDegrees, bodyGap float64
	meleeRange, meleeDegrees            float64
	arrow, fireball, dart               flight
	projectileRadius                    float64

	// cost is the AP of each ability.
	cost [ground.Abilities]float64

	fireballPerMagic, burnPerMagic, burstRadius, burnSeconds float64
	teleportRange, teleportPerMagic                          float64
	chargeSpeed, chargeReach, chargeRange, chargeDamage      float64
	slowPerSTR, slowSeconds                                  float64
	blockShare, blockHalfSTR, blockDegrees, blockUnseen      float64
	blockSeconds                                             float64
	ambushSeconds                                            scale
	assassinateFactor, stunSeconds                           float64

	xpDivisor, levelRestores scale
	firstLevelXP, xpGrowth   float64
	pointsPerLevel           int

	gasStartSeconds, gasSpeed, gasShare float64

	potionRestores       scale
	potionLevelsPerPoint [attributePotions]int
	potionLowBonus       int
	potionXPShare        float64

	// Prepare derives these.
	vision, swing, guard ground.Sector
	lastClearTick        int
}

func defaultRules() *rules {
	return &rules{
		Spawn:           ground.DefaultSpawn,
		attributeBudget: 50, pointsPerPrice: 6,

		hp: scale{Base: 100, PerPoint: 10}, meleeDamage: scale{Base: 5, PerPoint: 0.75},
		speed: scale{Base: 1, PerPoint: 0.05}, rangedDamage: scale{Base: 5, PerPoint: 0.4},
		turnRate: scale{Base: 90, PerPoint: 9}, attackRate: scale{Base: 0.5, PerPoint: 0.05},
		ap: scale{Base: 100, PerPoint: 10}, magic: scale{PerPoint: 0.5},
		apReturn: scale{Base: 5, PerPoint: 0.25}, castRate: scale{Base: 0.5, PerPoint: 0.05},

		visionRange: 9, visionDegrees: 120, bodyGap: 0.5,
		meleeRange: 2, meleeDegrees: 180,
		arrow: flight{15, 1}, fireball: flight{10, 1.5}, dart: flight{20, 0.8},
		projectileRadius: 0.5,

		cost: [...]float64{ground.Fireball: 50, ground.Teleport: 60, ground.Charge: 30, ground.Block: 50, ground.Assassinate: 30, ground.Ambush: 70},

		fireballPerMagic: 0.6, burnPerMagic: 2, burstRadius: 2, burnSeconds: 4,
		teleportRange: 5, teleportPerMagic: 1,
		chargeSpeed: 4, chargeReach: 1, chargeRange: 9, chargeDamage: 2.5,
		slowPerSTR: 0.067, slowSeconds: 5,
		blockShare: 0.1, blockHalfSTR: 16, blockDegrees: 120, blockUnseen: 0.5, blockSeconds: 7,
		ambushSeconds:     scale{Base: 1, PerPoint: 0.1},
		assassinateFactor: 2, stunSeconds: 1.5,

		xpDivisor: scale{Base: 180, PerPoint: 20}, levelRestores: scale{Base: 35, PerPoint: 5},
		firstLevelXP: 25, xpGrowth: 1.2, pointsPerLevel: 5,

		gasStartSeconds: 45, gasSpeed: 0.1, gasShare: 0.05,

		potionRestores:       scale{Base: 20, PerPoint: 2},
		potionLevelsPerPoint: [...]int{10, 5, 3, 2},
		potionLowBonus:       1, potionXPShare: 0.25,
	}
}

func (r *rules) Prepare() error {
	longest := r.gasStartSeconds + ground.CornerPaces/r.gasSpeed + 1/r.gasShare
	if longest > ground.MaxRoundSeconds {
		return gasTooSlow.With(fmt.Sprintf("%.0f", math.Ceil(longest)), ground.MaxRoundSeconds)
	}
	r.vision = ground.NewSector(r.visionRange, r.visionDegrees)
	r.swing = ground.NewSector(r.meleeRange, r.meleeDegrees)
	r.guard = ground.NewSector(0, r.blockDegrees)
	r.lastClearTick = engine.Ticks(r.gasStartSeconds)
	return nil
}

// lingeringTicks is the length of a burn, a protection or a slow: the original
// lets each work once more, when its timer has reached 0.
func lingeringTicks(seconds float64) int { return engine.Ticks(seconds) + 1 }

// halfTicks is the length of a wind-up, and of a recovery: H in docs/gladiator2.md. The original's floats
// round up at exactly 10 and 15 points.
func halfTicks(rate scale, points int) int {
	ticks := ground.TicksEach(2 * rate.At(points))
	if points == 10 || points == 15 {
		ticks++
	}
	return ticks
}

// decay returns e to the power of -x, for x from 0 up. math.Exp gives different
// bits on different CPUs.
func decay(x float64) float64 {
	halvings := 0
	for ; x > 0.25; x = float64(x / 2) {
		halvings++
	}
	result := 1.0
	for term := 12.0; term > 0; term-- {
		result = 1 - float64(result*x)/term
	}
	for range halvings {
		result = float64(result * result)
	}
	return result
}
