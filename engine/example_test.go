package engine_test

import (
	"fmt"

	"github.com/gladcode-arena/gladcode/engine"
	"github.com/gladcode-arena/gladcode/engine/grid"
)

// A match needs no sandbox: whoever holds a Player can call the API for it. Here
// one bot stands still, and the other wastes its energy on shots.
func Example() {
	game := grid.Game
	rules := game.NewRules()
	if err := rules.Prepare(); err != nil {
		panic(err)
	}
	names := []string{"Still", "Eager"}
	lineup := engine.Lineup{Seed: 1, Places: rules.Deal(1, len(names))}
	for _, name := range names {
		player := rules.NewPlayer(name)
		if err := player.Ready(); err != nil {
			panic(err)
		}
		lineup.Players = append(lineup.Players, player)
	}

	match, shoot := rules.NewMatch(lineup), game.API.Find("shoot")
	for goesOn := true; goesOn; goesOn = match.Step() {
		for seat, ok := match.Next(); ok; seat, ok = match.Next() {
			if names[seat] == "Eager" {
				shoot.Run(lineup.Players[seat], &engine.Call{Args: [engine.MaxParams]float64{float64(grid.North)}})
			}
		}
	}
	fmt.Println(match.Verdict().Words(names))
	// Output: Still wins after 2.4 s, the last one standing.
}
