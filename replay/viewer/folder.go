package viewer

import (
	"io/fs"
	"net/http"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"

	"github.com/gladcode-arena/gladcode/engine/message"
	"github.com/gladcode-arena/gladcode/engine/text"
	"github.com/gladcode-arena/gladcode/replay"
	"github.com/gladcode-arena/gladcode/replay/web"
)

var errNoTournament = web.Refuse(http.StatusNotFound, noSuchTournament.With())

// Replays returns the page and what a path holds: one round, one tournament, or all
// that is in a folder. The page sees the files as they are each time that it loads.
// The function returns the command that goes on with a record's tournament.
func Replays(path string, resumeCommand func(record string) string) http.Handler {
	s := &replayServer{path: path, dir: path, resumeCommand: resumeCommand}
	if info, err := os.Stat(path); err == nil && !info.IsDir() {
		s.dir = filepath.Dir(path)
	}
	mux := newPageMux()
	for pattern, load := range map[string]web.Func{
		startPattern:                  s.start,
		indexPattern:                  s.index,
		roundPattern:                  s.single,
		"GET /cups/{cup}":             s.cup,
		"GET /cups/{cup}/stats":       s.stats,
		"GET /cups/{cup}/rounds/{id}": s.cupRound,
		"GET /sprites/{hash}":         s.sprite,
	} {
		mux.Handle(pattern, load)
	}
	return mux
}

// replayServer finds files only by comparing a request's ids with their names,
// and never makes a path of one.
type replayServer struct {
	path, dir     string
	resumeCommand func(record string) string

	mu sync.Mutex
	// lastCup and singles are cached, so that the records are not read again for each round.
	lastCup *replay.Collection
	singles []replay.Single
}

func (s *replayServer) isFolder() bool { return s.dir == s.path }

func (s *replayServer) start(*http.Request) (any, error) {
	collection, err := replay.Open(s.path)
	if err != nil {
		return nil, err
	}
	first := startOf(collection.Newest())
	first.Cup, first.HasList = startOf(collection).Cup, s.isFolder()
	return first, nil
}

func (s *replayServer) contents() (*replay.Contents, error) {
	if s.isFolder() {
		return replay.ReadContents(s.dir)
	}
	collection, err := replay.Open(s.path)
	switch {
	case err != nil:
		return nil, err
	case collection.Record != nil:
		return &replay.Contents{Tournaments: []*replay.Collection{collection}}, nil
	}
	return &replay.Contents{Singles: []replay.Single{{Log: collection.Logs[0]}}}, nil
}

func (s *replayServer) index(*http.Request) (any, error) {
	contents, err := s.contents()
	if err != nil {
		return nil, err
	}
	return indexOf(s.path, contents), nil
}

// indexOf lists tournaments and single rounds by who fought.
func indexOf(path string, contents *replay.Contents) index {
	list := index{Title: text.Name(filepath.Base(path)), Rounds: []listing{}}
	for _, single := range contents.Singles {
		list.Rounds = append(list.Rounds, listing{ID: idOf(single.Log), Title: message.Of(text.Name(single.Log)), Names: single.Names})
	}
	for _, cup := range contents.Tournaments {
		entry := listing{ID: idOf(cup.Path), Title: message.Of(text.Name(filepath.Base(cup.Path)))}
		if cup.Record != nil {
			entry.Title, entry.Started = message.Of(text.Name(cup.Record.Config.Name)), cup.Record.Started
			for _, master := range cup.Record.Masters {
				entry.Names = append(entry.Names, text.Name(master.Name))
			}
		}
		list.Cups = append(list.Cups, entry)
	}
	return list
}

func (s *replayServer) single(r *http.Request) (any, error) {
	log, err := s.findSingle(r.PathValue("id"))
	if err != nil {
		return nil, err
	}
	stored, err := encodeStored(&replay.Collection{Dir: s.dir, Logs: []string{log}}, 0)
	return web.Encoded(stored.data, err)
}

func (s *replayServer) findSingle(id string) (log string, err error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	isWanted := func(single replay.Single) bool { return idOf(single.Log) == id }
	if !slices.ContainsFunc(s.singles, isWanted) {
		contents, err := s.contents()
		if err != nil {
			return "", err
		}
		s.singles = contents.Singles
	}
	if at := slices.IndexFunc(s.singles, isWanted); at >= 0 {
		return s.singles[at].Log, nil
	}
	return "", errNoRound
}

// openCup reads the tournament that a request names. With mayBeStale, the last one read is used again.
func (s *replayServer) openCup(r *http.Request, mayBeStale bool) (*replay.Collection, error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	id := r.PathValue("cup")
	if mayBeStale && s.lastCup != nil && idOf(s.lastCup.Path) == id {
		return s.lastCup, nil
	}
	path := s.path
	if s.isFolder() {
		entries, _ := os.ReadDir(s.dir) // no folder, no tournament
		at := slices.IndexFunc(entries, func(entry fs.DirEntry) bool { return entry.Name() == id+replay.RecordSuffix })
		if at < 0 {
			return nil, errNoTournament
		}
		path = filepath.Join(s.dir, entries[at].Name())
	}
	cup, err := replay.Open(path)
	if err != nil {
		return nil, err
	}
	if cup.Record == nil || idOf(cup.Path) != id {
		return nil, errNoTournament
	}
	s.lastCup = cup
	return cup, nil
}

func (s *replayServer) cup(r *http.Request) (any, error) {
	cup, err := s.openCup(r, false)
	if err != nil {
		return nil, err
	}
	return cupIndex(cup, 0, s.resumeCommand(cup.Path)), nil
}

func (s *replayServer) stats(r *http.Request) (any, error) {
	cup, err := s.openCup(r, true)
	if err != nil {
		return nil, err
	}
	return web.Encoded(encodeStats(r.Context(), cup, nil))
}

func (s *replayServer) cupRound(r *http.Request) (any, error) {
	cup, err := s.openCup(r, true)
	if err != nil {
		return nil, err
	}
	round := slices.IndexFunc(cup.Logs, func(log string) bool { return idOf(log) == r.PathValue("id") })
	if round < 0 {
		return nil, errNoRound
	}
	stored, err := encodeStored(cup, round)
	return web.Encoded(stored.data, err)
}

func (s *replayServer) sprite(r *http.Request) (any, error) {
	png, err := readSprite(s.dir, r.PathValue("hash"))
	return web.Content{Type: "image/png", Bytes: png}, err
}

// idOf returns the id of a log or a record in addresses. It is the file's name, so later runs do not change it.
func idOf(path string) string {
	return strings.TrimSuffix(strings.TrimSuffix(filepath.Base(path), replay.RecordSuffix), replay.LogSuffix)
}
