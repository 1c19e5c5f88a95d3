package viewertest

import (
	"go/ast"
	"go/parser"
	"go/token"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
)

// Literals returns the texts in the Go files that some patterns match, tests apart. Texts that +
// joins count as one, with a %v for whatever is no constant.
//
// Only those whose surroundings match a regular expression are returned. The surroundings
// are the file and then each function, call and assigned name, as in "fault.go Ready Errorf".
func Literals(surroundings string, patterns ...string) (texts []string, err error) {
	wanted, files, constants := regexp.MustCompile(surroundings), map[string]*ast.File{}, map[string]ast.Expr{}
	for _, pattern := range patterns {
		paths, err := filepath.Glob(pattern)
		if err != nil {
			return nil, err
		}
		for _, path := range paths {
			if strings.HasSuffix(path, "_test.go") {
				continue
			}
			if files[path], err = parser.ParseFile(token.NewFileSet(), path, nil, parser.SkipObjectResolution); err != nil {
				return nil, err
			}
			addConstants(constants, files[path])
		}
	}
	for path, file := range files {
		ast.PreorderStack(file, nil, func(node ast.Node, stack []ast.Node) bool {
			text := spell(node, constants)
			if strings.ReplaceAll(text, unknown, "") != "" && !isSum(stack[len(stack)-1]) && wanted.MatchString(filepath.Base(path)+namesOf(stack)) {
				texts = append(texts, text)
			}
			return true
		})
	}
	return texts, nil
}

const unknown = "%v"

func addConstants(constants map[string]ast.Expr, file *ast.File) {
	for node := range ast.Preorder(file) {
		if declaration, ok := node.(*ast.GenDecl); ok && declaration.Tok == token.CONST {
			for _, spec := range declaration.Specs {
				spec := spec.(*ast.ValueSpec)
				for i, value := range spec.Values {
					if literal, ok := value.(*ast.BasicLit); ok {
						constants[spec.Names[i].Name] = literal
					}
				}
			}
		}
	}
}

// spell returns the text that a node stands for, as far as it is known.
func spell(node ast.Node, constants map[string]ast.Expr) string {
	switch node := node.(type) {
	case *ast.BasicLit:
		if text, err := strconv.Unquote(node.Value); err == nil && node.Kind == token.STRING {
			return text
		}
	case *ast.Ident:
		// A constant of one word may share its name with a variable elsewhere.
		if text := spell(constants[node.Name], nil); strings.Contains(text, " ") {
			return text
		}
	case *ast.BinaryExpr:
		if isSum(node) {
			return spell(node.X, constants) + spell(node.Y, constants)
		}
	}
	return unknown
}

func isSum(node ast.Node) bool {
	binary, ok := node.(*ast.BinaryExpr)
	return ok && binary.Op == token.ADD
}

func namesOf(stack []ast.Node) (names string) {
	for _, node := range stack {
		var name ast.Expr
		switch node := node.(type) {
		case *ast.FuncDecl:
			name = node.Name
		case *ast.CallExpr:
			name = node.Fun
		case *ast.AssignStmt:
			name = node.Lhs[0]
		case *ast.ValueSpec:
			name = node.Names[0]
		case *ast.KeyValueExpr:
			name = node.Key
		case *ast.CaseClause:
			names += " case"
		case *ast.ReturnStmt:
			names += " return"
		}
		switch name := name.(type) {
		case *ast.Ident:
			names += " " + name.Name
		case *ast.SelectorExpr:
			names += " " + name.Sel.Name
		}
	}
	return names
}
