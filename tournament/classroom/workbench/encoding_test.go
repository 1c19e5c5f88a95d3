package workbench

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/gladcode-arena/gladcode/engine/text"
)

func TestASaveChangesOnlyWhatWasEdited(t *testing.T) {
	for name, c := range map[string]struct{ old, want string }{
		"UTF-8":                   {"ç = 1\nb\n", "ç = 2\nb\n"},
		"with its mark":           {"\xef\xbb\xbf1\r\nç", "\xef\xbb\xbf2\r\nç"},
		"Windows-1251":            {"1 // \xcf\xf0\xe8\r\n// \x81\x90\r\n", "2 // \xcf\xf0\xe8\r\n// \x81\x90\r\n"},
		"UTF-8 and a stray byte":  {"ç 1\n\xe7\n", "ç 2\n\xe7\n"},
		"UTF-16":                  {"\xff\xfe1\x00\r\x00\n\x006\x04", "\xff\xfe2\x00\r\x00\n\x006\x04"},
		"UTF-16, high byte first": {"\xfe\xff\x001\x046", "\xfe\xff\x002\x046"},
		"mixed line ends":         {"a\n1\n\r\n\nb\r", "a\n2\n\r\n\nb\r"},
	} {
		if got, unfit := encodeLike([]byte(c.old), strings.Replace(text.Decode([]byte(c.old)), "1", "2", 1)); string(got) != c.want || unfit != nil {
			t.Errorf("%s: got %q, %v, want %q", name, got, unfit, c.want)
		}
	}
}

func TestASavedTextIsReadAsItWasTyped(t *testing.T) {
	for seed := range uint64(2000) {
		random := rand.New(rand.NewPCG(seed, 0))
		pick := func(pieces ...string) string { return pieces[random.IntN(len(pieces))] }
		old := pick("", "\xef\xbb\xbf")
		for range random.IntN(12) {
			old += pick("a", "b", "\n", "\r", "\r\n", " \xe7 ", " ç ")
		}
		lines := strings.Split(text.Decode([]byte(old)), "\n")
		if same, _ := encodeLike([]byte(old), strings.Join(lines, "\n")); string(same) != old {
			t.Fatalf("seed %d: %q became %q with no edit", seed, old, same)
		}
		for range 3 {
			lines = slices.Insert(lines, random.IntN(len(lines)+1), pick("", "a", "é"))
		}
		typed := strings.Join(lines, "\n")
		if file, unfit := encodeLike([]byte(old), typed); text.Decode(file) != typed || unfit != nil {
			t.Fatalf("seed %d: %q over %q gave %q, %v", seed, typed, old, file, unfit)
		}
	}
}
