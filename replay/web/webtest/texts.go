// Package webtest helps to test pages and their servers.
package webtest

import (
	"fmt"
	"io/fs"
	"maps"
	"path"
	"regexp"
	"slices"

	"github.com/gladcode-arena/gladcode/replay/web"
)

var (
	// textInSource finds t("…"), rich("…"), plural(n, "…", "…") and, in markup, data-t="…".
	textInSource = regexp.MustCompile(`(?:\b(?:t|rich)\(|\bdata-t=)"([^"]+)"|\bplural\([^"]+"([^"]+)", "([^"]+)"`)
	placeInText  = regexp.MustCompile(`\{\w+\}`)
)

// TextFaults lists what is wrong with a part's share of a page's catalogue: a text
// that is missing, one that nothing uses or another part has too, or a translation with other places for values.
func TextFaults(page web.Page, part web.Part) ([]string, error) {
	all, err := page.Catalogue()
	if err != nil {
		return nil, err
	}
	own, err := part.Catalogue()
	if err != nil {
		return nil, err
	}
	used, err := textsUsed(part.Files)
	var faults []string
	for english, file := range used {
		if all.Page[english] == "" {
			faults = append(faults, fmt.Sprintf("%s: %q is not in the catalogue", file, english))
		}
	}
	for english := range own.Page {
		if used[english] == "" {
			faults = append(faults, fmt.Sprintf("nothing uses %q", english))
		}
	}
	for _, other := range append([]web.Part{web.Modules}, page.Parts...) {
		if theirs, _ := other.Catalogue(); other.Name != part.Name { // All of them were read above.
			faults = append(faults, repeated(own.Page, theirs.Page, other)...)
		}
	}
	places := func(text string) []string { return slices.Sorted(slices.Values(placeInText.FindAllString(text, -1))) }
	maps.Copy(all.Page, all.Terms)
	for english, portuguese := range all.Page {
		if portuguese == "" || !slices.Equal(places(english), places(portuguese)) {
			faults = append(faults, fmt.Sprintf("%q does not fit %q", portuguese, english))
		}
	}
	slices.Sort(faults)
	return faults, err
}

func repeated(own, theirs map[string]string, other web.Part) (faults []string) {
	for english := range own {
		if theirs[english] != "" {
			faults = append(faults, fmt.Sprintf("%s has %q too", other.Name, english))
		}
	}
	return faults
}

// textsUsed maps each text to a file that uses it.
func textsUsed(files fs.FS) (map[string]string, error) {
	used := map[string]string{}
	return used, fs.WalkDir(files, ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() || path.Ext(name) == ".json" {
			return err
		}
		source, err := fs.ReadFile(files, name)
		for _, match := range textInSource.FindAllStringSubmatch(string(source), -1) {
			for _, english := range match[1:] {
				used[english] = name
			}
		}
		delete(used, "")
		return err
	})
}
