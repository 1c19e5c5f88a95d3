package main

import (
	"go/ast"
	"go/parser"
	"go/token"
	"io/fs"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/gladcode-arena/gladcode/engine/message"
	"github.com/gladcode-arena/gladcode/engine/testkit"
)

func TestEachMessageHasTheSamePlacesInBothLanguages(t *testing.T) {
	places := func(text string) []string { return slices.Sorted(slices.Values(message.Places(text))) }
	for _, key := range message.Declared() {
		english, portuguese := key.Text(message.English), key.Text(message.Portuguese)
		if english == "" || portuguese == "" || !slices.Equal(places(english), places(portuguese)) {
			t.Errorf("%q does not fit %q", portuguese, english)
		}
	}
}

// The compiler cannot count a message's values, as vet counts Printf's.
func TestEachMessageGetsAValueForEachPlace(t *testing.T) {
	positions, files := token.NewFileSet(), []*ast.File{}
	testkit.Check(t, filepath.WalkDir("../..", func(path string, _ fs.DirEntry, err error) error {
		if err == nil && strings.HasSuffix(path, ".go") && !strings.Contains(path, "node_modules") {
			files = append(files, testkit.Must(parser.ParseFile(positions, path, nil, parser.SkipObjectResolution))(t))
		}
		return err
	}))
	nameIn := func(file *ast.File, expr ast.Expr) string {
		switch expr := expr.(type) {
		case *ast.Ident:
			return file.Name.Name + "." + expr.Name
		case *ast.SelectorExpr:
			if from, ok := expr.X.(*ast.Ident); ok {
				return from.Name + "." + expr.Sel.Name
			}
		}
		return ""
	}
	places := map[string]int{}
	for _, file := range files {
		for node := range ast.Preorder(file) {
			spec, ok := node.(*ast.ValueSpec)
			if !ok || len(spec.Values) != 1 {
				continue
			}
			if call, ok := spec.Values[0].(*ast.CallExpr); ok && nameIn(file, call.Fun) == "message.New" {
				if literal, ok := call.Args[0].(*ast.BasicLit); ok {
					places[nameIn(file, spec.Names[0])] = len(message.Places(testkit.Must(strconv.Unquote(literal.Value))(t)))
				}
			}
		}
	}
	for _, file := range files {
		for node := range ast.Preorder(file) {
			call, ok := node.(*ast.CallExpr)
			if !ok || call.Ellipsis.IsValid() {
				continue
			}
			if method, ok := call.Fun.(*ast.SelectorExpr); ok && method.Sel.Name == "With" {
				if want, isKey := places[nameIn(file, method.X)]; isKey && len(call.Args) != want {
					t.Errorf("%s: %d values for %d places", positions.Position(call.Pos()), len(call.Args), want)
				}
			}
		}
	}
}
