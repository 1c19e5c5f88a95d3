package viewer

import (
	"bytes"
	"encoding/json"
	"fmt"
	"maps"
	"math/bits"
	"slices"
	"strconv"
	"time"

	"github.com/gladcode-arena/gladcode/engine"
	"github.com/gladcode-arena/gladcode/engine/message"
	"github.com/gladcode-arena/gladcode/engine/text"
	"github.com/gladcode-arena/gladcode/replay"
	"github.com/gladcode-arena/gladcode/replay/web"
	"github.com/gladcode-arena/gladcode/sandbox"
)

// The types here are what the page loads. page/wire.js declares the same.

// start is the first thing that the page loads: where an empty address leads.
type start struct {
	// Cup is the newest tournament, and Round a single round that is newer still.
	Cup   string `json:"cup,omitempty"`
	Round string `json:"round,omitempty"`
	// Show opens the tournament on its show.
	Show bool `json:"show,omitempty"`
	// HasList says that the index may hold more than these.
	HasList bool `json:"hasList,omitempty"`
}

// index lists the rounds of a tournament, the contents of a folder, or the rooms of a server.
type index struct {
	Title  string       `json:"title"`
	Rounds []listing    `json:"rounds"`
	Cups   []listing    `json:"cups,omitempty"`
	Record *shownRecord `json:"record,omitempty"`
	// Notes has the note of each of the record's standings.
	Notes []message.Message `json:"notes,omitempty"`
	// Resume is the command that goes on with an unfinished tournament.
	Resume string `json:"resume,omitempty"`
	Live   bool   `json:"live,omitempty"`
}

// shownRecord is what the page gets of a record.
type shownRecord struct {
	replay.Record
	QualifiersPerHeat int `json:"qualifiers_per_heat"`
}

// listing names one round, room or tournament. One without an ID cannot be played.
type listing struct {
	ID    string          `json:"id"`
	Title message.Message `json:"title,omitzero"`
	// Names says who fights. In a room, a free seat has an empty one.
	Names   []string  `json:"names,omitempty"`
	Started time.Time `json:"started,omitzero"`
	// State is "waiting", "live" or "over" for a room.
	State string `json:"state,omitempty"`
}

// roundHead is a round apart from its rows and events.
type roundHead struct {
	Game         string            `json:"game"`
	Columns      []engine.Column   `json:"columns"`
	Actions      []string          `json:"actions"`
	UnitsPerSeat int               `json:"unitsPerSeat"`
	Facts        []engine.Fact     `json:"facts"`
	Rules        map[string]string `json:"rules"`
	Seats        []seat            `json:"seats"`
	HasEvents    bool              `json:"hasEvents"`
	CutOff       message.Message   `json:"cutOff,omitzero"`
	Stats        *replay.Table     `json:"stats,omitempty"`
	// Verdict is nil while the round goes on.
	Verdict *engine.Verdict `json:"verdict,omitempty"`
	// Drill is nil unless the round was one.
	Drill *replay.Drill `json:"drill,omitempty"`
	// Next is the cursor from which a live round goes on.
	Next string `json:"next,omitempty"`
}

type seat struct {
	Name   string `json:"name"`
	Master string `json:"master"`
	Colour int    `json:"colour"`
	// MasterIndex is the master's place in the record's list, or else the seat. The page numbers names by it.
	MasterIndex int    `json:"masterIndex"`
	Sprite      string `json:"sprite,omitempty"`
}

func newRoundHead(summary *replay.Summary) roundHead {
	layout := &summary.Game.Log
	head := roundHead{
		Game: summary.Game.Name, Columns: layout.Columns, UnitsPerSeat: layout.UnitsPerSeat,
		Facts: append([]engine.Fact{}, summary.Facts...), Rules: summary.Game.NewRules().Settings().Values(),
		HasEvents: summary.About != nil, CutOff: summary.CutOff, Stats: new(summary.Stats().Table()), Verdict: &summary.Verdict,
	}
	for _, action := range layout.Actions {
		head.Actions = append(head.Actions, action.Name)
	}
	if summary.About != nil {
		played := map[string]string{}
		_ = json.Unmarshal(summary.About.Rules, &played) // the defaults stand in for what cannot be read
		maps.Copy(head.Rules, played)
		head.Drill = summary.About.Drill
	}
	for i, tally := range summary.Tallies {
		head.Seats = append(head.Seats, seat{Name: tally.Name, Master: tally.Master, Colour: i, MasterIndex: i})
	}
	return head
}

// addRecord gives the seats their masters' colours and their sprites.
// In groups a colour is a place in the heat, so that rivals never share one.
func (h *roundHead) addRecord(record *replay.Record, round int) {
	played := record.Rounds[round]
	for i, pick := range played.Seats[:min(len(played.Seats), len(h.Seats))] {
		master := record.Masters[pick.Master]
		colour := pick.Master
		if len(record.Heats) > 0 {
			colour = max(slices.Index(record.Heats[played.Heat].Masters, pick.Master), 0)
		}
		h.Seats[i] = seat{h.Seats[i].Name, text.Name(master.Name), colour, pick.Master, master.Bots[pick.Bot].SpriteHash}
	}
}

// EncodeRound turns a finished round's files into the JSON that a player plays.
func EncodeRound(files replay.Files) ([]byte, error) { return encodeStretch(replay.Files{}, files, "") }

// roundBody encodes rows and events as they are read. A row becomes its tick,
// its unit, a mask of the columns that changed, and their values. Every unit
// starts from zeros, so any stretch of a round stands alone and can be appended.
type roundBody struct {
	json bytes.Buffer
	// inEvents says that the list of rows is closed.
	inEvents bool
}

func (b *roundBody) Row(row *replay.Row) {
	out := append(b.json.AvailableBuffer(), ',')
	if b.json.Len() == 0 {
		out = []byte(`{"rows":[`)
	}
	out = append(strconv.AppendInt(out, int64(row.Tick), 10), ',')
	out = append(strconv.AppendInt(out, int64(row.Unit), 10), ',')
	out = strconv.AppendUint(out, row.Changed, 10)
	for mask := row.Changed; mask != 0; mask &= mask - 1 {
		out = strconv.AppendInt(append(out, ','), row.Values[bits.TrailingZeros64(mask)], 10)
	}
	b.json.Write(out)
}

func (b *roundBody) Event(event *replay.Event) {
	if b.inEvents {
		b.json.WriteByte(',')
	}
	b.openEvents()
	if event.Kind != engine.EventDeath || event.Text == "" {
		b.json.Write(event.JSON)
		return
	}
	// A forfeit's cause is stored in English. The page gets it in each language, as one more field.
	cause, _ := web.JSON(sandbox.ReadCause(event.Text)) // a message always encodes
	fmt.Fprintf(&b.json, `%s,"cause":%s}`, event.JSON[:bytes.LastIndexByte(event.JSON, '}')], cause)
}

func (b *roundBody) openEvents() {
	if !b.inEvents {
		b.json.WriteString(`],"events":[`)
		b.inEvents = true
	}
}

// encode adds the head's fields by hand, since encoding/json would scan the rest
// all over again. A round that could be read has at least one row.
func (b *roundBody) encode(head roundHead) ([]byte, error) {
	fields, err := web.JSON(head)
	if err != nil {
		return nil, err
	}
	b.openEvents()
	b.json.WriteString("],")
	b.json.Write(fields[1:])
	return b.json.Bytes(), nil
}
