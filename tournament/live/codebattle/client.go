package codebattle

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"sync/atomic"

	"github.com/gladcode-arena/gladcode/engine"
	"github.com/gladcode-arena/gladcode/engine/marines"
	"github.com/gladcode-arena/gladcode/tournament/live"
)

// A tick takes so many commands of a client, which bounds its work and its log.
// The rest wait for later ticks.
const (
	commandsPerTick    = 16
	maxWaitingCommands = 1024
)

// colours has the default first.
var colours = []string{"red", "blue", "yellow", "green", "cyan"}

// client is a connection, and the live.Client that it becomes by joining a room.
type client struct {
	hall *live.Hall
	link *live.Link
	// During the battle all commands wait for a tick, so that answers keep their order.
	commands chan command
	started  atomic.Bool
	throttle live.Throttle

	joined       bool
	colour       string
	seat, number int
	player       *marines.Player
}

// receive takes a command from the connection.
func (c *client) receive(cmd command) error {
	if !c.started.Load() {
		c.throttle.Wait()
	}
	if !c.started.Load() { // the battle may have started during the wait
		c.answer(cmd, c.beforeStart(cmd))
		return nil
	}
	select {
	case c.commands <- cmd:
		return nil
	default:
		return live.Breachf("over %d commands are waiting: send at most %d a tick", maxWaitingCommands, commandsPerTick)
	}
}

func (c *client) beforeStart(cmd command) marines.Code {
	switch {
	case cmd.code != marines.CodeOK:
		return cmd.code
	case cmd.operate != nil && c.joined:
		return marines.CodeNotStarted
	case cmd.operate != nil:
		return codeNotInRoom
	case c.joined:
		return codeAlreadyInRoom
	}

	c.colour = colours[max(slices.Index(colours, strings.ToLower(cmd.join.GetColour())), 0)]
	switch err := c.hall.Sit(int(cmd.join.GetRoom()), c); {
	case errors.Is(err, live.ErrRoomFull):
		return codeRoomFull
	case err != nil:
		return codeNoRoom
	}
	c.joined = true
	c.link.Greeted()
	return marines.CodeOK
}

func (c *client) inBattle(turn live.Turn, cmd command) marines.Code {
	switch {
	case cmd.code != marines.CodeOK:
		return cmd.code
	case cmd.join != nil:
		return codeAlreadyInRoom
	}
	number := int(cmd.operate.GetMarine()) - firstID - c.seat*marines.SquadSize
	if number < 0 || number >= marines.SquadSize {
		return marines.CodeNotYours
	}
	order, args := orders[cmd.operate.GetStatus()], []float64{float64(number)}
	if target := cmd.operate.Target; order.aimed {
		args = append(args, float64(target.GetX()), float64(target.GetZ()))
	}
	return marines.Code(turn.Call(order.function, args...).Result)
}

// answer tells of a failure. A join that succeeds is answered by Seated.
func (c *client) answer(cmd command, code marines.Code) {
	if code != marines.CodeOK {
		c.link.Send(responseMessage(code, cmd.kind, nil))
	}
}

func (c *client) Link() *live.Link { return c.link }

// Name is the colour, with a number that no other seat of this server has.
func (c *client) Name() string {
	return fmt.Sprint(strings.ToUpper(c.colour[:1]), c.colour[1:], " ", c.number)
}

func (c *client) Seated(room *live.Room, seat int) {
	c.seat, c.number = seat, (room.ID-1)*c.hall.Players+seat+1
	squad := room.PreviewPlayers[seat].(*marines.Player).Marines()
	c.link.Send(joinedMessage(room.ID, c.hall.Arena.Rules.(*marines.Rules).FieldSize(), squad[:]))
}

func (c *client) Begin(_ int, player engine.Player) {
	c.player = player.(*marines.Player)
	c.started.Store(true)
	c.link.Send(startMessage())
}

func (c *client) Play(turn live.Turn) {
	for range min(len(c.commands), commandsPerTick) {
		cmd := <-c.commands
		c.answer(cmd, c.inBattle(turn, cmd))
	}
}

func (c *client) Stepped() {
	for _, report := range c.player.Reports() {
		c.link.Send(updateMessage(report))
	}
}

func (c *client) End(ending live.Ending) {
	c.link.Send(endMessage(ending))
	c.link.Close(live.Farewell(ending.Reason))
}
