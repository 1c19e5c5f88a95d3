package gladiator

import "testing"

func TestAttacks(t *testing.T) {
	checkAll(t, []scenario{{
		name: "melee deals 1.1 times the damage within 1 pace and 90 degrees either side",
		fighters: []fighter{
			{"str=5 x=5 y=5", "attackMelee 9 5"},
			{is: "x=6 y=5"}, {is: "x=5 y=4"}, {is: "x=4.99 y=5.9"}, {is: "x=5.72 y=4.28"},
		},
		want: []string{"1 0: action=6 heading=90 hp=200", "1 1: hp=89", "1 2: hp=89", "1 3: hp=100", "1 4: hp=100"},
	}, {
		name:     "melee and aiming use positions from the start of the tick",
		fighters: []fighter{{"x=5 y=5", "teleport 5 9"}, {"x=6 y=5", "attackMelee 5 5"}},
		want:     []string{"1 0: hp=94.5 y=9"},
	}, {
		name:     "the original's code is two settings away",
		rules:    "melee_bonus=0.2 burn_seconds=2",
		fighters: []fighter{{"str=5 x=5 y=5", "attackMelee 6 5"}, {is: "x=6 y=5"}, {"int=4 x=20 y=20", "fireball 20 20"}},
		want:     []string{"1 1: hp=88", "1 2: burnTime=1.9", "20 2: hp=94 burn=0"},
	}, {
		name:     "an arrow flies 3 paces a tick, 15 in all",
		fighters: []fighter{{"x=1 y=5", "attackRanged 2 5"}, {is: "x=16.5 y=5"}, {"x=1 y=9", "attackRanged 2 9"}, {is: "x=16.51 y=9"}, {"x=1 y=1", "attackRanged 2 1"}, {is: "x=4.51 y=1"}},
		want:     []string{"1 0: action=7 hp=100", "1 5: hp=100", "2 5: hp=95", "4 1: hp=100", "5 1: hp=95", "9 3: hp=100"},
	}, {
		name:     "an arrow strikes only the first body within 0.5 of its path, seen or not",
		fighters: []fighter{{"x=1 y=5", "idle; attackRanged 2 5"}, {is: "x=3.5 y=5"}, {"x=3 y=5.5", "ambush"}, {is: "x=2 y=4.49"}},
		want:     []string{"9 1: hp=100", "2 2: hp=95 invisibleTime=1.8", "9 3: hp=100"},
	}, {
		name:     "an arrow meets bodies where they now stand",
		fighters: []fighter{{"x=1 y=5", "attackRanged 3 5"}, {"x=3 y=5.45", "moveBackwards"}},
		want:     []string{"5 1: hp=100"},
	}, {
		name:     "an arrow outlives its owner",
		fighters: []fighter{{"hp=1 x=1 y=5", "attackRanged 9 5"}, {is: "x=9 y=5"}, {"x=1 y=6", "attackMelee 1 5"}},
		want:     []string{"1 0: hp=0", "3 1: hp=95"},
	}, {
		name:     "an ability without its AP or its target returns at once and costs nothing",
		fighters: []fighter{{"ap=9 x=5 y=5 heading=90", "lockOnTarget 8 5; fireball 1 1; teleport 1 1; charge; block; assassinate; ambush; moveLeft"}, {"x=8 y=5", "charge; assassinate"}},
		want:     []string{"1 0: action=8 ap=9.3", "1 1: action=10 ap=100"},
	}, {
		name:     "AP returns at 3% of its maximum a second",
		fighters: []fighter{{is: "int=5 ap=0"}, {is: "x=5 ap=99"}},
		want:     []string{"10 0: ap=6", "10 1: ap=100"},
	}})
}

func TestFireball(t *testing.T) {
	checkAll(t, []scenario{{
		name:     "it bursts on the body it strikes, and burns for 3 s",
		fighters: []fighter{{"int=10 x=5 y=5", "fireball 20 5"}, {is: "x=8 y=5"}, {is: "x=8 y=6"}, {is: "x=10 y=5"}},
		want: []string{
			"1 0: action=0 ap=280.9 heading=90 burn=0", "1 1: hp=94.5 burn=14.5 burnTime=2.9", "29 1: hp=80.5 burn=0.5 burnTime=0.1",
			"30 1: hp=80 burn=0 burnTime=0", "31 1: hp=80", "31 2: hp=92.5", "1 3: burnTime=0",
		},
	}, {
		name:     "or else at the point, and burns the caster too",
		fighters: []fighter{{"int=10 x=5 y=5", "fireball 6.5 5"}, {is: "x=7.5 y=5"}},
		want:     []string{"30 0: hp=96.25", "30 1: hp=92.5"},
	}, {
		name:     "15 paces off at most",
		fighters: []fighter{{"int=10 x=1 y=5", "fireball 25 5"}, {is: "x=17 y=5"}},
		want:     []string{"4 1: hp=100", "5 1: burn=7.25", "34 1: hp=92.5"},
	}, {
		name:     "a second burn adds what was left and restarts the time",
		fighters: []fighter{{"int=10 x=5 y=5", "fireball 8 5"}, {is: "x=8 y=5"}, {"int=10 x=11 y=5", "idle *12; fireball 8 5"}},
		want:     []string{"12 1: burn=9", "13 1: burn=23.2 burnTime=2.9", "42 1: hp=60 burn=0"},
	}})
}

func TestCharge(t *testing.T) {
	const charges = "lockOnTarget 8 5; charge; moveLeft"
	ram := fighter{"str=10 int=5 x=5 y=5 heading=90", charges}
	checkAll(t, []scenario{{
		name:     "it runs at 4 times the speed, strikes, and slows for 5 s",
		fighters: []fighter{ram, {is: "x=8 y=5"}},
		want: []string{
			"1 0: action=2 x=5.4 speed=4 movement=4 movementTime=4.9 ap=190.6", "5 0: action=2 x=7", "5 1: hp=100",
			"6 0: action=2 x=7 speed=1 movement=0 wait=1.9", "6 1: hp=83.5 speed=0.5 movement=0.5 movementTime=4.9",
			"25 0: action=9", "26 0: action=8", "54 1: speed=0.5", "55 1: speed=1 movement=0",
		},
	}, {
		name:     "it stops 0.5 short, and occupies at least a cast's time",
		fighters: []fighter{{"agi=10 x=6.9 y=5 heading=90", "lockOnTarget 8 5; charge; getMyX = 7.5; moveLeft"}, {is: "x=8 y=5"}},
		want:     []string{"1 0: x=7.5", "2 1: hp=94.5", "20 0: action=9", "21 0: action=8"},
	}, {
		name:     "it aims anew each tick, even at a target that has left the arc",
		fighters: []fighter{ram, {"x=8 y=5", "teleport 5.4 9"}},
		want:     []string{"1 0: heading=90", "2 0: heading=180 y=5.4"},
	}, {
		name:     "it goes on while the target is within 9 paces",
		fighters: []fighter{ram, {"int=2 x=8 y=5", "teleport 14.4 5"}},
		want:     []string{"2 0: action=2 x=5.8"},
	}, {
		name:     "it ends if the target is over 9 paces away",
		fighters: []fighter{ram, {"int=2 x=8 y=5", "teleport 14.41 5"}},
		want:     []string{"2 0: action=9 x=5.4 movement=0", "10 0: action=9", "11 0: action=8"},
	}, {
		name:     "it ends if the target turns invisible",
		fighters: []fighter{ram, {"x=8 y=5", "idle; ambush"}},
		want:     []string{"2 0: action=2", "3 0: action=9 x=5.8"},
	}, {
		name:     "it ends if the target dies",
		fighters: []fighter{ram, {"x=8 y=5", "idle; forfeit"}, bystander},
		want:     []string{"2 0: action=2", "3 0: action=9 x=5.8"},
	}, {
		name:     "it ends on a stun",
		fighters: []fighter{{ram.is, "idle *9;" + charges}, {"int=5 x=8 y=5", "idle"}, {"int=5 x=5.8 y=7", "ambush; attackRanged 5.8 5"}},
		want:     []string{"11 0: action=2 stunTime=1", "12 0: action=9 x=5.8 movement=0", "30 1: hp=100"},
	}, {
		name:     "it ends after 5 s",
		rules:    "charge_speed=1",
		fighters: []fighter{ram, {"x=8 y=5 heading=90", "moveForward *60"}},
		want:     []string{"50 0: action=2 x=10", "51 0: action=8"},
	}, {
		name: "a slow replaces a slow",
		fighters: []fighter{
			{"str=10 x=7 y=5 heading=90", charges}, {"x=8 y=5", "idle; getMySpeed = 0.5"},
			{"str=2 x=9 y=5 heading=270", "idle; lockOnTarget 8 5; getLockedTargetSpeed = 0.5; charge"},
		},
		want: []string{"1 1: movement=0.5", "2 1: movement=0.9 movementTime=4.9"},
	}, {
		name:     "but never a running charge",
		fighters: []fighter{{"str=10 x=7 y=5 heading=90", charges}, {"x=8 y=5 heading=90", "lockOnTarget 14 5; charge"}, {is: "x=14 y=5"}},
		want:     []string{"1 1: hp=83.5 movement=4"},
	}, {
		name:     "only its target is slowed",
		fighters: []fighter{{"str=10 x=7 y=5 heading=90", charges}, {is: "x=8 y=5"}, {is: "x=7.2 y=5.8"}},
		want:     []string{"1 2: hp=83.5 movement=0"},
	}})
}

func TestBlock(t *testing.T) {
	checkAll(t, []scenario{{
		name:     "it works from its first tick, for 5 s",
		fighters: []fighter{{"str=7 x=5 y=5 heading=90", "block; getBlockTimeLeft = 3"}, {"str=5 x=7 y=5", "attackRanged 5 5; idle *29; attackRanged 5 5"}, {"str=5 x=7 y=6", "idle *50; attackRanged 5 5"}},
		want:     []string{"1 0: action=3 ap=75.3 block=0.62 blockTime=4.9 hp=236.2", "50 0: hp=232.4 block=0", "51 0: hp=222.4"},
	}, {
		name:     "in full from the arc of vision, at any range",
		fighters: []fighter{{"str=10 x=5 y=5 heading=90", "block"}, {"str=5 x=19 y=5", "attackRanged 5 5"}},
		want:     []string{"5 0: hp=298 block=0.8"},
	}, {
		name:     "by half from elsewhere",
		fighters: []fighter{{"x=5 y=5 heading=59", "block"}, {"str=5 x=7 y=5", "attackRanged 5 5"}},
		want:     []string{"1 0: hp=91 block=0.2"},
	}, {
		name:     "the place of launch counts, not where the attacker went",
		rules:    "attack_speed=10",
		fighters: []fighter{{"str=10 x=5 y=5 heading=90", "block"}, {"str=5 int=10 x=14 y=5", "attackRanged 5 5; teleport 5 15"}},
		want:     []string{"3 0: hp=298"},
	}, {
		name:     "burns get the half",
		fighters: []fighter{{"str=10 x=5 y=5 heading=90", "block"}, {"int=10 x=8 y=5", "fireball 5 5"}},
		want:     []string{"1 0: hp=298.7 burn=14.5", "30 0: hp=290"},
	}})
}

func TestAssassinateAndAmbush(t *testing.T) {
	const assassinates = "lockOnTarget 7 5; assassinate"
	checkAll(t, []scenario{{
		name:     "plain damage if the target saw the caster when the tick began",
		fighters: []fighter{{"x=7 y=5 heading=270", "turn 180"}, {"str=2 agi=8 x=5 y=5 heading=80", assassinates}},
		want:     []string{"1 0: hp=93", "1 1: action=4 ap=85.3 wait=1.9 heading=90"},
	}, {
		name:     "AGI more if it did not",
		fighters: []fighter{{is: "x=7 y=5"}, {"str=2 agi=8 x=5 y=5 heading=90", assassinates}},
		want:     []string{"1 0: hp=85 stunTime=0"},
	}, {
		name:     "and AGI more if it is stunned",
		fighters: []fighter{{is: "x=7 y=5"}, {"str=2 agi=8 x=5 y=5 heading=90", "ambush; attackRanged 7 5;" + assassinates}},
		want:     []string{"21 0: hp=93 stunTime=1", "29 0: hp=70 stunTime=0.2"},
	}, {
		name:     "from ambush it is unseen, and stuns",
		fighters: []fighter{{is: "x=7 y=5 heading=270"}, {"str=2 agi=8 x=5 y=5 heading=90", "ambush; doYouSeeMe 7 5 = 0;" + assassinates}},
		want:     []string{"21 0: hp=85 stunTime=1", "21 1: invisibleTime=0"},
	}, {
		name:     "an ambush hides for 2 + 0.4 AGI seconds, moving or not",
		fighters: []fighter{{"agi=5 x=5 y=5", "ambush; getAmbushTimeLeft = 2; moveLeft"}, {"x=8 y=5 heading=270", "idle *39; howManyEnemies = 0; idle; howManyEnemies = 1"}},
		want:     []string{"1 0: action=5 ap=65.3 invisible=0 invisibleTime=3.9"},
	}, {
		name:     "a stun takes the 10 ticks after the hit",
		fighters: []fighter{{"int=5 x=5 y=5", "ambush; attackMelee 6 5"}, {"x=6 y=5", "turn 1 *12"}},
		want:     []string{"11 0: invisibleTime=0", "11 1: action=8 stun=0 stunTime=1", "12 1: action=9", "21 1: action=9 stunTime=0", "22 1: action=8"},
	}, {
		name:     "busy time runs on during a stun",
		fighters: []fighter{{"int=5 x=5 y=5", "ambush; attackMelee 6 5"}, {"x=6 y=5", "idle *4; block; turn 1"}},
		want:     []string{"24 1: action=9", "25 1: action=8"},
	}, {
		name: "other abilities end an ambush, and stun nobody",
		fighters: []fighter{
			{"int=5 x=5 y=5 heading=90", "ambush; lockOnTarget 6 5; charge"}, {is: "x=6 y=5"},
			{"int=5 x=9 y=5", "ambush; fireball 6 5"}, {"int=5 x=20 y=5", "ambush; block"},
		},
		want: []string{"11 0: invisibleTime=0", "11 1: stunTime=0 burnTime=2.9 movementTime=4.9", "11 2: invisibleTime=0", "11 3: invisibleTime=0"},
	}})
}

func TestDeathAndLevels(t *testing.T) {
	checkAll(t, []scenario{{
		name:     "two may kill each other, and the dead gain no level",
		fighters: []fighter{{"hp=1 x=5 y=5", "attackMelee 6 5"}, {"hp=1 x=6 y=5", "attackMelee 5 5"}},
		want:     []string{"1 0: hp=0 level=1", "1 1: hp=0 level=1"},
	}, {
		name: "every survivor that damaged the dead gains a level, and its latest upgrade",
		fighters: []fighter{
			{is: "hp=21 x=5 y=5"},
			{"hp=50 x=7 y=5", "upgradeINT; upgradeSTR; attackRanged 5 5"},
			{"x=3 y=5", "upgradeAGI; attackRanged 5 5"},
			{"x=5 y=7", "attackRanged 5 5"},
			{"ap=0 x=5 y=3", "upgradeINT; idle *9; attackRanged 5 5"},
			{"str=10 x=3 y=3", "upgradeSTR; idle *9; attackRanged 5 5"},
			{"x=7 y=7", "upgradeSTR; fireball 5 5"},
		},
		want: []string{
			"9 1: level=1", "10 0: hp=0", "10 1: level=2 str=1 int=0 hp=70 maxHp=120", "10 2: level=2 agi=1 speed=1.1 attackSpeed=0.6",
			"10 3: level=2 str=0 agi=0 int=0", "10 4: level=2 int=1 ap=23 maxAp=120 castSpeed=0.6", "10 5: level=2 str=10 maxHp=300", "10 6: level=1",
		},
	}, {
		name:     "a level for each of the dead",
		fighters: []fighter{{"x=5 y=5", "upgradeSTR; attackMelee 6 5"}, {is: "hp=1 x=6 y=5"}, {is: "hp=1 x=5 y=6"}},
		want:     []string{"1 0: level=3 str=2 hp=140"},
	}, {
		name:     "each caster of a burn has damaged its victim",
		fighters: []fighter{{is: "hp=10 x=5 y=5"}, {"int=10 x=8 y=5", "fireball 6 5"}, {"int=10 x=2 y=5", "fireball 4 5"}},
		want:     []string{"19 0: hp=0.5", "20 0: hp=0", "20 1: level=2", "20 2: level=2"},
	}, {
		name:     "the living never log hp 0.00",
		fighters: []fighter{{"x=5 y=5", "attackRanged 6 5"}, {is: "hp=5.001 x=6 y=5"}},
		want:     []string{"2 1: hp=0.01"},
	}, {
		name:     "after 200 s everyone loses 1 hp a second, which nothing reduces and earns no level",
		fighters: []fighter{{"str=10 hp=2", "idle *1995; block"}, bystander},
		want:     []string{"2000 0: hp=2", "2001 0: hp=1.9", "2010 1: hp=99", "2019 0: hp=0.1", "2020 0: hp=0", "2020 1: level=1"},
	}})
}

func TestEvents(t *testing.T) {
	checkAll(t, []scenario{{
		name:     "a kill",
		fighters: []fighter{{"x=5 y=5", "upgradeAGI; attackRanged 9 5"}, {"hp=1 x=9 y=5", "attackMelee 9 9"}},
		want:     []string{"2 1: hp=0"},
		events: []string{
			"1 attack id=0 arrow #1 at 5,5 to 20,5", "1 attack id=1 melee #2 at 9,5 to 9,6", "2 land id=0 arrow #1 at 9,5",
			"2 hit id=1 by=0 arrow 5 #1 at 9,5", "2 death id=1 by=0 arrow at 9,5", `2 level id=0 2 at 5,5 "AGI"`,
		},
	}, {
		name:     "a burn is told once a second",
		fighters: []fighter{{"int=10 x=5 y=5", "fireball 8 5"}, {is: "hp=3 x=9 y=5"}},
		want:     []string{"12 1: hp=0"},
		events: []string{
			"1 ability id=0 fireball at 5,5", "1 attack id=0 fireball #1 at 5,5 to 8,5", "1 land id=0 fireball #1 at 8,5", "1 burst id=0 2 #1 at 8,5",
			"10 hit id=1 by=0 burn 2.5 #1 at 9,5", "12 hit id=1 by=0 burn 0.5 #1 at 9,5", "12 death id=1 by=0 burn at 9,5", "12 level id=0 2 at 5,5",
		},
	}, {
		name:     "a charge, and a teleport into a wall",
		fighters: []fighter{{"x=5 y=5 heading=90", "lockOnTarget 6.2 5; charge"}, {is: "x=6.2 y=5"}, {"x=1 y=1", "teleport -1 1"}},
		want:     []string{"2 1: hp=94.5"},
		events: []string{
			"1 ability id=0 charge at 5,5", "1 attack id=0 charge #1 at 5,5 to 6.2,5", "1 ability id=2 teleport at 1,1",
			"1 teleport id=2 at 1,1 to 0,1", "2 hit id=1 by=0 charge 5.5 #1 at 6.2,5",
		},
	}, {
		name:     "deaths that nobody is credited with",
		rules:    "sudden_death_seconds=0.1",
		fighters: []fighter{{"x=1", "forfeit"}, {is: "x=2 hp=0.2"}, {is: "x=3"}},
		want:     []string{"1 0: hp=0 action=10", "3 1: hp=0"},
		events: []string{
			`1 death id=0 by=-1 forfeit at 1,0 "slipped"`, "2 sudden-death id=-1 1", "3 hit id=1 by=-1 sudden death 0.2 at 2,0",
			"3 hit id=2 by=-1 sudden death 0.2 at 3,0", "3 death id=1 by=-1 sudden death at 2,0",
		},
	}})
}
