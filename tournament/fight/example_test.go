package fight_test

import (
	"bytes"
	"context"
	"fmt"
	"log"

	"github.com/gladcode-arena/gladcode/engine/gladiator"
	"github.com/gladcode-arena/gladcode/replay"
	"github.com/gladcode-arena/gladcode/sandbox/wasmtest"
	"github.com/gladcode-arena/gladcode/tournament/arena"
	"github.com/gladcode-arena/gladcode/tournament/fight"
)

// A server plays two modules that it holds in memory. The second traps on its first turn.
func Example() {
	module := func(loop string) []byte {
		return wasmtest.Module{Funcs: []wasmtest.Func{{Name: "setup"}, {Name: "loop", Code: loop}}}.Bytes()
	}
	ctx := context.Background()
	a, err := arena.New(arena.DefaultTerms(gladiator.Game), arena.Tools{})
	if err != nil {
		log.Fatal(err)
	}
	defer a.Close()
	sources := []arena.Source{arena.InMemory("old/mago.wasm", module("")), arena.InMemory("new/mago.wasm", module("unreachable"))}
	programs, err := a.Admit(ctx, sources, arena.Admission{})
	if err != nil || arena.Problems(programs) != nil {
		log.Panic(err, arena.Problems(programs))
	}
	round := arena.Fight{Seed: 1, Programs: programs, Log: new(replay.Writer)}
	outcome, err := a.Fight(ctx, round)
	if err != nil {
		log.Panic(err)
	}
	for _, standing := range fight.ResultOf(round, outcome).Standings {
		fmt.Println(standing.Place, standing.DistinctName, standing.DeathTick)
	}
	fmt.Println(bytes.HasPrefix(outcome.Files.Log, []byte("#SETUP")))
	// Output:
	// 1 mago 0
	// 2 mago (2) 1
	// true
}
