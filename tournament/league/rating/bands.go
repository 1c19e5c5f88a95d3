package rating

import (
	"slices"

	"gonum.org/v1/gonum/floats"
	"gonum.org/v1/gonum/mat"
)

// Inverting a matrix over all players takes time in their number cubed. So a large
// field is cut into bands of like strength. Matrices are over the bands, and a player
// moves within its band as if all others stood still. Little is lost, since only a
// gap in strength can leave a whole group loosely tied to the rest. The ratings
// themselves stay exact, and so does everything when each band is one player.

// mostBands is a variable so that a test can compare bands with exact matrices.
var mostBands = 200

// bands gives each player's band, from 0 to count-1. None is empty.
type bands struct {
	of    []int
	count int
}

func cutIntoBands(strengths []float64) bands {
	b := bands{of: make([]int, len(strengths))}
	weakest := slices.Min(strengths)
	width := max(slices.Max(strengths)-weakest, 1) / float64(mostBands-1)
	numbers := map[int]int{}
	for player, strength := range strengths {
		key := player
		if len(strengths) > mostBands {
			key = int((strength - weakest) / width)
		}
		if _, known := numbers[key]; !known {
			numbers[key] = len(numbers)
		}
		b.of[player] = numbers[key]
	}
	b.count = len(numbers)
	return b
}

// sum adds up the players' values in each band.
func (b bands) sum(values []float64) *mat.VecDense {
	sums := make([]float64, b.count)
	for player, value := range values {
		sums[b.of[player]] += value
	}
	return mat.NewVecDense(b.count, sums)
}

// bandedMatrix is a symmetric matrix over the players, of which only the sums
// between bands and the diagonal are kept.
type bandedMatrix struct {
	bands
	between  *mat.SymDense
	diagonal []float64
}

// laplacian returns the prior's precision, plus a tie of the given weight along each link.
func (b bands) laplacian(links []link, weigh func(*link) float64) bandedMatrix {
	priors := slices.Repeat([]float64{priorPrecision}, len(b.of))
	diagonal, ties := slices.Clone(priors), make([]float64, b.count*b.count)
	for i := range links {
		l := &links[i]
		weight := weigh(l)
		diagonal[l.high] += weight
		diagonal[l.low] += weight
		ties[b.of[l.high]*b.count+b.of[l.low]] += weight
	}
	between, sums := mat.NewSymDense(b.count, nil), b.sum(priors).RawVector().Data
	for i := range b.count {
		for j := range i {
			weight := ties[i*b.count+j] + ties[j*b.count+i]
			between.SetSym(j, i, -weight)
			sums[i] += weight
			sums[j] += weight
		}
	}
	for i, sum := range sums {
		between.SetSym(i, i, sum)
	}
	return bandedMatrix{b, between, diagonal}
}

// curvature is the matrix of second derivatives of the log-probability, negated and factorised.
// The prior makes it positive definite, so an error from gonum only warns of a large
// condition number, and comes with the answer.
type curvature struct {
	bandedMatrix
	factors       mat.Cholesky
	bandDiagonals *mat.VecDense
}

func (m *model) curvature() *curvature {
	c := &curvature{bandedMatrix: cutIntoBands(m.strengths).laplacian(m.links, (*link).information)}
	c.factors.Factorize(c.between)
	c.bandDiagonals = c.sum(c.diagonal)
	return c
}

// solve returns the step of each band, plus that of each player within it.
func (c *curvature) solve(gradient []float64) []float64 {
	var bandSteps mat.VecDense
	bandGradients := c.sum(gradient)
	_ = c.factors.SolveVecTo(&bandSteps, bandGradients)
	step := make([]float64, len(gradient))
	for player, band := range c.of {
		within := gradient[player]/c.diagonal[player] - bandGradients.AtVec(band)/c.bandDiagonals.AtVec(band)
		step[player] = bandSteps.AtVec(band) + within
	}
	return step
}

// covariance holds the covariances of the strengths that the model implies.
type covariance struct {
	bands
	between mat.SymDense
	// within is each player's variance against its band, and information its own curvature.
	within, information []float64
}

func (c *curvature) invert(links []link) *covariance {
	inverse := &covariance{bands: c.bands, within: make([]float64, len(c.of)), information: c.diagonal}
	_ = c.factors.InverseTo(&inverse.between)
	// When a player with few matches moves, its rivals move with it by this share, which widens its variance.
	followed := make([]float64, len(c.of))
	for i := range links {
		l := &links[i]
		share := l.information() * l.information() / (c.diagonal[l.high] * c.diagonal[l.low])
		followed[l.high] += share
		followed[l.low] += share
	}
	for player, band := range c.of {
		inverse.within[player] = (1/c.diagonal[player] - 1/c.bandDiagonals.AtVec(band)) / (1 - followed[player])
	}
	return inverse
}

// varianceOf returns the variance of a weighted sum of the strengths.
func (c *covariance) varianceOf(weights []float64) float64 {
	sums := c.sum(weights)
	squares := floats.MulTo(make([]float64, len(weights)), weights, weights)
	return mat.Inner(sums, &c.between, sums) + floats.Dot(squares, c.within)
}
