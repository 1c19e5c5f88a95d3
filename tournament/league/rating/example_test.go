package rating_test

import (
	"fmt"

	"github.com/gladcode-arena/gladcode/tournament/league/rating"
)

// Winning three duels in four is a lead of about 190 Elo.
func ExampleTally() {
	tally := rating.NewTally(2, 2)
	for number := 1; number <= 400; number++ {
		places := []int{1, 2}
		if number%4 == 0 {
			places = []int{2, 1}
		}
		tally.Add(rating.Match{Number: number, Digest: uint64(number), Players: []int{0, 1}, Places: places})
	}
	for player, r := range tally.Fit() {
		fmt.Printf("player %d: %+.0f Elo (%+.0f to %+.0f)\n", player, r.Elo, r.Low, r.High)
	}
	// Output:
	// player 0: +95 Elo (+76 to +115)
	// player 1: -95 Elo (-115 to -76)
}
