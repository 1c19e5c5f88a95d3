package sdk

import (
	"cmp"
	_ "embed"
	"fmt"
	"slices"

	"github.com/gladcode-arena/gladcode/engine"
)

//go:embed _runtime/format.h
var cFormatter string

var (
	cResults = spelling{engine.Void: "void NAME", engine.Int: "int NAME", engine.Bool: "int NAME", engine.Float: "float NAME", engine.Text: "char *NAME"}
	cParams  = spelling{
		engine.Int: "int NAME", engine.Bool: "int NAME", engine.Float: "float NAME", engine.FloatOut: "float *NAME",
		engine.Text: "const char *NAME", engine.Buffer: "unsigned char *NAME, int NAMESize",
	}
)

func cSDK(api *engine.API) string {
	w := newWriter()
	w.line("#ifndef GLADCODE_API\n#define GLADCODE_API\n")
	w.line("#ifdef __wasm__\n// nomerge keeps like calls in two branches apart, so that each has its own line.")
	w.line("#define GLADCODE_IMPORT(name) __attribute__((import_module(%q), import_name(#name), nomerge))", api.Module)
	w.line("#else\n#define GLADCODE_IMPORT(name)\n#endif")
	if slices.ContainsFunc(api.Funcs, func(f engine.Func) bool { return f.Formats }) {
		w.WriteString("\n" + cFormatter)
	}
	for _, constant := range api.Constants {
		w.line("\n// %s\nenum { %s = %d };", constant.Help, constant.Name, constant.Value)
	}
	for _, f := range api.Funcs {
		w.line("\n// %s", f.Help)
		writeCFunc(w, f)
	}
	return w.String() + "\n#endif\n"
}

func writeCFunc(w *writer, f engine.Func) {
	host := asImported(f)
	if f.Formats || f.Result == engine.Text {
		host.Name = "gladcode_" + f.Name
	}
	w.line("GLADCODE_IMPORT(%s)\n%s;", f.Name, cSignature(host))
	if f.Formats {
		w.line("__attribute__((format(printf, 1, 2), nomerge))\nstatic inline %s {", cSignature(f))
		w.line("    char text[%d];\n    va_list values;\n    va_start(values, format);", textBytes)
		w.line("    gladcode_format(text, sizeof text, format, values);\n    va_end(values);\n    %s(text);\n}", host.Name)
	}
	for _, name := range slices.Concat([]string{f.Name}, f.Aliases) {
		named := f
		named.Name, named.Formats = name, false
		if f.Result == engine.Text {
			w.line("static inline %s {\n    static unsigned char text[%d];", cSignature(named), textBytes)
			w.line("    %s(text, sizeof text);\n    return (char *)text;\n}", host.Name)
		} else if name != f.Name {
			w.line("GLADCODE_IMPORT(%s)\n%s;", f.Name, cSignature(named))
		}
	}
}

func cSignature(f engine.Func) string {
	params := cmp.Or(cParams.join(f.Params), "void")
	if f.Formats {
		params = "const char *format, ..."
	}
	return fmt.Sprintf("%s(%s)", cResults.of(f.Result, f.Name), params)
}
