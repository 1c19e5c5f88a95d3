package cdialect_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/gladcode-arena/gladcode/engine/gladiator2"
	"github.com/gladcode-arena/gladcode/engine/testkit"
	"github.com/gladcode-arena/gladcode/glads/build/cdialect"
	"github.com/gladcode-arena/gladcode/glads/build/tokens"
)

var library = cdialect.ReadLibrary("#define bool _Bool\n#define OPEN {\ntypedef long time_t; time_t time(time_t *); extern int signgam; double y1(double);")

func adapt(source string) *cdialect.Adapted {
	return cdialect.Read(map[string]string{"a.c": source}, "a.c").Adapt(gladiator2.Game.API, library, "")
}

func TestReadLibrary(t *testing.T) {
	if got, want := fmt.Sprint(library), "{[OPEN bool] [signgam time time_t y1] [time_t]}"; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

// randomCode is C-like nonsense whose brackets pair up. Each mark is a name that occurs once.
func randomCode(random *rand.Rand, depth int, marks *int) string {
	words := strings.Fields(`; ; ; , * = : < . ! 0 9 'ç' int void static auto typedef struct enum if for do while else case return
		__attribute__ f g g y1 bool time_t setup getHp attackMelee assassinate scanf fgets`)
	phrases := []string{"\n", "\n#define f ", "\n#", "void f(){%s}", "g(a, b){%s}", "int g(%s){}", "getHp(%s)", "(%s)", "{%s}", "[%s]", "()", "0,9"}
	var code strings.Builder
	for range random.IntN(8) {
		switch phrase := phrases[random.IntN(len(phrases))]; {
		case random.IntN(8) == 0:
			*marks++
			fmt.Fprintf(&code, " mark%d ", *marks)
		case random.IntN(2) == 0 || depth == 0:
			code.WriteString(" " + words[random.IntN(len(words))] + " ")
		case strings.Contains(phrase, "%s"):
			fmt.Fprintf(&code, phrase, randomCode(random, depth-1, marks))
		default:
			code.WriteString(phrase)
		}
	}
	return code.String()
}

// places returns every "mark line:column" as a compiler would count them.
func places(source string) (found []string) {
	list, shift := tokens.C(source), 0
	for i, token := range list {
		if token.InDirective && token.Text == "line" {
			next, _ := strconv.Atoi(list[i+1].Text)
			shift = next - token.Line - 1
		}
		if strings.HasPrefix(token.Text, "mark") && !token.InDirective && token.Column < 150 {
			found = append(found, fmt.Sprintf("%s %d:%d", token.Text, token.Line+shift, token.Column))
		}
	}
	return found
}

func TestEditsKeepEveryWordInItsPlace(t *testing.T) {
	programs, edited := testkit.Count(2000, 20_000), 0
	for seed := range uint64(programs) {
		source := randomCode(rand.New(rand.NewPCG(seed, 0)), 4, new(int))
		adapted := adapt(source)
		if curly := adapted.CurlyQuotes(); curly != nil {
			t.Fatalf("seed %d: %v", seed, curly)
		}
		text := adapted.Files["a.c"]
		if text != source {
			edited++
		}
		// A word may be dropped, or copied into a prototype as well.
		after := places(text)
		for _, place := range places(source) {
			mark, _, _ := strings.Cut(place, " ")
			if !slices.Contains(after, place) && slices.ContainsFunc(after, func(other string) bool { return strings.HasPrefix(other, mark+" ") }) {
				t.Fatalf("seed %d: %s has moved:\n%s\n----\n%s", seed, place, source, text)
			}
		}
	}
	if edited < programs/4 {
		t.Errorf("only %d programs were edited", edited)
	}
}

// BenchmarkHostile has the shapes that would take quadratic time in a careless parser.
func BenchmarkHostile(b *testing.B) {
	const n = 30_000
	repeat := strings.Repeat
	for name, source := range map[string]string{
		"specifiers": repeat("const ", n) + repeat("a, ", n) + "b;",
		"loops":      "f(){" + repeat("for(int i;;)", n) + ";}",
		"old heads":  repeat("f(a) int a;", n),
		"functions":  repeat("f(){g();}", n) + "g(){}",
		"nested":     "f(){" + repeat("int g(){g;}", n) + "}",
		"deep":       repeat("int f(){", 250) + repeat("f();", n) + repeat("}", 250),
		"one line":   "f(){" + repeat("'ç';", 4*n) + "}",
		"far apart":  repeat("int f(){", 250) + "a" + repeat(" ", 3<<20) + "b;" + repeat("}", 250),
		"slips":      "f(){" + repeat("a<b<c;", n) + "}",
		"macros":     repeat("#define a getHp(1)\n", n),
		"too long":   repeat(";", 4<<20),
	} {
		b.Run(name, func(b *testing.B) {
			b.ReportAllocs()
			for b.Loop() {
				adapt(source)
			}
		})
	}
}
