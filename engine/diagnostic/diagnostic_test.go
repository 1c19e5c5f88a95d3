package diagnostic

import (
	"errors"
	"testing"

	"github.com/gladcode-arena/gladcode/engine/message"
)

func TestWordsHoldPositionCauseAndMend(t *testing.T) {
	for want, d := range map[string]Diagnostic{
		"too big: make it smaller":             New("too big", "make it smaller"),
		"mago.c:3: no such name":               {File: "mago.c", Line: 3, Severity: Error, Message: message.Of("no such name")},
		"mago.c:3:7: warning: unused: drop it": {File: "mago.c", Line: 3, Column: 7, Severity: Warning, Message: message.Of("unused"), Mend: message.Of("drop it")},
		"mago.c: crashed\n    in a\n    in b":  {File: "mago.c", Severity: Error, Message: message.Of("crashed"), Detail: message.Of("in a\nin b\n")},
	} {
		if got := d.Error(); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestOfNamesTheFileOnlyWhereNoneIsNamed(t *testing.T) {
	header := Diagnostic{File: "comum.h", Severity: Error, Message: message.Of("b")}
	if got := Of("mago.c", List{New("a", ""), header}).Error(); got != "mago.c: a\ncomum.h: b" {
		t.Errorf("a list gave %q", got)
	}
	if got := Of("mago.c", errors.New("plain")).Error(); got != "mago.c: plain" {
		t.Errorf("a plain error gave %q", got)
	}
}

func TestWarningsAreNoError(t *testing.T) {
	if err := (List{{Severity: Warning, Message: message.Of("unused")}}).Err(); err != nil {
		t.Errorf("got %v", err)
	}
}
