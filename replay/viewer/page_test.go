package viewer_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/gladcode-arena/gladcode/replay/viewer"
	"github.com/gladcode-arena/gladcode/replay/viewer/viewertest"
)

func TestEveryTextIsInTheCatalogue(t *testing.T) {
	if faults, err := viewertest.TextFaults(viewer.Page{}, viewer.Modules); err != nil || len(faults) > 0 {
		t.Errorf("%v\n%s", err, strings.Join(faults, "\n"))
	}
}

func TestFaultsOfACatalogueAreFound(t *testing.T) {
	part := viewer.Part{Dir: "other", Files: fstest.MapFS{
		"page/main.js":    {Data: []byte(`t("Pause"); t("Lost"); plural(cats.length, "{n} cat", "{n} cats");`)},
		"page/texts.json": {Data: []byte(`{"page": {"{n} cat": "{n} gato", "{n} cats": "gatos", "Spare": "Reserva"}}`)},
	}}
	faults, err := viewertest.TextFaults(viewer.Page{Parts: []viewer.Part{part}}, part)
	want := []string{`"gatos" does not fit "{n} cats"`, `nothing uses "Spare"`, `page/main.js: "Lost" is not in the catalogue`}
	if err != nil || !slices.Equal(faults, want) {
		t.Errorf("%q, %v", faults, err)
	}
}

// A page of another package holds only the modules that it imports.
func ExamplePage() {
	report := viewer.Part{Dir: "tournament/report", Files: fstest.MapFS{
		"page/main.js":  {Data: []byte(`import { h } from "../../../replay/viewer/page/dom.js";`)},
		"page/main.css": {Data: []byte(".marks-table { color: gold; }")},
	}}
	page, err := viewer.Page{Main: "tournament/report/page/main.js", Parts: []viewer.Part{report}}.HTML(viewer.Pack("marks", []byte("[100]")))
	for _, part := range []string{"page/dom.js", ".marks-table", `id="marks"`, "page/player.js"} {
		fmt.Println(part, strings.Contains(string(page), part))
	}
	fmt.Println(err)
	// Output:
	// page/dom.js true
	// .marks-table true
	// id="marks" true
	// page/player.js false
	// <nil>
}
