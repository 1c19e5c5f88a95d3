package gladiator

import (
	"fmt"
	"testing"
)

func TestAttributes(t *testing.T) {
	for points, ticks := range []int{20, 17, 15, 13, 12, 10, 10, 9, 8, 8, 7} {
		p := float64(points)
		busy := []string{
			fmt.Sprintf("1 0: wait=%.1f", float64(ticks-1)/10),
			fmt.Sprintf("%d 0: wait=0 action=9", ticks),
			fmt.Sprintf("%d 0: action=8", ticks+1),
		}
		checkAll(t, []scenario{{
			name:     fmt.Sprint("STR ", points),
			fighters: []fighter{{fmt.Sprintf("str=%d x=5 y=5", points), "attackRanged 7 5"}, {is: "x=7 y=5"}},
			want:     []string{fmt.Sprintf("1 0: level=1 str=%d hp=%v maxHp=%[2]v", points, 100+20*p), fmt.Sprint("1 1: hp=", 100-(5+p))},
		}, {
			name:     fmt.Sprint("AGI ", points),
			fighters: []fighter{{fmt.Sprintf("agi=%d x=5 y=5", points), fmt.Sprint("attackMelee 5 0; moveRight; getMyX = ", 5.1+p/100)}, bystander},
			want:     append(busy, fmt.Sprintf("1 0: agi=%d speed=%.1f attackSpeed=%.1f castSpeed=0.5", points, 1+p/10, 0.5+p/10)),
		}, {
			name:     fmt.Sprint("INT ", points),
			fighters: []fighter{{fmt.Sprintf("int=%d x=5 y=5", points), "block; moveRight"}, bystander},
			want:     append(busy, fmt.Sprintf("1 0: int=%d maxAp=%v castSpeed=%.1f attackSpeed=0.5", points, 100+20*p, 0.5+p/10)),
		}})
	}
}

func TestMovement(t *testing.T) {
	checkAll(t, []scenario{{
		name:     "steps keep the heading, and take one tick each",
		fighters: []fighter{{"agi=10 x=5 y=5 heading=90", "moveForward; moveRight; moveBackwards; moveLeft"}, bystander},
		want:     []string{"1 0: x=5.2 y=5 action=8 wait=0", "2 0: x=5.2 y=5.2", "3 0: x=5 y=5.2", "4 0: x=5 y=5 heading=90", "5 0: action=10"},
	}, {
		name:     "headings grow clockwise and wrap",
		fighters: []fighter{{"x=5 y=5", "turn 100; turn -130; turn 750; turnToHeading -90; turnTo 6 6; getMyHeading = 135"}, bystander},
		want:     []string{"1 0: heading=100 action=8", "2 0: heading=330", "3 0: heading=0", "4 0: heading=270", "5 0: heading=135 x=5 y=5"},
	}, {
		name:     "no rounding makes a heading 360",
		fighters: []fighter{{"x=5 y=5", "turnToHeading 359.96; turnToHeading -0.000001; getMyHeading = 0; getAngle 4.9999999 0 = 0; turnToHeading 359.94"}, bystander},
		want:     []string{"1 0: heading=0", "3 0: heading=359.9"},
	}, {
		name:     "moveTo turns, and stops exactly on a point within one step",
		fighters: []fighter{{"x=5 y=5", "moveTo 5.17 5; getMyX = 5.1; moveTo 5.17 5; getMyX = 5.17; getMyHeading = 90"}, bystander},
	}, {
		name:     "aiming at one's own position keeps the heading",
		fighters: []fighter{{"x=5.1 y=5 heading=33", "turnTo 5.0999999 5; moveTo 5.1 5; attackMelee 5.1 5; teleport 5.1 5; getMyHeading = 33; getAngle 5.1 5 = 33"}, bystander},
	}, {
		name:     "walls clamp each axis",
		fighters: []fighter{{"x=0 y=5", "moveTo -3 9; getMyCoords = 1 0 5.08"}, {"x=25 y=25 heading=135", "moveForward; getMyCoords = 1 25 25"}},
	}, {
		name:     "who moved gives way",
		fighters: []fighter{{"x=5 y=5 heading=90", "moveForward; getMyX = 5.05"}, {"x=5.55 y=5", "turn 1; getMyX = 5.55"}},
	}, {
		name:     "two who moved share the push",
		fighters: []fighter{{"agi=10 x=5 y=5 heading=90", "moveForward; getMyX = 5.1"}, {"x=5.6 y=5 heading=270", "moveForward; getMyX = 5.6"}},
	}, {
		name:     "bodies on one spot part the way they came",
		fighters: []fighter{{"x=5 y=5", "teleport 8 5; getMyCoords = 1 7.5 5"}, {is: "x=8 y=5"}},
	}, {
		name: "pushes are judged together, and a pile-up goes on parting",
		fighters: []fighter{
			{"x=5 y=5", "idle; getMyX = 4.9; idle; getMyX = 4.85"},
			{"x=5.3 y=5", "idle; getMyX = 5.3"},
			{"x=5.6 y=5", "idle; getMyX = 5.7"},
		},
	}, {
		name:     "walls clamp after the push",
		fighters: []fighter{{"x=0 y=5", "idle; getMyX = 0"}, {"x=0.3 y=5", "idle; getMyX = 0.4"}},
	}, {
		name:     "a teleport goes at most 5 + INT paces",
		fighters: []fighter{{"int=3 x=5 y=5", "teleport 3e38 5; teleport 13 8; teleport 13 -1"}, bystander},
		want:     []string{"1 0: x=13 y=5 heading=90 action=1 ap=130.48", "14 0: x=13 y=8 heading=180", "27 0: x=13 y=0"},
	}, {
		name:     "NaN or infinity costs one idle tick",
		fighters: []fighter{{"x=5 y=5", "moveTo NaN 1; turn Inf; fireball 1 -Inf; moveRight"}, bystander},
		want:     []string{"1 0: action=10", "2 0: action=10 heading=0", "3 0: action=10 ap=100 x=5", "4 0: action=8"},
	}})
}
