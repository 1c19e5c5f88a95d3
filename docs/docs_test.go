package docs

import (
	"io/fs"
	"os"
	"path"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/gladcode-arena/gladcode/engine/testkit"
)

var (
	code    = regexp.MustCompile("(?ms)^ *```.*?^ *```$")
	link    = regexp.MustCompile(`\]\(([^):#]*)(?:#([^)]*))?\)`)
	heading = regexp.MustCompile(`(?m)^#+ (.*)$`)
	dropped = regexp.MustCompile(`[^\pL\pN _-]`)
)

// The embedded manual is checked on its own, since gladcode init writes it far from the code.
func TestLinksLeadSomewhere(t *testing.T) {
	for _, tree := range []fs.FS{os.DirFS(".."), Files} {
		pages, _ := fs.Glob(tree, "*.md")
		for _, page := range pages {
			for _, found := range link.FindAllStringSubmatch(prose(t, tree, page), -1) {
				target, anchor := path.Clean(found[1]), found[2]
				if found[1] == "" {
					target = page
				}
				if _, err := fs.Stat(tree, target); err != nil {
					t.Errorf("%s links to %s: %v", page, target, err)
				} else if anchor != "" && !anchors(prose(t, tree, target))[anchor] {
					t.Errorf("%s links to #%s, which is no heading of %s", page, anchor, target)
				}
			}
		}
	}
}

func TestTheReadmeListsEveryPage(t *testing.T) {
	readme := prose(t, os.DirFS(".."), "README.md")
	pages, _ := fs.Glob(Files, "*.md")
	for _, page := range pages {
		if !strings.Contains(readme, "(docs/"+page+")") {
			t.Errorf("README.md has no link to docs/%s", page)
		}
	}
}

func TestTheTutorialsHaveTheSameCode(t *testing.T) {
	blocks := func(page string) []string {
		return code.FindAllString(string(testkit.Must(Files.ReadFile(page))(t)), -1)
	}
	if !slices.Equal(blocks("tutorial.md"), blocks("tutorial.pt-BR.md")) {
		t.Error("tutorial.pt-BR.md has other blocks of code than tutorial.md: bring it up to date")
	}
}

// prose returns a page without its blocks of code.
func prose(t *testing.T, tree fs.FS, page string) string {
	content, err := fs.ReadFile(tree, page)
	if err != nil {
		t.Fatal(err)
	}
	return code.ReplaceAllString(string(content), "")
}

// anchors returns the names that GitHub gives a page's headings.
func anchors(page string) map[string]bool {
	names := map[string]bool{}
	for _, found := range heading.FindAllStringSubmatch(page, -1) {
		names[strings.ReplaceAll(dropped.ReplaceAllString(strings.ToLower(found[1]), ""), " ", "-")] = true
	}
	return names
}
