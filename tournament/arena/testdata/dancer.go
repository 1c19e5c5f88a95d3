// The twin of dancer.c.
package main

import glad "github.com/gladcode-arena/gladcode/glads/sdk/go/gladcode"

func init() { glad.Register(setup, loop) }

func main() {}

func setup() {
	glad.SetSTR(7)
	glad.SetAGI(6)
	glad.SetINT(2)
}

func loop() {
	x, y, seen := glad.GetCloseEnemy()
	for ; !seen; x, y, seen = glad.GetCloseEnemy() {
		glad.MoveTo(12.5, 12.5)
		if glad.GetDist(12.5, 12.5) < 2 {
			glad.Turn(50)
		}
	}
	if glad.GetBlockTimeLeft() == 0 {
		glad.Block()
	}
	for step := 0; step < 5 && glad.GetDist(x, y) > 1; step++ {
		glad.MoveTo(x, y)
	}
	if glad.GetDist(x, y) <= 1 {
		glad.AttackMelee(x, y)
	} else {
		glad.AttackRanged(x, y)
	}
	glad.MoveLeft()
	glad.MoveLeft()
	glad.TurnTo(x, y)
}
