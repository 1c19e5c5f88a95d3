// Package replay writes and reads what a match leaves behind: the log, its
// events, and the record of a tournament. docs/log-format.md has the formats.
package replay

import (
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"
	"slices"
	"strconv"

	"github.com/gladcode-arena/gladcode/engine"
	"github.com/gladcode-arena/gladcode/engine/games"
	"github.com/gladcode-arena/gladcode/engine/text"
)

// eventsFormat is the version of the events file.
const eventsFormat = 1

// The lines that frame a log's header.
const (
	gameLine  = "#GAME "
	setupLine = "#SETUP"
	beginLine = "#BEGIN SIMULATION"
)

// The kinds of event that come from the runner, not from a game. Their id is a seat.
const (
	// kindRound is the first line, an About.
	kindRound = "round"
	// kindPrint holds console text; that of setup has tick 0.
	kindPrint = "print"
	// kindFuel lists in "used" the fuel of successive ticks, from its own on.
	kindFuel = "fuel"
	// kindVerdict holds in "verdict" how the round ended.
	kindVerdict = "verdict"
	// kindEnd is the last line, on the round's last tick. Without it the file is cut off.
	kindEnd = "end"
)

// fuelTicksPerLine trades the size of the events file against that of a line.
const fuelTicksPerLine = 100

// About is the first line of an events file.
type About struct {
	Kind   string `json:"kind"`
	Format int    `json:"format"`
	Game   string `json:"game"`
	Seed   uint64 `json:"seed"`
	// Rules is an object of every rule setting, each a string as it would be typed.
	Rules json.RawMessage `json:"rules"`
	Seats []AboutSeat     `json:"seats"`
	// Drill is nil unless the round was one.
	Drill *Drill `json:"drill,omitempty"`
}

// AboutSeat says who sat in one seat.
type AboutSeat struct {
	Name   string `json:"name"`
	Master string `json:"master,omitempty"`
	// Sprite is the file name of its sprite sheet.
	Sprite string `json:"sprite,omitempty"`
}

// Files is the content of one round's two files.
type Files struct {
	Log, Events []byte
}

// Hash returns the SHA-256 of data in hexadecimal, as records hold it.
func Hash(data []byte) string {
	sum := sha256.Sum256(data)
	return hex.EncodeToString(sum[:])
}

// Writer builds the files of one round after another, reusing its memory. The
// zero value is ready.
type Writer struct {
	files Files
	tick  int
	fuel  []fuelRun
	// givenLog and givenEvents count the bytes that Fresh has returned.
	givenLog, givenEvents int
}

// fuelRun is one seat's fuel figures that no line holds yet.
type fuelRun struct {
	firstTick, ticks int
	list             []byte
}

// Begin starts a round at tick 0. The Files of the last one become invalid.
func (w *Writer) Begin() {
	w.files = Files{w.files.Log[:0], w.files.Events[:0]}
	w.tick, w.givenLog, w.givenEvents = 0, 0, 0
	for seat := range w.fuel {
		w.fuel[seat].ticks = 0
	}
}

// SetTick says which tick the following events belong to.
func (w *Writer) SetTick(tick int) { w.tick = tick }

// Frame logs the tick that the match has just played.
func (w *Writer) Frame(match engine.Match) { w.files.Log = match.AppendFrame(w.files.Log) }

// Event logs one of a game's events. Fields that are zero are left out.
func (w *Writer) Event(e engine.Event) {
	line := w.openEvent(e.Kind, w.tick, e.ID)
	if (e.Kind == engine.EventHit || e.Kind == engine.EventDeath) && e.By != engine.Nobody {
		line = strconv.AppendInt(append(line, `,"by":`...), int64(e.By), 10)
	}
	if e.What != "" {
		line = append(append(append(line, `,"what":"`...), e.What...), '"')
	}
	if e.Amount != 0 {
		line = appendNumber(append(line, `,"amount":`...), e.Amount, 3)
	}
	if e.Seconds != 0 {
		line = appendNumber(append(line, `,"seconds":`...), e.Seconds, 1)
	}
	if e.Ref != 0 {
		line = strconv.AppendInt(append(line, `,"ref":`...), int64(e.Ref), 10)
	}
	line = appendPoint(line, `,"at":[`, e.At)
	line = appendPoint(line, `,"to":[`, e.To)
	if e.Text != "" {
		line = append(append(line, `,"text":`...), mustMarshal(e.Text)...)
	}
	w.files.Events = append(line, "}\n"...)
}

// Print logs what a seat wrote to its console.
func (w *Writer) Print(seat int, output []byte) {
	w.Event(engine.Event{Kind: kindPrint, ID: seat, Text: string(output)})
}

// Fuel logs what a seat's turn used. On ticks with no turn it used none.
func (w *Writer) Fuel(seat, used int) {
	for seat >= len(w.fuel) {
		w.fuel = append(w.fuel, fuelRun{})
	}
	run := &w.fuel[seat]
	if w.tick-run.firstTick >= fuelTicksPerLine {
		w.flushFuel(seat)
	}
	if run.ticks == 0 {
		run.firstTick, run.list = w.tick, run.list[:0]
	}
	for ; run.firstTick+run.ticks < w.tick; run.ticks++ {
		run.list = append(run.list, "0,"...)
	}
	run.list = append(engine.AppendFixed(run.list, float64(used), 0), ',')
	run.ticks++
}

func (w *Writer) flushFuel(seat int) {
	run := &w.fuel[seat]
	if run.ticks == 0 {
		return
	}
	line := append(w.openEvent(kindFuel, run.firstTick, seat), `,"used":[`...)
	w.files.Events = append(append(line, run.list[:len(run.list)-1]...), "]}\n"...)
	run.ticks = 0
}

// Verdict logs how the round ended.
func (w *Writer) Verdict(verdict engine.Verdict) {
	line := append(w.openEvent(kindVerdict, w.tick, engine.Nobody), `,"verdict":`...)
	w.files.Events = append(append(line, mustMarshal(verdict)...), "}\n"...)
}

// Fresh returns the rows and events since its last call, for those who watch
// live. They are valid until the writer is next used. Do not call it after End.
func (w *Writer) Fresh() Files {
	fresh := Files{w.files.Log[w.givenLog:], w.files.Events[w.givenEvents:]}
	w.givenLog, w.givenEvents = len(w.files.Log), len(w.files.Events)
	return fresh
}

// End puts the headers in front, and returns files that are valid until Begin.
func (w *Writer) End(about About, header engine.Header) Files {
	for seat := range w.fuel {
		w.flushFuel(seat)
	}
	w.Event(engine.Event{Kind: kindEnd, ID: engine.Nobody})
	heads := Heads(about, header)
	w.files.Events = slices.Insert(w.files.Events, 0, heads.Events...)
	w.files.Log = slices.Insert(w.files.Log, 0, heads.Log...)
	return w.files
}

// Heads returns what comes before the first tick in each file.
func Heads(about About, header engine.Header) Files {
	about.Kind, about.Format = kindRound, eventsFormat
	return Files{logHeader(about, header), append(mustMarshal(about), '\n')}
}

func logHeader(about About, header engine.Header) []byte {
	var lines []byte
	if about.Game != games.Default {
		lines = append(lines, gameLine+about.Game+"\n"...)
	}
	for _, fact := range header.Facts {
		lines = append(lines, "#"+fact.Key+" "+fact.Value+"\n"...)
	}
	lines = append(lines, setupLine+"\n"+strconv.Itoa(len(about.Seats))+"\n"...)
	for i, seat := range about.Seats {
		lines = append(lines, text.Name(seat.Name)...)
		lines = engine.AppendFixed(append(lines, '|'), header.Starts[i].X, 1)
		lines = engine.AppendFixed(append(lines, '|'), header.Starts[i].Y, 1)
		lines = append(lines, "|"+text.Name(seat.Sprite)+"\n"...)
	}
	return append(lines, beginLine+"\n"...)
}

func (w *Writer) openEvent(kind string, tick, id int) []byte {
	line := strconv.AppendInt(append(w.files.Events, `{"tick":`...), int64(tick), 10)
	line = append(append(line, `,"kind":"`...), kind...)
	return strconv.AppendInt(append(line, `","id":`...), int64(id), 10)
}

func appendPoint(line []byte, opening string, point engine.Vec) []byte {
	if point == (engine.Vec{}) {
		return line
	}
	line = appendNumber(append(line, opening...), point.X, 2)
	return append(appendNumber(append(line, ','), point.Y, 2), ']')
}

func appendNumber(line []byte, value float64, decimals int) []byte {
	if value == float64(int32(value)) {
		decimals = 0
	}
	return engine.AppendFixed(line, value, decimals)
}

// mustMarshal is for values that hold nothing that JSON lacks.
func mustMarshal(value any) []byte {
	data, err := json.Marshal(value)
	if err != nil {
		panic(err)
	}
	return data
}
