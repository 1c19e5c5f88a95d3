package live

import (
	"cmp"
	"fmt"
	"path/filepath"
	"slices"

	"github.com/gladcode-arena/gladcode/engine"
	"github.com/gladcode-arena/gladcode/engine/message"
	"github.com/gladcode-arena/gladcode/engine/text"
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
	Verdict   engine.Verdict    `json:"verdict"`
	Words     string            `json:"words"`
}

// describe returns the match's record. The caller fills in the record's name and the name of its log.
func (c *conductor) describe(outcome arena.Outcome) *replay.Record {
	record := tournament.NewRecord(c.arena.Terms, c.seed)
	record.Config.Format = Format
	record.Rounds = []replay.Round{tournament.DescribeRound(c.seed, outcome)}
	names := make([]string, len(outcome.Seats))
	for seat, result := range outcome.Seats {
		names[seat] = result.Player.Profile().Name
	}
	masters := text.Distinct(names)
	for seat, result := range outcome.Seats {
		entry := replay.Entry{Name: names[seat], DefaultName: c.occupants[seat].name}
		if bot := c.occupants[seat].bot; bot != nil {
			entry.Module = bot.Hash
		}
		record.Masters = append(record.Masters, replay.Master{Name: masters[seat], Pick: string(tournament.PickOrder), Bots: []replay.Entry{entry}})
		record.Standings = append(record.Standings, replay.Standing{
			Place: result.Place, Master: masters[seat], Index: seat,
			Damage: engine.Hundredths(result.Damage), Note: c.note(seat, result),
		})
	}
	slices.SortStableFunc(record.Standings, func(a, b replay.Standing) int {
		return cmp.Or(a.Place-b.Place, min(c.leftOn[a.Index], 1)-min(c.leftOn[b.Index], 1))
	})
	if outcome.Verdict.Winner != engine.Nobody {
		record.Standings[0].Wins = 1
	}
	return record
}

func (c *conductor) note(seat int, result arena.SeatOutcome) string {
	var note message.Message
	switch {
	case c.leftOn[seat] != 0:
		note = replay.DisconnectedAt.With(engine.Time(c.leftOn[seat]))
	case result.Fault != nil:
		note = replay.ForfeitedAt.With(engine.Time(result.DeathTick), result.Fault.Cause)
	case result.DeathTick == 0 && c.stopped:
		note = replay.StillInPlay.With()
	}
	return result.Note(note)
}

// Verdict words how the served match of a record ended.
func Verdict(record *replay.Record) string {
	names := make([]string, len(record.Masters))
	for seat, master := range record.Masters {
		names[seat] = master.Name
	}
	return record.Rounds[0].Verdict.Words(names)
}

// briefVerdict is the Reason of a match's last notice, which scripts read.
func briefVerdict(record *replay.Record) string {
	if winner := record.Rounds[0].Verdict.Winner; winner != engine.Nobody {
		return record.Masters[winner].Name + " wins"
	}
	return "no winner"
}

// ending words a verdict for the client in one seat.
func ending(verdict engine.Verdict, seat int) Ending {
	switch place := verdict.Places[seat]; {
	case verdict.Reason == engine.Stopped:
		return Ending{Reason: string(serverStopped)}
	case verdict.Winner == seat:
		return Ending{Reason: "you won", Won: true}
	case place > 1:
		return Ending{Reason: fmt.Sprintf("you took place %d of %d", place, len(verdict.Places))}
	case verdict.Reason == engine.Abandoned:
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
		if err := h.logs.AddModule(bot.Module.Bytes()); err != nil {
			return nil, err
		}
	}
	round.Log = filepath.Base(log)
	path, err := h.records.AddRecord(record)
	return &Summary{
		Seed: record.Seed, Ticks: round.Ticks, Log: log, Record: path,
		Standings: record.Standings, Verdict: round.Verdict, Words: Verdict(record),
	}, err
}
