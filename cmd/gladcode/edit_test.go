package main

import (
	"os"
	"strings"
	"testing"

	"github.com/gladcode-arena/gladcode/engine/testkit"
)

func TestEditGivesAttributesToAFileThatItHasYetToWrite(t *testing.T) {
	student := pageReader{t: t, dir: t.TempDir(), cache: t.TempDir()}
	student.enter("gladcode edit new.c --game gladiator2 --attributes 20/4/2")
	if starter := testkit.Must(os.ReadFile(student.path("new.c")))(t); !strings.Contains(string(starter), "gladcode2.h") {
		t.Errorf("the starter is not the second edition's:\n%s", starter)
	}
}
