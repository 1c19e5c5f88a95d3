package workbench_test

import (
	"context"
	"fmt"
	"log"

	"github.com/gladcode-arena/gladcode/engine/gladiator"
	"github.com/gladcode-arena/gladcode/tournament/arena"
	"github.com/gladcode-arena/gladcode/tournament/classroom/workbench"
)

// A server has one bench, at which each person's jobs wait their turn.
func ExampleBench_Mark() {
	ctx := context.Background()
	a, err := arena.New(arena.DefaultTerms(gladiator.Game), arena.Tools{})
	if err != nil {
		log.Panic(err)
	}
	defer a.Close()
	bench, err := workbench.NewBench(ctx, a)
	if err != nil {
		log.Panic(err)
	}
	topRung := bench.Ladder.Rungs[len(bench.Ladder.Rungs)-1].Rival.Source
	mark, err := bench.Mark(ctx, "Ana", topRung)
	if err != nil {
		log.Panic(err)
	}
	fmt.Println(bench.Ladder.Rungs[0].Name, "beaten:", mark.Results[0].Beaten())
	// Output: Post beaten: true
}

// A save names the version that it was made from.
func ExampleEdit_Check() {
	edit := workbench.Edit{Text: "typed in the page", Base: workbench.NewSource("first").Version}
	fmt.Println(edit.Check("first"))
	fmt.Println(edit.Check("saved in another editor"))
	// Output:
	// <nil>
	// The file was saved elsewhere while you were editing here.
}
