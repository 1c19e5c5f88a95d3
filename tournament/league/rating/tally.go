// Package rating turns results into ratings with intervals, and tests whether
// one player is stronger than another. It knows no game.
//
// Results are kept as whole-number counts, so their order never matters.
package rating

import "slices"

// Record counts one player's matches against another.
type Record struct {
	Wins, Draws, Losses int
}

// Played returns the number of matches.
func (r Record) Played() int { return r.Wins + r.Draws + r.Losses }

// Points counts a draw as half a win.
func (r Record) Points() float64 { return float64(r.Wins) + float64(r.Draws)/2 }

// Match is one result. Players[i] finished in Places[i], where lower is better.
type Match struct {
	// Number counts from 1, and no two matches share one.
	Number int
	// Digest is a hash that is equal for matches that went exactly alike.
	Digest          uint64
	Players, Places []int
}

// Tally counts the results of matches of one size among players numbered from 0.
// Only first place counts: a winner beats each loser, and draws with any other
// winner. The order of the losers is ignored, since hiding is enough to come second.
type Tally struct {
	players, size int
	// pairs holds the results of the higher-numbered player of each pair.
	pairs     []pairTally
	sightings sightings
	// batches is empty for duels.
	batches batches
}

type pairTally struct {
	wins, draws, losses int32
	repeats             repeatCount
}

func (p *pairTally) record() Record { return Record{int(p.wins), int(p.draws), int(p.losses)} }

func pairIndex(high, low int) int { return high*(high-1)/2 + low }

// NewTally returns an empty tally for matches of size players.
func NewTally(players, size int) *Tally {
	t := &Tally{players: players, size: size, pairs: make([]pairTally, pairIndex(players, 0))}
	// In a large field many matches must be compared to find repeats, since every line-up plays once before any plays twice.
	t.sightings.window = max(shortestWindow, 6*len(t.pairs))
	if size > 2 {
		t.batches = newBatches(players)
	}
	return t
}

// Add counts a match.
func (t *Tally) Add(m Match) {
	seen, best := t.sightings.add(m.Number, m.Digest), slices.Min(m.Places)
	for i, high := range m.Players {
		for j, low := range m.Players {
			highWon, lowWon := m.Places[i] == best, m.Places[j] == best
			if low >= high || !highWon && !lowWon {
				continue
			}
			p, halfPoints := &t.pairs[pairIndex(high, low)], 0
			switch {
			case highWon && lowWon:
				p.draws++
				halfPoints = 1
			case highWon:
				p.wins++
				halfPoints = 2
			default:
				p.losses++
			}
			p.repeats.add(seen)
			if t.size > 2 && seen == firstSighting {
				t.batches.add(m.Digest, high, low, halfPoints)
			}
		}
	}
}

// RepeatedShare returns the share of the matches that went exactly like an earlier one.
func (t *Tally) RepeatedShare() float64 { return t.sightings.repeatedShare() }

// Between returns a player's record against a rival, in the matches that either won.
func (t *Tally) Between(player, rival int) Record {
	switch {
	case player > rival:
		return t.pairs[pairIndex(player, rival)].record()
	case player < rival:
		r := t.pairs[pairIndex(rival, player)].record()
		return Record{Wins: r.Losses, Draws: r.Draws, Losses: r.Wins}
	}
	return Record{}
}

// Connected reports whether a chain of results leads from each player to every other.
func (t *Tally) Connected() bool {
	return !slices.Contains(t.reach(0, func(r Record) bool { return r.Played() > 0 }), false)
}

// reach says to which players a chain of linked pairs leads from start.
func (t *Tally) reach(start int, linked func(Record) bool) []bool {
	reached := make([]bool, t.players)
	reached[start] = true
	for queue := []int{start}; len(queue) > 0; queue = queue[1:] {
		for rival := range t.players {
			if !reached[rival] && linked(t.Between(queue[0], rival)) {
				reached[rival] = true
				queue = append(queue, rival)
			}
		}
	}
	return reached
}
