package tokens

import "strings"

var (
	pythonKeywords = setOf(`False None True and as assert async await break class continue def del elif else except
		finally for from global if import in is lambda nonlocal not or pass raise return try while with yield`)
	pythonOperators = strings.Fields(`**= //= <<= >>= ... -> := ** // << >> <= >= == != *= /= %= += -= &= ^= |= @=`)
	pythonPrefixes  = setOf("r u b f br rb fr rf")
)

// Python splits Python. An f-string is one String.
func Python(source string) []Token {
	s := pythonScanner{scanner: scanner{source: source}, indents: []int{0}}
	for !s.done() {
		switch {
		case s.sees("\n"):
			if s.openBrackets == 0 {
				s.endLine()
			}
			s.at++
			s.lineStart = s.at
		case s.sees("\\\n"):
			s.at += len("\\\n")
		case isSpace(s.peek()):
			s.skipRune()
		case s.sees("#"):
			s.skipLine()
		default:
			if !s.inLine {
				s.indentTo(indentWidth(s.source[s.lineStart:s.at]))
				s.inLine = true
			}
			s.scanToken()
		}
	}
	s.endLine()
	s.indentTo(0)
	return withPositions(source, s.tokens)
}

type pythonScanner struct {
	scanner
	// indents holds the width of each open block's indentation.
	indents                 []int
	lineStart, openBrackets int
	// inLine says that the logical line has a token.
	inLine bool
}

func (s *pythonScanner) endLine() {
	if s.inLine {
		s.emit(Newline, s.at)
	}
	s.inLine = false
}

func indentWidth(indentation string) (width int) {
	const tabStop = 8
	for _, r := range indentation {
		if r == '\t' {
			width += tabStop - width%tabStop
		} else {
			width++
		}
	}
	return width
}

func (s *pythonScanner) indentTo(width int) {
	for width < s.indents[len(s.indents)-1] {
		s.indents = s.indents[:len(s.indents)-1]
		s.emit(Dedent, s.at)
	}
	if width > s.indents[len(s.indents)-1] {
		s.indents = append(s.indents, width)
		s.emit(Indent, s.at)
	}
}

func (s *pythonScanner) scanToken() {
	start := s.at
	if s.seesNumber() {
		s.skipNumber()
		s.emit(Number, start)
		return
	}
	s.skipWhile(isWordPart)
	word := s.source[start:s.at]
	switch {
	case s.seesQuote() && (word == "" || pythonPrefixes[strings.ToLower(word)]):
		if triple := strings.Repeat(string(s.peek()), 3); s.sees(triple) {
			s.skipQuoted(triple, true)
		} else {
			s.skipQuoted(string(s.peek()), false)
		}
		s.emit(String, start)
	case word != "":
		s.emitWord(start, pythonKeywords)
	default:
		if strings.ContainsRune("([{", s.peek()) {
			s.openBrackets++
		} else if strings.ContainsRune(")]}", s.peek()) {
			s.openBrackets = max(s.openBrackets-1, 0)
		}
		s.skipSymbol(pythonOperators)
		s.emit(Symbol, start)
	}
}
