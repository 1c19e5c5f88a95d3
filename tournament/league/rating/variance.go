package rating

import (
	"gonum.org/v1/gonum/floats"
	"gonum.org/v1/gonum/mat"
)

// The model's own variance is too large when matches are drawn, and is only
// approximate when they have more than two players. So the noise is measured from
// the results, with the sandwich estimator of Liang and Zeger, "Longitudinal data
// analysis using generalized linear models" (Biometrika, 1986).

// trustInformation is the information, in 1/logit², at which the measured variance
// and the model's count equally. With few matches, or few upsets, the measured one
// is too noisy, and may be zero.
const trustInformation = 4

// variances returns, for each player, the variance of its strength minus the weighted average.
func (m *model) variances(c *covariance, average []float64) []float64 {
	var ofAverage mat.VecDense
	bandAverage := c.sum(average)
	ofAverage.MulVec(&c.between, bandAverage)
	// Row i of influence is how far band i's rating moves for each point that a band scores above expectation.
	influence := mat.DenseCopyOf(&c.between)
	for band := range c.count {
		floats.Sub(influence.RawRowView(band), ofAverage.RawVector().Data)
	}
	noise := m.noise(c.bands)
	var spread mat.Dense
	spread.Mul(influence, mat.DenseCopyOf(noise.between))

	variances := make([]float64, m.players)
	for player, band := range c.of {
		row := influence.RawRowView(band)
		modelled := row[band] - floats.Dot(row, bandAverage.RawVector().Data) + c.within[player]
		measured := floats.Dot(row, spread.RawRowView(band)) + c.within[player]*noise.diagonal[player]/c.information[player]
		doubt := trustInformation * modelled
		variances[player] = (measured + doubt*modelled) / (1 + doubt)
	}
	return variances
}

// noise returns the measured covariance of the gradient.
func (m *model) noise(b bands) bandedMatrix {
	if m.size == 2 {
		return b.laplacian(m.links, m.duelNoise)
	}
	noise, residuals := b.laplacian(nil, nil), m.batchResiduals()
	ofBands := mat.NewDense(b.count, m.batches.count, nil)
	for player, band := range b.of {
		own := residuals.RawRowView(player)
		floats.Add(ofBands.RawRowView(band), own)
		noise.diagonal[player] += floats.Dot(own, own)
	}
	noise.between.SymRankK(noise.between, 1, ofBands)
	return noise
}

// duelNoise returns the variance of a pair's points. A round robin fixes how often
// they meet, to within about one match. So where the model misjudges the pair, as when
// A beats B, B beats C and C beats A, the error counts for one match only. If the model holds, the
// sum is unbiased for any number of matches.
func (m *model) duelNoise(l *link) float64 {
	r := m.Between(int(l.high), int(l.low))
	variance := (float64(r.Wins)+float64(r.Draws)/4)/float64(r.Played()) - l.share*l.share
	return variance*(l.results+1) + (l.share-l.expected)*(l.share-l.expected)
}
