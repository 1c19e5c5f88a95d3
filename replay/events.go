package replay

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"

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

// newEventReader returns no About for a file that is cut off within it.
func newEventReader(file string, in io.Reader) (*eventReader, *About, error) {
	r := &eventReader{lines: newLines(file, "get a fresh copy, or move the file away to read the log without events", in)}
	if !r.lines.next() {
		return r, nil, r.lines.err()
	}
	var about About
	err := json.Unmarshal(r.lines.text, &about)
	switch {
	case err != nil && r.lines.unended:
		return r, nil, nil
	case err != nil || about.Kind != KindRound:
		return nil, nil, r.lines.bad(errors.New("expected the description of a round"))
	case about.Format > EventsFormat:
		return nil, nil, fmt.Errorf("%s has format %d, and this gladcode reads up to %d: install a newer one", file, about.Format, EventsFormat)
	}
	return r, &about, nil
}

// next returns an event that is valid until the following call, or nil at the
// end and at a bad line.
func (r *eventReader) next() *Event {
	if !r.lines.next() {
		r.err = r.lines.err()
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
		At   *[2]float64 `json:"at,omitempty"`
		To   *[2]float64 `json:"to,omitempty"`
		Text string      `json:"text,omitempty"`
		Used []int       `json:"used,omitempty"`
	}{Event: Event{By: engine.Nobody}}
	if json.Unmarshal(line, &whole) != nil || whole.Kind == "" || whole.Tick < 0 {
		return false
	}
	r.event = whole.Event
	r.event.JSON = mustMarshal(whole)
	return true
}

// scanAsWritten takes only lines in the Writer's own spelling, with no escapes.
// Those are nearly all, and encoding/json would take ten times as long on them.
func (r *eventReader) scanAsWritten(line []byte) bool {
	s, e := eventScanner{rest: line}, &r.event
	*e = Event{By: engine.Nobody, JSON: line}
	s.need(`{"tick":`)
	e.Tick = s.whole()
	s.need(`,"kind":`)
	e.Kind = r.word(s.plainString())
	s.need(`,"id":`)
	e.ID = s.whole()
	if s.take(`,"by":`) {
		e.By = s.whole()
	}
	if s.take(`,"what":`) {
		e.What = r.word(s.plainString())
	}
	if s.take(`,"amount":`) {
		e.Amount = s.number()
	}
	if s.take(`,"ref":`) {
		e.Ref = s.whole()
	}
	if s.take(`,"at":[`) {
		s.skipPoint()
	}
	if s.take(`,"to":[`) {
		s.skipPoint()
	}
	if s.take(`,"text":`) {
		s.plainString()
	}
	if s.take(`,"used":[`) {
		for s.whole(); s.take(","); {
			s.whole()
		}
		s.need("]")
	}
	return !s.failed && string(s.rest) == "}" && e.Kind != "" && e.Tick >= 0
}

func (r *eventReader) word(spelling []byte) string {
	const mostWords = 64
	for _, word := range r.words {
		if word == string(spelling) {
			return word
		}
	}
	word := string(spelling)
	if len(r.words) < mostWords {
		r.words = append(r.words, word)
	}
	return word
}

// eventScanner takes a strict part of JSON off the front of a line.
type eventScanner struct {
	rest   []byte
	failed bool
}

func (s *eventScanner) take(prefix string) bool {
	if len(s.rest) < len(prefix) || string(s.rest[:len(prefix)]) != prefix {
		return false
	}
	s.rest = s.rest[len(prefix):]
	return true
}

func (s *eventScanner) need(prefix string) {
	if !s.take(prefix) {
		s.failed = true
	}
}

func (s *eventScanner) digits() (value, count int) {
	const mostDigits = 9
	for ; count < len(s.rest) && isDigit(s.rest[count]); count++ {
		value = value*10 + int(s.rest[count]-'0')
	}
	s.failed = s.failed || count == 0 || count > mostDigits
	s.rest = s.rest[count:]
	return value, count
}

func (s *eventScanner) whole() int {
	negative := s.take("-")
	s.failed = s.failed || len(s.rest) > 1 && s.rest[0] == '0' && isDigit(s.rest[1])
	value, _ := s.digits()
	if negative {
		return -value
	}
	return value
}

func (s *eventScanner) number() float64 {
	const mostDecimals = 3
	sign := 1.0
	if s.take("-") {
		sign = -1
		s.failed = s.failed || s.take("-")
	}
	value, scale := float64(s.whole()), 1.0
	if s.take(".") {
		fraction, decimals := s.digits()
		s.failed = s.failed || decimals > mostDecimals
		for range decimals {
			scale *= 10
		}
		value = value*scale + float64(fraction)
	}
	return sign * value / scale
}

func (s *eventScanner) skipPoint() {
	s.number()
	s.need(",")
	s.number()
	s.need("]")
}

func (s *eventScanner) plainString() []byte {
	s.need(`"`)
	length := 0
	for ; length < len(s.rest); length++ {
		if c := s.rest[length]; c == '"' || c == '\\' || c < ' ' || c > '~' {
			break
		}
	}
	content := s.rest[:length]
	s.rest = s.rest[length:]
	s.need(`"`)
	return content
}
