package tournament

import (
	"cmp"
	"context"
	"math"

	"github.com/gladcode-arena/gladcode/engine"
	"github.com/gladcode-arena/gladcode/engine/message"
	"github.com/gladcode-arena/gladcode/replay"
	"github.com/gladcode-arena/gladcode/tournament/arena"
)

// heat is some masters who play each other, with their programs started afresh.
type heat struct {
	tournament *play
	number     int
	inBracket  bool
	// tallies has one entry a master, from first to last once the heat is over.
	tallies  []tally
	botTicks int
	digest   uint64

	// The rest lasts only while it plays.
	ctx    context.Context
	teams  []*team
	rounds int
	writer *replay.Writer
	report func(playedRound) error
}

func (p *play) newHeat(masters []int, number int) *heat {
	h := &heat{tournament: p, number: number}
	for _, master := range masters {
		h.tallies = append(h.tallies, tally{master: master, place: len(masters)})
	}
	return h
}

// play opens the teams for as long as playRounds runs.
func (h *heat) play(ctx context.Context, playRounds func(*heat) error, report func(playedRound) error) error {
	p := h.tournament
	h.ctx, h.report = ctx, report
	if p.session.OnRound != nil {
		h.writer = p.writers.Get().(*replay.Writer)
		defer p.writers.Put(h.writer)
	}
	for i := range h.tallies {
		h.teams = append(h.teams, newTeam(p, &h.tallies[i]))
	}
	defer func() {
		for _, team := range h.teams {
			arena.Dismiss(team.fighters)
		}
		h.teams, h.writer, h.report = nil, nil, nil
	}()
	return playRounds(h)
}

// playToLastMaster is the classic tournament: rounds go on until at most one
// master has a gladiator left, and masters rank by how late their last one died.
func (h *heat) playToLastMaster() error {
	for {
		played, err := h.playRound()
		if err != nil {
			return err
		}
		if !played {
			break
		}
	}
	for _, team := range h.teams {
		if len(team.living()) > 0 {
			team.tally.lastRound, team.tally.note = math.MaxInt, replay.LastStanding.With().String()
		} else {
			team.tally.note = replay.OutInRound.With(team.tally.lastRound, engine.Time(team.tally.lastTick)).String()
		}
	}
	h.tournament.rank(h.tallies, func(a, b tally) int {
		return cmp.Or(cmp.Compare(b.lastRound, a.lastRound), cmp.Compare(b.lastTick, a.lastTick))
	})
	return nil
}

// playOnce plays a single round, and ranks the masters by their places in it.
func (h *heat) playOnce() error {
	if _, err := h.playRound(); err != nil {
		return err
	}
	h.tournament.rank(h.tallies, func(a, b tally) int { return cmp.Compare(a.place, b.place) })
	return nil
}

// playRound has every master with a living program send one. It reports false,
// and plays nothing, when fewer than two can.
func (h *heat) playRound() (played bool, err error) {
	if !h.hasRivals() {
		return false, nil
	}
	if err := h.ctx.Err(); err != nil {
		return false, err
	}
	seed := engine.Derive(h.tournament.Seed, "round", h.number, h.rounds)
	teams, slots, err := h.takePicks(seed)
	if err != nil || len(teams) < 2 {
		return false, err
	}
	a := h.tournament.Arena
	round := arena.Round{Seed: seed, Places: a.Rules.Deal(seed, len(teams)), Log: h.writer}
	for seat, team := range teams {
		round.Fighters = append(round.Fighters, team.fighters[slots[seat]])
	}
	outcome, err := a.Play(h.ctx, round)
	if err != nil {
		return false, err
	}

	h.rounds++
	h.botTicks += outcome.BotTicks
	h.digest += outcome.Digest()
	h.settle(teams, slots, outcome)
	if h.writer == nil {
		return true, nil
	}
	return true, h.report(playedRound{h.describe(seed, teams, slots, outcome), outcome.Files})
}

// hasRivals reports whether two or more masters still have a living program.
func (h *heat) hasRivals() bool {
	standing := 0
	for _, team := range h.teams {
		standing += min(len(team.living()), 1)
	}
	return standing >= 2
}

// takePicks returns the teams that send a fighter, and the slot of each one sent.
func (h *heat) takePicks(seed uint64) (teams []*team, slots []int, err error) {
	for _, team := range h.teams {
		slot, ok, err := team.send(h.ctx, seed)
		if err != nil {
			return nil, nil, err
		}
		if ok {
			teams, slots = append(teams, team), append(slots, slot)
			team.tally.place = 1 // it keeps this place if no other team can send anyone
		}
	}
	return teams, slots, nil
}

// settle adds a round's outcome to the masters' tallies.
func (h *heat) settle(teams []*team, slots []int, outcome arena.Outcome) {
	firsts := 0
	for _, seat := range outcome.Seats {
		if seat.Place == 1 {
			firsts++
		}
	}
	for i, seat := range outcome.Seats {
		t := teams[i].tally
		t.place, t.note = seat.Place, seat.Note(message.Message{})
		t.damage += seat.Damage
		t.survived, t.lastedTicks, t.lastHP = seat.DeathTick == 0, cmp.Or(seat.DeathTick, outcome.Ticks), seat.LastHP
		switch {
		case seat.Place == 1 && firsts == 1:
			t.wins++
		case seat.Place == 1:
			t.draws++
		}
		if seat.DeathTick != 0 {
			t.dead[slots[i]] = true
			t.lastRound, t.lastTick = h.rounds, seat.DeathTick
		}
		if h.tournament.Arena.Game.NothingCarriesOver {
			arena.Dismiss(teams[i].fighters)
			clear(teams[i].fighters)
		}
		if seat.Fault != nil {
			t.forfeit = cmp.Or(t.forfeit, seat.Fault.Error())
		}
	}
}

// describe returns a round as the record holds it, but for its log's name.
func (h *heat) describe(seed uint64, teams []*team, slots []int, outcome arena.Outcome) replay.Round {
	round := DescribeRound(seed, outcome)
	if h.inBracket {
		round.Heat = h.number
	}
	for i := range round.Seats {
		round.Seats[i].Master, round.Seats[i].Bot = teams[i].tally.master, slots[i]
	}
	return round
}
