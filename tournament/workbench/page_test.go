package workbench

import (
	"strings"
	"testing"

	"github.com/gladcode-arena/gladcode/engine/games"
	"github.com/gladcode-arena/gladcode/engine/testkit"
	"github.com/gladcode-arena/gladcode/glads/sdk"
	"github.com/gladcode-arena/gladcode/replay/viewer/viewertest"
)

func TestEveryTextIsInTheCatalogue(t *testing.T) {
	if faults, err := viewertest.TextFaults(page, Modules); err != nil || len(faults) > 0 {
		t.Errorf("%v\n%s", err, strings.Join(faults, "\n"))
	}
}

func TestTheCatalogueHasEveryHelpLineAndRefusalAndNoMore(t *testing.T) {
	said := testkit.Must(viewertest.Literals(` (Refuse|problems Of New)$`, "*.go", "../endpoint/*.go"))(t)
	for _, game := range games.All {
		for _, entry := range entriesOf(game.API, sdk.C) {
			said = append(said, strings.ReplaceAll(entry.Help, "%", "%%"))
		}
	}
	if faults, err := viewertest.GoFaults(page, Modules, said, nil); err != nil || len(faults) > 0 {
		t.Errorf("%v\n%s", err, strings.Join(faults, "\n"))
	}
}
