package arena_test

import (
	"context"
	"fmt"
	"log"

	"github.com/gladcode-arena/gladcode/engine/gladiator"
	"github.com/gladcode-arena/gladcode/tournament/arena"
)

// Every source comes back as a program. What is wrong with one is in its diagnostics.
func ExampleArena_Admit() {
	a, err := arena.New(arena.DefaultTerms(gladiator.Game), arena.Tools{})
	if err != nil {
		log.Fatal(err)
	}
	defer a.Close()
	sources := []arena.Source{arena.OnDisk("../../glads/ram.wasm"), arena.InMemory("Mago.java", nil)}
	programs, err := a.Admit(context.Background(), sources, arena.Admission{})
	if err != nil {
		log.Panic(err)
	}
	fmt.Println(programs[0].Name, programs[0].Valid())
	fmt.Println(programs[1].Name, programs[1].Valid(), programs[1].Diagnostics[0].Message)
	// Output:
	// Ram true
	// Mago false it is Java, which gladcode cannot build
}
