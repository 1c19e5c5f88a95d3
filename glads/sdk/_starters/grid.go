// A bot to start from. docs/grid-api.md lists all that it can do.
package main

import "github.com/gladcode-arena/gladcode/glads/sdk/go/grid"

func init() { grid.Register(setup, loop) }

// main never runs, but Go wants one.
func main() {}

// neighbour is where each is in a scan of radius 1, which has three rows of three.
var neighbour = [...]int{grid.North: 1, grid.East: 5, grid.South: 7, grid.West: 3}

var heading = grid.North

// setup runs once, before the match.
func setup() {}

// loop runs again and again. An action, such as Move, returns on your next turn.
func loop() {
	var cells [9]byte
	grid.Scan(1, cells[:])
	for direction := grid.North; direction <= grid.West; direction++ {
		switch cell := cells[neighbour[direction]]; {
		case cell == grid.CellBot && grid.GetTurn() > 1:
			grid.Shoot(direction)
			return
		case cell == grid.CellPod:
			heading = direction
		}
	}
	for tries := 0; tries < 4 && cells[neighbour[heading]] == grid.CellWall; tries++ {
		heading = heading%4 + 1
	}
	grid.Move(heading)
}
