package class

import (
	"strings"
	"testing"

	"github.com/gladcode-arena/gladcode/engine/testkit"
	"github.com/gladcode-arena/gladcode/replay/viewer/viewertest"
)

func TestEveryTextIsInTheCatalogue(t *testing.T) {
	if faults, err := viewertest.TextFaults(studentPage, modules); err != nil || len(faults) > 0 {
		t.Errorf("%v\n%s", err, strings.Join(faults, "\n"))
	}
}

func TestTheCatalogueHasEveryRefusalAndNoMore(t *testing.T) {
	said := testkit.Must(viewertest.Literals(` Refuse$`, "*.go"))(t)
	if faults, err := viewertest.GoFaults(studentPage, modules, said, nil); err != nil || len(faults) > 0 {
		t.Errorf("%v\n%s", err, strings.Join(faults, "\n"))
	}
}
