package rating

import (
	"cmp"
	"math"
	"slices"

	"gonum.org/v1/gonum/floats"
	"gonum.org/v1/gonum/mat"
)

// The model is that of Bradley and Terry, "Rank analysis of incomplete block
// designs" (Biometrika, 1952): the log-odds of a win are the difference of two
// strengths. Breaking a larger match into all its pairs estimates Plackett-Luce
// strengths consistently: Azari Soufiani, Parkes and Xia, "Computing parametric
// ranking models via rank-breaking" (ICML, 2014).

const (
	// eloPerLogit makes 400 Elo mean odds of ten to one.
	eloPerLogit = 400 / math.Ln10
	// z95 is the half-width of a 95% interval, in standard errors.
	z95 = 1.959964
	// priorElo is the standard deviation of a normal prior on every strength. It
	// keeps a player who never loses finite, and a few matches outweigh it.
	priorElo       = 700
	priorPrecision = eloPerLogit * eloPerLogit / (priorElo * priorElo)
)

// Estimate is a number of Elo with its 95% interval.
type Estimate struct {
	Elo, Low, High float64
}

func estimate(logit, variance float64) Estimate {
	margin := z95 * math.Sqrt(variance)
	return Estimate{logit * eloPerLogit, (logit - margin) * eloPerLogit, (logit + margin) * eloPerLogit}
}

func logistic(x float64) float64 { return 1 / (1 + math.Exp(-x)) }

func logit(p float64) float64 { return math.Log(p / (1 - p)) }

// Rating is a player's strength against the average of the field.
type Rating struct {
	Estimate
	// Apart says that the player is left out of that average. The results put it
	// wholly above or below most others, and nothing says by how far: a doubt that
	// would otherwise swamp every interval.
	Apart bool
}

// Fit rates every player.
func (t *Tally) Fit() []Rating {
	// Among equals, the pairs of one match vary (size+1)/3 times as much as
	// independent ones, so each counts for that much less.
	m := model{Tally: t, pairWeight: 3 / float64(t.size+1), strengths: make([]float64, t.players)}
	covariance := m.maximise()
	average := m.averageWeights(covariance)
	centre := floats.Dot(average, m.strengths)

	ratings := make([]Rating, t.players)
	for player, variance := range m.variances(covariance, average) {
		ratings[player] = Rating{estimate(m.strengths[player]-centre, variance), average[player] == 0}
	}
	return ratings
}

// model is a tally with a strength in logits for each player.
type model struct {
	*Tally
	pairWeight float64
	strengths  []float64
}

func (m *model) expected(player, rival int) float64 {
	return logistic(m.strengths[player] - m.strengths[rival])
}

// maximise finds the most probable strengths by Newton's method, and returns the
// inverse of the curvature there.
func (m *model) maximise() *mat.SymDense {
	const mostSteps, closeEnough = 100, 1e-7
	var factors mat.Cholesky
	step := mat.NewVecDense(m.players, nil)
	for range mostSteps {
		// The prior makes the curvature positive definite. An error from gonum only
		// warns of a large condition number, and comes with the answer.
		factors.Factorize(m.laplacian(func(r Record, p float64) float64 {
			return m.pairWeight * float64(r.Played()) * p * (1 - p)
		}))
		_ = factors.SolveVecTo(step, mat.NewVecDense(m.players, m.gradient()))
		length := mat.Norm(step, math.Inf(1))
		if length < closeEnough {
			break
		}
		// A long step can overshoot into the flat tails of the logistic curve.
		floats.AddScaled(m.strengths, math.Log1p(length)/length, step.RawVector().Data)
	}
	var inverse mat.SymDense
	_ = factors.InverseTo(&inverse)
	return &inverse
}

func (m *model) gradient() []float64 {
	gradient := floats.ScaleTo(make([]float64, m.players), -priorPrecision, m.strengths)
	m.eachPair(func(high, low int, r Record) {
		surprise := m.pairWeight * (r.Points() - float64(r.Played())*m.expected(high, low))
		gradient[high] += surprise
		gradient[low] -= surprise
	})
	return gradient
}

// laplacian returns the prior's precision, plus a tie between each pair whose
// weight follows from its record and its expected score.
func (m *model) laplacian(weigh func(r Record, expected float64) float64) *mat.SymDense {
	matrix := mat.NewSymDense(m.players, nil)
	diagonal := slices.Repeat([]float64{priorPrecision}, m.players)
	m.eachPair(func(high, low int, r Record) {
		weight := weigh(r, m.expected(high, low))
		matrix.SetSym(low, high, -weight)
		diagonal[high] += weight
		diagonal[low] += weight
	})
	for player, sum := range diagonal {
		matrix.SetSym(player, player, sum)
	}
	return matrix
}

// averageWeights says how much each player counts toward the field's average.
func (m *model) averageWeights(covariance *mat.SymDense) []float64 {
	everyone := make([]int, m.players)
	for player := range everyone {
		everyone[player] = player
	}
	slices.SortStableFunc(everyone, func(a, b int) int { return cmp.Compare(m.strengths[a], m.strengths[b]) })
	middle := everyone[m.players/2]
	below := m.reach(middle, func(r Record) bool { return r.Wins+r.Draws > 0 })
	above := m.reach(middle, func(r Record) bool { return r.Losses+r.Draws > 0 })
	core := slices.DeleteFunc(slices.Clone(everyone), func(player int) bool { return !below[player] || !above[player] })

	doubtAgainstCore := func(group ...int) float64 {
		gap := mat.NewVecDense(m.players, floats.SubTo(make([]float64, m.players), m.evenly(group), m.evenly(core)))
		return mat.Inner(gap, covariance, gap)
	}
	if 2*len(core) > m.players && doubtAgainstCore(everyone...) > 4*doubtAgainstCore(middle) {
		return m.evenly(core)
	}
	return m.evenly(everyone)
}

func (m *model) evenly(group []int) []float64 {
	weights := make([]float64, m.players)
	for _, player := range group {
		weights[player] = 1 / float64(len(group))
	}
	return weights
}
