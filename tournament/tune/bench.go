package tune

import (
	"context"
	"fmt"
	"slices"
	"strings"

	lru "github.com/hashicorp/golang-lru/v2"

	"github.com/gladcode-arena/gladcode/engine"
	"github.com/gladcode-arena/gladcode/replay/inorder"
)

// result is how one match went for a candidate.
type result struct {
	// halfPoints is 2 for a win, 1 for a draw and 0 for a loss.
	halfPoints int
	// nearness, from 0 to 1, tells a near miss from a rout.
	nearness float64
	// fault is why it forfeited, or empty.
	fault string
}

func (r result) points() float64 { return float64(r.halfPoints) / 2 }

// worth is what the search seeks. Any win is worth more than any loss.
func (r result) worth() float64 { return r.points() + float64(r.nearness/2) }

// player plays one match of a candidate. The match's number chooses its rivals or its drill. It is safe for concurrent use.
type player func(ctx context.Context, seed uint64, number int) (result, error)

// candidate is one value for each knob, with its results in the latest stage that it played.
type candidate struct {
	values  []string
	point   []float64
	results []result
}

func (c candidate) key() string { return strings.Join(c.values, ", ") }

func (c candidate) mean(of func(result) float64) (sum float64) {
	for _, r := range c.results {
		sum += of(r)
	}
	return sum / float64(len(c.results))
}

// bench builds candidates and plays them, on all workers.
type bench struct {
	seed    uint64
	workers int
	// build returns a player that forfeits every match, for values that do not build.
	build    func(ctx context.Context, values []string) (player, error)
	progress func(matches int)

	// players holds only the latest builds, so that memory does not grow with the budget.
	players         *lru.Cache[string, player]
	stages, matches int
	// failed has every candidate that was tried, and says whether it forfeited all its matches.
	failed       map[string]bool
	firstFailure *candidate
}

// play gives the candidates their results in so many matches. All have the same seeds, which no other stage has.
func (b *bench) play(ctx context.Context, matches int, candidates []candidate) error {
	b.stages++
	return b.playSameSeeds(ctx, matches, candidates)
}

// playSameSeeds is play, but on the seeds of the latest stage.
func (b *bench) playSameSeeds(ctx context.Context, matches int, candidates []candidate) error {
	field := distinct(candidates)
	players, err := b.buildAll(ctx, field)
	if err != nil {
		return err
	}
	// A match with an endless loop costs as much as a thousand others. So a candidate that forfeits
	// all of its first matches is given a forfeit for the rest, without playing them.
	const firstMatches = 24
	for _, upTo := range []int{min(firstMatches, matches), matches} {
		var jobs [][2]int
		for i, c := range field {
			for number := len(c.results); number < upTo; number++ {
				if onlyForfeits(c.results) {
					field[i].results = append(field[i].results, c.results[0])
				} else {
					jobs = append(jobs, [2]int{i, number})
				}
			}
		}
		done := 0
		err := inorder.Run(ctx, b.pool(), len(jobs), func(ctx context.Context, _, job int) (result, error) {
			// Each stage begins at another rival, since there may be more rivals than it has matches.
			who, number := jobs[job][0], b.stages*matches+jobs[job][1]
			return players[who](ctx, engine.Derive(b.seed, "search", b.stages, number), number)
		}, func(r result) error {
			c := &field[jobs[done][0]]
			c.results, done, b.matches = append(c.results, r), done+1, b.matches+1
			b.progress(b.matches)
			return nil
		})
		if err != nil {
			return err
		}
	}
	for i, c := range candidates {
		c.results = field[slices.IndexFunc(field, func(played candidate) bool { return played.key() == c.key() })].results
		candidates[i], b.failed[c.key()] = c, onlyForfeits(c.results)
		if b.failed[c.key()] && b.firstFailure == nil {
			b.firstFailure = &c
		}
	}
	return nil
}

func (b *bench) pool() inorder.Pool { return inorder.Pool{Workers: b.workers, Window: 256 * b.workers} }

func (b *bench) buildAll(ctx context.Context, field []candidate) (players []player, err error) {
	err = inorder.Run(ctx, b.pool(), len(field), func(ctx context.Context, _, i int) (player, error) {
		if known, ok := b.players.Peek(field[i].key()); ok {
			return known, nil
		}
		return b.build(ctx, field[i].values)
	}, func(p player) error {
		players = append(players, p)
		return nil
	})
	for i, p := range players {
		b.players.Add(field[i].key(), p)
	}
	return players, err
}

// distinct returns one candidate for each set of values, without results.
func distinct(candidates []candidate) (field []candidate) {
	seen := map[string]bool{}
	for _, c := range candidates {
		if !seen[c.key()] {
			seen[c.key()], field = true, append(field, candidate{values: c.values, point: c.point})
		}
	}
	return field
}

func onlyForfeits(results []result) bool {
	return len(results) > 0 && !slices.ContainsFunc(results, func(r result) bool { return r.fault == "" })
}

// loser is the player of a candidate that cannot play.
func loser(cause fmt.Stringer) player {
	return func(context.Context, uint64, int) (result, error) { return result{fault: cause.String()}, nil }
}
