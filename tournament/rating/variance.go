package rating

import (
	"gonum.org/v1/gonum/floats"
	"gonum.org/v1/gonum/mat"
)

// The model's own variance is too large when matches are drawn, and can be too
// small when they have more than two players. So the noise is measured from the
// results, with the sandwich estimator of Liang and Zeger, "Longitudinal data
// analysis using generalized linear models" (Biometrika, 1986).

// trustInformation is the information, in 1/logit², at which the measured variance
// and the model's count equally. With few matches, or few upsets, the measured one
// is too noisy, and may be zero.
const trustInformation = 4

// variances returns that of each player's strength minus the weighted average.
func (m *model) variances(covariance *mat.SymDense, average []float64) []float64 {
	var ofAverage mat.VecDense
	ofAverage.MulVec(covariance, mat.NewVecDense(m.players, average))
	// Row i of influence is how far player i's rating moves per surprising point of each player.
	influence := mat.DenseCopyOf(covariance)
	for player := range m.players {
		floats.Sub(influence.RawRowView(player), ofAverage.RawVector().Data)
	}
	var spread mat.Dense
	spread.Mul(influence, mat.DenseCopyOf(m.noise()))

	variances := make([]float64, m.players)
	for player := range variances {
		row := influence.RawRowView(player)
		modelled := row[player] - floats.Dot(row, average)
		measured := floats.Dot(row, spread.RawRowView(player))
		doubt := trustInformation * modelled
		variances[player] = (measured + doubt*modelled) / (1 + doubt)
	}
	return variances
}

// duelNoise returns the variance of a pair's points. A round robin fixes how often
// they meet, to within about one match. So where the model misjudges them, as when
// strengths go round in circles, that is noise only once. If the model holds, the
// sum is unbiased for any number of matches.
func duelNoise(r Record, expected float64) float64 {
	played := float64(r.Played())
	mean := r.Points() / played
	squares := float64(r.Wins) + float64(r.Draws)/4 - played*mean*mean
	return squares*(1+1/played) + (mean-expected)*(mean-expected)
}

// noise returns the measured covariance of the gradient.
func (m *model) noise() *mat.SymDense {
	if m.batches == nil {
		return m.laplacian(duelNoise)
	}

	surprises := mat.NewDense(m.players, len(m.batches), nil)
	for i, group := range m.batches {
		for player, halfPoints := range group.halfPoints {
			surprises.Set(player, i, float64(halfPoints)/2)
		}
	}
	m.eachPair(func(high, low int, _ Record) {
		p, ofHigh, ofLow := m.expected(high, low), surprises.RawRowView(high), surprises.RawRowView(low)
		for i, group := range m.batches {
			met := float64(group.met[pairIndex(high, low)])
			ofHigh[i] -= met * p
			ofLow[i] -= met * (1 - p)
		}
	})
	// Fitting makes the batches' surprises sum to zero, which costs one batch's worth.
	batches := float64(len(m.batches))
	noise := m.laplacian(func(Record, float64) float64 { return 0 })
	noise.SymRankK(noise, m.pairWeight*m.pairWeight*batches/(batches-1), surprises)
	return noise
}
