package sdk

import (
	"cmp"
	_ "embed"
	"fmt"

	"github.com/gladcode-arena/gladcode/engine"
)

//go:embed _runtime/assemblyscript.ts
var assemblyScriptRuntime string

var assemblyScriptResults = spelling{engine.Void: "void", engine.Int: "i32", engine.Bool: "bool", engine.Float: "f32", engine.Text: "string"}

func assemblyScriptSDK(api *engine.API) string {
	w := newWriter()
	w.WriteString(assemblyScriptRuntime)
	for _, constant := range api.Constants {
		w.line("\n/** %s */\nexport const %s: i32 = %d;", constant.Help, constant.Name, constant.Value)
	}
	declared := map[string]bool{"": true}
	for _, f := range Offered(api) {
		if class, fields := outClass(f); !declared[class] {
			declared[class] = true
			w.line("\nexport class %s {\n  constructor(%s) {}\n}", class, fields)
		}
		writeAssemblyScriptFunc(w, api.Module, f)
	}
	return w.String()
}

// outClass names and lays out the object in which a function returns its
// FloatOut parameters, if it has any.
func outClass(f engine.Func) (class, fields string) {
	class, fields = pascalCase(f.Name)+"Result", spelling{engine.FloatOut: "public NAME: f32"}.join(f.Params)
	switch names := (spelling{engine.FloatOut: "NAME"}).join(f.Params); {
	case names == "":
		return "", ""
	case f.Result == engine.Int || f.Result == engine.Float:
		return class, fields + ", public result: " + assemblyScriptResults[f.Result]
	case names == "x, y":
		return "Point", fields
	}
	return class, fields
}

func writeAssemblyScriptFunc(w *writer, module string, f engine.Func) {
	raw := spelling{
		engine.Int: "NAME: i32", engine.Bool: "NAME: bool", engine.Float: "NAME: f32", engine.FloatOut: "NAME: usize",
		engine.Text: "NAME: ArrayBuffer", engine.Buffer: "NAME: usize, NAMESize: i32",
	}
	host := asImported(f)
	w.line("\n@external(%q, %q)\ndeclare function host%s(%s): %s;", module, f.Name, capital(f.Name), raw.join(host.Params), assemblyScriptResults[host.Result])
	w.line("/** %s */\nexport function %s {", f.Help, assemblyScriptSignature(f))
	for _, local := range (spelling{engine.FloatOut: "const NAME = memory.data(4, 4);"}).list(f.Params) {
		w.line("  %s", local)
	}
	args := spelling{
		engine.Int: "NAME", engine.Bool: "NAME", engine.Float: "NAME", engine.FloatOut: "NAME",
		engine.Text: "String.UTF8.encode(NAME, true)", engine.Buffer: "NAME.dataStart, NAME.length",
	}
	call := fmt.Sprintf("host%s(%s)", capital(f.Name), args.join(host.Params))
	outs := spelling{engine.FloatOut: "load<f32>(NAME)"}.join(f.Params)
	switch class, _ := outClass(f); {
	case f.Result == engine.Text:
		w.line("  const text = new Uint8Array(%d);\n  return String.UTF8.decodeUnsafe(text.dataStart, %s);", textBytes, call)
	case class == "" && f.Result == engine.Void:
		w.line("  %s;", call)
	case class == "":
		w.line("  return %s;", call)
	case f.Result == engine.Void:
		w.line("  %s;\n  return new %s(%s);", call, class, outs)
	case f.Result == engine.Bool:
		w.line("  return %s ? new %s(%s) : null;", call, class, outs)
	default:
		w.line("  const result = %s;\n  return new %s(%s, result);", call, class, outs)
	}
	w.line("}")
}

func assemblyScriptSignature(f engine.Func) string {
	params := spelling{
		engine.Int: "NAME: i32", engine.Bool: "NAME: bool", engine.Float: "NAME: f32", engine.Text: "NAME: string", engine.Buffer: "NAME: Uint8Array",
	}
	class, _ := outClass(f)
	if class != "" && f.Result == engine.Bool {
		class += " | null"
	}
	return fmt.Sprintf("%s(%s): %s", f.Name, params.join(f.Params), cmp.Or(class, assemblyScriptResults[f.Result]))
}
