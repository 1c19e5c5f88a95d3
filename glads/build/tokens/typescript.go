package tokens

import "strings"

var (
	typeScriptKeywords = setOf(`abstract as break case catch class const constructor continue declare default delete do
		else enum export extends false finally for from function if implements import in instanceof interface let
		namespace new null of private protected public readonly return static super switch this throw true try
		type typeof var void while`)
	typeScriptOperators = strings.Fields(`>>>= === !== **= <<= >>= >>> ... => ++ -- ** << >> <= >= == != && || ?? *= /= %= += -= &= ^= |=`)
)

// TypeScript splits AssemblyScript, which has no regular expressions. A template
// gives a String for each stretch of text, and tokens for the code between them.
func TypeScript(source string) []Token {
	s := scanner{source: source}
	// openedByTemplate has an entry for each open brace.
	var openedByTemplate []bool
	for !s.done() {
		start := s.at
		inTemplate := s.sees("`")
		if last := len(openedByTemplate) - 1; s.sees("}") && last >= 0 {
			inTemplate, openedByTemplate = openedByTemplate[last], openedByTemplate[:last]
		}
		switch {
		case inTemplate:
			codeFollows := s.skipTemplateText()
			if codeFollows {
				openedByTemplate = append(openedByTemplate, true)
			}
			s.emit(String, start)
		case isSpace(s.peek()):
			s.skipRune()
		case s.sees("//") || s.sees("/*"):
			s.skipComment()
		case s.seesQuote():
			s.skipQuoted(string(s.peek()), false)
			s.emit(String, start)
		case s.seesNumber():
			s.skipNumber()
			s.emit(Number, start)
		case isWordPartOrDollar(s.peek()):
			s.skipWhile(isWordPartOrDollar)
			s.emitWord(start, typeScriptKeywords)
		default:
			if s.sees("{") {
				openedByTemplate = append(openedByTemplate, false)
			}
			s.skipSymbol(typeScriptOperators)
			s.emit(Symbol, start)
		}
	}
	return withPositions(source, s.tokens)
}

// skipTemplateText goes from a ` or a } to the next ` or ${.
func (s *scanner) skipTemplateText() (codeFollows bool) {
	for s.at++; !s.done(); s.skipRune() {
		switch {
		case s.sees("`"):
			s.at++
			return false
		case s.sees("${"):
			s.at += len("${")
			return true
		case s.sees(`\`):
			s.at++
		}
	}
	return false
}
