// Command room serves one live duel for the browser tests. It prints its address,
// plays as many ticks as each line of its input says, and ends at a 0. Then it opens
// another room or, with the argument "last", stops as a server does after its last match.
package main

import (
	"context"
	"fmt"
	"log"
	"net"
	"os"
	"time"

	"github.com/gladcode-arena/gladcode/engine"
	"github.com/gladcode-arena/gladcode/engine/gladiator"
	"github.com/gladcode-arena/gladcode/engine/message"
	"github.com/gladcode-arena/gladcode/replay"
	"github.com/gladcode-arena/gladcode/replay/viewer"
	"github.com/gladcode-arena/gladcode/replay/web"
)

func main() {
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		log.Fatal(err)
	}
	live := viewer.NewLive("Practice")
	room := live.Open(message.Of("Room 1"))
	room.Seat([]string{"Stays", ""})
	go func() {
		if play(room); len(os.Args) > 1 {
			live.AwaitWatchers(10 * time.Second)
			os.Exit(0)
		}
		live.Open(message.Of("Room 2"))
	}()
	fmt.Printf("http://%s/\n", listener.Addr())
	log.Fatal(web.Serve(context.Background(), listener, live))
}

func play(room *viewer.Room) {
	rules := gladiator.Game.NewRules()
	if err := rules.Prepare(); err != nil {
		log.Fatal(err)
	}
	var writer replay.Writer
	about := replay.About{Game: gladiator.Game.Name, Rules: []byte("{}")}
	lineup := engine.Lineup{Places: rules.Deal(0, 2), Emit: writer.Event}
	for _, name := range []string{"Stays", "Leaves"} {
		player := rules.NewPlayer(name)
		if err := player.Ready(); err != nil {
			log.Fatal(err)
		}
		lineup.Players, about.Seats = append(lineup.Players, player), append(about.Seats, replay.AboutSeat{Name: name})
	}
	match := rules.NewMatch(lineup)
	header := match.Header()

	for tick, ticksLeft, goesOn := 1, 0, true; goesOn; tick, ticksLeft = tick+1, ticksLeft-1 {
		if ticksLeft == 0 {
			_, _ = fmt.Scan(&ticksLeft) // at the end of the input it stays 0
		}
		room.Introduce(about, header)
		writer.SetTick(tick)
		for seat, ok := match.Next(); ok; seat, ok = match.Next() {
			if ticksLeft == 0 && seat == 1 {
				match.Forfeit(seat, "it went home")
			}
		}
		goesOn = match.Step()
		writer.Frame(match)
		room.Append(writer.Fresh())
	}
	room.End(writer.End(about, header))
}
