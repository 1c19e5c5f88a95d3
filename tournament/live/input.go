package live

import (
	"bytes"
	"encoding/json"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/gladcode-arena/gladcode/engine"
)

// input is a line of a served match's events that says what the network did.
// With the seed and the modules, these lines decide the match.
type input struct {
	Tick int    `json:"tick"`
	Kind string `json:"kind"`
	Seat int    `json:"id"`
	What string `json:"what"`
	Text string `json:"text"`
	// args is a call's Text as numbers.
	args []float64
}

// The kinds of input.
const (
	// inputCall: Seat calls the API function What, with the arguments in Text.
	inputCall = "call"
	// inputConnect: a latecomer called Text takes Seat, as the tick begins.
	inputConnect = "connect"
	// inputDisconnect: Seat is found to have left, on its turn.
	inputDisconnect = "disconnect"
	// inputStop: the server stops after this tick.
	inputStop = engine.EventStop
)

// maxBufferBytes is more than any protocol asks for. It bounds the memory that a damaged file can ask for.
const maxBufferBytes = 1 << 20

// formatArgs gives each number the 32 bits that it would have in wasm.
func formatArgs(args []float64) string {
	words := make([]string, len(args))
	for i, arg := range args {
		words[i] = strconv.FormatFloat(arg, 'g', -1, 32)
	}
	return strings.Join(words, " ")
}

// readInputs returns the inputs among a round's events, in order. It passes over
// lines that are not JSON: comparing the file with its replay points them out.
func readInputs(api *engine.API, events []byte) (inputs []input, err error) {
	kinds, number := []string{inputCall, inputConnect, inputDisconnect, inputStop}, 0
	for line := range bytes.Lines(events) {
		number++
		var in input
		if json.Unmarshal(line, &in) != nil || !slices.Contains(kinds, in.Kind) {
			continue
		}
		if in.Kind == inputCall && !in.parseArgs(api.Find(in.What)) {
			return nil, fmt.Errorf("line %d is a call that no client can have made", number)
		}
		inputs = append(inputs, in)
	}
	return inputs, nil
}

// parseArgs reports whether the text is a list of arguments for the function.
func (in *input) parseArgs(function *engine.Func) bool {
	words := strings.Fields(in.Text)
	if function == nil || len(words) != len(function.Params) {
		return false
	}
	for i, word := range words {
		arg, err := strconv.ParseFloat(word, 32)
		whole := arg == math.Trunc(arg) && math.Abs(arg) <= maxBufferBytes
		switch kind := function.Params[i].Type; {
		case err != nil:
			return false
		case kind == engine.Float, kind == engine.Int && whole, kind == engine.Buffer && whole && arg >= 0:
			in.args = append(in.args, arg)
		default:
			return false
		}
	}
	return true
}
