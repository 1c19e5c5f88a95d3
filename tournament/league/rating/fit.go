package rating

import (
	"cmp"
	"math"
	"slices"

	"gonum.org/v1/gonum/floats"
)

// The model is that of Bradley and Terry, "Rank analysis of incomplete block
// designs" (Biometrika, 1952): the log-odds of a win are the difference of two
// strengths. In a larger match, the chance of winning is a player's share of the
// exponentials of the strengths. Pairing the winner with each loser estimates those
// consistently: Azari Soufiani, Parkes and Xia, "Computing parametric ranking
// models via rank-breaking" (ICML, 2014).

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
	// wholly above or below most others, and nothing says by how far. In the average,
	// that uncertainty would widen everyone's interval.
	Apart bool
}

// Fit rates every player.
func (t *Tally) Fit() []Rating {
	m := newModel(t)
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
	// pairWeight is how many independent results the result of one pair is worth.
	pairWeight float64
	links      []link
	strengths  []float64
}

// link is a pair that has results, seen from its higher-numbered player.
type link struct {
	high, low int32
	// results counts the results that are not repeats, at pairWeight each.
	results float64
	// share is the part of the points that this player took, and expected the part that the strengths predict.
	share, expected float64
}

// information is how tightly the link ties the two strengths together.
func (l *link) information() float64 { return l.results * l.expected * (1 - l.expected) }

func newModel(t *Tally) *model {
	// Among equals, the pairs of one match vary size/2 times as much as independent ones.
	m := &model{Tally: t, pairWeight: 2 / float64(t.size), strengths: make([]float64, t.players)}
	m.links = make([]link, 0, min(len(t.pairs), t.sightings.compared*(t.size-1)))
	for high := range t.players {
		for low := range high {
			p := &t.pairs[pairIndex(high, low)]
			if r := p.record(); r.Played() > 0 {
				m.links = append(m.links, link{
					high: int32(high), low: int32(low),
					results: m.pairWeight * p.repeats.distinct(r.Played()), share: r.Points() / float64(r.Played()),
				})
			}
		}
	}
	return m
}

// maximise finds the most probable strengths by Newton's method, and returns the
// inverse of the curvature there.
func (m *model) maximise() *covariance {
	const mostSteps, closeEnough = 300, 1e-6
	for steps := 1; ; steps++ {
		gradient := m.expect()
		curvature := m.curvature()
		step := curvature.solve(gradient)
		length := floats.Norm(step, math.Inf(1))
		if length < closeEnough || steps == mostSteps {
			return curvature.invert(m.links)
		}
		// In a large field the step is approximate, so its best length is worked out.
		scale := floats.Dot(gradient, step) / m.curvatureAlong(step)
		// A long step can overshoot into the flat tails of the logistic curve.
		floats.AddScaled(m.strengths, math.Log1p(scale*length)/length, step)
	}
}

// expect sets each link's expected share from the strengths, and returns the gradient
// of the log-probability.
func (m *model) expect() (gradient []float64) {
	odds := make([]float64, m.players)
	for player, strength := range m.strengths {
		odds[player] = math.Exp(strength)
	}
	gradient = floats.ScaleTo(make([]float64, m.players), -priorPrecision, m.strengths)
	for i := range m.links {
		l := &m.links[i]
		l.expected = odds[l.high] / (odds[l.high] + odds[l.low])
		aboveExpected := l.results * (l.share - l.expected)
		gradient[l.high] += aboveExpected
		gradient[l.low] -= aboveExpected
	}
	return gradient
}

func (m *model) curvatureAlong(step []float64) float64 {
	sum := priorPrecision * floats.Dot(step, step)
	for i := range m.links {
		l := &m.links[i]
		stretch := step[l.high] - step[l.low]
		sum += l.information() * stretch * stretch
	}
	return sum
}

// averageWeights says how much each player counts toward the field's average. The core is the players
// who are linked to the median player by chains of wins or draws in both directions. The others are
// left out if the core is a majority, and counting them would make the average far less certain.
func (m *model) averageWeights(c *covariance) []float64 {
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
		return c.varianceOf(floats.SubTo(make([]float64, m.players), m.evenly(group), m.evenly(core)))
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
