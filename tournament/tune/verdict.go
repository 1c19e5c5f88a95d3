package tune

import (
	"cmp"
	"context"

	"github.com/gladcode-arena/gladcode/engine"
	"github.com/gladcode-arena/gladcode/replay/inorder"
	"github.com/gladcode-arena/gladcode/tournament/league"
	"github.com/gladcode-arena/gladcode/tournament/league/rating"
)

// Hypotheses are compare's, with half its chance of a wrong "better", to stay well under one in twenty.
var Hypotheses = rating.Hypotheses{Elo0: 0, Elo1: 10, Alpha: 0.025, Beta: 0.05}

// fewestTestMatches lets the test decide a clear gain after even the smallest search.
const fewestTestMatches = 10_000

// test runs compare's test on the tuned program and the original, on seeds that no stage of the search has.
// It also returns the cause of the tuned one's first forfeit.
func (b *bench) test(ctx context.Context, tuned, original player, rivals, mostMatches int, progress func(matches int)) (f league.Finding, fault string, err error) {
	const perTrial = 4 // two matches each
	test, scores, matches := league.NewTest(Hypotheses, rivals), [2]league.Score{}, 0
	err = inorder.Run(ctx, b.pool(), mostMatches/perTrial, func(ctx context.Context, _, trial int) (results [perTrial]result, err error) {
		for i, play := range []player{tuned, tuned, original, original} {
			number := 2*trial + i%2
			if results[i], err = play(ctx, engine.Derive(b.seed, "test", number), number); err != nil {
				break
			}
		}
		return results, err
	}, func(results [perTrial]result) error {
		var digest uint64
		var halfPoints [2]int
		for i, r := range results {
			digest = engine.Derive(digest^r.digest, "trial")
			halfPoints[i/2] += r.halfPoints
			scores[i/2].Add(r.halfPoints)
			if r.fault != "" {
				scores[i/2].Forfeits++
			}
		}
		fault, matches = cmp.Or(fault, results[0].fault, results[1].fault), matches+perTrial
		progress(matches)
		return test.Add(digest, halfPoints[0], halfPoints[1])
	})
	f = test.Finding()
	f.Seed, f.Matches, f.New.Score, f.Old.Score = b.seed, matches, scores[0], scores[1]
	return f, fault, err
}
