package sdk

import (
	"cmp"
	"fmt"

	"github.com/gladcode-arena/gladcode/engine"
)

func cSDK(api *engine.API) string {
	w := newWriter()
	w.line("#ifndef GLADCODE_API\n#define GLADCODE_API\n")
	w.line("#ifdef __wasm__")
	w.line("#define GLADCODE_IMPORT(name) __attribute__((import_module(%q), import_name(#name)))", api.Module)
	w.line("#else\n#define GLADCODE_IMPORT(name)\n#endif")
	for _, constant := range api.Constants {
		w.line("\n// %s\nenum { %s = %d };", constant.Help, constant.Name, constant.Value)
	}
	for _, f := range api.Funcs {
		w.line("\n// %s\nGLADCODE_IMPORT(%s)\n%s;", f.Help, f.Name, cSignature(f))
	}
	w.line("\n#endif")
	return w.String()
}

func cSignature(f engine.Func) string {
	results := spelling{engine.Void: "void", engine.Int: "int", engine.Bool: "int", engine.Float: "float"}
	params := spelling{
		engine.Int: "int NAME", engine.Bool: "int NAME", engine.Float: "float NAME", engine.FloatOut: "float *NAME",
		engine.Text: "const char *NAME", engine.Buffer: "unsigned char *NAME, int NAMESize",
	}
	return fmt.Sprintf("%s %s(%s)", results[f.Result], f.Name, cmp.Or(params.join(f.Params), "void"))
}
