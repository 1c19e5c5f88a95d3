package sdk

import (
	"fmt"
	"strings"

	"github.com/gladcode-arena/gladcode/engine"
	"github.com/gladcode-arena/gladcode/engine/message"
)

// pythonSDK writes stubs. A program never runs them: the API is built into its interpreter.
func pythonSDK(api *engine.API) string {
	w := new(writer)
	w.line("# %s", generatedMark)
	w.line(`"""The API, for an editor to read. In a match the real functions take the place of these."""`)
	for _, constant := range api.Constants {
		w.line("\n%s: int = %d\n\"\"\"%s\"\"\"", constant.Name, constant.Value, constant.Help)
	}
	for _, f := range Offered(api) {
		if f.FalseForNone {
			f.Help = message.Of(strings.Replace(f.Help.String(), "-1", "False", 1))
		}
		w.line("\n\n%s:\n    \"\"\"%s\"\"\"\n    raise NotImplementedError", pythonSignature(f), f.Help)
	}
	return w.String()
}

func pythonSignature(f engine.Func) string {
	params := spelling{
		engine.Int: "NAME: int", engine.Bool: "NAME: bool", engine.Float: "NAME: float", engine.Text: "NAME: object", engine.Buffer: "NAME: bytearray",
	}
	result := spelling{engine.Void: "None", engine.Int: "int", engine.Bool: "bool", engine.Float: "float", engine.Text: "str"}[f.Result]
	if outs := (spelling{engine.FloatOut: "float"}).join(f.Params); outs != "" {
		result = "tuple[" + outs + "]"
		if f.Result != engine.Void {
			result += " | None"
		}
	}
	return fmt.Sprintf("def %s(%s) -> %s", f.Name, params.join(f.Params), result)
}
