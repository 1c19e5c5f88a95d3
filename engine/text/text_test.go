package text

import (
	"strings"
	"testing"
)

func TestName(t *testing.T) {
	for given, want := range map[string]string{
		"' OR 1=1--":                    "' OR 1=1--",
		"Role\u0302 Aleato\u0301rio":    "Rolê Aleatório",
		"Ooh, o primeiro ano chegou!":   "Ooh, o primeiro ano chegou!",
		" a|b\r\nc\t":                   "a¦b c",
		"\x1b[2Jx\u009b\u202ey\xff":     "\ufffd[2Jx\ufffd\ufffdy\ufffd",
		strings.Repeat("é", 1000):       strings.Repeat("é", maxNameRunes),
		strings.Repeat("x", 199) + " y": strings.Repeat("x", 199),
	} {
		if got := Name(given); got != want || Name(got) != got {
			t.Errorf("Name(%q) = %q, want %q", given, got, want)
		}
	}
}

func TestCell(t *testing.T) {
	for given, want := range map[string]string{"=1+1": "'=1+1", "+a": "'+a", "-a": "'-a", "@a": "'@a", "a=1": "a=1", "": ""} {
		if got := Cell(given); got != want {
			t.Errorf("Cell(%q) = %q, want %q", given, got, want)
		}
	}
}
