package marks_test

import (
	"context"
	"fmt"
	"log"

	"github.com/gladcode-arena/gladcode/engine/gladiator"
	"github.com/gladcode-arena/gladcode/tournament/arena"
	"github.com/gladcode-arena/gladcode/tournament/classroom/marks"
)

// One runner serves any number of ladders, and plays nothing twice.
func ExampleRunner_Mark() {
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
	champion := l.Rungs[len(l.Rungs)-1].Rival
	l.Rungs = l.Rungs[:2]
	mark, err := marks.NewRunner().Mark(ctx, l, champion, nil)
	if err != nil {
		log.Panic(err)
	}
	for i, result := range mark.Results {
		fmt.Println(l.Rungs[i].Name, "beaten:", result.Beaten())
	}
	// Output:
	// Post beaten: true
	// Sentry beaten: true
}
