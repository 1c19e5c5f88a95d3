package live

import (
	"context"

	"github.com/gladcode-arena/gladcode/engine"
	"github.com/gladcode-arena/gladcode/replay"
	"github.com/gladcode-arena/gladcode/tournament/arena"
)

// occupant is who takes a seat: a bot, or with none a network client.
type occupant struct {
	name string
	bot  *arena.Program
}

// source is where the moves of network clients come from: their connections
// when a match is served, and its events when it is verified.
type source interface {
	// begin comes before the first tick.
	begin(*conductor)
	// beginTick may admit latecomers.
	beginTick()
	// play may make calls for a seat, or have it leave.
	play(Turn)
	// endTick follows each Step, and reports whether to cut the match short.
	endTick() (stop bool)
}

// conductor wraps a match for the arena, which plays only the bots' turns. It plays the network
// clients' turns itself, and logs as inputs whatever it takes from its source.
type conductor struct {
	*arena.Stage
	arena  *arena.Arena
	source source
	seed   uint64
	log    replay.Writer
	// occupants and players are by seat, latecomers included.
	occupants []occupant
	players   []engine.Player

	tick    int
	inTick  bool
	stopped bool
	// leftOn has the tick on which a seat left.
	leftOn map[int]int
}

// conduct plays a match to its end. An error says why a bot could not start.
func conduct(a *arena.Arena, seed uint64, occupants []occupant, moves source) (*conductor, arena.Outcome, error) {
	round, err := lineUp(a, seed, occupants)
	if err != nil {
		return nil, arena.Outcome{}, err
	}
	defer arena.Dismiss(round.Fighters)
	c := &conductor{arena: a, source: moves, seed: seed, occupants: occupants, leftOn: map[int]int{}}
	for _, fighter := range round.Fighters {
		c.players = append(c.players, fighter.Player)
	}
	round.Log = &c.log
	round.Host = func(stage *arena.Stage) engine.Match {
		c.Stage = stage
		moves.begin(c)
		return c
	}
	// Only the source ends a match early, so that the log is whole even then.
	outcome, err := a.Play(context.Background(), round)
	return c, outcome, err
}

// lineUp starts the occupants as a fight would. Dismiss the fighters when done.
func lineUp(a *arena.Arena, seed uint64, occupants []occupant) (arena.Round, error) {
	fight := arena.Fight{Seed: seed}
	for _, occupant := range occupants {
		fight.Programs = append(fight.Programs, occupant.bot)
	}
	round, err := a.LineUp(context.Background(), fight)
	for seat, fighter := range round.Fighters {
		if occupants[seat].bot == nil {
			fighter.Player = networkPlayer(a.Rules, occupants[seat].name)
		}
	}
	return round, err
}

func networkPlayer(rules engine.Rules, name string) engine.Player {
	player := rules.NewPlayer(name)
	_ = player.Ready() // a game that can be served needs no setup
	return player
}

func (c *conductor) Next() (seat int, ok bool) {
	if !c.inTick {
		c.tick, c.inTick = c.tick+1, true
		c.source.beginTick()
	}
	for {
		seat, ok = c.Stage.Next()
		if !ok || c.occupants[seat].bot != nil {
			return seat, ok
		}
		c.source.play(Turn{c, seat})
	}
}

func (c *conductor) Step() bool {
	c.inTick = false
	goesOn := c.Stage.Step()
	stop := c.source.endTick()
	if stop && goesOn {
		c.stopped = true
		c.record(input{Kind: inputStop, Seat: engine.Nobody})
	}
	return goesOn && !c.stopped
}

func (c *conductor) Verdict() engine.Verdict {
	if c.stopped {
		return engine.Unfinished(engine.Stopped, c.Results(), c.tick)
	}
	return c.Stage.Verdict()
}

// admit seats a latecomer, if there is room.
func (c *conductor) admit(name string) (seat int, ok bool) {
	player := networkPlayer(c.arena.Rules, name)
	seat, ok = c.Admit(player)
	if ok {
		c.occupants, c.players = append(c.occupants, occupant{name: name}), append(c.players, player)
		c.record(input{Kind: inputConnect, Seat: seat, Text: name})
	}
	return seat, ok
}

func (c *conductor) record(in input) {
	c.log.Event(engine.Event{Kind: in.Kind, ID: in.Seat, What: in.What, Text: in.Text})
}

// Turn is a network client's turn in one tick.
type Turn struct {
	conductor *conductor
	seat      int
}

// Call calls a function of the game's API as a bot in this seat would, and logs
// that. It takes a number for each parameter, and for a Buffer its length.
func (t Turn) Call(name string, args ...float64) *engine.Call {
	c := t.conductor
	function, call := c.arena.Game.API.Find(name), new(engine.Call)
	for i, arg := range args {
		if function.Params[i].Type == engine.Buffer {
			call.Buffer = make([]byte, int(arg))
		} else {
			call.Args[i] = float64(float32(arg))
		}
	}
	c.record(input{Kind: inputCall, Seat: t.seat, What: name, Text: formatArgs(args)})
	function.Run(c.players[t.seat], call)
	return call
}

func (t Turn) leave() {
	c := t.conductor
	c.record(input{Kind: inputDisconnect, Seat: t.seat})
	c.leftOn[t.seat] = c.tick
	c.Match.(engine.Leaver).Leave(t.seat)
}
