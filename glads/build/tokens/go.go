package tokens

import (
	"cmp"
	goscanner "go/scanner"
	"go/token"
)

// Go splits Go. A line end that stands for a semicolon gives one.
func Go(source string) []Token {
	file := token.NewFileSet().AddFile("", -1, len(source))
	var s goscanner.Scanner
	s.Init(file, []byte(source), nil, 0)
	var list []Token
	for {
		position, class, literal := s.Scan()
		if class == token.EOF || len(list) == Most {
			return withPositions(source, list)
		}
		found := Token{Kind: Symbol, Text: cmp.Or(literal, class.String()), Offset: file.Offset(position)}
		found.End = min(found.Offset+len(found.Text), len(source))
		switch {
		case class == token.SEMICOLON:
			found.Text = ";"
		case class == token.IDENT:
			found.Kind = Name
		case class.IsKeyword():
			found.Kind = Keyword
		case class == token.STRING || class == token.CHAR:
			found.Kind = String
		case class.IsLiteral():
			found.Kind = Number
		}
		list = append(list, found)
	}
}
