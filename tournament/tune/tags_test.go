package tune

import (
	"fmt"
	"strings"
	"testing"

	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"

	"github.com/gladcode-arena/gladcode/engine/testkit"
)

// rewritten gives every tagged number of a file the value at one share of its range.
func rewritten(t *testing.T, file, content string, share float64) (after, names string) {
	t.Helper()
	c := readCode(file, []byte(content))
	numbers, problems := c.numbers()
	testkit.Check(t, problems.Err())
	var d draft
	for _, n := range numbers {
		n.set(n.at([]float64{share}), &d)
		names += fmt.Sprintf("%d:%s ", n.line, n.name)
	}
	return string(edited([]byte(content), c.text, d.edits)), strings.TrimSpace(names)
}

func TestTagsAsPeopleTypeThem(t *testing.T) {
	// Each source is given with its numbers at the low end of their ranges.
	for _, c := range []struct{ file, source, want, names string }{
		{"a.c", "float reach = 3; // tune 1..9", "float reach = 1; // tune 1..9", "1:reach"},
		{"a.c", "\nfloat f = 3.0f; //Tune: 1 .. 9, in paces\n", "\nfloat f = 1.0f; //Tune: 1 .. 9, in paces\n", "2:f"},
		{"a.c", "long n = 30UL; // how long to wait (tune 10..90).", "long n = 10UL; // how long to wait (tune 10..90).", "1:n"},
		{"a.c", "#define WAY -2 // tune -3..3\n#define UP 1e1 /* tune 2..20 */\n", "#define WAY -3 // tune -3..3\n#define UP 2.0 /* tune 2..20 */\n", "1:WAY 2:UP"},
		{"a.c", "go(2 /* tune -3..3 */, 2, 2 /*tune 0..4*/);", "go(-3 /* tune -3..3 */, 2, 0 /*tune 0..4*/);", "1:go(… 1:, 2, …"},
		{"a.c", "x = y-2; // tune -3..3", "x = y-(-3); // tune -3..3", "1:y-…"},
		{"a.c", "return -2; // tune −3..3", "return -3; // tune −3..3", "1:…"},
		{"a.c", "for (int i = 0; i < 8; i++) // tune 2..20", "for (int i = 0; i < 2; i++) // tune 2..20", "1:i < …"},
		{"a.c", "if (a && getHp() > 1) // tune .5..2", "if (a && getHp() > 0.5) // tune .5..2", "1:getHp() > …"},
		{"a.c", "float x = 01.50; // tune 1.5..2", "float x = 01.50; // tune 1.5..2", "1:x"},
		{"a.py", "if a:\n    k = 1  # tune 0.5 .. 2\nm = 2 # tune 1..3", "if a:\n    k = 0.5  # tune 0.5 .. 2\nm = 1 # tune 1..3", "2:k 3:m"},
		{"a.py", "s = '''\n'''\nk = [\n  5,  # tune 1..9\n]", "s = '''\n'''\nk = [\n  1,  # tune 1..9\n]", "4:…"},
		{"a.go", "var far float32 = 1_000 // tune 5..2000\nn := 2.5 /* tune 1..3 */\n", "var far float32 = 5 // tune 5..2000\nn := 1.0 /* tune 1..3 */\n", "1:far 2:n"},
		{"a.rs", "const FAR: f32 = 3_f32; // tune 1..=9\nfor _ in 0..7u8 { // tune 2..9", "const FAR: f32 = 1.0_f32; // tune 1..=9\nfor _ in 0..2u8 { // tune 2..9", "1:FAR 2:0..…"},
		{"a.ts", "const far: f32 = 3.5; // tune 1..9", "const far: f32 = 1.0; // tune 1..9", "1:far"},
	} {
		if got, names := rewritten(t, c.file, c.source, 0); got != c.want || names != c.names {
			t.Errorf("got  %q, named %q\nwant %q, named %q", got, names, c.want, c.names)
		}
	}
}

func TestWhatIsNoTag(t *testing.T) {
	for file, source := range map[string]string{
		"string.c":  `f(3, "// tune 1..9");`,
		"string.py": "f(3, '# tune 1..9')\n'''\nk = 3 # tune 1..9\n'''",
		"raw.go":    "f(3, `\n3 // tune 1..9`)",
		"prose.c":   "k = 3; // tune this later\nm = 3; // hard to tune\nn = 3; // fortune 1..9\n// We tune 3 numbers.",
		"out.c":     "// k = 3; // tune 1..9\n/*\nm = 3; // tune 1..9\n*/",
		"out.py":    "# k = 3 # tune 1..9",
	} {
		if tags := readCode(file, []byte(source)).tags(); tags != nil {
			t.Errorf("%s has the tags %+v", file, tags)
		}
	}
}

func TestAnUnclearTagIsRefusedWithItsLine(t *testing.T) {
	for line, want := range map[string]string{
		"k = 3; // tune":                     "no range",
		"k = 3; // tune 1-9":                 "no range",
		"k = 3; // tune 1 to 9":              "no range",
		"k = 3; // tune 0...5":               "no range",
		"k = 1; // tune 0,5..2":              "no range",
		"k = 1; // tune 0..2,5":              "no range",
		"k = 3; // tune 9..1":                "9..1 does not rise",
		"k = 3; // tune 3..3":                "3..3 does not rise",
		"k = 3; // tune 1..1e999":            "too wide",
		"k = 12; // tune 1..9":               "12 is outside its range, 1..9",
		"k = -3; // tune 1..9":               "-3 is outside",
		"k = 3 + 4; // tune 1..9":            `could be for "3" or "4"`,
		"k = 30 + 40; // tune 1..9":          `could be for "30" or "40"`,
		"k = 3; // tune 1..9 // tune 2..8":   "no number",
		"// tune 1..9":                       "no number",
		"k = m; // tune 1..9":                "no number",
		"k = 0x3; // tune 1..9":              "0x3 is not a plain decimal",
		"k = 010; // tune 1..19":             "010 is not a plain decimal",
		"unsigned int k = 1; // tune 0.5..2": "1 is of a whole type",
	} {
		_, problems := readCode("a.c", []byte("int n = 5;\n"+line+"\nint m = 5;")).numbers()
		if got := fmt.Sprint(problems.Err()); len(problems) != 1 || !strings.HasPrefix(got, "a.c:2: ") || !strings.Contains(got, want) {
			t.Errorf("%s\ngot  %s\nwant %s", line, got, want)
		}
	}
}

func TestOnlyTheNumbersBytesChange(t *testing.T) {
	const source = "/* ação 3 “€” */\nint café = %s; // tune 1..100\n\nfloat é = %s; /* tune -2..2 */ // é"
	encodings := map[string]func(string) (string, error){
		"UTF-8":        unicode.UTF8.NewEncoder().String,
		"BOM":          unicode.UTF8BOM.NewEncoder().String,
		"Windows-1252": charmap.Windows1252.NewEncoder().String,
		"UTF-16LE":     unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String,
		"UTF-16BE":     unicode.UTF16(unicode.BigEndian, unicode.UseBOM).NewEncoder().String,
	}
	for name, encode := range encodings {
		for _, end := range []string{"\n", "\r\n", "\r"} {
			saved := func(values ...any) string {
				return testkit.Must(encode(strings.ReplaceAll(fmt.Sprintf(source, values...), "\n", end)))(t)
			}
			if got, _ := rewritten(t, "a.c", saved("3", "- 1.25f"), 1); got != saved("100", "2.0f") {
				t.Errorf("%s with %q: got %q", name, end, got)
			}
		}
	}
}

func TestEveryValueIsInItsRangeAndWholeNumbersStayWhole(t *testing.T) {
	numbers, _ := readCode("a.c", []byte("a = 0; // tune -2..2\nb = 0.13; // tune 0.12345..0.98765\nc = 1e-7; // tune 0..1e-6")).numbers()
	wholes := map[string]int{}
	for i := range 1000 {
		point := []float64{float64(i) / 999}
		wholes[numbers[0].at(point)]++
		for _, n := range numbers[1:] {
			if typed := n.at(point); valueOf(typed) < n.low || valueOf(typed) > n.high || !strings.Contains(typed, ".") || len(typed) > 10 {
				t.Fatalf("%s has the value %s", n.typedRange, typed)
			}
		}
	}
	if got := fmt.Sprint(wholes); got != "map[-1:200 -2:200 0:200 1:200 2:200]" {
		t.Errorf("got %s, want each of five whole numbers as often", got)
	}
}

func FuzzTags(f *testing.F) {
	f.Add("#define A -\\\n3 // tune -3..3\r\nx = (1) -2 /* tune 1..3 */; - // tune")
	f.Add("\xef\xbb\xbf- 3 # tune -3..3\n\xff = 2 // tune 1..3\n")
	f.Fuzz(func(t *testing.T, source string) {
		for _, file := range []string{"a.c", "a.py", "a.go", "a.rs", "a.ts"} {
			c := readCode(file, []byte(source))
			numbers, _ := c.numbers()
			var d draft
			for _, n := range numbers {
				n.set(n.describe().Was, &d)
			}
			if got := string(edited([]byte(source), c.text, d.edits)); got != source {
				t.Errorf("%s with its own values is %q", file, got)
			}
		}
	})
}
