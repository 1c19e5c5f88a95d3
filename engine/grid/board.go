package grid

import "github.com/gladcode-arena/gladcode/engine"

// Cell is what stands on a square, numbered as in the protocol.
type Cell = byte

// The cells.
const (
	Empty Cell = 0
	Wall  Cell = 2
	Pod   Cell = 3
	Bot   Cell = 4
)

// Point is a square. (0, 0) is the south-west corner of the outer wall.
type Point struct {
	X, Y int
}

func (p Point) vec() engine.Vec { return engine.Vec{X: float64(p.X), Y: float64(p.Y)} }

// Direction is the one compass of moves and shots.
type Direction int

// The directions.
const (
	North Direction = 1 + iota // y + 1
	East                       // x + 1
	South                      // y - 1
	West                       // x - 1
)

var steps = [...]Point{North: {0, 1}, East: {1, 0}, South: {0, -1}, West: {-1, 0}}

func (p Point) toward(d Direction) Point { return Point{p.X + steps[d].X, p.Y + steps[d].Y} }

// board is the map, row y = 0 first.
type board struct {
	width, height int
	cells         []Cell
	// seats says who stands on each Bot cell.
	seats []uint16
	// count is how many cells there are of each kind.
	count [Bot + 1]int
}

// newBoard returns an empty map inside its outer wall.
func newBoard(width, height int) board {
	b := board{width: width, height: height, cells: make([]Cell, width*height), seats: make([]uint16, width*height)}
	b.count[Empty] = len(b.cells)
	for x := range width {
		b.set(Point{x, 0}, Wall)
		b.set(Point{x, height - 1}, Wall)
	}
	for y := range height {
		b.set(Point{0, y}, Wall)
		b.set(Point{width - 1, y}, Wall)
	}
	return b
}

func (b *board) index(p Point) int { return p.Y*b.width + p.X }

func (b *board) at(p Point) Cell { return b.cells[b.index(p)] }

func (b *board) set(p Point, cell Cell) {
	old := &b.cells[b.index(p)]
	b.count[*old]--
	b.count[cell]++
	*old = cell
}

func (b *board) inner(p Point) bool {
	return p.X > 0 && p.X < b.width-1 && p.Y > 0 && p.Y < b.height-1
}

// pickEmpty draws an empty square. There must be one.
func (b *board) pickEmpty(random *engine.Rand) Point {
	// A random cell is nearly always free. If none of the tries is, search on from the last one.
	const draws = 16
	i := random.IntN(len(b.cells))
	for n := 1; n < draws && b.cells[i] != Empty; n++ {
		i = random.IntN(len(b.cells))
	}
	for b.cells[i] != Empty {
		i = (i + 1) % len(b.cells)
	}
	return Point{i % b.width, i / b.width}
}
