package course

import (
	"strings"
	"testing"

	"github.com/gladcode-arena/gladcode/replay/web/webtest"
)

func TestEveryTextIsInTheCatalogue(t *testing.T) {
	if faults, err := webtest.TextFaults(page, modules); err != nil || len(faults) > 0 {
		t.Errorf("%v\n%s", err, strings.Join(faults, "\n"))
	}
}
