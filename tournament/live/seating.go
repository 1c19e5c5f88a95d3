package live

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"github.com/gladcode-arena/gladcode/engine"
	"github.com/gladcode-arena/gladcode/engine/message"
	"github.com/gladcode-arena/gladcode/replay/viewer"
)

// Why a client gets no seat.
var (
	ErrNoRoom   = errors.New("no such room")
	ErrRoomFull = errors.New("the room is full")
)

var roomTitle = message.New("Room {n}", "Sala {n}")

// Room is one match, from when it opens to players.
type Room struct {
	// ID counts from 1.
	ID int
	// Preview is a match exactly as this one will start, which is never played.
	// PreviewPlayers are its players by seat.
	Preview        engine.Match
	PreviewPlayers []engine.Player

	seed uint64
	// clients has nil for a free seat.
	clients []Client
	screen  *viewer.Room
}

// Sit gives a client a seat in the room with this ID.
func (h *Hall) Sit(roomID int, client Client) error {
	h.mu.Lock()
	defer h.mu.Unlock()
	switch {
	case h.playing[roomID] != nil:
		return ErrRoomFull
	case h.open == nil || h.open.ID != roomID || h.running.Err() != nil:
		return ErrNoRoom
	}
	h.seat(h.open, client)
	return nil
}

// Enter gives a client a seat in the open room or, as a latecomer, in the one in play.
func (h *Hall) Enter(client Client) {
	h.mu.Lock()
	defer h.mu.Unlock()
	h.enter(client)
}

func (h *Hall) enter(client Client) {
	switch {
	case h.running.Err() != nil || client.Link().Reason() != nil:
		client.End(Ending{Reason: string(serverStopped)})
	case h.open != nil:
		h.seat(h.open, client)
	default:
		h.latecomers = append(h.latecomers, client)
	}
}

// seat starts the room's match if the client fills it.
func (h *Hall) seat(room *Room, client Client) {
	seat := slices.Index(room.clients, nil)
	room.clients[seat] = client
	client.Seated(room, seat)
	room.showSeats()
	h.notify(Notice{Event: EventJoin, Room: room.ID, Client: client.Name()})
	if slices.Contains(room.clients, nil) {
		context.AfterFunc(client.Link().ctx, func() { h.vacate(room, seat, client) })
	} else {
		h.start(room)
	}
}

// showSeats tells those who watch a waiting room who has joined it.
func (r *Room) showSeats() {
	names := make([]string, len(r.clients))
	for seat, client := range r.clients {
		if client != nil {
			names[seat] = client.Name()
		}
	}
	r.screen.Seat(names)
}

// vacate frees the seat of a client who leaves before the start.
func (h *Hall) vacate(room *Room, seat int, client Client) {
	h.mu.Lock()
	defer h.mu.Unlock()
	if h.open == room {
		room.clients[seat] = nil
		room.showSeats()
		client.End(Ending{Reason: "you left"})
		h.notify(Notice{Event: EventLeave, Room: room.ID, Client: client.Name()})
	}
}

func (h *Hall) start(room *Room) {
	h.open, h.playing[room.ID] = nil, room
	h.notify(Notice{Event: EventStart, Room: room.ID})
	h.matches.Go(func() { h.finish(room, h.play(room)) })
	h.openNext()
}

// finish makes way for the next room. An error stops the server.
func (h *Hall) finish(room *Room, err error) {
	h.mu.Lock()
	defer h.mu.Unlock()
	delete(h.playing, room.ID)
	if err != nil {
		h.failure = errors.Join(h.failure, fmt.Errorf("room %d: %w", room.ID, err))
		h.stop()
	}
	h.openNext()
	if h.open == nil && len(h.playing) == 0 {
		h.stop()
	}
	waiting := h.latecomers
	h.latecomers = nil
	for _, client := range waiting {
		h.enter(client)
	}
}

// openNext opens a room if none is open and another may be.
func (h *Hall) openNext() {
	busy := len(h.playing) >= h.Limits.Rooms || h.takesLatecomers && len(h.playing) > 0
	if h.open != nil || busy || h.running.Err() != nil || h.opened == h.Matches && h.Matches > 0 {
		return
	}
	room := &Room{ID: h.opened + 1, seed: (h.Seed + uint64(h.opened)) % (engine.MaxSeed + 1), clients: make([]Client, h.Players)}
	room.screen = h.viewer.Open(roomTitle.With(room.ID))
	room.showSeats()
	rules, seats := h.Arena.Rules, h.Players+len(h.Bots)
	for range seats {
		room.PreviewPlayers = append(room.PreviewPlayers, networkPlayer(rules, ""))
	}
	room.Preview = rules.NewMatch(engine.Lineup{Seed: room.seed, Players: room.PreviewPlayers, Places: rules.Deal(room.seed, seats)})
	_, h.takesLatecomers = room.Preview.(engine.Joiner)

	h.open, h.opened = room, room.ID
	if spectator, ok := h.server.(Spectator); ok {
		spectator.Opened(room)
	}
	h.notify(Notice{Event: EventOpen, Room: room.ID})
}

// takeLatecomers returns the clients who have asked to enter the match in play.
func (h *Hall) takeLatecomers() []Client {
	h.mu.Lock()
	defer h.mu.Unlock()
	clients := h.latecomers
	h.latecomers = nil
	return clients
}

// dismissWaiting tells those in the open room that there will be no match.
func (h *Hall) dismissWaiting() {
	h.mu.Lock()
	defer h.mu.Unlock()
	if h.open == nil {
		return
	}
	for _, client := range h.open.clients {
		if client != nil {
			client.End(Ending{Reason: string(serverStopped)})
		}
	}
	h.open = nil
}
