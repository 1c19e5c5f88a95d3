package engine

import (
	"fmt"
	"math/bits"
	"strconv"
)

// MaxSeed is the largest seed: every JSON reader keeps whole numbers up to it exact.
const MaxSeed = 1<<53 - 1

// ParseSeed reads a seed that a user typed.
func ParseSeed(typed string) (uint64, error) {
	seed, err := strconv.ParseUint(typed, 10, 64)
	if err != nil || seed > MaxSeed {
		return 0, fmt.Errorf("the seed cannot be %q: use a whole number from 0 to %d", typed, uint64(MaxSeed))
	}
	return seed, nil
}

// Rand is a seeded stream of random numbers (SplitMix64). Go does not promise
// to keep how math/rand shuffles or picks from a range, and records must replay
// for good, so those few lines live here.
type Rand struct {
	state uint64
}

// NewRand starts the stream that Derive names.
func NewRand(seed uint64, purpose string, numbers ...int) Rand {
	return Rand{state: Derive(seed, purpose, numbers...)}
}

// Derive returns the seed of one part of a job, such as ("round", 3). It depends
// on nothing else, so parts may be played in any order.
func Derive(seed uint64, purpose string, numbers ...int) uint64 {
	r := Rand{state: seed}
	for i := range len(purpose) {
		r.state = r.Uint64() ^ uint64(purpose[i])
	}
	for _, n := range numbers {
		r.state = r.Uint64() ^ uint64(n)
	}
	return r.Uint64() & MaxSeed
}

// Uint64 returns the next 64 bits.
func (r *Rand) Uint64() uint64 {
	r.state += 0x9e3779b97f4a7c15
	z := r.state
	z = (z ^ z>>30) * 0xbf58476d1ce4e5b9
	z = (z ^ z>>27) * 0x94d049bb133111eb
	return z ^ z>>31
}

// IntN returns a number in [0, n).
func (r *Rand) IntN(n int) int {
	high, _ := bits.Mul64(r.Uint64(), uint64(n))
	return int(high)
}

// Float64 returns a number in [0, 1).
func (r *Rand) Float64() float64 {
	return float64(float64(r.Uint64()>>11) / (1 << 53))
}

// Perm returns the numbers 0 to n-1 in random order.
func (r *Rand) Perm(n int) []int {
	perm := make([]int, n)
	for i := range perm {
		j := r.IntN(i + 1)
		perm[i] = perm[j]
		perm[j] = i
	}
	return perm
}
