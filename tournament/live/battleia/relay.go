package battleia

import (
	"maps"
	"slices"
	"sync"

	"github.com/gladcode-arena/gladcode/engine"
	"github.com/gladcode-arena/gladcode/engine/grid"
	"github.com/gladcode-arena/gladcode/tournament/live"
)

// relay passes a match's changes on to bots, cockpits and displays. It keeps
// its own copy of what they see, so that one may attach at any moment.
type relay struct {
	// match may be used only on the goroutine that plays it.
	match *grid.Match

	mu    sync.Mutex
	width int
	cells []grid.Cell
	// mapOwed says that the displays must be sent the whole map: the protocol has no message for a bot that enters.
	mapOwed bool
	// seats has the living network bots.
	seats    map[int]*seat
	displays map[*live.Link]bool
	cockpits map[*cockpit]bool
}

type seat struct {
	bot      *bot
	state    grid.State
	cockpits []*cockpit
}

// cockpit follows one bot with its GUID at a time.
type cockpit struct {
	link *live.Link
	guid string
	// seat is nil while it waits for a bot.
	seat *seat
}

func newRelay() *relay {
	return &relay{seats: map[int]*seat{}, displays: map[*live.Link]bool{}, cockpits: map[*cockpit]bool{}}
}

func (g *relay) locked(do func()) {
	g.mu.Lock()
	defer g.mu.Unlock()
	do()
}

func (g *relay) serveDisplay(link *live.Link, socket socket) error {
	link.Greeted()
	defer g.locked(func() { delete(g.displays, link) })
	for requests := new(live.Throttle); ; requests.Wait() {
		g.locked(func() {
			g.displays[link] = true
			link.Send(mapMessage(g.width, g.cells))
		})
		switch message, err := socket.read(); {
		case err != nil:
			return err
		case string(message) == "Q":
			return live.Farewell("goodbye")
		case string(message) != "M":
			return live.Breach("a display may send only M or Q")
		case link.Reason() != nil:
			return nil
		}
	}
}

func (g *relay) serveCockpit(link *live.Link, socket socket) (err error) {
	c := &cockpit{link: link}
	c.guid, err = readGUID(socket)
	if err != nil {
		return err
	}
	link.Greeted()
	link.Send(okMessage)
	g.locked(func() { g.attach(c) })
	defer g.locked(func() { g.detach(c) })
	if _, err := socket.read(); err != nil {
		return err
	}
	return live.Breach("a cockpit may send only its GUID")
}

// attach has a cockpit follow the first of the bots with its GUID.
func (g *relay) attach(c *cockpit) {
	g.cockpits[c] = true
	c.link.Send(g.wallsMessage())
	for _, number := range slices.Sorted(maps.Keys(g.seats)) {
		g.seats[number].offer(c)
	}
}

func (g *relay) detach(c *cockpit) {
	delete(g.cockpits, c)
	if s := c.seat; s != nil {
		s.cockpits = slices.DeleteFunc(s.cockpits, func(other *cockpit) bool { return other == c })
	}
}

// offer has a cockpit follow this seat, if it waits for a bot with its GUID.
func (s *seat) offer(c *cockpit) {
	if c.seat == nil && c.guid == s.bot.guid {
		c.seat, s.cockpits = s, append(s.cockpits, c)
		c.link.Send([]byte("N" + s.bot.name))
		c.link.Send(levelsMessage(s.state.Levels))
		c.link.Send(pointMessage('P', s.state.At))
	}
}

func (g *relay) wallsMessage() []byte {
	walls := make([]grid.Cell, len(g.cells))
	for i, cell := range g.cells {
		if cell == grid.Wall {
			walls[i] = cell
		}
	}
	return mapMessage(g.width, walls)
}

// Opened shows everyone the next match's map.
func (g *relay) Opened(room *live.Room) {
	g.mu.Lock()
	defer g.mu.Unlock()
	width, _, cells := room.Preview.(*grid.Match).Map()
	g.width, g.cells, g.mapOwed = width, slices.Clone(cells), false
	g.show(mapMessage(g.width, g.cells))
	walls := g.wallsMessage()
	for c := range g.cockpits {
		c.link.Send(walls)
	}
}

// Began starts following a match.
func (g *relay) Began(match engine.Match) {
	g.match = match.(*grid.Match)
	g.match.Watch(g.follow)
}

// enter notes a bot's seat, unless that is known.
func (g *relay) enter(b *bot, state grid.State) {
	g.mu.Lock()
	defer g.mu.Unlock()
	if g.seats[state.Seat] != nil {
		return
	}
	s := &seat{bot: b, state: state}
	g.seats[state.Seat] = s
	for c := range g.cockpits {
		s.offer(c)
	}
}

// botIn returns the living network bot in a seat, or nil.
func (g *relay) botIn(seat int) *bot {
	g.mu.Lock()
	defer g.mu.Unlock()
	if s := g.seats[seat]; s != nil {
		return s.bot
	}
	return nil
}

// exit forgets a bot, if it has a seat.
func (g *relay) exit(b *bot) {
	g.mu.Lock()
	defer g.mu.Unlock()
	if s := g.seats[b.seat]; s != nil && s.bot == b {
		g.vacate(s)
	}
}

func (g *relay) vacate(s *seat) {
	delete(g.seats, s.state.Seat)
	for _, c := range s.cockpits {
		c.seat = nil
	}
}

func (g *relay) follow(change grid.Change) {
	g.mu.Lock()
	defer g.mu.Unlock()
	if g.mapOwed && change.Kind != grid.Joined {
		g.show(mapMessage(g.width, g.cells))
		g.mapOwed = false
	}
	g.draw(change)
	s := g.seats[change.Seat]
	if s == nil {
		return
	}
	s.state = change.State
	s.bot.hear(change)
	for _, c := range s.cockpits {
		if message := cockpitMessage(change); message != nil {
			c.link.Send(message)
		}
	}
	if change.Kind == grid.Died {
		g.vacate(s)
	}
}

// draw keeps the map up to date, here and on the displays.
func (g *relay) draw(change grid.Change) {
	set := func(at grid.Point, cell grid.Cell) { g.cells[at.Y*g.width+at.X] = cell }
	switch at := change.At; change.Kind {
	case grid.Joined:
		set(at, grid.Bot)
		g.mapOwed = true
	case grid.Moved:
		set(change.From, grid.Empty)
		set(at, grid.Bot)
		g.show(pointMessage('P', change.From, at))
	case grid.Died:
		set(at, grid.Empty)
		g.show(pointMessage('R', at))
	case grid.PodTaken:
		set(at, grid.Empty)
		g.show(pointMessage('C', at))
	case grid.PodAdded:
		set(at, grid.Pod)
		g.show(pointMessage('E', at))
	case grid.ShieldChanged:
		g.show(append16(pointMessage('S', at), change.Shield))
	case grid.CloakChanged:
		g.show(append16(pointMessage('H', at), change.Cloak))
	case grid.Shot:
		g.show(append16(append(pointMessage('B', at), byte(mirrored(change.Direction))), change.Distance))
	}
}

func (g *relay) show(message []byte) {
	for link := range g.displays {
		link.Send(message)
	}
}

// cockpitMessage returns nil for a change that a cockpit does not show.
func cockpitMessage(change grid.Change) []byte {
	switch {
	case change.Kind == grid.TurnBegan, change.Kind == grid.LevelsChanged:
		return levelsMessage(change.Levels)
	case change.Kind == grid.Scanned && change.Radius > 0:
		return scanMessage(change.Radius, change.Cells)
	case change.Kind == grid.Moved:
		return pointMessage('P', change.At)
	case change.Kind == grid.Died:
		return deadMessage
	}
	return nil
}
