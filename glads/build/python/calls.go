package python

import (
	"math"
	"strconv"
	"strings"

	"github.com/gladcode-arena/gladcode/engine"
	"github.com/gladcode-arena/gladcode/sandbox"
)

// WordCall writes a traced call as a Python program makes it, and its result as the
// program would print it: "getCloseEnemy() = (1.5, 2.0)". It follows what api.go serves.
func WordCall(m *sandbox.Moment) string {
	f, inC := m.Func, m.Arguments()
	var args, outputs []string
	for i, param := range f.Params {
		switch param.Type {
		case engine.FloatOut:
			outputs = append(outputs, wordValue(m.Call, engine.Float, m.Call.Args[i]))
		case engine.Bool, engine.Text:
			args = append(args, wordValue(m.Call, param.Type, m.Call.Args[i]))
		default: // The trace does not know whether the program passed 5 or 5.0.
			args = append(args, inC[i])
		}
	}
	call := f.Name + "(" + strings.Join(args, ", ") + ")"
	switch pending := m.Kind == sandbox.Called && m.Call.Acted; {
	case pending, f.Result == engine.Void && outputs == nil:
		return call
	case outputs != nil && f.Result != engine.Void && m.Call.Result == 0:
		return call + " = None"
	case outputs != nil:
		return call + " = (" + strings.Join(outputs, ", ") + ")"
	case f.FalseForNone && m.Call.Result == -1:
		return call + " = False"
	}
	return call + " = " + wordValue(m.Call, f.Result, m.Call.Result)
}

func wordValue(call *engine.Call, t engine.Type, number float64) string {
	switch t {
	case engine.Text:
		return quoted(call.Text)
	case engine.Bool:
		return map[bool]string{true: "True", false: "False"}[number != 0]
	case engine.Float:
		single := float32(number)
		if rounded := math.RoundToEven(float64(single)*floatDecimals) / floatDecimals; float32(rounded) == single {
			return floatRepr(rounded)
		}
		return floatRepr(float64(single))
	}
	return strconv.FormatInt(int64(number), 10)
}
