package replay

import (
	"math"

	"github.com/gladcode-arena/gladcode/engine"
)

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
