package tokens

import (
	"strings"
	"unicode"
	"unicode/utf8"
)

// scanner holds the steps that the languages share. A skip method moves over
// one thing, which starts at the scanner's position.
type scanner struct {
	source string
	at     int
	tokens []Token
}

func (s *scanner) rest() string { return s.source[s.at:] }

func (s *scanner) done() bool { return s.at >= len(s.source) || len(s.tokens) >= Most }

func (s *scanner) sees(prefix string) bool { return strings.HasPrefix(s.rest(), prefix) }

func (s *scanner) peek() rune {
	r, _ := utf8.DecodeRuneInString(s.rest())
	return r
}

// emit makes a token of all from start to the position.
func (s *scanner) emit(kind Kind, start int) {
	s.tokens = append(s.tokens, Token{Kind: kind, Text: s.source[start:s.at], Offset: start, End: s.at})
}

func (s *scanner) emitWord(start int, keywords map[string]bool) {
	if keywords[s.source[start:s.at]] {
		s.emit(Keyword, start)
	} else {
		s.emit(Name, start)
	}
}

func (s *scanner) skipRune() {
	_, size := utf8.DecodeRuneInString(s.rest())
	s.at += size
}

func (s *scanner) skipWhile(wanted func(rune) bool) {
	for !s.done() && wanted(s.peek()) {
		s.skipRune()
	}
}

// skipLine stops before the line's end.
func (s *scanner) skipLine() { s.skipWhile(func(r rune) bool { return r != '\n' }) }

// skipPast stops after the next mark, or at the end of the source.
func (s *scanner) skipPast(mark string) {
	if before, _, found := strings.Cut(s.rest(), mark); found {
		s.at += len(before) + len(mark)
	} else {
		s.at = len(s.source)
	}
}

// skipComment skips a // or /* comment.
func (s *scanner) skipComment() {
	if s.sees("//") {
		s.skipLine()
		return
	}
	s.at += len("/*")
	s.skipPast("*/")
}

// skipQuoted skips a literal in which a backslash escapes the next character.
// One that may not span lines, and is not closed, ends with its line.
func (s *scanner) skipQuoted(quote string, spansLines bool) {
	s.at += len(quote)
	for !s.done() && (spansLines || !s.sees("\n")) {
		if s.sees(quote) {
			s.at += len(quote)
			return
		}
		if s.sees(`\`) {
			s.at++
		}
		s.skipRune()
	}
}

func (s *scanner) seesQuote() bool { return s.sees(`"`) || s.sees("'") }

func (s *scanner) seesNumber() bool {
	return startsWithDigit(strings.TrimPrefix(s.rest(), "."))
}

// skipNumber takes in any suffix, and the sign of an exponent.
func (s *scanner) skipNumber() {
	exponentMarks := "eE"
	if s.sees("0x") || s.sees("0X") {
		exponentMarks = "pP"
	}
	for !s.done() && (isWordPart(s.peek()) || s.sees(".")) {
		exponent := strings.ContainsRune(exponentMarks, s.peek())
		s.skipRune()
		if exponent && (s.sees("+") || s.sees("-")) {
			s.at++
		}
	}
}

// skipSymbol skips the first of the operators that is here, or else one character.
func (s *scanner) skipSymbol(longestFirst []string) {
	for _, operator := range longestFirst {
		if s.sees(operator) {
			s.at += len(operator)
			return
		}
	}
	s.skipRune()
}

func startsWithDigit(text string) bool { return text != "" && '0' <= text[0] && text[0] <= '9' }

// isWordPart is true of all that Unicode allows in an identifier, and of a few characters more.
func isWordPart(r rune) bool {
	return r == '_' || unicode.In(r, unicode.L, unicode.N, unicode.M, unicode.Pc, unicode.Other_ID_Start, unicode.Other_ID_Continue)
}

func isWordPartOrDollar(r rune) bool { return r == '$' || isWordPart(r) }

func isSpace(r rune) bool { return unicode.IsSpace(r) || unicode.Is(unicode.Pattern_White_Space, r) }

func setOf(words string) map[string]bool {
	set := map[string]bool{}
	for word := range strings.FieldsSeq(words) {
		set[word] = true
	}
	return set
}
