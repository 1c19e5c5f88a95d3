package viewer

import (
	"cmp"
	"context"
	"crypto/sha256"
	"encoding/hex"
	"net/http"
	"os"
	"slices"

	"github.com/gladcode-arena/gladcode/engine/text"
	"github.com/gladcode-arena/gladcode/replay"
	"github.com/gladcode-arena/gladcode/replay/web"
	"github.com/gladcode-arena/gladcode/sandbox"
)

// What the page gets of a collection on disk, from the server and in an export alike.

func startOf(c *replay.Collection) start {
	if c.Record != nil {
		return start{Cup: idOf(c.Path)}
	}
	return start{Round: idOf(c.Logs[len(c.Logs)-1])}
}

// cupIndex lists a tournament's rounds. Those before firstPlayable get no ID, so the page does not offer to play them.
func cupIndex(cup *replay.Collection, firstPlayable int, resumeCommand string) index {
	list := index{Title: text.Name(cup.Record.Config.Name), Rounds: make([]listing, len(cup.Logs)), Record: forShow(*cup.Record)}
	for i := firstPlayable; i < len(cup.Logs); i++ {
		list.Rounds[i].ID = idOf(cup.Logs[i])
	}
	for _, standing := range cup.Record.Standings {
		list.Notes = append(list.Notes, standing.Said(sandbox.ReadCause))
	}
	if len(cup.Record.Standings) == 0 {
		list.Resume = resumeCommand
	}
	return list
}

// forShow drops the hashes, which are most of a record, and the reasons for
// refusals, which may quote a master's source or the organizer's paths. A master that did not play gets place 0.
func forShow(record replay.Record) *shownRecord {
	const invalid = "invalid"
	record.Masters, record.Rounds = slices.Clone(record.Masters), slices.Clone(record.Rounds)
	for i := range record.Masters {
		master := &record.Masters[i]
		master.Name, master.Bots = text.Name(master.Name), slices.Clone(master.Bots)
		if master.Invalid != "" {
			master.Invalid = invalid
		}
		for j, bot := range master.Bots {
			master.Bots[j] = replay.Entry{Name: text.Name(cmp.Or(bot.Name, bot.DefaultName))}
			if bot.Invalid != "" {
				master.Bots[j].Invalid = invalid
			}
		}
	}
	for i := range record.Rounds {
		record.Rounds[i].LogHash, record.Rounds[i].EventsHash = "", ""
	}
	record.Standings = slices.Clone(record.Standings)
	for i, standing := range record.Standings {
		if !record.Masters[standing.Index].Plays() {
			record.Standings[i].Place = 0
		}
	}
	return &shownRecord{record, replay.QualifiersPerHeat}
}

// storedRound is a round as the page gets it, with what else an export needs of it.
type storedRound struct {
	data    []byte
	seats   []seat
	summary *replay.Summary
}

func encodeStored(c *replay.Collection, round int) (storedRound, error) {
	var body roundBody
	summary, err := c.Read(round, &body)
	if err != nil {
		return storedRound{}, err
	}
	head := newRoundHead(summary)
	if c.Record != nil {
		head.addRecord(c.Record, round)
	} else if summary.About != nil && slices.ContainsFunc(summary.About.Seats, func(seat replay.AboutSeat) bool { return seat.Sprite != "" }) {
		if record, itsRound := replay.RecordOf(c.LogPath(round)); record != nil {
			head.addRecord(record, itsRound)
		}
	}
	for i, seat := range head.Seats {
		if _, err := os.Stat(replay.SpritePath(c.Dir, seat.Sprite)); err != nil {
			head.Seats[i].Sprite = ""
		}
	}
	data, err := body.encode(head)
	return storedRound{data, head.Seats, summary}, err
}

func encodeStats(ctx context.Context, c *replay.Collection, known map[int]*replay.Summary) ([]byte, error) {
	stats, err := c.StatsWith(ctx, known)
	if err != nil {
		return nil, err
	}
	return web.JSON(stats.Table())
}

// readSprite returns a sprite sheet only if its content has this hash, so a request can reach no other file.
func readSprite(dir, hash string) ([]byte, error) {
	if decoded, err := hex.DecodeString(hash); err == nil && len(decoded) == sha256.Size {
		if png, err := os.ReadFile(replay.SpritePath(dir, hash)); err == nil && replay.Hash(png) == hash {
			return png, nil
		}
	}
	return nil, web.Refuse(http.StatusNotFound, noSuchSprite.With())
}
