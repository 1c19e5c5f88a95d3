package live

import (
	"context"
	"net"
	"sync"
	"sync/atomic"
	"time"

	"github.com/gladcode-arena/gladcode/replay"
	"github.com/gladcode-arena/gladcode/replay/viewer"
	"github.com/gladcode-arena/gladcode/replay/web"
	"github.com/gladcode-arena/gladcode/tournament/arena"
)

// Options configures a Hall.
type Options struct {
	Protocol Protocol
	Arena    *arena.Arena
	// Seed is that of room 1. Each later room has the next number.
	Seed uint64
	// Players is how many clients a room waits for. Bots take the seats after theirs.
	Players int
	Bots    []*arena.Program
	// Speed is how many seconds of game time pass in a real one, at most.
	Speed float64
	// Matches is how many rooms open in all. With 0 there is no end.
	Matches int
	LogDir  string
	Limits  Limits
	// Origins lists the web origins whose pages may connect.
	Origins []string
	// Notify hears of what happens, one notice at a time. It must not call the hall.
	Notify func(Notice)
	// OnBreach hears of connections that are thrown out, several at a time. While
	// it is slow, further ones go untold, so that no client can hold up the hall.
	OnBreach func(client net.Addr, breach Breach)
}

// Admission says how to admit this many Bots: the setup of each must work in its seat of room 1.
func (o Options) Admission(bots int) arena.Admission {
	entrances := o.Arena.Entrances(o.Seed, o.Players+bots)
	return arena.Admission{Entrances: func(bot int) []arena.Entrance { return entrances(o.Players + bot) }}
}

// Limits bounds what clients can take up.
type Limits struct {
	Connections int
	// Rooms is how many may play at once. The next opens when one ends.
	Rooms int
	// Handshake is the time from connecting to asking for a seat.
	Handshake time.Duration
	// Turn is the time for a turn, in a protocol that waits for answers.
	Turn time.Duration
	// Silence is the time between messages, in a protocol that does not.
	Silence time.Duration
}

// DefaultLimits returns the limits that docs/serve.md states.
func DefaultLimits() Limits {
	return Limits{Connections: 1024, Rooms: 256, Handshake: 30 * time.Second, Turn: time.Second, Silence: 10 * time.Minute}
}

// Notice is something that whoever runs the server may want to know.
type Notice struct {
	Event  string `json:"event"`
	Room   int    `json:"room,omitempty"`
	Client string `json:"client,omitempty"`
	Reason string `json:"reason,omitempty"`
	*Summary
}

// The events of notices.
const (
	EventOpen  = "open"
	EventJoin  = "join"
	EventLeave = "leave"
	EventStart = "start"
	// EventEnd has a Summary, unless the match could not be played or stored.
	EventEnd = "end"
)

// Hall is a server's rooms: one that is open, and those in play.
type Hall struct {
	Options
	server Server
	// logs and records are the same folder. Each counts its own stamps, so that a match's log and record get the same one.
	logs, records replay.Folder
	viewer        *viewer.Live

	// running ends when the matches are to stop. links ends once they have, and closes the connections.
	running, links     context.Context
	stop               context.CancelFunc
	matches            sync.WaitGroup
	notifying, storing sync.Mutex
	breachesToTell     atomic.Int32

	mu      sync.Mutex
	opened  int
	open    *Room
	playing map[int]*Room
	// latecomers wait for the next tick of the room in play, or else the next room.
	latecomers []Client
	// takesLatecomers says that the game lets players join a match in play.
	takesLatecomers bool
	failure         error
}

// NewHall returns a hall that is ready to Serve, or says why its matches could
// not be played or stored.
func NewHall(options Options) (*Hall, error) {
	h := &Hall{
		Options: options, logs: replay.Folder{Dir: options.LogDir}, records: replay.Folder{Dir: options.LogDir},
		viewer: viewer.NewLive(options.Arena.Game.Title), playing: map[int]*Room{},
	}
	if err := h.Arena.CheckSeats(h.Players + len(h.Bots)); err != nil {
		return nil, err
	}
	h.server = h.Protocol.NewServer(h)
	return h, h.logs.Probe()
}

// Serve takes players on one listener and watchers on the other, until the
// context ends, the last match does, or one cannot be stored. Matches that are
// in play by then are stored as far as they got. It closes both listeners.
func (h *Hall) Serve(ctx context.Context, players, watchers *net.TCPListener) error {
	var hangUp context.CancelCauseFunc
	h.links, hangUp = context.WithCancelCause(context.Background())
	h.running, h.stop = context.WithCancel(ctx)
	h.mu.Lock()
	h.openNext()
	h.mu.Unlock()

	var servers sync.WaitGroup
	forPlayers := h.limited(players)
	servers.Go(func() { h.server.Serve(forPlayers) })
	servers.Go(func() { _ = web.Serve(h.links, h.limited(watchers), h.viewer) }) // the listener fails only when closed

	<-h.running.Done()
	h.mu.Lock() // no room starts after this
	players.Close()
	h.mu.Unlock()
	h.matches.Wait()
	h.dismissWaiting()
	patience := 3 * time.Second
	if ctx.Err() != nil {
		patience = 600 * time.Millisecond // Ctrl-C must end the command within a second
	}
	h.viewer.AwaitWatchers(patience)
	hangUp(serverStopped)
	servers.Wait()
	forPlayers.Wait()
	return h.failure
}

func (h *Hall) limited(listener *net.TCPListener) *web.LimitedListener {
	return &web.LimitedListener{Listener: listener, Most: h.Limits.Connections, TurnedAway: func(client net.Addr) {
		go h.TellBreach(client, Breachf("the server has its limit of %d connections", h.Limits.Connections))
	}}
}

// TellBreach passes a breach to OnBreach. Attend does so for its links.
func (h *Hall) TellBreach(client net.Addr, breach Breach) {
	const mostAtOnce = 16
	defer h.breachesToTell.Add(-1)
	if h.breachesToTell.Add(1) <= mostAtOnce {
		h.OnBreach(client, breach)
	}
}

// Stopping is closed when the hall stops. A turn that waits for an answer must then give up.
func (h *Hall) Stopping() <-chan struct{} { return h.running.Done() }

func (h *Hall) notify(notice Notice) {
	h.notifying.Lock()
	defer h.notifying.Unlock()
	h.Notify(notice)
}
