package arena

import (
	"github.com/gladcode-arena/gladcode/engine"
	"github.com/gladcode-arena/gladcode/replay"
)

// Host plays the seats of a round that have no program in the sandbox. Before
// the first tick it is given the match, and returns the one to play in its stead,
// whose Next names only seats with a Guest. So a round without a host needs no check for such seats.
type Host func(*Stage) engine.Match

// Stage is a match as its Host has it.
type Stage struct {
	engine.Match
	arena    *Arena
	director *director
}

// Admit seats a ready player, for the host to play, between two ticks. It
// reports false if the game takes no latecomers, or has no room.
func (s *Stage) Admit(player engine.Player) (seat int, ok bool) {
	if joiner, joins := s.Match.(engine.Joiner); joins {
		seat, ok = joiner.Join(player)
	}
	if ok {
		d := s.director
		d.Fighters = append(d.Fighters, &Fighter{Player: player})
		d.Seats = append(d.Seats, SeatOutcome{Player: player})
		d.header = s.Header()
		d.living++
	}
	return seat, ok
}

// Introduction returns what the round's files would start with, were it over now.
func (s *Stage) Introduction() (replay.About, engine.Header) {
	return s.arena.about(s.director.Round), s.director.header
}
