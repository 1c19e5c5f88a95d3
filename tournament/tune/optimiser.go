package tune

import (
	"math/rand/v2"
	"slices"

	"gonum.org/v1/gonum/optimize"
)

// firstSpread is the standard deviation of the first generation, as a share of each range.
const firstSpread = 0.2

// optimiser takes gonum's CMA-ES a generation at a time. optimize.Minimize cannot: it hands out
// points one by one, and all of a generation must play the same seeds.
//
// Only the order of the scores steers it, and it draws all points in one goroutine, so the number of
// workers changes nothing. Its last bits may differ between CPUs, and a knob's rounding almost always hides that.
type optimiser struct {
	asked, told chan optimize.Task
	generation  []optimize.Task
}

func newOptimiser(seed uint64, start []float64, population int) *optimiser {
	// gonum draws with a spread of 1 whatever its InitStepSize, so the coordinates are scaled to suit.
	method := &optimize.CmaEsChol{InitStepSize: 1, Population: population, ForgetBest: true, Src: rand.NewPCG(seed, 0)}
	tasks := make([]optimize.Task, method.Init(len(start), population))
	for i := range tasks {
		tasks[i].Location = &optimize.Location{X: scaled(start, 1/firstSpread)}
	}
	o := &optimiser{asked: make(chan optimize.Task, population), told: make(chan optimize.Task, population), generation: slices.Clone(tasks)}
	go method.Run(o.asked, o.told, tasks)
	return o
}

// ask returns the next generation. Its coordinates may lie outside 0 to 1.
func (o *optimiser) ask() (points [][]float64) {
	for i := range o.generation {
		o.generation[i] = <-o.asked
		points = append(points, scaled(o.generation[i].X, firstSpread))
	}
	return points
}

// tell takes the worth of each point, and reports whether there is more to search.
func (o *optimiser) tell(worth func(point int) float64) bool {
	for i, task := range o.generation {
		task.F = -worth(i)
		o.told <- task
	}
	end := <-o.asked
	if end.Op == optimize.MajorIteration {
		o.told <- end
	}
	return end.Op == optimize.MajorIteration
}

func (o *optimiser) close() {
	o.told <- optimize.Task{Op: optimize.PostIteration}
	close(o.told)
}

func scaled(point []float64, factor float64) []float64 {
	point = slices.Clone(point)
	for i := range point {
		point[i] *= factor
	}
	return point
}
