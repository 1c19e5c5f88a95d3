package gladiator2

import (
	"github.com/gladcode-arena/gladcode/engine"
	"github.com/gladcode-arena/gladcode/engine/ground"
)

func (r *rules) Settings() engine.Settings {
	number, whole := engine.Number, engine.Whole
	return append(r.SpawnSettings(),
		whole("attribute_budget", &r.attributeBudget, 0, 200, "What the three attributes must cost together, exactly."),
		whole("points_per_price", &r.pointsPerPrice, 1, 200, "Points of an attribute after which the next ones cost 1 more."),

		number("hp", &r.hp.Base, 1, 1000, "Hit points at STR 0."),
		number("hp_per_str", &r.hp.PerPoint, 0, 100, "Hit points for each point of STR."),
		number("melee_damage", &r.meleeDamage.Base, 0, 1000, "Melee damage at STR 0."),
		number("melee_damage_per_str", &r.meleeDamage.PerPoint, 0, 100, "Melee damage for each point of STR."),
		number("speed", &r.speed.Base, 0, 10, "Paces a second at AGI 0."),
		number("speed_per_agi", &r.speed.PerPoint, 0, 1, "Paces a second for each point of AGI."),
		number("ranged_damage", &r.rangedDamage.Base, 0, 1000, "Ranged damage at AGI 0."),
		number("ranged_damage_per_agi", &r.rangedDamage.PerPoint, 0, 100, "Ranged damage for each point of AGI."),
		number("turn_speed", &r.turnRate.Base, 1, 1800, "Degrees a second at AGI 0."),
		number("turn_speed_per_agi", &r.turnRate.PerPoint, 0, 100, "Degrees a second for each point of AGI."),
		number("attack_speed", &r.attackRate.Base, 0.1, 10, "Attacks a second at AGI 0."),
		number("attack_speed_per_agi", &r.attackRate.PerPoint, 0, 1, "Attacks a second for each point of AGI."),
		number("ap", &r.ap.Base, 0, 1000, "Ability points at INT 0."),
		number("ap_per_int", &r.ap.PerPoint, 0, 100, "Ability points for each point of INT."),
		number("magic", &r.magic.Base, 0, 100, "Magic at INT 0."),
		number("magic_per_int", &r.magic.PerPoint, 0, 10, "Magic for each point of INT."),
		number("ap_return", &r.apReturn.Base, 0, 1000, "AP that returns each second at INT 0."),
		number("ap_return_per_int", &r.apReturn.PerPoint, 0, 100, "AP that returns each second for each point of INT."),
		number("cast_speed", &r.castRate.Base, 0.1, 10, "Casts a second at INT 0."),
		number("cast_speed_per_int", &r.castRate.PerPoint, 0, 1, "Casts a second for each point of INT."),

		number("vision_range", &r.visionRange, 0, 40, "Paces that a gladiator sees."),
		number("vision_degrees", &r.visionDegrees, 0, 360, "Whole width of the arc of vision."),
		number("body_gap", &r.bodyGap, 0, 2, "Bodies closer than this many paces are pushed apart."),
		number("melee_range", &r.meleeRange, 0, 10, "Reach of a melee attack, in paces."),
		number("melee_degrees", &r.meleeDegrees, 0, 360, "Whole width of a melee attack's arc."),
		number("projectile_radius", &r.projectileRadius, 0, 5, "Paces on both axes within which a projectile strikes."),
		number("arrow_speed", &r.arrow.pacesPerSecond, 1, 100, "Paces a second that an arrow flies."),
		number("arrow_seconds", &r.arrow.seconds, 0.1, 10, "Longest flight of an arrow."),

		number("fireball_cost", &r.cost[ground.Fireball], 0, 1000, "AP for a fireball."),
		number("fireball_speed", &r.fireball.pacesPerSecond, 1, 100, "Paces a second that a fireball flies."),
		number("fireball_seconds", &r.fireball.seconds, 0.1, 10, "Longest flight of a fireball."),
		number("fireball_damage_per_magic", &r.fireballPerMagic, 0, 100, "Damage to the body that a fireball strikes, for each point of magic."),
		number("burst_radius", &r.burstRadius, 0.1, 40, "Paces from a fireball's burst at which its burn fades to nothing."),
		number("burn_per_magic", &r.burnPerMagic, 0, 100, "Burn at the centre of a burst, for each point of magic."),
		number("burn_seconds", &r.burnSeconds, 0.1, 60, "Time over which a burn does its damage. It works for one tick more."),

		number("teleport_cost", &r.cost[ground.Teleport], 0, 1000, "AP for a teleport."),
		number("teleport_range", &r.teleportRange, 0, 40, "Longest teleport without magic, in paces."),
		number("teleport_range_per_magic", &r.teleportPerMagic, 0, 10, "Paces of teleport for each point of magic."),

		number("charge_cost", &r.cost[ground.Charge], 0, 1000, "AP for a charge."),
		number("charge_speed", &r.chargeSpeed, 1, 20, "How many times faster a charge is than a walk."),
		number("charge_reach", &r.chargeReach, 0, 10, "Paces from its goal at which a charge strikes."),
		number("charge_range", &r.chargeRange, 1, 40, "Paces within which a charge follows its target."),
		number("charge_damage", &r.chargeDamage, 0, 100, "How many times melee damage a charge does from the whole charge_range."),
		number("slow_per_str", &r.slowPerSTR, 0, 1, "A charge slows its target to e to the power of minus this times STR."),
		number("slow_seconds", &r.slowSeconds, 0.1, 60, "Time for which a charge slows its target. It works for one tick more."),

		number("block_cost", &r.cost[ground.Block], 0, 1000, "AP for a block."),
		number("block_share", &r.blockShare, 0, 1, "Share of damage that a block stops at STR 0."),
		number("block_half_str", &r.blockHalfSTR, 1, 1000, "STR at which a block stops a half more: it adds STR / (STR + this)."),
		number("block_degrees", &r.blockDegrees, 0, 360, "Whole width of the arc in which a block works in full."),
		number("block_unseen", &r.blockUnseen, 0, 1, "Share of a block that works against burns, and hits from outside that arc."),
		number("block_seconds", &r.blockSeconds, 0.1, 60, "Time that a block lasts. It works for one tick more."),

		number("assassinate_cost", &r.cost[ground.Assassinate], 0, 1000, "AP for an assassinate."),
		number("assassinate_factor", &r.assassinateFactor, 1, 10, "What each of an assassinate's two bonuses multiplies its damage by."),
		number("dart_speed", &r.dart.pacesPerSecond, 1, 100, "Paces a second that an assassinate's dart flies."),
		number("dart_seconds", &r.dart.seconds, 0.1, 10, "Longest flight of a dart."),

		number("ambush_cost", &r.cost[ground.Ambush], 0, 1000, "AP for an ambush."),
		number("ambush_seconds", &r.ambushSeconds.Base, 0.1, 60, "Time invisible at AGI 0."),
		number("ambush_seconds_per_agi", &r.ambushSeconds.PerPoint, 0, 1, "Time invisible for each point of AGI."),
		number("stun_seconds", &r.stunSeconds, 0, 60, "Time for which a hit from hiding stuns."),

		number("xp_divisor", &r.xpDivisor.Base, 10, 10000, "Damage that earns 100 XP, before the attacker's level is counted."),
		number("xp_divisor_per_level", &r.xpDivisor.PerPoint, 1, 1000, "What each of the attacker's levels adds to that damage."),
		number("level_xp", &r.firstLevelXP, 1, 10000, "XP to leave level 1."),
		number("level_xp_growth", &r.xpGrowth, 1.1, 10, "How many times more XP each further level takes."),
		number("level_restores", &r.levelRestores.Base, 0, 1000, "Hp and AP that a new level restores, before the old level is counted."),
		number("level_restores_per_level", &r.levelRestores.PerPoint, 0, 100, "What each old level adds to that."),
		whole("level_points", &r.pointsPerLevel, 0, 20, "Upgrade points for each new level."),

		number("gas_start_seconds", &r.gasStartSeconds, 0, 1200, "Time after which the gas closes from the corners."),
		number("gas_speed", &r.gasSpeed, 0.01, 100, "Paces a second by which the safe radius shrinks."),
		number("gas_share", &r.gasShare, 0.001, 10, "Share of the maximum hp that the gas takes each second."),

		number("potion_restores", &r.potionRestores.Base, 0, 1000, "Hp or AP for each grade of a potion, before the level is counted."),
		number("potion_restores_per_level", &r.potionRestores.PerPoint, 0, 100, "What each of the drinker's levels adds to that."),
		whole("potion_1_levels", &r.potionLevelsPerPoint[0], 1, 100, "Levels for which an attribute potion of grade 1 gives a further point."),
		whole("potion_2_levels", &r.potionLevelsPerPoint[1], 1, 100, "The same for grade 2."),
		whole("potion_3_levels", &r.potionLevelsPerPoint[2], 1, 100, "The same for grade 3."),
		whole("potion_4_levels", &r.potionLevelsPerPoint[3], 1, 100, "The same for grade 4."),
		whole("potion_low_bonus", &r.potionLowBonus, 0, 20, "Further points from a potion for the lowest attribute."),
		number("potion_xp_share", &r.potionXPShare, 0, 0.33, "Share of the missing XP for each grade of an XP potion."),
	)
}
