package rating

import (
	"math"
	"math/rand/v2"
	"slices"
	"sync/atomic"
	"testing"

	"gonum.org/v1/gonum/floats"
	"gonum.org/v1/gonum/stat"

	"github.com/gladcode-arena/gladcode/engine/testkit"
)

var digests atomic.Uint64

// newDigest never returns the same twice.
func newDigest() uint64 { return digests.Add(1) }

// add counts a match that is like no other.
func add(tally *Tally, players, places []int) { tally.Add(Match{1, newDigest(), players, places}) }

// duels adds the first player's wins, draws and losses against the second.
func duels(tally *Tally, player, rival int, record Record) {
	for rivalPlace, count := range []int{record.Losses, record.Draws, record.Wins} {
		for range count {
			add(tally, []int{player, rival}, []int{1, rivalPlace})
		}
	}
}

// shareAt is the share of the points that a lead earns, by the definition of Elo.
func shareAt(elo float64) float64 { return 1 / (1 + math.Pow(10, -elo/400)) }

func near(t *testing.T, what string, got, want, tolerance float64) {
	t.Helper()
	if !(math.Abs(got-want) <= tolerance) {
		t.Errorf("%s = %.4f, want %.4f ± %g", what, got, want, tolerance)
	}
}

func TestTwoPlayersMatchTheEloFormula(t *testing.T) {
	for _, record := range []Record{{7500, 0, 2500}, {5000, 5000, 0}, {3000, 4000, 3000}, {1000, 0, 10000}} {
		tally := NewTally(2, 2)
		duels(tally, 0, 1, record)
		fit := tally.Fit()

		n := float64(record.Played())
		p := record.Points() / n
		variance := (float64(record.Wins)+float64(record.Draws)/4)/n - p*p
		margin := 1.96 * math.Sqrt(variance/n) * 400 / math.Ln10 / (p * (1 - p))
		near(t, "difference", fit[0].Elo-fit[1].Elo, 400*math.Log10(p/(1-p)), 0.05)
		near(t, "sum", fit[0].Elo+fit[1].Elo, 0, 1e-6)
		// Each lies half the difference from the average.
		near(t, "width", fit[0].High-fit[0].Low, margin, 0.02)
	}
}

func TestOddsMultiplyAlongAChain(t *testing.T) {
	tally := NewTally(3, 2)
	duels(tally, 0, 1, Record{Wins: 10000, Losses: 1000})
	duels(tally, 1, 2, Record{Wins: 10000, Losses: 1000})
	for player, got := range tally.Fit() {
		near(t, "rating", got.Elo, float64(400-400*player), 0.1)
	}
}

func TestAStrictOrderStaysFinite(t *testing.T) {
	for _, matches := range []int{1, 100, 10_000} {
		tally := NewTally(6, 2)
		for player := range 6 {
			for better := range player {
				duels(tally, better, player, Record{Wins: matches})
			}
		}
		fit := tally.Fit()
		for player, got := range fit {
			if !(got.Low > -8000 && got.Low < got.Elo && got.Elo < got.High && got.High < 8000) {
				t.Errorf("%d matches: player %d has %+v", matches, player, got)
			}
			if player > 0 && got.Elo >= fit[player-1].Elo {
				t.Errorf("%d matches: player %d is not below the one before", matches, player)
			}
		}
	}
}

func TestAPlayerWhoNeverWinsLeavesTheOthersSharp(t *testing.T) {
	tally := NewTally(3, 2)
	duels(tally, 0, 1, Record{Wins: 5000, Losses: 5000})
	duels(tally, 0, 2, Record{Wins: 10000})
	duels(tally, 1, 2, Record{Wins: 10000})
	fit := tally.Fit()
	if fit[0].Apart || !fit[2].Apart {
		t.Errorf("the wrong players are left out of the average: %+v", fit)
	}
	near(t, "rating", fit[0].Elo, 0, 0.01)
	near(t, "margin", fit[0].High, 1.96*400/math.Ln10/100, 0.05)
	// By the rule of three, it may still win 3 matches in 20,000.
	if bound := 400 * math.Log10(3.0/20000); fit[2].High < bound {
		t.Errorf("the interval %+v ends below %.0f", fit[2], bound)
	}
}

func TestGroupsThatNeverMetAreNotCompared(t *testing.T) {
	tally := NewTally(5, 2)
	duels(tally, 0, 1, Record{Wins: 500, Losses: 500})
	duels(tally, 2, 3, Record{Wins: 500, Losses: 500})
	if tally.Connected() {
		t.Error("three groups count as connected")
	}
	for player, got := range tally.Fit() {
		if !(got.Low < -500 && got.High > 500) {
			t.Errorf("player %d has the narrow interval %+v", player, got)
		}
	}
	duels(tally, 1, 2, Record{Wins: 1})
	duels(tally, 4, 0, Record{Draws: 1})
	if !tally.Connected() {
		t.Error("a chain does not count as connected")
	}
}

// world draws matches among players of known strength.
type world struct {
	name                   string
	players, size, matches int
	spreadElo              float64
	// drawn is the share of a duel between equals that is drawn.
	drawn float64
	// hider makes player 0 come second whenever it does not win.
	hider bool
}

func (w world) strengths(random *rand.Rand) []float64 {
	elos := make([]float64, w.players)
	for i := range elos {
		elos[i] = random.NormFloat64() * w.spreadElo
	}
	return elos
}

func (w world) play(random *rand.Rand, elos []float64) (players, places []int) {
	players, places = random.Perm(w.players)[:w.size], make([]int, w.size)
	if w.drawn > 0 {
		p := shareAt(elos[players[0]] - elos[players[1]])
		halfDrawn := w.drawn * min(p, 1-p)
		switch roll := random.Float64(); {
		case roll < p-halfDrawn:
			places[1] = 1
		case roll > p+halfDrawn:
			places[0] = 1
		}
		return players, places
	}
	// Exponential lifetimes give exactly the Plackett-Luce order.
	times := make([]float64, w.size)
	for i, player := range players {
		times[i] = random.ExpFloat64() * math.Pow(10, -elos[player]/400)
	}
	sorted := slices.Sorted(slices.Values(times))
	for i := range places {
		places[i] = 2 * slices.Index(sorted, times[i])
		if w.hider && players[i] == 0 {
			places[i] = min(places[i], 1)
		}
	}
	return players, places
}

func (w world) tally(random *rand.Rand, elos []float64) *Tally {
	tally := NewTally(w.players, w.size)
	for number := range w.matches {
		players, places := w.play(random, elos)
		tally.Add(Match{number + 1, random.Uint64(), players, places})
	}
	return tally
}

func TestIntervalsCoverTheTruth(t *testing.T) {
	const seed = 1
	intervals, tolerance := 2400, 0.018
	if !testkit.Thorough() {
		intervals, tolerance = 200, 0.05
	}
	for _, w := range []world{
		{name: "two", players: 2, size: 2, matches: 200, spreadElo: 100},
		{name: "duels", players: 8, size: 2, matches: 1000, spreadElo: 200},
		{name: "few duels", players: 40, size: 2, matches: 400, spreadElo: 150},
		{name: "wide field", players: 20, size: 2, matches: 4000, spreadElo: 400},
		{name: "many draws", players: 6, size: 2, matches: 2000, spreadElo: 100, drawn: 0.6},
		{name: "five of five", players: 5, size: 5, matches: 300, spreadElo: 150},
		{name: "five of twenty", players: 20, size: 5, matches: 1000, spreadElo: 250},
		{name: "few five-ways", players: 30, size: 5, matches: 90, spreadElo: 150},
		{name: "twenty of thirty", players: 30, size: 20, matches: 150, spreadElo: 200},
		{name: "a hider", players: 8, size: 5, matches: 600, spreadElo: 150, hider: true},
		{name: "bands", players: 600, size: 2, matches: 20_000, spreadElo: 200},
		{name: "five-ways in bands", players: 400, size: 5, matches: 20_000, spreadElo: 150},
	} {
		t.Run(w.name, func(t *testing.T) {
			t.Parallel()
			random := rand.New(rand.NewPCG(seed, 0))
			covered, checked := 0, 0
			for checked < intervals {
				elos := w.strengths(random)
				mean := stat.Mean(elos, nil)
				for player, got := range w.tally(random, elos).Fit() {
					if truth := elos[player] - mean; got.Low <= truth && truth <= got.High {
						covered++
					}
					checked++
				}
			}
			t.Logf("seed %d: %d of %d", seed, covered, checked)
			near(t, "coverage", float64(covered)/float64(checked), 0.95, tolerance)
		})
	}
}

// In a circle, each beats the next nine times in ten, so all are truly equal.
func TestIntervalsCoverWhenStrengthsGoRoundInCircles(t *testing.T) {
	const seed, leagues, players = 1, 800, 3
	random := rand.New(rand.NewPCG(seed, 0))
	covered := 0
	for range leagues {
		tally := NewTally(players, 2)
		for number := range 1000 {
			places := []int{1, 2}
			if random.IntN(10) == 0 {
				places = []int{2, 1}
			}
			add(tally, []int{number % players, (number + 1) % players}, places)
		}
		for _, got := range tally.Fit() {
			if got.Low <= 0 && 0 <= got.High {
				covered++
			}
		}
	}
	near(t, "coverage with seed 1", float64(covered)/(leagues*players), 0.95, 0.018)
}

func TestOrderChangesNoBit(t *testing.T) {
	const seed = 2
	random := rand.New(rand.NewPCG(seed, 0))
	w := world{players: 9, size: 4, matches: 700, spreadElo: 200}
	elos := w.strengths(random)
	inOrder, shuffled := NewTally(w.players, w.size), NewTally(w.players, w.size)
	players, places := make([][]int, w.matches), make([][]int, w.matches)
	for number := range w.matches {
		players[number], places[number] = w.play(random, elos)
		inOrder.Add(Match{number + 1, uint64(number), players[number], places[number]})
	}
	for _, number := range random.Perm(w.matches) {
		shuffled.Add(Match{number + 1, uint64(number), players[number], places[number]})
	}
	if a, b := inOrder.Fit(), shuffled.Fit(); !slices.Equal(a, b) {
		t.Errorf("seed %d:\n%v\n%v", seed, a, b)
	}
}

func TestComingSecondIsWorthNothing(t *testing.T) {
	tally := NewTally(3, 3)
	for places, count := range map[[3]int]int{{2, 1, 3}: 5000, {2, 3, 1}: 5000, {1, 2, 3}: 500} {
		for range count {
			add(tally, []int{0, 1, 2}, places[:])
		}
	}
	fit := tally.Fit()
	near(t, "the lead of one who wins ten times as often", fit[1].Elo-fit[0].Elo, 400, 0.5)
	near(t, "the gap between two who win as often", fit[1].Elo-fit[2].Elo, 0, 0.01)
}

func TestRepeatsChangeNoInterval(t *testing.T) {
	const seed, distinct = 4, 60
	for _, size := range []int{2, 4} {
		random := rand.New(rand.NewPCG(seed, 0))
		w := world{players: 5, size: size, spreadElo: 200}
		elos := w.strengths(random)
		once, often := NewTally(w.players, size), NewTally(w.players, size)
		for i := range distinct {
			players, places := w.play(random, elos)
			once.Add(Match{i + 1, uint64(i), players, places})
			for _, first := range []int{1, 1000, 2000, 2 * shortestWindow, 3 * shortestWindow} {
				often.Add(Match{first + i, uint64(i), players, places})
			}
		}
		want := once.Fit()
		for player, got := range often.Fit() {
			near(t, "low", got.Low, want[player].Low, 1e-6)
			near(t, "high", got.High, want[player].High, 1e-6)
		}
		near(t, "repeated share", often.RepeatedShare(), 2.0/3, 1e-9)
	}
}

// The wins are all alike and the losses all differ, yet the winner is the stronger.
func TestRepeatsStillShowHowCommonAResultIs(t *testing.T) {
	tally := NewTally(2, 2)
	for range 10_000 {
		tally.Add(Match{1, 0, []int{0, 1}, []int{1, 2}})
	}
	duels(tally, 0, 1, Record{Losses: 1000})
	fit := tally.Fit()
	near(t, "lead", fit[0].Elo-fit[1].Elo, 400, 0.5)
}

func TestMatchesPastTheWindowStillNarrowTheIntervals(t *testing.T) {
	for _, size := range []int{2, 3} {
		tally, players := NewTally(size, size), []int{0, 1, 2}[:size]
		random := rand.New(rand.NewPCG(5, 0))
		var widths []float64
		for _, part := range []struct{ first, count int }{{1, 3000}, {2 * shortestWindow, 9000}} {
			for i := range part.count {
				tally.Add(Match{part.first + i, random.Uint64(), players, random.Perm(size)})
			}
			r := tally.Fit()[0]
			widths = append(widths, r.High-r.Low)
		}
		near(t, "the narrowing by four times the matches", widths[0]/widths[1], 2, 0.05)
	}
}

func TestBandsGiveWhatExactMatricesDo(t *testing.T) {
	const seed = 3
	defer func(most int) { mostBands = most }(mostBands)
	for _, w := range []world{
		{name: "duels", players: 150, size: 2, matches: 30_000, spreadElo: 400},
		{name: "few duels", players: 150, size: 2, matches: 1500, spreadElo: 200},
		{name: "five-ways", players: 150, size: 5, matches: 20_000, spreadElo: 200},
	} {
		random := rand.New(rand.NewPCG(seed, 0))
		elos := w.strengths(random)
		// These lose only to each other, so they are in doubt as a group.
		floats.AddConst(4000, elos[:8])
		tally := w.tally(random, elos)
		mostBands = w.players
		exact := tally.Fit()
		mostBands = 30
		for player, got := range tally.Fit() {
			want := exact[player]
			near(t, w.name+": rating", got.Elo, want.Elo, 0.01)
			near(t, w.name+": width over the exact one", (got.High-got.Low)/(want.High-want.Low), 1, 0.15)
		}
	}
}

func BenchmarkFit(b *testing.B) {
	for _, w := range []world{
		{name: "200 in duels", players: 200, size: 2, matches: 100_000, spreadElo: 400},
		{name: "200 in five-ways", players: 200, size: 5, matches: 100_000, spreadElo: 400},
		{name: "2000 in duels", players: 2000, size: 2, matches: 100_000, spreadElo: 400},
		{name: "2000 in two duels each", players: 2000, size: 2, matches: 2000, spreadElo: 400},
		{name: "2000 in a million duels", players: 2000, size: 2, matches: 1_000_000, spreadElo: 400},
		{name: "2000 in five-ways", players: 2000, size: 5, matches: 400_000, spreadElo: 400},
	} {
		b.Run(w.name, func(b *testing.B) {
			random := rand.New(rand.NewPCG(1, 0))
			tally := w.tally(random, w.strengths(random))
			for b.Loop() {
				tally.Fit()
			}
		})
	}
}
