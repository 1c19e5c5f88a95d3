package live

import (
	"cmp"
	"fmt"
	"maps"
	"math"
	"path/filepath"
	"slices"

	"github.com/gladcode-arena/gladcode/engine"
	"github.com/gladcode-arena/gladcode/replay"
	"github.com/gladcode-arena/gladcode/tournament"
	"github.com/gladcode-arena/gladcode/tournament/arena"
)

// Format marks the record of a served match. It has one round, and a master for
// each seat, whose one bot has no module if it played over the network.
const Format engine.Format = "served"

// Summary is a match that has been stored.
type Summary struct {
	Seed      uint64            `json:"seed"`
	Ticks     int               `json:"ticks"`
	Log       string            `json:"log"`
	Record    string            `json:"record"`
	Standings []replay.Standing `json:"standings"`
}

// describe returns the match's record, but for its name and its log's.
func (c *conductor) describe(outcome arena.Outcome) *replay.Record {
	if c.stopped {
		rankBySurvival(outcome.Seats)
	}
	record := tournament.NewRecord(c.arena.Terms, c.seed)
	record.Config.Format = Format
	record.Rounds = []replay.Round{tournament.DescribeRound(c.seed, outcome)}
	for seat, result := range outcome.Seats {
		entry := replay.Entry{Name: result.Player.Profile().Name, DefaultName: c.entrants[seat].name}
		if bot := c.entrants[seat].bot; bot != nil {
			entry.Module = bot.Hash
		}
		record.Masters = append(record.Masters, replay.Master{Name: entry.Name, Pick: string(tournament.PickOrder), Bots: []replay.Entry{entry}})
		record.Standings = append(record.Standings, replay.Standing{
			Place: result.Place, Master: entry.Name, Index: seat,
			Damage: math.Round(result.Damage*100) / 100, Note: c.note(seat, result),
		})
	}
	slices.SortStableFunc(record.Standings, func(a, b replay.Standing) int {
		return cmp.Or(a.Place-b.Place, min(c.leftOn[a.Index], 1)-min(c.leftOn[b.Index], 1))
	})
	if !c.stopped && record.Standings[1].Place > 1 {
		record.Standings[0].Wins = 1
	}
	return record
}

// rankBySurvival gives places to a match that was cut short, which its game need not.
func rankBySurvival(seats []arena.SeatOutcome) {
	ranks := make([]engine.Result, len(seats))
	engine.Rank(ranks, func(a, b int) bool { return seats[a].Outlived(seats[b].Result) })
	for seat := range seats {
		seats[seat].Place = ranks[seat].Place
	}
}

func (c *conductor) note(seat int, result arena.SeatOutcome) (note string) {
	switch {
	case c.leftOn[seat] != 0:
		note = fmt.Sprintf("disconnected at %s s", engine.AppendTime(nil, c.leftOn[seat]))
	case result.Fault != nil:
		note = fmt.Sprintf("forfeited at %s s: %s", engine.AppendTime(nil, result.DeathTick), result.Fault.Cause)
	case result.DeathTick == 0 && c.stopped:
		note = "in play when the server stopped"
	}
	return result.Note(note)
}

// Verdict says who won the served match of a record.
func Verdict(record *replay.Record) string {
	if first := record.Standings[0]; first.Wins > 0 {
		return first.Master + " wins"
	}
	return "no winner"
}

func (c *conductor) ending(record *replay.Record, seat int) Ending {
	round, first := record.Rounds[0], record.Standings[0]
	switch {
	case c.stopped:
		return Ending{Reason: string(serverStopped)}
	case first.Wins > 0 && first.Index == seat:
		return Ending{Reason: "you won", Won: true}
	case round.Seats[seat].Place > 1:
		return Ending{Reason: fmt.Sprintf("you took place %d of %d", round.Seats[seat].Place, len(round.Seats))}
	case slices.Contains(slices.Collect(maps.Values(c.leftOn)), round.Ticks):
		return Ending{Reason: "no winner: a player disconnected"}
	}
	return Ending{Reason: "no winner"}
}

// store takes one match at a time, so that many ending at once delay no other's tick.
func (h *Hall) store(record *replay.Record, files replay.Files) (*Summary, error) {
	h.storing.Lock()
	defer h.storing.Unlock()
	round := &record.Rounds[0]
	log, err := h.logs.AddRound(files)
	if err != nil {
		return nil, err
	}
	for _, bot := range h.Bots {
		if err := h.logs.AddModule(bot.Wasm); err != nil {
			return nil, err
		}
	}
	round.Log = filepath.Base(log)
	path, err := h.records.AddRecord(record)
	return &Summary{Seed: record.Seed, Ticks: round.Ticks, Log: log, Record: path, Standings: record.Standings}, err
}
