package web_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/gladcode-arena/gladcode/replay/web"
	"github.com/gladcode-arena/gladcode/replay/web/webtest"
)

func TestEveryTextIsInTheCatalogue(t *testing.T) {
	if faults, err := webtest.TextFaults(web.Page{}, web.Modules); err != nil || len(faults) > 0 {
		t.Errorf("%v\n%s", err, strings.Join(faults, "\n"))
	}
}

func TestFaultsOfACatalogueAreFound(t *testing.T) {
	part := web.Part{Name: "other", Files: fstest.MapFS{
		"page/main.js":    {Data: []byte(`t("Close"); t("Lost"); plural(cats.length, "{n} cat", "{n} cats");`)},
		"page/texts.json": {Data: []byte(`{"page": {"{n} cat": "{n} gato", "{n} cats": "gatos", "Spare": "Reserva"}}`)},
	}}
	faults, err := webtest.TextFaults(web.Page{Parts: []web.Part{part}}, part)
	want := []string{`"gatos" does not fit "{n} cats"`, `nothing uses "Spare"`, `page/main.js: "Lost" is not in the catalogue`}
	if err != nil || !slices.Equal(faults, want) {
		t.Errorf("%q, %v", faults, err)
	}
}

// A page of another package holds only the modules that it imports.
func ExamplePage() {
	report := web.Part{Name: "report", Files: fstest.MapFS{
		"page/main.js":  {Data: []byte(`import { h } from "web/dom.js";`)},
		"page/main.css": {Data: []byte(".marks-table { color: gold; }")},
	}}
	page, err := web.Page{Main: "report/main.js", Parts: []web.Part{report}}.HTML(web.Pack("marks", []byte("[100]")))
	for _, part := range []string{"web/dom.js", ".marks-table", `id="marks"`, "web/dialog.js"} {
		fmt.Println(part, strings.Contains(string(page), part))
	}
	fmt.Println(err)
	// Output:
	// web/dom.js true
	// .marks-table true
	// id="marks" true
	// web/dialog.js false
	// <nil>
}
