package rating

import (
	"math"

	"gonum.org/v1/gonum/mat"
)

// batches splits the distinct matches of more than two into independent groups. How
// much those differ measures the noise, which the pairs alone would misjudge, since
// those of one match depend on each other.
type batches struct {
	count int
	// halfPoints has count entries for each player, and met for each pair.
	halfPoints []float64
	met        []uint32
	results    int
}

func newBatches(players int) batches {
	const fewest, most, cellBudget = 32, 256, 1 << 20
	pairs := pairIndex(players, 0)
	count := min(max(cellBudget/pairs, fewest), most)
	return batches{count: count, halfPoints: make([]float64, players*count), met: make([]uint32, pairs*count)}
}

// add counts a pair's result in the batch that its match's digest picks.
func (b *batches) add(digest uint64, high, low, halfPoints int) {
	batch := int(digest % uint64(b.count))
	b.results++
	b.met[pairIndex(high, low)*b.count+batch]++
	b.halfPoints[high*b.count+batch] += float64(halfPoints)
	b.halfPoints[low*b.count+batch] += float64(2 - halfPoints)
}

// batchResiduals returns each player's points in each batch, less those expected.
// They are scaled so that their squares sum to the variance of the player's gradient.
func (m *model) batchResiduals() *mat.Dense {
	b := &m.batches
	var residuals mat.Dense
	residuals.Scale(0.5, mat.NewDense(m.players, b.count, b.halfPoints))
	results := 0.0
	for _, l := range m.links {
		results += l.results
		ofHigh, ofLow := residuals.RawRowView(int(l.high)), residuals.RawRowView(int(l.low))
		for batch, met := range b.met[pairIndex(int(l.high), int(l.low))*b.count:][:b.count] {
			ofHigh[batch] -= float64(met) * l.expected
			ofLow[batch] -= float64(met) * (1 - l.expected)
		}
	}
	// Two corrections. The batches hold only the matches that were checked for repeats, so they are
	// scaled up to all. And the ratings were fitted to these same results, which makes each player's
	// residuals sum to zero: n batches then vary only as much as n-1 independent ones.
	unbatched, fitted := results/float64(max(b.results, 1)), float64(b.count)/float64(b.count-1)
	residuals.Scale(math.Sqrt(m.pairWeight*unbatched*fitted), &residuals)
	return &residuals
}
