package tokens_test

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/gladcode-arena/gladcode/glads/build/tokens"
)

func Example() {
	for _, token := range tokens.Of("mine.c", "// charge();\nspeak(\"turn(1)\"); /* block(); */ turn(90);") {
		if token.Kind == tokens.Name {
			fmt.Println(token.Line, token.Text)
		}
	}
	// Output:
	// 2 speak
	// 2 turn
}

// spelled marks each token with its kind: k:if n:1 s:"text". Names and symbols are bare.
func spelled(list []tokens.Token) string {
	marks := map[tokens.Kind]string{
		tokens.Keyword: "k:", tokens.Number: "n:", tokens.String: "s:", tokens.Newline: "NL", tokens.Indent: "IN", tokens.Dedent: "DE",
	}
	var words []string
	for _, token := range list {
		words = append(words, marks[token.Kind]+token.Text)
	}
	return strings.Join(words, " ")
}

func TestSplitting(t *testing.T) {
	for _, c := range []struct{ file, source, want string }{
		{"a.c", `int posição=1.5e-3f+.5;a->b>>=0x1e+2`, `k:int posição = n:1.5e-3f + n:.5 ; a -> b >>= n:0x1e + n:2`},
		{"a.c", `a /* " */ '"' "/*\"" L'x' // '`, `a s:'"' s:"/*\"" s:L'x'`},
		{"a.c", "// still \\\n a comment\nmo\\\nve /*/ a */ b", `move b`},
		{"a.c", "/**/ %:include <a//b.h>\n#include \"dir\\\"\na < b # c", `# include s:<a//b.h> NL # include s:"dir\" NL a < b # c`},
		{"a.c", "#define A /*\n*/ 1\n#error don't\nb <% %>", `# define A n:1 NL # error don s:'t NL b { }`},
		{"a.c", "f(“a”)\u00a0;", `f ( “ a ” ) ;`},
		{"a.go", "x := `a // b` /* c */ + 'd'\nif 1.5 {}", "x := s:`a // b` + s:'d' ; k:if n:1.5 { } ;"},
		{"a.rs", `/* a /* b */ asm */ r#"a " asm"# br"\" r#asm`, `s:r#"a " asm"# s:br"\" asm`},
		{"a.rs", `fn f<'a>(c: &'a u8) { '"'; '\''; b'"'; 0..9; 1.max(2.5) }`, `k:fn f < 'a > ( c : & 'a u8 ) { s:'"' ; s:'\'' ; s:b'"' ; n:0 .. n:9 ; n:1 . max ( n:2.5 ) }`},
		{"a.rs", "\"a\nb\"r\"\\\"\" asm", "s:\"a\nb\"r s:\"\\\"\" asm"},
		{"a.ts", "let $a = `x${f({b: '`'})}\\`y` // z", "k:let $a = s:`x${ f ( { b : s:'`' } ) s:}\\`y`"},
		{"a.py", "def f(a,\n  b): # c\n\n\tif a: \\\n  rb'#'\n        '''x\n'y'''\nação//=1", "k:def f ( a , b ) : NL IN k:if a : s:rb'#' NL s:'''x\n'y''' NL DE ação //= n:1 NL"},
		{"a.txt", "words", ""},
	} {
		if got := spelled(tokens.Of(c.file, c.source)); got != c.want {
			t.Errorf("%s %q:\n got %s\nwant %s", c.file, c.source, got, c.want)
		}
	}
}

func TestPositionsAreThoseOfTheSource(t *testing.T) {
	const source = "#define A \\\n  1\n/*\n*/ mo\\\nve x"
	var got []string
	for _, token := range tokens.C(source) {
		got = append(got, fmt.Sprintf("%d:%d %q %v", token.Line, token.Column, source[token.Offset:token.End], token.InDirective))
	}
	const want = `1:1 "#" true|1:2 "define" true|1:9 "A" true|2:3 "1" true|2:4 "" true|4:4 "mo\\\nve" false|5:4 "x" false`
	if strings.Join(got, "|") != want {
		t.Errorf("got %s", strings.Join(got, "|"))
	}
}

func TestAnyTextGivesTokensInOrder(t *testing.T) {
	pieces := []string{"\n", " ", "\t", "\xff", "\\\n", "ç", "include", "r", "b", "1", "e"}
	pieces = append(pieces, strings.Fields("\\ ' \" ''' ` ${ { } ( ) /* */ // # < . +")...)
	random := rand.New(rand.NewPCG(1, 2))
	for range 5000 {
		var source string
		for range random.IntN(12) {
			source += pieces[random.IntN(len(pieces))]
		}
		for _, file := range []string{"a.c", "a.go", "a.rs", "a.ts", "a.py"} {
			previous := 0
			for _, token := range tokens.Of(file, source) {
				if token.Offset < previous || token.End < token.Offset || token.End > len(source) || token.Line != 1+strings.Count(source[:token.Offset], "\n") {
					t.Fatalf("%s %q: %+v", file, source, token)
				}
				previous = token.Offset
			}
		}
	}
}
