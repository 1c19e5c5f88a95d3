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
		At   *[2]float64 `json:"at,omitempty"`
		To   *[2]float64 `json:"to,omitempty"`
		Text string      `json:"text,omitempty"`
		Used []int       `json:"used,omitempty"`
	}{Event: Event{By: engine.Nobody}}
	if json.Unmarshal(line, &whole) != nil || whole.Kind == "" || whole.Tick < 0 || math.Abs(whole.Amount) > maxValue {
		return false
	}
	r.event = whole.Event
	r.event.JSON = mustMarshal(whole)
	return true
}

// scanAsWritten takes only lines in the Writer's own spelling, with no escapes.
// Those are nearly all, and encoding/json would take ten times as long on them.
func (r *eventReader) scanAsWritten(line []byte) bool {
	s, e := eventScanner{line: line}, &r.event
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
		s.skipWholeNumbers()
	}
	return !s.failed && string(line[s.at:]) == "}" && e.Kind != "" && e.Tick >= 0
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

// eventScanner steps through a strict part of JSON.
type eventScanner struct {
	line   []byte
	at     int
	failed bool
}

func (s *eventScanner) take(text string) bool {
	end := s.at + len(text)
	if end > len(s.line) || string(s.line[s.at:end]) != text {
		return false
	}
	s.at = end
	return true
}

func (s *eventScanner) need(text string) {
	if !s.take(text) {
		s.failed = true
	}
}

func (s *eventScanner) whole() int {
	negative := s.take("-")
	value, end := leadingDigits(s.line, s.at)
	s.failed = s.failed || !isWholeNumber(s.line[s.at:end])
	if s.at = end; negative {
		return -value
	}
	return value
}

func (s *eventScanner) number() float64 {
	const mostDecimals = 3
	start := s.at
	value := s.whole()
	if !s.take(".") {
		return float64(value)
	}
	fraction, end := leadingDigits(s.line, s.at)
	decimals := end - s.at
	s.at, s.failed = end, s.failed || decimals == 0 || decimals > mostDecimals
	if s.line[start] == '-' {
		fraction = -fraction
	}
	scale := math.Pow10(decimals)
	return (float64(value)*scale + float64(fraction)) / scale
}

func (s *eventScanner) skipPoint() {
	s.number()
	s.need(",")
	s.number()
	s.need("]")
}

func (s *eventScanner) skipWholeNumbers() {
	line, at := s.line, s.at
	for {
		_, end := leadingDigits(line, at)
		if !isWholeNumber(line[at:end]) || end == len(line) || line[end] != ',' {
			break
		}
		at = end + 1
	}
	s.at = at
	s.whole()
	s.need("]")
}

func (s *eventScanner) plainString() []byte {
	s.need(`"`)
	line, start, end := s.line, s.at, s.at
	for end < len(line) && line[end]-' ' <= '~'-' ' && line[end] != '"' && line[end] != '\\' {
		end++
	}
	s.at = end
	s.need(`"`)
	return line[start:end]
}

func leadingDigits(text []byte, start int) (value, end int) {
	for end = start; end < len(text) && isDigit(text[end]); end++ {
		value = value*10 + int(text[end]-'0')
	}
	return value, end
}

// isWholeNumber reports whether JSON allows these digits, and an int holds them.
func isWholeNumber(digits []byte) bool {
	const mostDigits = 9
	return len(digits) == 1 || len(digits) > 1 && len(digits) <= mostDigits && digits[0] != '0'
}
