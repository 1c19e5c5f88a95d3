// Package tokens splits source text into tokens, so that nothing which reads a
// program can take a comment or a string for code.
//
// Comments and spacing give no tokens. Any text is accepted, in time that is in
// proportion to its length. Lines end in "\n".
package tokens

import (
	"path"
	"slices"
	"strings"
)

// Most bounds the memory that a source can take: what follows this many tokens is not read.
const Most = 1 << 20

// Kind is a class of token.
type Kind uint8

// The kinds.
const (
	Name Kind = iota + 1
	Keyword
	Number
	// String is a literal of text or of one character, with its quotes and
	// prefix. It is also the <name> or "name" of a header that C includes.
	String
	// Symbol is an operator or a punctuation mark, or a character that has no meaning.
	Symbol
	// Newline ends a logical line of Python, or a directive of C. It has no text.
	Newline
	// Indent and Dedent open and close a block of Python. They have no text.
	Indent
	Dedent
)

// Token is one word of a program.
type Token struct {
	// Text is as written, except that C's continued lines are joined and its digraphs resolved.
	Text string
	// Offset and End are its bytes in the source.
	Offset, End int
	// Line and Column count from 1, the column in bytes.
	Line, Column int
	Kind         Kind
	// InDirective is set from the # of a directive of C to its Newline.
	InDirective bool
}

// Of splits a source in the language that its file's name shows. It returns nil for any other file.
func Of(file, source string) []Token {
	switch strings.ToLower(path.Ext(file)) {
	case ".c", ".cpp", ".h", ".hpp", ".inc":
		return C(source)
	case ".go":
		return Go(source)
	case ".rs":
		return Rust(source)
	case ".ts":
		return TypeScript(source)
	case ".py":
		return Python(source)
	}
	return nil
}

// withPositions fills in lines and columns from the offsets.
func withPositions(source string, list []Token) []Token {
	line, lineStart, counted := 1, 0, 0
	for i := range list {
		passed := source[counted:list[i].Offset]
		if last := strings.LastIndexByte(passed, '\n'); last >= 0 {
			line, lineStart = line+strings.Count(passed, "\n"), counted+last+1
		}
		counted = list[i].Offset
		list[i].Line, list[i].Column = line, counted-lineStart+1
	}
	return list
}

// TextAt returns the text of a list's nth token, or "" if there is none.
func TextAt(list []Token, n int) string {
	if n < 0 || n >= len(list) {
		return ""
	}
	return list[n].Text
}

// IsCall reports whether a bracket follows a list's nth token, and no keyword before it makes that a function's definition.
func IsCall(list []Token, n int) bool {
	return TextAt(list, n+1) == "(" && !slices.Contains([]string{"define", "def", "func", "fn", "function"}, TextAt(list, n-1))
}
