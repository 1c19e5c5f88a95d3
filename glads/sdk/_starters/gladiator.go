// A gladiator to start from. docs/api.md lists all that it can do.
package main

import glad "github.com/gladcode-arena/gladcode/glads/sdk/go/gladcode"

func init() { glad.Register(setup, loop) }

// main never runs, but Go wants one.
func main() {}

// setup runs once. Share 15 points between strength, agility and intellect.
func setup() {
	glad.SetSTR(8)
	glad.SetAGI(5)
	glad.SetINT(2)
}

// loop runs again and again. An action, such as MoveTo, returns when it is done.
func loop() {
	const middleX, middleY = glad.ScreenW / 2, glad.ScreenH / 2
	switch x, y, seen := glad.GetCloseEnemy(); {
	case seen && glad.GetDist(x, y) <= 1:
		glad.AttackMelee(x, y)
	case seen:
		glad.MoveTo(x, y)
	case glad.GetDist(middleX, middleY) > 1:
		glad.MoveTo(middleX, middleY)
	default:
		glad.Turn(50)
	}
}
