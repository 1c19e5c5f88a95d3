package grid

import (
	"github.com/gladcode-arena/gladcode/engine"
)

// The protocol has 16 bits for a level, and 8 for a coordinate or a radius.
const (
	maxLevel  = 65535
	maxSide   = 255
	maxRadius = 255
)

// rules holds the numbers of the game. Costs and damage are in energy.
type rules struct {
	width, height           int
	wallPercent, podPercent int
	turnLimit               int
	startEnergy             int

	podMost, podFloor, podFadeTurns int

	upkeep, shieldUpkeep, cloakUpkeep                   int
	scanCost, moveCost, shieldCost, cloakCost, shotCost int
	shieldRefundPercent, cloakRefundPercent             int

	bumpShield, wallDamage, ramDamage int
	hitShield, hitDamage              int

	turnScore, podScore, ramScore, hitScore, killScore int

	// Prepare derives the rest.
	innerCells, walls, pods int
}

func defaultRules() *rules {
	return &rules{
		width: 32, height: 22,
		wallPercent: 3, podPercent: 5,
		turnLimit:   1000,
		startEnergy: 100,

		podMost: 50, podFloor: 10, podFadeTurns: 5,

		upkeep: 1, shieldUpkeep: 1, cloakUpkeep: 1,
		scanCost: 1, moveCost: 1, shieldCost: 1, cloakCost: 2, shotCost: 2,
		shieldRefundPercent: 100, cloakRefundPercent: 50,

		bumpShield: 1, wallDamage: 5, ramDamage: 15,
		hitShield: 20, hitDamage: 30,

		turnScore: 1, podScore: 8, ramScore: 20, hitScore: 20, killScore: 70,
	}
}

func (r *rules) Settings() engine.Settings {
	amount := func(key string, field *int, help string) engine.Setting {
		return engine.Whole(key, field, 0, 10000, help)
	}
	return engine.Settings{
		engine.Whole("width", &r.width, 4, maxSide, "Columns of the map, its outer walls included."),
		engine.Whole("height", &r.height, 4, maxSide, "Rows of the map, its outer walls included."),
		engine.Whole("wall_percent", &r.wallPercent, 0, 50, "Share of the inner cells that are walls."),
		engine.Whole("pod_percent", &r.podPercent, 0, 50, "Share of the inner cells that hold a pod after each bot's turn."),
		engine.Whole("turn_limit", &r.turnLimit, 1, maxLevel, "Turns after which a match ends."),
		engine.Whole("start_energy", &r.startEnergy, 1, maxLevel, "Energy of a new bot."),
		engine.Whole("pod_energy", &r.podMost, 1, maxLevel, "Most energy in a pod, at the start."),
		engine.Whole("pod_energy_floor", &r.podFloor, 1, maxLevel, "Where that most stops falling."),
		engine.Whole("pod_fade_turns", &r.podFadeTurns, 1, maxLevel, "Turns in which that most falls by 1."),
		amount("upkeep", &r.upkeep, "Energy that a turn costs, from a bot's second."),
		amount("shield_upkeep", &r.shieldUpkeep, "Further upkeep with a shield."),
		amount("cloak_upkeep", &r.cloakUpkeep, "Further upkeep with a cloak."),
		amount("scan_cost", &r.scanCost, "Energy for each cell of a scan's radius."),
		amount("move_cost", &r.moveCost, "Energy for a move."),
		amount("shield_cost", &r.shieldCost, "Energy for each level of a shield."),
		amount("cloak_cost", &r.cloakCost, "Energy for each level of a cloak."),
		amount("shot_cost", &r.shotCost, "Energy for a shot."),
		engine.Whole("shield_refund_percent", &r.shieldRefundPercent, 0, 100, "Share of the old level that a new shield refunds."),
		engine.Whole("cloak_refund_percent", &r.cloakRefundPercent, 0, 100, "Share of the old level that a new cloak refunds."),
		amount("bump_shield", &r.bumpShield, "Shield lost by moving into a wall or a bot."),
		amount("wall_damage", &r.wallDamage, "Energy lost by moving into a wall without a shield."),
		amount("ram_damage", &r.ramDamage, "Energy lost by moving into a bot without a shield."),
		amount("hit_shield", &r.hitShield, "What a hit takes from a shield, and then from energy."),
		amount("hit_damage", &r.hitDamage, "Energy that a hit takes without a shield."),
		amount("turn_score", &r.turnScore, "Score for a turn."),
		amount("pod_score", &r.podScore, "Score for a pod."),
		amount("ram_score", &r.ramScore, "Score for moving into a bot."),
		amount("hit_score", &r.hitScore, "Score for shooting a bot that has no shield."),
		amount("kill_score", &r.killScore, "Score for a shot that kills."),
	}
}

func (r *rules) Prepare() error {
	if r.podFloor > r.podMost {
		return floorTooHigh.With(r.podFloor, r.podMost)
	}
	r.innerCells = (r.width - 2) * (r.height - 2)
	r.walls = r.innerCells * r.wallPercent / 100
	r.pods = r.innerCells * r.podPercent / 100
	return nil
}

// Fit implements engine.Confined.
func (r *rules) Fit(seats int) error {
	if room := r.innerCells - r.walls; seats > room {
		return mapTooSmall.With(r.width, r.height, room, seats)
	}
	return nil
}

func (r *rules) NewPlayer(name string) engine.Player {
	return &bot{Identity: engine.Identity{Name: name}, Levels: Levels{Energy: r.startEnergy}}
}

// Deal gives the order of play, which decides the start cells too.
func (r *rules) Deal(seed uint64, seats int) []int { return engine.Shuffled(seed, seats) }

// mostInPod is the most energy that a pod gives on a turn of the match.
func (r *rules) mostInPod(turn int) int {
	return max(r.podMost-(turn-1)/r.podFadeTurns, r.podFloor)
}
