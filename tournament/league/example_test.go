package league_test

import (
	"context"
	"fmt"
	"log"

	"github.com/gladcode-arena/gladcode/engine/gladiator"
	"github.com/gladcode-arena/gladcode/tournament/arena"
	"github.com/gladcode-arena/gladcode/tournament/league"
)

func Example() {
	ctx := context.Background()
	a, err := arena.New(arena.DefaultTerms(gladiator.Game), arena.Tools{Workers: 2})
	if err != nil {
		log.Panic(err)
	}
	defer a.Close()
	sources, err := league.SourcesAt([]string{"../../glads/ladder/1-post.wasm", "../../glads/ladder/3-archer.wasm"})
	if err != nil {
		log.Panic(err)
	}
	roster, err := league.OfPrograms(ctx, a, sources, nil)
	if err != nil {
		log.Panic(err)
	}

	const seed, matches, size = 1, 20, 2
	report, err := league.New(roster, seed, matches, size, league.Whole).Play(ctx, league.Session{})
	if err != nil {
		log.Panic(err)
	}
	for _, row := range report.Ratings {
		fmt.Println(row.Place, row.Name, "won", row.Wins)
	}
	// Output:
	// 1 Archer won 20
	// 2 Post won 0
}
