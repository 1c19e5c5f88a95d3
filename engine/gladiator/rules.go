package gladiator

import (
	"fmt"
	"math"

	"github.com/gladcode-arena/gladcode/engine"
	"github.com/gladcode-arena/gladcode/engine/ground"
)

type ring string

const (
	ringWall ring = "wall"
	ringNone ring = "none"
)

// sparing is whom sudden death leaves alone.
type sparing string

const (
	spareLeader sparing = "leader"
	spareNobody sparing = "nobody"
)

// apReturn is when AP returns to an invisible gladiator.
type apReturn string

const (
	apBeforeRing apReturn = "before-ring"
	apAlways     apReturn = "always"
)

type scale = ground.Scale

// rules holds every number of the game. Lengths are in paces.
type rules struct {
	ground.Spawn
	maxAttribute, setupPoints int

	damage, hp, speed, attackRate, ap, castRate scale

	apRecovery                          float64
	visionRange, visionDegrees          float64
	bodyGap, targetRadius               float64
	suddenDeathSeconds, suddenDeathRate float64
	spares                              sparing

	ring                                         ring
	ringStartSeconds, ringEndSeconds, ringRadius float64
	invisibleAP                                  apReturn

	meleeBonus, meleeRange, meleeDegrees               float64
	projectileSpeed, projectileRange, projectileRadius float64

	// cost is the AP of each ability.
	cost [ground.Abilities]float64

	fireballPerINT, burnPerINT, burstRadius, burnSeconds float64
	teleportRange                                        scale
	chargeSpeed, chargeSeconds, chargeRange, chargeGap   float64
	slowPerSTR, slowSeconds                              float64
	block                                                scale
	blockSeconds, blockUnseen                            float64
	assassinatePerAGI                                    float64
	ambushSeconds                                        scale
	stunSeconds                                          float64

	// Prepare derives these.
	vision, swing                               ground.Sector
	ringStartTick, ringEndTick, suddenDeathTick int
}

func defaultRules() *rules {
	return &rules{
		Spawn:        ground.DefaultSpawn,
		maxAttribute: 10, setupPoints: 15,

		damage: scale{Base: 5, PerPoint: 1}, hp: scale{Base: 100, PerPoint: 20},
		speed: scale{Base: 1, PerPoint: 0.1}, attackRate: scale{Base: 0.5, PerPoint: 0.1},
		ap: scale{Base: 100, PerPoint: 20}, castRate: scale{Base: 0.5, PerPoint: 0.1},

		apRecovery:  0.03,
		visionRange: 9, visionDegrees: 60,
		bodyGap: 0.5, targetRadius: 0.5,
		suddenDeathSeconds: 200, suddenDeathRate: 1, spares: spareLeader,

		ring: ringWall, ringStartSeconds: 60, ringEndSeconds: 120, ringRadius: 2,
		invisibleAP: apBeforeRing,

		meleeBonus: 0.1, meleeRange: 1, meleeDegrees: 180,
		projectileSpeed: 30, projectileRange: 15, projectileRadius: 0.5,

		cost: [ground.Abilities]float64{ground.Fireball: 20, ground.Teleport: 30, ground.Charge: 10, ground.Block: 25, ground.Assassinate: 15, ground.Ambush: 35},

		fireballPerINT: 0.5, burnPerINT: 1.5, burstRadius: 2, burnSeconds: 3,
		teleportRange: scale{Base: 5, PerPoint: 1},
		chargeSpeed:   4, chargeSeconds: 5, chargeRange: 9, chargeGap: 0.5,
		slowPerSTR: 0.05, slowSeconds: 5,
		block: scale{Base: 0.2, PerPoint: 0.06}, blockSeconds: 5, blockUnseen: 0.5,
		assassinatePerAGI: 1,
		ambushSeconds:     scale{Base: 2, PerPoint: 0.4}, stunSeconds: 1,
	}
}

func (r *rules) Settings() engine.Settings {
	number := engine.Number
	return append(r.SpawnSettings(),
		engine.Whole("max_attribute", &r.maxAttribute, 1, 20, "Most points in one attribute."),
		engine.Whole("setup_points", &r.setupPoints, 0, 60, "Most points in all attributes together, at setup."),

		number("damage", &r.damage.Base, 0, 1000, "Damage at STR 0."),
		number("damage_per_str", &r.damage.PerPoint, 0, 100, "Damage for each point of STR."),
		number("hp", &r.hp.Base, 1, 1000, "Hit points at STR 0."),
		number("hp_per_str", &r.hp.PerPoint, 0, 100, "Hit points for each point of STR."),
		number("speed", &r.speed.Base, 0, 10, "Paces a second at AGI 0."),
		number("speed_per_agi", &r.speed.PerPoint, 0, 1, "Paces a second for each point of AGI."),
		number("attack_speed", &r.attackRate.Base, 0.1, 10, "Attacks a second at AGI 0."),
		number("attack_speed_per_agi", &r.attackRate.PerPoint, 0, 1, "Attacks a second for each point of AGI."),
		number("ap", &r.ap.Base, 0, 1000, "Ability points at INT 0."),
		number("ap_per_int", &r.ap.PerPoint, 0, 100, "Ability points for each point of INT."),
		number("cast_speed", &r.castRate.Base, 0.1, 10, "Casts a second at INT 0."),
		number("cast_speed_per_int", &r.castRate.PerPoint, 0, 1, "Casts a second for each point of INT."),
		number("ap_recovery", &r.apRecovery, 0, 1, "Share of the maximum AP that returns each second."),

		number("vision_range", &r.visionRange, 0, 40, "Paces that a gladiator sees."),
		number("vision_degrees", &r.visionDegrees, 0, 360, "Whole width of the arc of vision."),
		number("target_radius", &r.targetRadius, 0, 5, "Paces from a point within which an enemy is the target at it."),
		number("body_gap", &r.bodyGap, 0, 2, "Bodies closer than this many paces are pushed apart."),
		engine.Choice("ring", &r.ring, []ring{ringWall, ringNone}, "Whether a ring wall closes round the centre."),
		number("ring_start_seconds", &r.ringStartSeconds, 0, ground.MaxRoundSeconds, "Time after which the ring wall closes from the corners."),
		number("ring_end_seconds", &r.ringEndSeconds, 0, ground.MaxRoundSeconds, "Time at which the ring wall stops closing."),
		number("ring_radius", &r.ringRadius, 0.5, ground.Paces/2.0, "Paces from the centre at which the ring wall stops."),
		engine.Choice("invisible_ap_returns", &r.invisibleAP, []apReturn{apBeforeRing, apAlways}, "Whether AP returns to an invisible gladiator only until the ring wall starts to close."),
		number("sudden_death_seconds", &r.suddenDeathSeconds, 0, 1200, "Time after which everyone loses hit points."),
		number("sudden_death_damage", &r.suddenDeathRate, 0.2, 1000, "Hit points lost each second in sudden death."),
		engine.Choice("sudden_death_spares", &r.spares, []sparing{spareLeader, spareNobody}, "Whether sudden death spares the living gladiator that has dealt strictly the most damage."),

		number("melee_bonus", &r.meleeBonus, 0, 10, "Share of the damage that a melee attack adds."),
		number("melee_range", &r.meleeRange, 0, 10, "Reach of a melee attack, in paces."),
		number("melee_degrees", &r.meleeDegrees, 0, 360, "Whole width of a melee attack's arc."),
		number("projectile_speed", &r.projectileSpeed, 1, 400, "Paces a second that a projectile flies."),
		number("projectile_range", &r.projectileRange, 0, 40, "Paces that a projectile flies in all."),
		number("projectile_radius", &r.projectileRadius, 0, 5, "Paces from its path within which a projectile strikes."),

		number("fireball_cost", &r.cost[ground.Fireball], 0, 1000, "AP for a fireball."),
		number("fireball_damage_per_int", &r.fireballPerINT, 0, 100, "Damage to the body that a fireball strikes, for each point of INT."),
		number("burst_radius", &r.burstRadius, 0, 40, "Paces from a fireball's burst at which its burn fades to nothing."),
		number("burn_per_int", &r.burnPerINT, 0, 100, "Burn at the centre of a burst, for each point of INT."),
		number("burn_seconds", &r.burnSeconds, 0.1, 60, "Time over which a burn does its damage."),

		number("teleport_cost", &r.cost[ground.Teleport], 0, 1000, "AP for a teleport."),
		number("teleport_range", &r.teleportRange.Base, 0, 40, "Longest teleport at INT 0, in paces."),
		number("teleport_range_per_int", &r.teleportRange.PerPoint, 0, 10, "Paces of teleport for each point of INT."),

		number("charge_cost", &r.cost[ground.Charge], 0, 1000, "AP for a charge."),
		number("charge_speed", &r.chargeSpeed, 1, 20, "How many times faster a charge is than a walk."),
		number("charge_seconds", &r.chargeSeconds, 0.1, 60, "Longest run of a charge."),
		number("charge_range", &r.chargeRange, 0, 40, "A charge ends when its target is over this many paces away."),
		number("charge_gap", &r.chargeGap, 0, 10, "Paces short of its target at which a charge stops."),
		number("slow_per_str", &r.slowPerSTR, 0, 1, "Share of its target's speed that a charge takes, for each point of STR."),
		number("slow_seconds", &r.slowSeconds, 0.1, 60, "Time for which a charge slows its target."),

		number("block_cost", &r.cost[ground.Block], 0, 1000, "AP for a block."),
		number("block_share", &r.block.Base, 0, 1, "Share of damage that a block stops at STR 0."),
		number("block_share_per_str", &r.block.PerPoint, 0, 1, "Share of damage that a block stops for each point of STR."),
		number("block_unseen", &r.blockUnseen, 0, 1, "Share of a block that works against burns, and attacks from outside the arc of vision."),
		number("block_seconds", &r.blockSeconds, 0.1, 60, "Time that a block lasts."),

		number("assassinate_cost", &r.cost[ground.Assassinate], 0, 1000, "AP for an assassinate."),
		number("assassinate_per_agi", &r.assassinatePerAGI, 0, 100, "Each of an assassinate's two bonuses, for each point of AGI."),

		number("ambush_cost", &r.cost[ground.Ambush], 0, 1000, "AP for an ambush."),
		number("ambush_seconds", &r.ambushSeconds.Base, 0.1, 60, "Time invisible at AGI 0."),
		number("ambush_seconds_per_agi", &r.ambushSeconds.PerPoint, 0, 10, "Time invisible for each point of AGI."),
		number("stun_seconds", &r.stunSeconds, 0, 60, "Time for which an attack from ambush stuns."),
	)
}

func (r *rules) Prepare() error {
	// Two who take turns at being spared can make sudden death last twice as long, and no more.
	mostHP := r.hp.At(r.maxAttribute)
	if longest := r.suddenDeathSeconds + mostHP/r.suddenDeathRate; longest > ground.MaxRoundSeconds {
		return roundTooLong.With(mostHP, fmt.Sprintf("%.0f", math.Ceil(longest)), ground.MaxRoundSeconds)
	}
	if r.ring == ringWall && r.ringEndSeconds < r.ringStartSeconds {
		return ringEndsFirst.With(r.ringEndSeconds, r.ringStartSeconds)
	}
	r.ringStartTick, r.ringEndTick = engine.Ticks(r.ringStartSeconds), engine.Ticks(r.ringEndSeconds)
	r.vision = ground.NewSector(r.visionRange, r.visionDegrees)
	r.swing = ground.NewSector(r.meleeRange, r.meleeDegrees)
	r.suddenDeathTick = engine.Ticks(r.suddenDeathSeconds) + 1
	return nil
}
