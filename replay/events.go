package replay

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"math"
	"slices"

	"github.com/gladcode-arena/gladcode/engine"
)

// Event is one line of an events file, as far as statistics need it.
type Event struct {
	Tick   int     `json:"tick"`
	Kind   string  `json:"kind"`
	ID     int     `json:"id"`
	By     int     `json:"by"`
	What   string  `json:"what"`
	Amount float64 `json:"amount"`
	Ref    int     `json:"ref"`
	// JSON is the whole event, an object whose known fields have their right types.
	JSON []byte `json:"-"`
}

// eventReader streams the lines of an events file that follow its About.
type eventReader struct {
	lines *lines
	event Event
	// words holds the kinds and causes met so far, to spare an allocation a line.
	words []string
	err   error
}

// about reads the first line. It returns nil for a file that is cut off within it.
func (r *eventReader) about() (*About, error) {
	if !r.lines.next() {
		return nil, r.lines.err
	}
	about, err := decodeAbout(r.lines.text)
	switch {
	case err != nil && r.lines.unended:
		return nil, nil
	case err != nil || about.Kind != kindRound:
		return nil, r.lines.bad(errors.New("expected the description of a round"))
	case about.Format > eventsFormat:
		return nil, fmt.Errorf("%s has format %d, and this gladcode reads up to %d: install a newer one", r.lines.file, about.Format, eventsFormat)
	}
	return about, nil
}

// decodeAbout copies the rules out unread, since they are most of the line and
// would cost a duel a quarter of its reading. Their user must check them.
func decodeAbout(line []byte) (*About, error) {
	var about About
	before, rest, _ := bytes.Cut(line, []byte(`,"rules":{`))
	if rules, after, found := bytes.Cut(rest, []byte("}")); found {
		about.Rules = slices.Concat([]byte("{"), rules, []byte("}"))
		line = slices.Concat(before, after)
	}
	return &about, json.Unmarshal(line, &about)
}

// next returns an event that is valid until the following call, or nil at the
// end and at a bad line.
func (r *eventReader) next() *Event {
	if !r.lines.next() {
		r.err = r.lines.err
		return nil
	}
	if r.scanAsWritten(r.lines.text) || r.decode(r.lines.text) {
		return &r.event
	}
	if !r.lines.unended {
		r.err = r.lines.bad(errors.New("expected an event: a JSON object with a tick and a kind"))
	}
	return nil
}

func (r *eventReader) decode(line []byte) bool {
	whole := struct {
		Event
		Seconds float64     `json:"seconds,omitempty"`
		At      *[2]float64 `json:"at,omitempty"`
		To      *[2]float64 `json:"to,omitempty"`
		Text    string      `json:"text,omitempty"`
		Used    []int       `json:"used,omitempty"`
	}{Event: Event{By: engine.Nobody}}
	if json.Unmarshal(line, &whole) != nil || whole.Kind == "" || whole.Tick < 0 || math.Abs(whole.Amount) > maxValue {
		return false
	}
	r.event = whole.Event
	r.event.JSON = mustMarshal(whole)
	return true
}
