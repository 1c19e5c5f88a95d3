package text

import (
	"math/rand/v2"
	"strings"
	"testing"
)

func TestNamesakesAreToldApart(t *testing.T) {
	for _, c := range [][3]string{
		{"A,A (2),A,A", ",,,", "A,A (2),A (3),A (4)"},
		{"A,A,A (2)", ",,", "A,A (3),A (2)"},
		{"Ram,Ram,Hawk", "v1,v2,v3", "Ram (v1),Ram (v2),Hawk"},
		{"Ram,Ram,Ram", "v1,v2,v1", "Ram,Ram (2),Ram (3)"},
		{"Ram,Ram,Ram (v1)", "v1,v2,v3", "Ram (v1),Ram (v2),Ram (v1) (2)"},
	} {
		if got := strings.Join(Distinct(strings.Split(c[0], ","), strings.Split(c[1], ",")), ","); got != c[2] {
			t.Errorf("%s: got %s, want %s", c[0], got, c[2])
		}
	}
}

func TestDistinctNamesSurviveBeingCleanedAgain(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	parts := []string{strings.Repeat("ã", 199), "a", "b", " (2)", " (3)", " "}
	draw := func() (names []string) {
		for range 8 {
			names = append(names, Name(parts[random.IntN(3)]+parts[random.IntN(len(parts))]+parts[random.IntN(len(parts))]))
		}
		return names
	}
	for range 500 {
		seen := map[string]bool{}
		for _, name := range Distinct(draw(), draw()) {
			if seen[name] || Name(name) != name {
				t.Fatalf("%q is doubled, or is cut to %q", name, Name(name))
			}
			seen[name] = true
		}
	}
}

func TestDecode(t *testing.T) {
	padding := strings.Repeat("x", 2000)
	for file, want := range map[string]string{
		"João\r\nç\rb\n":                    "João\nç\nb\n",
		"\ufeffJoão":                        "João",
		"Jo\xe3o \x93a\x94":                 "João “a”",
		padding + "\xe7":                    padding + "ç",
		"\xff\xfeJ\x00\xe3\x00\r\x00\n\x00": "Jã\n",
	} {
		if got := Decode([]byte(file)); got != want {
			t.Errorf("%q: got %q, want %q", file, got, want)
		}
	}
}
