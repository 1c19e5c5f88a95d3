package viewer

import (
	"cmp"
	"context"
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"
	"fmt"
	"io/fs"
	"net/http"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"sync/atomic"

	"github.com/gladcode-arena/gladcode/replay"
	"github.com/gladcode-arena/gladcode/sandbox/text"
)

// shelf is the rounds of a collection on disk. A round's id is its number from 1.
type shelf struct{ *replay.Collection }

// Replays returns the page and the rounds that a path stands for. Each load of
// the page opens the path again, so that a tournament shows as it goes on.
func Replays(path string) http.Handler {
	var current atomic.Pointer[shelf]
	from := func(load func(*shelf, *http.Request) ([]byte, error)) http.Handler {
		return Resource(func(r *http.Request) ([]byte, error) {
			if current.Load() == nil || r.Pattern == indexPattern {
				collection, err := replay.Open(path)
				if err != nil {
					return nil, err
				}
				current.Store(&shelf{collection})
			}
			return load(current.Load(), r)
		})
	}
	mux := newPageMux()
	mux.Handle(indexPattern, from(func(s *shelf, _ *http.Request) ([]byte, error) { return s.index(0) }))
	mux.Handle("GET /stats", from(func(s *shelf, r *http.Request) ([]byte, error) { return s.stats(r.Context()) }))
	mux.Handle("GET /sprites/{hash}", from(func(s *shelf, r *http.Request) ([]byte, error) { return s.sprite(r.PathValue("hash")) }))
	mux.Handle(roundPattern, from(func(s *shelf, r *http.Request) ([]byte, error) {
		number, err := strconv.Atoi(r.PathValue("id"))
		if err != nil || number < 1 || number > len(s.Logs) {
			return nil, errNoRound
		}
		data, _, err := s.round(number - 1)
		return data, err
	}))
	return mux
}

// index lists every round, as playable from the given one on.
func (s *shelf) index(firstPlayable int) ([]byte, error) {
	list := index{Title: text.Name(filepath.Base(s.Path)), Rounds: make([]listing, len(s.Logs))}
	for i, log := range s.Logs {
		list.Rounds[i].Title = text.Name(log)
		if i >= firstPlayable {
			list.Rounds[i].ID = strconv.Itoa(i + 1)
		}
	}
	if s.Record != nil {
		list.Record = forShow(*s.Record)
		list.Title = cmp.Or(text.Name(s.Record.Config.Name), "Tournament")
	}
	return json.Marshal(list)
}

// forShow drops the hashes, which are most of a record, and the reasons for
// refusals, which may quote a master's source or the organizer's paths.
func forShow(record replay.Record) *replay.Record {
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
	return &record
}

// round also returns the seats, whose sprites an export needs.
func (s *shelf) round(round int) ([]byte, []seat, error) {
	var body roundBody
	summary, err := s.Read(round, &body)
	if err != nil {
		return nil, nil, err
	}
	head := newRoundHead(summary)
	if s.Record != nil {
		head.addRecord(s.Record, round)
	} else if summary.About != nil && slices.ContainsFunc(summary.About.Seats, func(seat replay.AboutSeat) bool { return seat.Sprite != "" }) {
		if record, itsRound := replay.RecordOf(s.LogPath(round)); record != nil {
			head.addRecord(record, itsRound)
		}
	}
	for i, seat := range head.Seats {
		if _, err := os.Stat(replay.SpritePath(s.Dir, seat.Sprite)); err != nil {
			head.Seats[i].Sprite = ""
		}
	}
	data, err := body.encode(head)
	return data, head.Seats, err
}

func (s *shelf) stats(ctx context.Context) ([]byte, error) {
	stats, err := s.Stats(ctx)
	if err != nil {
		return nil, err
	}
	return json.Marshal(stats.Table())
}

// sprite gives out a file only to one who knows the hash of its content.
func (s *shelf) sprite(hash string) ([]byte, error) {
	if decoded, err := hex.DecodeString(hash); err == nil && len(decoded) == sha256.Size {
		if png, err := os.ReadFile(replay.SpritePath(s.Dir, hash)); err == nil && replay.Hash(png) == hash {
			return png, nil
		}
	}
	return nil, fmt.Errorf("no such sprite sheet: %w", fs.ErrNotExist)
}
