// Package rating turns results into ratings with intervals, and tests whether
// one player is stronger than another. It knows no game.
//
// Results are kept as whole-number counts, so their order never matters and
// memory does not grow with them.
package rating

import "math/rand/v2"

// Record counts one player's matches against another.
type Record struct {
	Wins, Draws, Losses int
}

// Played returns the number of matches.
func (r Record) Played() int { return r.Wins + r.Draws + r.Losses }

// Points counts a draw as half a win.
func (r Record) Points() float64 { return float64(r.Wins) + float64(r.Draws)/2 }

// Tally counts the results of matches of one size among players numbered from 0.
// A match of more than two counts as a result for each pair in it.
type Tally struct {
	players, size int
	// pairs holds the record of the higher-numbered player of each pair.
	pairs []Record
	// batches splits matches of more than two into independent groups. How much
	// those differ measures the noise, which the pairs alone would understate.
	batches []batch
}

type batch struct {
	halfPoints []int
	met        []uint32
}

// NewTally returns an empty tally for matches of size players.
func NewTally(players, size int) *Tally {
	t := &Tally{players: players, size: size, pairs: make([]Record, pairIndex(players, 0))}
	if size > 2 {
		const fewest, most, cellBudget = 32, 256, 1 << 20
		t.batches = make([]batch, min(max(cellBudget/len(t.pairs), fewest), most))
		for i := range t.batches {
			t.batches[i] = batch{make([]int, players), make([]uint32, len(t.pairs))}
		}
	}
	return t
}

func pairIndex(high, low int) int { return high*(high-1)/2 + low }

// Add counts a match, in which players[i] finished in places[i]. A lower place is
// better, and equal places draw. Each match has a number of its own.
func (t *Tally) Add(number int, players, places []int) {
	group := t.batchOf(number)
	for i, high := range players {
		for j, low := range players {
			if low >= high {
				continue
			}
			pair, halfPoints := pairIndex(high, low), 0
			switch record := &t.pairs[pair]; {
			case places[i] < places[j]:
				record.Wins++
				halfPoints = 2
			case places[i] == places[j]:
				record.Draws++
				halfPoints = 1
			default:
				record.Losses++
			}
			if group != nil {
				group.met[pair]++
				group.halfPoints[high] += halfPoints
				group.halfPoints[low] += 2 - halfPoints
			}
		}
	}
}

// batchOf deals matches out evenly, from a random batch on in each lap, so that a
// schedule that repeats does not fill a batch with one line-up.
func (t *Tally) batchOf(number int) *batch {
	count := uint64(len(t.batches))
	if count == 0 {
		return nil
	}
	shift := rand.NewPCG(uint64(number)/count, 0).Uint64() % count
	return &t.batches[(uint64(number)+shift)%count]
}

// Between returns a player's record against a rival.
func (t *Tally) Between(player, rival int) Record {
	switch {
	case player > rival:
		return t.pairs[pairIndex(player, rival)]
	case player < rival:
		r := t.pairs[pairIndex(rival, player)]
		return Record{Wins: r.Losses, Draws: r.Draws, Losses: r.Wins}
	}
	return Record{}
}

// eachPair visits the pairs that have met.
func (t *Tally) eachPair(visit func(high, low int, record Record)) {
	for high := range t.players {
		for low := range high {
			if record := t.pairs[pairIndex(high, low)]; record.Played() > 0 {
				visit(high, low, record)
			}
		}
	}
}

// Connected reports whether a chain of matches leads from each player to every other.
func (t *Tally) Connected() bool {
	return len(t.reach(0, func(r Record) bool { return r.Played() > 0 })) == t.players
}

// reach returns the players to whom a chain of linked pairs leads from start.
func (t *Tally) reach(start int, linked func(Record) bool) map[int]bool {
	reached := map[int]bool{start: true}
	for queue := []int{start}; len(queue) > 0; queue = queue[1:] {
		for rival := range t.players {
			if linked(t.Between(queue[0], rival)) && !reached[rival] {
				reached[rival] = true
				queue = append(queue, rival)
			}
		}
	}
	return reached
}
