package viewer

import (
	"bytes"
	"context"
	"fmt"
	"io"
	"net/http"
	"slices"
	"strconv"
	"sync"
	"time"

	"github.com/gladcode-arena/gladcode/engine"
	"github.com/gladcode-arena/gladcode/engine/message"
	"github.com/gladcode-arena/gladcode/engine/text"
	"github.com/gladcode-arena/gladcode/replay"
	"github.com/gladcode-arena/gladcode/replay/web"
)

const (
	// keptEndedRooms bounds the memory of a server that runs for days.
	keptEndedRooms = 20
	// longestWait is how long a request for more of a round is held open.
	longestWait = 20 * time.Second
)

// Live serves the page and the rounds that are in play. It does not check who
// asks: web.Serve does. All its methods, and its rooms', are safe
// for concurrent use, and none waits for a watcher.
type Live struct {
	http.Handler
	title string
	// idPrefix differs for each start of the server, so that a page left open does not mistake a new room for its old one.
	idPrefix string

	mu     sync.Mutex
	rooms  []*Room
	ended  []*Room
	opened int
}

// NewLive returns a Live with no rooms.
func NewLive(title string) *Live {
	mux := newPageMux()
	live := &Live{Handler: mux, title: title, idPrefix: strconv.FormatInt(time.Now().UnixMilli(), 36) + "-"}
	mux.Handle(startPattern, web.Func(func(*http.Request) (any, error) { return start{HasList: true}, nil }))
	mux.Handle(indexPattern, web.Func(live.index))
	mux.HandleFunc(roundPattern, live.serveRound)
	return live
}

// Room is one round that grows while it is watched. It keeps the bytes of the
// round's files, and they are parsed only for those who watch.
type Room struct {
	live  *Live
	id    string
	title message.Message

	mu          sync.Mutex
	names       []string
	heads, body replay.Files
	over        bool
	// changed is closed at the next change. It is nil while nobody waits.
	changed chan struct{}
	// asking counts the requests that are being answered. following counts the watchers
	// who were sent a part of the round, and have yet to ask for the next.
	asking, following int
	lastAnswer        time.Time
}

// Open lists a new room, which waits for its players until the first Append.
func (l *Live) Open(title message.Message) *Room {
	l.mu.Lock()
	defer l.mu.Unlock()
	l.opened++
	room := &Room{live: l, id: l.idPrefix + strconv.Itoa(l.opened), title: title}
	l.rooms = append(l.rooms, room)
	return room
}

// Seat says who has joined so far, by seat, with "" for a free one.
func (r *Room) Seat(names []string) {
	r.change(func() {
		r.names = make([]string, len(names))
		for seat, name := range names {
			r.names[seat] = text.Name(name)
		}
	})
}

// Introduce says who plays. Call it before the first Append, and again before
// appending the rows of a seat that joined later.
func (r *Room) Introduce(about replay.About, header engine.Header) {
	r.change(func() {
		r.heads, r.names = replay.Heads(about, header), nil
		for _, seat := range about.Seats {
			r.names = append(r.names, text.Name(seat.Name))
		}
	})
}

// Append copies the rows and events of whole ticks, as replay.Writer.Fresh gives them.
func (r *Room) Append(fresh replay.Files) {
	r.change(func() {
		r.body.Log = append(r.body.Log, fresh.Log...)
		r.body.Events = append(r.body.Events, fresh.Events...)
	})
}

// End closes the room with the finished files, which it copies, from
// replay.Writer.End. With no files, the room leaves the list at once.
func (r *Room) End(whole replay.Files) {
	r.change(func() {
		r.over, r.heads = true, replay.Files{}
		r.body = replay.Files{Log: bytes.Clone(whole.Log), Events: bytes.Clone(whole.Events)}
	})
	l := r.live
	l.mu.Lock()
	defer l.mu.Unlock()
	leaving := r
	if len(whole.Log) > 0 {
		l.ended = append(l.ended, r)
		if len(l.ended) <= keptEndedRooms {
			return
		}
		leaving = l.ended[0]
		l.ended = slices.Delete(l.ended, 0, 1)
	}
	l.rooms = slices.DeleteFunc(l.rooms, func(room *Room) bool { return room == leaving })
}

func (r *Room) change(apply func()) {
	r.mu.Lock()
	defer r.mu.Unlock()
	apply()
	if r.changed != nil {
		close(r.changed)
		r.changed = nil
	}
}

func (l *Live) listed() []*Room {
	l.mu.Lock()
	defer l.mu.Unlock()
	return slices.Clone(l.rooms)
}

func (l *Live) index(*http.Request) (any, error) {
	list := index{Title: l.title, Live: true, Rounds: []listing{}}
	for _, room := range l.listed() {
		list.Rounds = append(list.Rounds, room.listing())
	}
	return list, nil
}

func (r *Room) listing() listing {
	r.mu.Lock()
	defer r.mu.Unlock()
	entry := listing{ID: r.id, Title: r.title, Names: r.names, State: "live"}
	if r.over {
		entry.State = "over"
	} else if len(r.body.Log) == 0 {
		entry.State = "waiting"
	}
	return entry
}

// AwaitWatchers returns when everyone who follows a room that has ended has been
// sent its end, or when its patience runs out. Call it before closing the server.
func (l *Live) AwaitWatchers(patience time.Duration) {
	isAwaited := func(r *Room) bool {
		r.mu.Lock()
		defer r.mu.Unlock()
		return r.over && (r.asking > 0 || r.following > 0 && time.Since(r.lastAnswer) < patience)
	}
	for began := time.Now(); time.Since(began) < patience && slices.ContainsFunc(l.listed(), isAwaited); {
		time.Sleep(10 * time.Millisecond)
	}
}

func (l *Live) serveRound(w http.ResponseWriter, request *http.Request) {
	rooms := l.listed()
	at := slices.IndexFunc(rooms, func(room *Room) bool { return room.id == request.PathValue("id") })
	if at < 0 {
		web.Func(func(*http.Request) (any, error) { return nil, errNoRound }).ServeHTTP(w, request)
		return
	}
	room, goesOn := rooms[at], false
	room.mu.Lock()
	room.asking++
	if request.FormValue("from") != "" {
		room.following = max(room.following-1, 0)
	}
	room.mu.Unlock()

	web.Func(func(*http.Request) (any, error) {
		data, more, err := room.nextStretch(request.Context(), request.FormValue("from"))
		goesOn = more
		return web.Encoded(data, err)
	}).ServeHTTP(w, request)
	_ = http.NewResponseController(w).Flush() // AwaitWatchers may let the server close once asking falls

	room.mu.Lock()
	defer room.mu.Unlock()
	room.asking--
	if goesOn && request.Context().Err() == nil {
		room.following, room.lastAnswer = room.following+1, time.Now()
	}
}

// nextStretch returns what follows a cursor as soon as there is any, the whole
// round once it is over, or after a long wait null.
func (r *Room) nextStretch(ctx context.Context, cursor string) (data []byte, goesOn bool, err error) {
	var logBytes, eventsBytes uint
	_, _ = fmt.Sscanf(cursor, "%d-%d", &logBytes, &eventsBytes) // no cursor is the start

	ctx, cancel := context.WithTimeout(ctx, longestWait)
	defer cancel()
	for {
		heads, body, over, changed := r.snapshot()
		switch {
		case over && len(body.Log) == 0 || !over && eventsBytes > uint(len(body.Events)):
			return nil, false, errNoRound
		case over:
			data, err = encodeStretch(heads, body, "")
			return data, false, err
		case logBytes < uint(len(body.Log)):
			next := fmt.Sprintf("%d-%d", len(body.Log), len(body.Events))
			data, err = encodeStretch(heads, replay.Files{Log: body.Log[logBytes:], Events: body.Events[eventsBytes:]}, next)
			return data, true, err
		}
		select {
		case <-changed:
		case <-ctx.Done():
			return []byte("null"), true, nil
		}
	}
}

// snapshot needs no copy, since bytes that have been appended never change.
func (r *Room) snapshot() (heads, body replay.Files, over bool, changed <-chan struct{}) {
	r.mu.Lock()
	defer r.mu.Unlock()
	if r.changed == nil {
		r.changed = make(chan struct{})
	}
	return r.heads, r.body, r.over, r.changed
}

func encodeStretch(heads, stretch replay.Files, next string) ([]byte, error) {
	join := func(a, b []byte) io.Reader { return io.MultiReader(bytes.NewReader(a), bytes.NewReader(b)) }
	var body roundBody
	summary, err := replay.Scan("the round", join(heads.Log, stretch.Log), join(heads.Events, stretch.Events), &body)
	if err != nil {
		return nil, err
	}
	head := newRoundHead(summary)
	if next != "" {
		head.Next, head.CutOff, head.Stats, head.Verdict = next, message.Message{}, nil, nil
	}
	return body.encode(head)
}
