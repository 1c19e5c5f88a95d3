package tokens

import (
	"strings"
	"unicode/utf8"
)

var (
	rustKeywords = setOf(`as async await break const continue crate dyn else enum extern false fn for if impl in let
		loop match mod move mut pub ref return self Self static struct super trait true type unsafe use where while`)
	rustOperators   = strings.Fields(`<<= >>= ... ..= :: -> => .. << >> <= >= == != && || *= /= %= += -= &= ^= |=`)
	rustPrefixes    = setOf("b c")
	rustRawPrefixes = setOf("r br cr")
)

// Rust splits Rust. A lifetime is a Name with its apostrophe, and r#name is the Name name.
func Rust(source string) []Token {
	s := rustScanner{scanner{source: source}}
	for !s.done() {
		start := s.at
		switch {
		case isSpace(s.peek()):
			s.skipRune()
		case s.sees("//"):
			s.skipLine()
		case s.sees("/*"):
			s.skipNestedComment()
		case s.seesLifetime():
			s.at++
			s.skipWhile(isWordPart)
			s.emit(Name, start)
		case s.seesQuote():
			s.skipQuoted(string(s.peek()), s.sees(`"`))
			s.emitLiteral(start)
		case startsWithDigit(s.rest()):
			s.scanNumber()
		case isWordPart(s.peek()):
			s.scanWord()
		default:
			s.skipSymbol(rustOperators)
			s.emit(Symbol, start)
		}
	}
	return withPositions(source, s.tokens)
}

type rustScanner struct{ scanner }

func (s *rustScanner) skipNestedComment() {
	s.at += len("/*")
	for depth := 1; depth > 0 && !s.done(); {
		switch {
		case s.sees("/*"):
			depth, s.at = depth+1, s.at+2
		case s.sees("*/"):
			depth, s.at = depth-1, s.at+2
		default:
			s.at++
		}
	}
}

func (s *rustScanner) seesLifetime() bool {
	after, quoted := strings.CutPrefix(s.rest(), "'")
	first, size := utf8.DecodeRuneInString(after)
	return quoted && isWordPart(first) && !strings.HasPrefix(after[size:], "'")
}

// emitLiteral takes in the suffix that any literal may have.
func (s *rustScanner) emitLiteral(start int) {
	s.skipWhile(isWordPart)
	s.emit(String, start)
}

// scanNumber leaves the dots of 0..9 and 1.max(2) alone.
func (s *rustScanner) scanNumber() {
	start := s.at
	s.skipWhile(isWordPart)
	if s.sees(".") && s.seesNumber() {
		s.at++
		s.skipWhile(isWordPart)
	}
	s.emit(Number, start)
}

func (s *rustScanner) scanWord() {
	start := s.at
	s.skipWhile(isWordPart)
	word := s.source[start:s.at]
	afterHashes := strings.TrimLeft(s.rest(), "#")
	hashes := s.rest()[:len(s.rest())-len(afterHashes)]
	switch {
	case rustRawPrefixes[word] && strings.HasPrefix(afterHashes, `"`):
		s.at += len(hashes) + 1
		s.skipPast(`"` + hashes)
		s.emitLiteral(start)
	case rustPrefixes[word] && s.seesQuote():
		s.skipQuoted(string(s.peek()), s.sees(`"`))
		s.emitLiteral(start)
	case word == "r" && hashes == "#":
		s.at++
		name := s.at
		s.skipWhile(isWordPart)
		s.emit(Name, name)
	default:
		s.emitWord(start, rustKeywords)
	}
}
