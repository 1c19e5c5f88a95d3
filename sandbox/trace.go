package sandbox

import (
	"strconv"
	"strings"

	"github.com/gladcode-arena/gladcode/engine"
)

// describe words a call that has been served, for a trace.
func describe(f *engine.Func, call *engine.Call) string {
	number := func(t engine.Type, value float64) string {
		if t == engine.Int || t == engine.Bool {
			return strconv.FormatInt(int64(value), 10)
		}
		return strconv.FormatFloat(value, 'g', -1, 32)
	}
	args := make([]string, len(f.Params))
	for i, param := range f.Params {
		switch param.Type {
		case engine.FloatOut:
			if args[i] = "&" + param.Name; call.Wrote {
				args[i] += "=" + number(param.Type, call.Args[i])
			}
		case engine.Text:
			args[i] = strconv.Quote(shorten(call.Text))
		case engine.Buffer:
			args[i] = strconv.Itoa(len(call.Buffer)) + " bytes"
		default:
			args[i] = number(param.Type, call.Args[i])
		}
	}
	worded := f.Name + "(" + strings.Join(args, ", ") + ")"
	if f.Result != engine.Void {
		worded += " = " + number(f.Result, call.Result)
	}
	return worded
}
