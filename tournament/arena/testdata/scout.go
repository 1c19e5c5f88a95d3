// The twin of scout.c.
package main

import glad "github.com/gladcode-arena/gladcode/glads/sdk/go/gladcode"

func init() { glad.Register(setup, loop) }

func main() {}

func setup() {
	glad.SetSTR(5)
	glad.SetAGI(8)
	glad.SetINT(2)
}

func loop() {
	if glad.HowManyEnemies() == 0 {
		if glad.GetDist(12.5, 12.5) > 3 {
			glad.MoveTo(12.5, 12.5)
		} else {
			glad.Turn(40)
		}
		return
	}
	x, y, _ := glad.GetCloseEnemy()
	if weakX, weakY, _ := glad.GetLowHp(); glad.GetDist(x, y) > 3 && glad.GetEnemyHealth(weakX, weakY) < 0.5 {
		x, y = weakX, weakY
	}
	glad.LockOnTarget(x, y)
	threatened := glad.DoYouSeeMe(x, y) && glad.AreYouAWarrior(x, y) && glad.GetLockedTargetSpeed() < glad.GetMySpeed()
	cornered := glad.GetMyX() < 2 || glad.GetMyX() > 23 || glad.GetMyY() < 2 || glad.GetMyY() > 23
	switch {
	case threatened && !cornered && glad.GetDist(x, y) < 4:
		glad.MoveBackwards()
	case glad.GetMyAp() >= 15 && glad.GetMyHp() > 50:
		glad.Assassinate()
	default:
		glad.AttackRanged(x, y)
	}
}
