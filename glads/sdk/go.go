package sdk

import (
	_ "embed"
	"fmt"
	"slices"
	"strings"

	"github.com/gladcode-arena/gladcode/engine"
)

// GoModule is the module that holds the Go SDKs, and so that of every Go program.
const GoModule = "github.com/gladcode-arena/gladcode"

//go:embed _runtime/go.go
var goRuntime string

func goSDK(api *engine.API) string {
	w := newWriter()
	w.line("//go:build wasip1\n")
	w.line("// Package %s is the API of a game, for programs in Go 1.24 or later.", api.Module)
	w.line("package %s\n%s", api.Module, strings.TrimSuffix(strings.TrimPrefix(goRuntime, "package runtime\n"), "\n"))
	for _, constant := range api.Constants {
		w.line("\n// %s: %s\nconst %[1]s = %[3]d", pascalCase(constant.Name), constant.Help, constant.Value)
	}
	for _, f := range Offered(api) {
		writeGoFunc(w, api.Module, f)
	}
	return w.String()
}

func writeGoFunc(w *writer, module string, f engine.Func) {
	raw := spelling{
		engine.Int: "NAME int32", engine.Bool: "NAME bool", engine.Float: "NAME float32", engine.FloatOut: "NAME *float32",
		engine.Text: "NAME *byte", engine.Buffer: "NAME *byte, NAMESize int32",
	}
	args := spelling{
		engine.Int: "int32(NAME)", engine.Bool: "NAME", engine.Float: "float32(NAME)", engine.FloatOut: "&NAME32",
		engine.Text: "terminated(NAME)", engine.Buffer: "start(NAME), int32(len(NAME))",
	}
	host := asImported(f)
	rawResult := spelling{engine.Int: " int32", engine.Bool: " bool", engine.Float: " float32"}[host.Result]
	w.line("\n//go:wasmimport %s %s\n//go:noescape\nfunc host%s(%s)%s", module, f.Name, capital(f.Name), raw.join(host.Params), rawResult)

	w.line("\n// %s: %s\nfunc %s {", capital(f.Name), f.Help, goSignature(f))
	call := fmt.Sprintf("host%s(%s)", capital(f.Name), args.join(host.Params))
	if f.Result == engine.Text {
		w.line("\ttext := make([]byte, %d)\n\treturn string(text[:%s])\n}", textBytes, call)
		return
	}
	call = spelling{engine.Void: "NAME", engine.Int: "int(NAME)", engine.Bool: "NAME", engine.Float: "float64(NAME)"}.of(f.Result, call)
	outs := spelling{engine.FloatOut: "float64(NAME32)"}.list(f.Params)
	if len(outs) > 0 {
		w.line("\tvar %s float32", spelling{engine.FloatOut: "NAME32"}.join(f.Params))
	}
	switch {
	case f.Result == engine.Void:
		w.line("\t%s", call)
	case len(outs) == 0:
		outs = []string{call}
	default:
		w.line("\t%s = %s", goResultName(f), call)
		outs = append(outs, goResultName(f))
	}
	if len(outs) > 0 {
		w.line("\treturn %s", strings.Join(outs, ", "))
	}
	w.line("}")
}

func goResultName(f engine.Func) string {
	if f.Result == engine.Bool {
		return "ok"
	}
	return "result"
}

func goSignature(f engine.Func) string {
	params := spelling{
		engine.Int: "NAME int", engine.Bool: "NAME bool", engine.Float: "NAME float64", engine.Text: "NAME string", engine.Buffer: "NAME []byte",
	}
	results := strings.TrimPrefix(params[f.Result], "NAME ")
	if outs := (spelling{engine.FloatOut: "NAME float64"}).list(f.Params); len(outs) > 0 {
		last := params.list([]engine.Param{{Name: goResultName(f), Type: f.Result}})
		results = "(" + strings.Join(slices.Concat(outs, last), ", ") + ")"
	}
	return strings.TrimSpace(fmt.Sprintf("%s(%s) %s", capital(f.Name), params.join(f.Params), results))
}
