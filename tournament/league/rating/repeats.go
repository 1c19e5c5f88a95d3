package rating

// A result that repeats an earlier one shows how common that result is, but it is
// no new evidence. So every result counts toward the shares of wins and losses, and
// only the distinct ones toward how sure those shares are.

// shortestWindow is how many results are compared with each other. It bounds memory.
const shortestWindow = 1 << 20

// sighting says whether a result has been seen before.
type sighting uint8

const (
	firstSighting sighting = iota
	secondSighting
	laterSighting
	// pastWindow is a result that was not compared with the others.
	pastWindow
)

// sightings remembers the digests of the results whose numbers lie in its window.
type sightings struct {
	window, compared int
	// next says, by digest, which sighting the next such result will be.
	next map[uint64]sighting
}

func (s *sightings) add(number int, digest uint64) sighting {
	if number > s.window {
		return pastWindow
	}
	if s.next == nil {
		s.next = map[uint64]sighting{}
	}
	seen := s.next[digest]
	s.next[digest] = min(seen+1, laterSighting)
	s.compared++
	return seen
}

func (s *sightings) repeatedShare() float64 {
	return float64(s.compared-len(s.next)) / float64(max(s.compared, 1))
}

// repeatCount counts the results of a series that repeated an earlier one, or were not compared.
type repeatCount struct {
	second, later, pastWindow int32
}

func (c *repeatCount) add(seen sighting) {
	switch seen {
	case firstSighting:
	case secondSighting:
		c.second++
	case laterSighting:
		c.later++
	case pastWindow:
		c.pastWindow++
	}
}

// seenOnce returns how many of a series of results are like no other in the window.
func (c repeatCount) seenOnce(results int) int { return results - int(c.pastWindow+2*c.second+c.later) }

// distinct returns how many different results a series has. Past the window, new
// ones are taken to come as often as results in it were seen only once: Good, "The
// population frequencies of species" (Biometrika, 1953).
func (c repeatCount) distinct(results int) float64 {
	compared := results - int(c.pastWindow)
	if compared == 0 {
		return float64(results)
	}
	return float64(compared-int(c.second+c.later)) + float64(c.pastWindow)*float64(c.seenOnce(results))/float64(compared)
}
