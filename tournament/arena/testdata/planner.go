// The twin of planner.c.
package main

import glad "github.com/gladcode-arena/gladcode/glads/sdk/go/gladcode"

func init() { glad.Register(setup, loop) }

func main() {}

var (
	stepX, stepY           = [4]float32{1, 0, -1, 0}, [4]float32{0, 1, 0, -1}
	enemyX, enemyY float32 = 12.5, 12.5
)

func setup() {
	glad.SetSTR(6)
	glad.SetAGI(9)
	glad.SetINT(0)
}

func cost(x, y float32) float32 {
	off := (x-enemyX)*(x-enemyX) + (y-enemyY)*(y-enemyY) - 25
	return off*off + (x-12.5)*(x-12.5) + (y-12.5)*(y-12.5)
}

func search(x, y float32, steps int) float32 {
	best := cost(x, y)
	for way := 0; steps > 0 && way < 4; way++ {
		if further := search(x+stepX[way], y+stepY[way], steps-1) + 20; further < best {
			best = further
		}
	}
	return best
}

func loop() {
	seenX, seenY, sees := glad.GetCloseEnemy()
	if sees {
		enemyX, enemyY = float32(seenX), float32(seenY)
	}
	x, y := float32(glad.GetMyX()), float32(glad.GetMyY())
	best, choice := cost(x, y), -1
	for way := range 4 {
		if further := search(x+stepX[way], y+stepY[way], 3) + 20; further < best {
			best, choice = further, way
		}
	}
	switch {
	case sees:
		glad.AttackRanged(seenX, seenY)
	case choice >= 0:
		glad.MoveTo(float64(x+stepX[choice]), float64(y+stepY[choice]))
	default:
		glad.Turn(50)
	}
}
