// A gladiator for gladCode 2.x to start from. docs/gladcode2-api.md lists all that it can do.
package main

import glad "github.com/gladcode-arena/gladcode/glads/sdk/go/gladcode2"

func init() { glad.Register(setup, loop) }

// main never runs, but Go wants one.
func main() {}

// setup runs once. The attributes must cost exactly 50: the first six points of
// each cost 1, the next six cost 2, and so on.
func setup() {
	glad.SetSTR(18)
	glad.SetAGI(8)
	glad.SetINT(4)
}

// loop runs again and again. An action, such as MoveTo, returns when it is done.
func loop() {
	glad.UpgradeSTR(5)
	switch seen := glad.GetCloseEnemy(); {
	case seen && glad.GetDistToTarget() > 1.5:
		glad.MoveToTarget()
	case seen:
		if glad.TurnToTarget() {
			glad.AttackMelee()
		}
	case glad.GetDist(12.5, 12.5) > 1:
		glad.MoveTo(12.5, 12.5)
	default:
		glad.TurnRight(50)
	}
}
