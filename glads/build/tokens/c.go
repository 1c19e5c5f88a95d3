package tokens

import (
	"cmp"
	"regexp"
	"sort"
	"strings"
)

var (
	cKeywords = setOf(`auto break case char const continue default do double else enum extern float for goto if
		inline int long register restrict return short signed sizeof static struct switch typedef union unsigned void
		volatile while _Alignas _Alignof _Atomic _Bool _Complex _Generic _Noreturn _Static_assert _Thread_local
		asm typeof __asm __asm__ __attribute__ __extension__ __inline __inline__ __restrict __restrict__ __typeof__`)
	cOperators = strings.Fields(`%:%: <<= >>= ... -> ++ -- << >> <= >= == != && || *= /= %= += -= &= ^= |= ## <: :> <% %> %:`)
	cDigraphs  = map[string]string{"<:": "[", ":>": "]", "<%": "{", "%>": "}", "%:": "#", "%:%:": "##"}
	cPrefixes  = setOf("L u U u8")
	cIncludes  = setOf("include include_next import embed")

	continuation = regexp.MustCompile(`\\[ \t\f\v]*\n`)
)

// C splits GNU C, before preprocessing.
func C(source string) []Token {
	joined, cuts := joinLines(source)
	s := cScanner{scanner: scanner{source: joined}, directive: -1, startsLine: true}
	for !s.done() {
		s.step()
	}
	s.endDirective()
	for i := range s.tokens {
		token := &s.tokens[i]
		token.Offset, token.End = token.Offset+cuts.upTo(token.Offset), token.End+cuts.upTo(token.End-1)
		token.End = max(token.End, token.Offset)
	}
	return withPositions(source, s.tokens)
}

// cut is a place in joined text, with the count of all bytes removed up to there.
type cut struct{ offset, removed int }

type cuts []cut

func (c cuts) upTo(offset int) (removed int) {
	if later := sort.Search(len(c), func(i int) bool { return c[i].offset > offset }); later > 0 {
		return c[later-1].removed
	}
	return 0
}

// joinLines removes each backslash that ends a line, as C does before all else.
func joinLines(source string) (string, cuts) {
	var joined strings.Builder
	var list cuts
	copied := 0
	for _, span := range continuation.FindAllStringIndex(source, -1) {
		joined.WriteString(source[copied:span[0]])
		copied = span[1]
		list = append(list, cut{joined.Len(), copied - joined.Len()})
	}
	return joined.String() + source[copied:], list
}

type cScanner struct {
	scanner
	// directive is the index of the # that began this line, or -1.
	directive  int
	startsLine bool
}

func (s *cScanner) step() {
	switch {
	case s.sees("\n"):
		s.endDirective()
		s.at++
		s.startsLine = true
	case isSpace(s.peek()):
		s.skipRune()
	case s.sees("//") || s.sees("/*"):
		s.skipComment()
	default:
		s.scanToken()
		if s.startsLine && s.tokens[len(s.tokens)-1].Text == "#" {
			s.directive = len(s.tokens) - 1
		}
		s.startsLine = false
	}
}

func (s *cScanner) endDirective() {
	if s.directive < 0 {
		return
	}
	s.emit(Newline, s.at)
	for i := s.directive; i < len(s.tokens); i++ {
		s.tokens[i].InDirective = true
	}
	s.directive = -1
}

func (s *cScanner) scanToken() {
	start := s.at
	switch {
	case s.expectsHeader() && (s.sees("<") || s.sees(`"`)):
		s.skipHeaderName()
		s.emit(String, start)
	case s.seesNumber():
		s.skipNumber()
		s.emit(Number, start)
	case s.seesQuote():
		s.skipQuoted(string(s.peek()), false)
		s.emit(String, start)
	case isWordPartOrDollar(s.peek()):
		s.skipWhile(isWordPartOrDollar)
		if s.seesQuote() && cPrefixes[s.source[start:s.at]] {
			s.skipQuoted(string(s.peek()), false)
			s.emit(String, start)
		} else {
			s.emitWord(start, cKeywords)
		}
	default:
		s.skipSymbol(cOperators)
		s.emit(Symbol, start)
		symbol := &s.tokens[len(s.tokens)-1]
		symbol.Text = cmp.Or(cDigraphs[symbol.Text], symbol.Text)
	}
}

func (s *cScanner) expectsHeader() bool {
	if s.directive < 0 {
		return false
	}
	line := s.tokens[s.directive:]
	last := len(line) - 1
	return last == 1 && cIncludes[line[last].Text] || last > 1 && line[last-1].Text == "__has_include" && line[last].Text == "("
}

// skipHeaderName knows no escapes: a backslash parts the folders of Windows.
func (s *cScanner) skipHeaderName() {
	closer := '"'
	if s.sees("<") {
		closer = '>'
	}
	s.at++
	s.skipWhile(func(r rune) bool { return r != closer && r != '\n' })
	if s.peek() == closer {
		s.at++
	}
}
