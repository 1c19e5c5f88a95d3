package replay

import (
	"errors"
	"math"

	"github.com/goccy/go-json/v2"

	"github.com/gladcode-arena/gladcode/engine"
)

// Event is one line of an events file, after the first.
type Event struct {
	Tick    int             `json:"tick"`
	Kind    string          `json:"kind"`
	ID      int             `json:"id"`
	By      int             `json:"by"`
	What    string          `json:"what"`
	Amount  float64         `json:"amount"`
	Seconds float64         `json:"seconds"`
	Ref     int             `json:"ref"`
	At      [2]float64      `json:"at"`
	To      [2]float64      `json:"to"`
	Text    string          `json:"text"`
	Used    []int           `json:"used"`
	Verdict *engine.Verdict `json:"verdict"`
	// JSON is the line itself, an object whose known fields have their right types.
	JSON []byte `json:"-"`
}

// eventReader streams the lines of an events file that follow its About.
type eventReader struct {
	lines *lines
	event Event
	err   error
}

// about reads the first line. It returns nil for a file that is cut off within it.
func (r *eventReader) about() (*About, error) {
	if !r.lines.next() {
		return nil, r.lines.err
	}
	about := new(About)
	err := json.Unmarshal(r.lines.text, about)
	switch {
	case err != nil && r.lines.unended:
		return nil, nil
	case err != nil || about.Kind != kindRound:
		return nil, r.lines.bad(errors.New("expected the description of a round"))
	case about.Format > eventsFormat:
		return nil, newerFormat.With(r.lines.file, about.Format, eventsFormat)
	}
	return about, nil
}

// next returns an event that is valid until the following call, or nil at the
// end and at a bad line.
func (r *eventReader) next() *Event {
	if !r.lines.next() {
		r.err = r.lines.err
		return nil
	}
	e := &r.event
	*e = Event{By: engine.Nobody, Used: e.Used[:0], JSON: r.lines.text}
	if json.Unmarshal(e.JSON, e) == nil && e.Kind != "" && e.Tick >= 0 && math.Abs(e.Amount) <= maxValue {
		return e
	}
	if !r.lines.unended {
		r.err = r.lines.bad(errors.New("expected an event: a JSON object with a tick and a kind"))
	}
	return nil
}
