package main

import (
	"io/fs"
	"os"
	"strings"
	"testing"
)

const root = "../.."

func TestGeneratedFilesAreFresh(t *testing.T) {
	files, err := generated(root)
	if err != nil {
		t.Fatal(err)
	}
	project := os.DirFS(root)
	for name, want := range files {
		if got, _ := fs.ReadFile(project, name); string(got) != want {
			t.Errorf("%s is stale: run go generate ./...", name)
		}
	}
	copies, err := fs.Glob(project, "glads/sdk/*/*/*")
	if err != nil || len(copies) == 0 {
		t.Fatalf("no SDKs were found: %v", err)
	}
	for _, name := range copies {
		if _, ok := files[name]; !ok {
			t.Errorf("%s is no longer generated: delete it", name)
		}
	}
}

func TestPagesNameEachGroupOnce(t *testing.T) {
	files, err := generated(root)
	if err != nil {
		t.Fatal(err)
	}
	for name, page := range files {
		for line := range strings.Lines(page) {
			if strings.HasPrefix(line, "## ") && strings.Count(page, line) > 1 {
				t.Errorf("%s repeats %q: keep a group's functions together in the table", name, line)
			}
		}
	}
}
