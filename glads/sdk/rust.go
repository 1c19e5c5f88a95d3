package sdk

import (
	_ "embed"
	"fmt"
	"strings"

	"github.com/gladcode-arena/gladcode/engine"
)

//go:embed _runtime/rust.rs
var rustRuntime string

var rustResults = spelling{engine.Int: "i32", engine.Bool: "bool", engine.Float: "f32", engine.Text: "String"}

func rustSDK(api *engine.API) string {
	w := newWriter()
	w.WriteString(rustRuntime)
	for _, constant := range api.Constants {
		w.line("\n/// %s\npub const %s: i32 = %d;", constant.Help, strings.ToUpper(snakeCase(constant.Name)), constant.Value)
	}
	for _, f := range Offered(api) {
		writeRustFunc(w, f)
	}
	raw := spelling{
		engine.Int: "NAME: i32", engine.Bool: "NAME: i32", engine.Float: "NAME: f32", engine.FloatOut: "NAME: *mut f32",
		engine.Text: "NAME: *const u8", engine.Buffer: "NAME: *mut u8, NAMESize: usize",
	}
	rawResults := spelling{engine.Int: " -> i32", engine.Bool: " -> i32", engine.Float: " -> f32"}
	w.line("\n#[allow(non_snake_case)]\nmod host {\n    #[link(wasm_import_module = %q)]\n    extern \"C\" {", api.Module)
	for _, f := range Offered(api) {
		host := asImported(f)
		w.line("        pub fn %s(%s)%s;", rustName(f.Name), raw.join(host.Params), rawResults[host.Result])
	}
	w.line("    }\n}")
	return w.String()
}

func writeRustFunc(w *writer, f engine.Func) {
	w.line("\n/// %s\npub fn %s {", f.Help, rustSignature(f))
	locals := spelling{engine.FloatOut: "let mut NAME = 0.0;", engine.Text: `let NAME = [NAME, "\0"].concat();`}
	for _, local := range locals.list(f.Params) {
		w.line("    %s", local)
	}
	args := spelling{
		engine.Int: "NAME", engine.Bool: "NAME.into()", engine.Float: "NAME", engine.FloatOut: "&mut NAME",
		engine.Text: "NAME.as_ptr()", engine.Buffer: "NAME.as_mut_ptr(), NAME.len()",
	}
	call := fmt.Sprintf("host::%s(%s)", rustName(f.Name), args.join(asImported(f).Params))
	if f.Result == engine.Bool {
		call += " != 0"
	}
	call = "unsafe { " + call + " }"
	switch outs := (spelling{engine.FloatOut: "NAME"}).join(f.Params); {
	case f.Result == engine.Text:
		w.line("    let mut text = [0; %d];\n    let length = %s;", textBytes, call)
		w.line("    String::from_utf8_lossy(&text[..length as usize]).into()")
	case outs == "":
		w.line("    %s", call)
	case f.Result == engine.Void:
		w.line("    %s;\n    %s", call, tuple(outs))
	case f.Result == engine.Bool:
		w.line("    let found = %s;\n    found.then_some(%s)", call, tuple(outs))
	default:
		w.line("    let result = %s;\n    (%s, result)", call, outs)
	}
	w.line("}")
}

func rustSignature(f engine.Func) string {
	params := spelling{
		engine.Int: "NAME: i32", engine.Bool: "NAME: bool", engine.Float: "NAME: f32", engine.Text: "NAME: &str", engine.Buffer: "NAME: &mut [u8]",
	}
	result := rustResults[f.Result]
	switch outs := (spelling{engine.FloatOut: "f32"}).join(f.Params); {
	case outs == "":
	case f.Result == engine.Void:
		result = tuple(outs)
	case f.Result == engine.Bool:
		result = "Option<" + tuple(outs) + ">"
	default:
		result = tuple(outs + ", " + result)
	}
	return strings.TrimSuffix(fmt.Sprintf("%s(%s) -> %s", rustName(snakeCase(f.Name)), params.join(f.Params), result), " -> ")
}

// tuple brackets a list of more than one item.
func tuple(list string) string {
	if strings.Contains(list, ",") {
		return "(" + list + ")"
	}
	return list
}

// rustName escapes the keywords that could name a function.
func rustName(name string) string {
	switch name {
	case "move", "use", "match", "yield", "break", "continue", "loop", "try":
		return "r#" + name
	}
	return name
}
