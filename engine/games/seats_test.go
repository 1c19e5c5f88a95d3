package games_test

import (
	"math"
	"strings"
	"testing"

	"github.com/gladcode-arena/gladcode/engine"
	"github.com/gladcode-arena/gladcode/engine/games"
	"github.com/gladcode-arena/gladcode/engine/grid"
	"github.com/gladcode-arena/gladcode/engine/testkit"
)

// duellist is a short program that calls a game's API by name.
type duellist struct {
	funcs  map[string]*engine.Func
	player engine.Player
	call   engine.Call
	cells  [49]byte
}

func (d *duellist) ask(name string, args ...float64) float64 {
	d.call = engine.Call{Buffer: d.cells[:]}
	copy(d.call.Args[:], args)
	d.funcs[name].Run(d.player, &d.call)
	return d.call.Result
}

// mirrors has, for each game, a program to set against itself, and rules that
// keep the duels short and close.
var mirrors = map[string]struct {
	rules string
	turn  func(*duellist)
}{
	// Two who shoot or sidestep by their last digits, so that few duels are drawn.
	"gladiator": {"hp=5 attack_speed=5 spawn_radius=1 vision_degrees=360 projectile_speed=10", func(d *duellist) {
		if int(d.ask("getMyX")*1000)%3 == 0 && d.ask("getCloseEnemy") == 1 {
			d.ask("attackRanged", d.call.Args[0], d.call.Args[1])
		} else {
			d.ask("moveLeft")
		}
	}},
	"gladiator2": {"hp=5 hp_per_str=0 attack_speed=5 spawn_radius=1 vision_degrees=360 turn_speed=1800", func(d *duellist) {
		if int(d.ask("getX")*1000)%3 == 0 && d.ask("getCloseEnemy") == 1 {
			d.ask("attackRanged", d.ask("getTargetX"), d.ask("getTargetY"))
		} else {
			d.ask("stepLeft")
		}
	}},
	"marines": {"hp=10 field_size=12 time_limit_seconds=2 cooldown_seconds=0.2 bullet_speed=40", func(d *duellist) {
		if d.ask("getHp", 2) < 0 {
			d.ask("fireFlare", 0)
		}
		for marine := range 2 {
			target := 2.0
			if d.ask("getHp", target) == 0 {
				target++
			}
			d.ask("shootAt", float64(marine), d.ask("getX", target), d.ask("getY", target))
		}
	}},
	// Two foragers who race for one pod.
	"grid": {"width=6 height=6 wall_percent=0 pod_percent=7 scan_cost=0 start_energy=12 pod_energy=8 pod_energy_floor=8 hit_damage=0 ram_damage=0 ram_score=0 turn_limit=40", func(d *duellist) {
		const radius, side = 3, 7
		d.ask("scan", radius)
		pod := strings.IndexByte(string(d.cells[:]), grid.Pod)
		switch east, north := pod%side-radius, radius-pod/side; {
		case pod < 0:
		case east > 0:
			d.ask("move", float64(grid.East))
		case east < 0:
			d.ask("move", float64(grid.West))
		case north > 0:
			d.ask("move", float64(grid.North))
		default:
			d.ask("move", float64(grid.South))
		}
	}},
}

// In 30,000 decided duels, 51.4% lies 4.8 standard errors from a half. A limit of 3
// catches it 97 times in 100.
func TestNoSeatOrStartPlaceWinsMore(t *testing.T) {
	const duels, limit = 30_000, 3
	testkit.OnlyThorough(t)
	for _, game := range games.All {
		t.Run(game.Name, func(t *testing.T) {
			t.Parallel()
			mirror, ok := mirrors[game.Name]
			if !ok {
				t.Fatal("add a program to mirrors")
			}
			rules := testkit.Prepared(t, game.NewRules(), strings.Fields(mirror.rules)...)
			funcs := map[string]*engine.Func{}
			for _, name := range game.API.Names() {
				funcs[name] = game.API.Find(name)
			}
			var bySeat, byPlace [2]int
			for number := 0; bySeat[0]+bySeat[1] < duels; number++ {
				if number > 3*duels {
					t.Fatal("most duels are drawn")
				}
				seed := engine.Derive(1, "duel", number)
				places := rules.Deal(seed, 2)
				if winner := playMirror(t, rules, funcs, mirror.turn, seed, places); winner != engine.Nobody {
					bySeat[winner]++
					byPlace[places[winner]]++
				}
			}
			for what, wins := range map[string][2]int{"seat": bySeat, "start place": byPlace} {
				t.Logf("the first %s wins %.1f%%", what, 100*float64(wins[0])/duels)
				if math.Abs(float64(wins[0]-wins[1])) > limit*math.Sqrt(duels) {
					t.Errorf("wins by %s are %v", what, wins)
				}
			}
		})
	}
}

func playMirror(t *testing.T, rules engine.Rules, funcs map[string]*engine.Func, turn func(*duellist), seed uint64, places []int) (winner int) {
	var duellists [2]duellist
	lineup := engine.Lineup{Seed: seed, Places: places}
	for seat := range duellists {
		duellists[seat] = duellist{funcs: funcs, player: rules.NewPlayer("")}
		testkit.Check(t, duellists[seat].player.Ready())
		lineup.Players = append(lineup.Players, duellists[seat].player)
	}
	match := rules.NewMatch(lineup)
	for goesOn := true; goesOn; goesOn = match.Step() {
		for seat, ok := match.Next(); ok; seat, ok = match.Next() {
			turn(&duellists[seat])
		}
	}
	return match.Verdict().Winner
}
