package replay_test

import (
	"fmt"
	"strings"

	"github.com/gladcode-arena/gladcode/replay"
)

// Scan reads a log of any game. This one has no events file, so its verdict is
// judged from the rows: time|unit|x|y|energy|action|shield|cloak|score.
func ExampleScan() {
	const log = `#GAME grid
#SETUP
2
Ada|1.0|1.0|
Bob|3.0|1.0|
#BEGIN SIMULATION
0.1|0|1|1|0|0|0|0|1
0.1|1|2|1|112|1|0|0|9
`
	round, err := replay.Scan("example.txt", strings.NewReader(log), nil, nil)
	if err != nil {
		panic(err)
	}
	fmt.Println(round.Game.Title, round.Names)
	fmt.Println(round.Verdict.Words(round.Names))
	// Output:
	// BattleIA [Ada Bob]
	// Bob wins after 0.1 s, the last one standing.
}
