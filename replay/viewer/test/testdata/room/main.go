// Command room serves one live duel for the browser tests. It prints its address,
// plays as many ticks as each line of its input says, and ends with that input.
package main

import (
	"context"
	"fmt"
	"log"
	"net"

	"github.com/gladcode-arena/gladcode/engine"
	"github.com/gladcode-arena/gladcode/engine/gladiator"
	"github.com/gladcode-arena/gladcode/replay"
	"github.com/gladcode-arena/gladcode/replay/viewer"
)

func main() {
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		log.Fatal(err)
	}
	live := viewer.NewLive("Practice")
	go play(live.Open("Room 1"))
	fmt.Printf("http://%s/\n", listener.Addr())
	log.Fatal(viewer.Serve(context.Background(), listener, live))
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
	room.Introduce(about, header)

	for tick, ticksLeft, goesOn := 1, 0, true; goesOn; tick, ticksLeft = tick+1, ticksLeft-1 {
		if ticksLeft == 0 {
			_, _ = fmt.Scan(&ticksLeft) // at the end of the input it stays 0
		}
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
