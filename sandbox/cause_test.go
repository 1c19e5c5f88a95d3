package sandbox

import (
	"strings"
	"testing"

	"github.com/gladcode-arena/gladcode/engine/message"
)

func TestStoredCausesAreReadAndUsersWordsLeftAlone(t *testing.T) {
	long := strings.Repeat("during setup it ", 100_000)
	for stored, want := range map[string]string{
		"divided by zero":                            "dividiu por zero",
		"during setup it exited with status 3":       "ao iniciar, o programa encerrou com o status 3",
		"passed a bad address to the system":         "passou um endereço inválido para o sistema",
		"raised Oops at a b.py:2":                    "lançou Oops em a b.py:2",
		"raised Oops at mine.py:2: divided by zero":  "lançou Oops em mine.py:2: divided by zero",
		"raised Oops: fell at dawn: : was stopped: ": "lançou Oops: fell at dawn: : was stopped: ",
		"divided by zero twice":                      "divided by zero twice",
		"":                                           "",
		long:                                         long,
	} {
		if said := ReadCause(stored); said.String() != stored || said.In(message.Portuguese) != want {
			t.Errorf("%.80q is read as %.80q and %.80q, want %.80q", stored, said, said.In(message.Portuguese), want)
		}
	}
}
