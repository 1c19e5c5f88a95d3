// Package live holds what the network protocols share: seating clients in
// rooms, pacing matches, showing them to watchers, and recording them so that
// they can be played again. It knows no game. docs/serve.md has the protocols.
package live

import (
	"net"

	"github.com/gladcode-arena/gladcode/engine"
)

// Protocol is how one game is played over the network.
type Protocol struct {
	// Game's matches must be engine.Leavers. If they are engine.Joiners too, one
	// room plays at a time and takes latecomers. If not, many play side by side.
	Game *engine.Game
	// Port is the original server's.
	Port int
	// URL is what a bot connects to, with %s for the host and port.
	URL string
	// NewServer returns the protocol's side of a hall.
	NewServer func(*Hall) Server
}

// Server turns connections into Clients.
type Server interface {
	// Serve passes each connection to Hall.Attend, until the listener is closed.
	// It then closes those that it has not passed on.
	Serve(net.Listener)
}

// Spectator is a Server that follows matches as a whole.
type Spectator interface {
	// Opened comes before any client is seated in the room.
	Opened(*Room)
	// Began comes before any client's Begin, on the match's goroutine.
	Began(engine.Match)
}

// Client is one network player. Its methods are called one at a time, and only
// Play may wait.
type Client interface {
	// Link returns its connection. When that closes, the client leaves.
	Link() *Link
	// Seated gives it a seat in a room that has yet to start. A latecomer has none.
	Seated(room *Room, seat int)
	// Name is asked just before Begin.
	Name() string
	// Begin says that it is in the match.
	Begin(seat int, player engine.Player)
	// Play takes its turn.
	Play(Turn)
	// Stepped says that a tick has been played out.
	Stepped()
	// End comes last, for every client that the hall took.
	End(Ending)
}

// Ending tells a client how its match went.
type Ending struct {
	// Reason is a short sentence, with no names in it.
	Reason string
	Won    bool
}
