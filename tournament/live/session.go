package live

import (
	"fmt"
	"time"

	"github.com/gladcode-arena/gladcode/engine"
	"github.com/gladcode-arena/gladcode/engine/text"
)

// session is the source of a match that is being served.
type session struct {
	*conductor
	hall *Hall
	room *Room
	// clients is by seat, with nil for a bot.
	clients   []Client
	takesLate bool
	period    time.Duration
	// due is when the tick in play was to begin.
	due time.Time
}

// play serves a full room's match and stores it. An error says that it is lost.
func (h *Hall) play(room *Room) error {
	s := &session{
		hall: h, room: room, clients: append(room.clients, make([]Client, len(h.Bots))...),
		period: time.Duration(float64(time.Second) / engine.TicksPerSecond / h.Speed),
	}
	names := make([]string, h.Players)
	for seat := range names {
		names[seat] = text.Name(s.clients[seat].Name())
	}
	played, outcome, err := conduct(h.Arena, room.seed, h.occupants(names), s)
	room.screen.End(outcome.Files)
	if err != nil {
		h.notify(Notice{Event: EventEnd, Room: room.ID, Reason: err.Error()})
		s.end(func(int) Ending { return Ending{Reason: "a bot of the server's failed to start"} })
		return nil
	}

	// Stored first, so that a script finds the record once its client has ended.
	record := played.describe(outcome)
	record.Config.Name = fmt.Sprintf("%s, room %d", h.Arena.Game.Title, room.ID)
	summary, err := h.store(record, outcome.Files)
	if err == nil {
		h.notify(Notice{Event: EventEnd, Room: room.ID, Reason: briefVerdict(record), Summary: summary})
	}
	s.end(func(seat int) Ending { return ending(outcome.Verdict, seat) })
	return err
}

func (h *Hall) occupants(names []string) (occupants []occupant) {
	for _, name := range names {
		occupants = append(occupants, occupant{name: name})
	}
	for _, bot := range h.Bots {
		occupants = append(occupants, occupant{bot.DefaultName, bot})
	}
	return occupants
}

func (s *session) begin(c *conductor) {
	s.conductor, s.due = c, time.Now()
	_, s.takesLate = c.Match.(engine.Joiner)
	s.room.screen.Introduce(c.Introduction())
	if spectator, ok := s.hall.server.(Spectator); ok {
		spectator.Began(c.Match)
	}
	for seat, client := range s.clients {
		if client != nil {
			client.Begin(seat, c.players[seat])
		}
	}
}

func (s *session) beginTick() {
	s.room.screen.Append(s.log.Fresh())
	s.waitForTick()
	if s.takesLate {
		s.admitLatecomers()
	}
}

// waitForTick keeps to the clock. It makes up for a hiccup, but rushing through a
// long delay would leave the clients no time to react.
func (s *session) waitForTick() {
	const mostTicksToMakeUp = 5
	s.due = s.due.Add(s.period)
	wait := time.Until(s.due)
	if wait < -mostTicksToMakeUp*s.period {
		s.due = time.Now()
	}
	if wait > 0 {
		select {
		case <-time.After(wait):
		case <-s.hall.running.Done():
		}
	}
}

func (s *session) admitLatecomers() {
	before := len(s.clients)
	for _, client := range s.hall.takeLatecomers() {
		seat, ok := 0, false
		if client.Link().Reason() == nil {
			seat, ok = s.admit(text.Name(client.Name()))
		}
		if !ok {
			client.End(Ending{Reason: "the match is full"})
			continue
		}
		s.clients = append(s.clients, client)
		client.Begin(seat, s.players[seat])
		s.hall.notify(Notice{Event: EventJoin, Room: s.room.ID, Client: client.Name()})
	}
	if len(s.clients) > before {
		s.room.screen.Introduce(s.Introduction())
	}
}

func (s *session) play(turn Turn) {
	switch client := s.clients[turn.seat]; {
	case client.Link().Reason() != nil:
		turn.leave()
		s.hall.notify(Notice{Event: EventLeave, Room: s.room.ID, Client: client.Name()})
	case s.hall.running.Err() == nil:
		client.Play(turn)
	}
}

func (s *session) endTick() (stop bool) {
	for _, client := range s.clients {
		if client != nil {
			client.Stepped()
		}
	}
	return s.hall.running.Err() != nil
}

func (s *session) end(ending func(seat int) Ending) {
	for seat, client := range s.clients {
		if client != nil {
			client.End(ending(seat))
		}
	}
}
