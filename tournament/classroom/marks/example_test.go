package marks_test

import (
	"context"
	"fmt"
	"log"

	"github.com/gladcode-arena/gladcode/engine/gladiator"
	"github.com/gladcode-arena/gladcode/tournament/arena"
	"github.com/gladcode-arena/gladcode/tournament/classroom/marks"
)

// A server plays one rung at a time, and can show each result as it comes.
func ExampleLadder_Play() {
	ctx := context.Background()
	a, err := arena.New(arena.DefaultTerms(gladiator.Game), arena.Tools{})
	if err != nil {
		log.Panic(err)
	}
	defer a.Close()
	l, err := marks.Open(ctx, a)
	if err != nil {
		log.Panic(err)
	}
	champion := l.Rungs[len(l.Rungs)-1]
	for rung, name := range l.Names[:2] {
		result, err := l.Play(ctx, champion, rung)
		if err != nil {
			log.Panic(err)
		}
		fmt.Println(name, "beaten:", result.Beaten())
	}
	// Output:
	// Post beaten: true
	// Sentry beaten: true
}
