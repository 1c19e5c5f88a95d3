package gladiator

import "testing"

func TestRingWall(t *testing.T) {
	middle := fighter{is: "x=12.5 y=12.5"}
	checkAll(t, []scenario{{
		// Halfway, the radius is (17.68 + 2) / 2 = 9.84.
		name:     "closes evenly from the corners, and hurts nobody",
		fighters: []fighter{{is: "x=25 y=25"}, {is: "x=12.5 y=0"}, middle},
		want: []string{
			"600 0: x=25 y=25", "605 0: x=24.9 y=24.9", "798 1: y=0", "900 0: x=19.5 y=19.5", "900 1: x=12.5 y=2.7",
			"1200 1: y=10.5 hp=100 action=10", "1500 1: y=10.5 hp=100", "1500 2: x=12.5 y=12.5",
		},
		events: []string{"601 ring id=-1 2 at 12.5,12.5 for 60s", "601 invisible-ap-stops id=-1"},
	}, {
		name:     "stops a walk and a teleport",
		rules:    "ring_start_seconds=0 ring_end_seconds=0 ring_radius=3",
		fighters: []fighter{{"x=12.5 y=10", "moveForward *9"}, {"x=13 y=12.5", "teleport 25 12.5"}},
		want:     []string{"9 0: y=9.5", "1 1: x=15.5"},
		events:   []string{"1 ability id=1 teleport at 13,12.5", "1 teleport id=1 at 13,12.5 to 15.5,12.5", "1 ring id=-1 3 at 12.5,12.5", "1 invisible-ap-stops id=-1"},
	}, {
		name:     "bodies that it brings together part",
		rules:    "ring_start_seconds=0 ring_end_seconds=0",
		fighters: []fighter{{is: "x=12.5 y=0"}, {is: "x=12.5 y=10.6"}},
		want:     []string{"1 0: y=10.5", "20 0: y=10.5", "20 1: y=11"},
	}, {
		name:     "can be switched off",
		rules:    "ring=none",
		fighters: []fighter{{is: "x=25 y=25"}, middle},
		want:     []string{"1300 0: x=25 y=25"},
		events:   []string{},
	}})
}

func TestNoAPReturnsToTheInvisibleOnceTheRingWallCloses(t *testing.T) {
	// Of 100 AP, 0.3 return in a tick. An ambush costs 35, and with AGI 5 lasts 40 ticks.
	hider, blocker := fighter{"agi=5 x=12.5 y=12.5", "ambush"}, fighter{"x=12.5 y=14", "block"}
	checkAll(t, []scenario{{
		name:     "from the wall's first tick to the ambush's last",
		rules:    "ring_start_seconds=1",
		fighters: []fighter{hider, blocker},
		want:     []string{"10 0: ap=68", "11 0: ap=68", "40 0: ap=68", "41 0: ap=68.3", "40 1: ap=87"},
	}, {
		name:     "an attack ends the ambush, and so AP returns",
		rules:    "ring_start_seconds=0",
		fighters: []fighter{{hider.is, "ambush; attackMelee 5 5"}, blocker},
		want:     []string{"20 0: ap=65", "30 0: ap=68"},
	}, {
		name:     "can be switched off",
		rules:    "ring_start_seconds=1 invisible_ap_returns=always",
		fighters: []fighter{hider, blocker},
		want:     []string{"40 0: ap=77"},
	}, {
		name:     "needs a wall",
		rules:    "ring_start_seconds=1 ring=none",
		fighters: []fighter{hider, blocker},
		want:     []string{"40 0: ap=77"},
	}})
}

func TestSuddenDeathSpares(t *testing.T) {
	// A blow deals 5.5, and takes 20 ticks.
	first, second := fighter{"x=5 y=5", "attackMelee 6 5"}, fighter{is: "x=6 y=5"}
	checkAll(t, []scenario{{
		name:     "who has dealt the most",
		rules:    "sudden_death_seconds=0.1",
		fighters: []fighter{first, second},
		want:     []string{"3 0: hp=100", "3 1: hp=94.3"},
		events:   []string{"1 attack id=0 melee #1 at 5,5 to 6,5", "1 hit id=1 by=0 melee 5.5 #1 at 6,5", "2 sudden-death id=-1 1", "2 spared id=0 5.5"},
	}, {
		name:     "nobody on a tie, and then the new leader",
		rules:    "sudden_death_seconds=0",
		fighters: []fighter{first, {"x=6 y=5", "idle *10; attackMelee 5 5 *2"}},
		want:     []string{"10 0: hp=100", "10 1: hp=93.5", "30 0: hp=92.5", "30 1: hp=91.5", "40 0: hp=86", "40 1: hp=91.5"},
	}, {
		name:     "only the living count",
		rules:    "sudden_death_seconds=1",
		fighters: []fighter{{"str=5 x=5 y=5", "attackMelee 6 5; forfeit"}, {"x=6 y=5", "attackMelee 5 5"}, bystander},
		want:     []string{"21 1: hp=87.9", "40 1: hp=87.9", "40 2: hp=97"},
	}, {
		name:     "can be switched off",
		rules:    "sudden_death_seconds=0 sudden_death_spares=nobody",
		fighters: []fighter{first, second},
		want:     []string{"10 0: hp=99"},
	}})
}
