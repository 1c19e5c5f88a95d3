package tournament_test

import (
	"context"
	"fmt"
	"log"

	"github.com/gladcode-arena/gladcode/engine"
	"github.com/gladcode-arena/gladcode/engine/gladiator"
	"github.com/gladcode-arena/gladcode/tournament"
	"github.com/gladcode-arena/gladcode/tournament/arena"
	"github.com/gladcode-arena/gladcode/tournament/submission"
)

// Two masters with one gladiator each play in memory. StartRecording would keep the logs.
func Example() {
	ctx := context.Background()
	a, err := arena.New(arena.DefaultTerms(gladiator.Game), arena.Tools{})
	if err != nil {
		log.Fatal(err)
	}
	defer a.Close()
	ada, bo := submission.Of(arena.OnDisk("../glads/ladder/1-post.wasm")), submission.Of(arena.OnDisk("../glads/ladder/8-champion.wasm"))
	ada.Name, bo.Name = "Ada", "Bo"
	masters, err := tournament.Admit(ctx, a, []submission.Submission{ada, bo}, tournament.Admission{TeamSize: 1})
	if err != nil {
		log.Panic(err)
	}
	field := tournament.Field{Arena: a, Format: engine.Classic, Seed: 1, Masters: masters}
	result, err := field.Play(ctx, tournament.Session{})
	if err != nil {
		log.Panic(err)
	}
	for _, standing := range result.Standings {
		fmt.Println(standing.Place, standing.Master)
	}
	// Output:
	// 1 Bo
	// 2 Ada
}
