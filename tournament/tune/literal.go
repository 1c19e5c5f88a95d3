package tune

import (
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/gladcode-arena/gladcode/glads/build/tokens"
)

// decimalParts splits a number into its digits and its type's suffix, as in 3.0f, 10UL and 2_f32.
var decimalParts = regexp.MustCompile(`^((?:0|[1-9][\d_]*?|[\d_]*\.[\d_]*?)(?:[eE][-+]?\d+)?)([fFuUlL]*|_?[iuf](?:\d+|size))$`)

// literal is a number as a source has it, with its sign.
type literal struct {
	// first and token index its first and last tokens, and start and end are its bytes in the decoded text.
	first, token, start, end int
	typed, suffix            string
	// decimal is false for a form that cannot be tuned, such as 0x1F. It then has no value.
	decimal, whole bool
	value          float64
	// afterMinus says that it directly follows a minus sign, so that a negative number in its place needs brackets.
	afterMinus bool
}

func (c code) literalAt(token int) literal {
	t := c.tokens[token]
	l := literal{first: token, token: token, start: t.Offset, end: t.End}
	if parts := decimalParts.FindStringSubmatch(c.text[t.Offset:t.End]); parts != nil {
		l.decimal, l.value, l.suffix = true, valueOf(parts[1]), parts[2]
		l.whole = !strings.ContainsAny(parts[1], ".eE") && !strings.ContainsAny(l.suffix, "fF")
	}
	if c.isSign(token - 1) {
		l.first, l.start, l.value = token-1, c.tokens[token-1].Offset, -l.value
	}
	l.typed, l.afterMinus = c.text[l.start:l.end], strings.HasSuffix(c.text[:l.start], "-")
	return l
}

// isSign reports whether a token is the minus of the number after it, and no subtraction.
func (c code) isSign(token int) bool {
	if token < 1 || c.textOf(token) != "-" || strings.Trim(c.text[c.tokens[token].End:c.tokens[token+1].Offset], " \t") != "" {
		return false
	}
	switch before := c.tokens[token-1]; before.Kind {
	case tokens.Name:
		return before.InDirective && c.textOf(token-2) == "define"
	case tokens.Number, tokens.String:
		return false
	default:
		return !slices.Contains([]string{")", "]", "++", "--"}, before.Text)
	}
}

// valueOf reads digits that a pattern has matched. Too large a number is infinite.
func valueOf(digits string) float64 {
	value, _ := strconv.ParseFloat(strings.NewReplacer("_", "", "−", "-", "–", "-").Replace(digits), 64)
	return value
}

// replacedBy returns the edit that writes other digits in its place.
func (l literal) replacedBy(digits string) edit {
	typed := digits + l.suffix
	switch {
	case valueOf(digits) == l.value:
		typed = l.typed
	case l.afterMinus && digits[0] == '-':
		typed = "(" + typed + ")"
	}
	return edit{l.start, l.end, typed}
}

// number is a tagged literal, as a knob.
type number struct {
	literal
	name       string
	line       int
	low, high  float64
	typedRange string
	// whole says that only whole numbers are tried.
	whole bool
}

func (n *number) describe() Number {
	return Number{Name: n.name, Line: n.line, Range: n.typedRange, Was: n.digits(n.value)}
}

func (n *number) digits(value float64) string {
	digits := strconv.FormatFloat(value+0, 'f', -1, 64) // adding 0 turns -0 into 0
	if !n.whole && !strings.Contains(digits, ".") {
		digits += ".0"
	}
	return digits
}

func (n *number) origin() []float64 {
	if n.whole {
		return []float64{(n.value - n.low + 0.5) / (n.high - n.low + 1)}
	}
	return []float64{(n.value - n.low) / (n.high - n.low)}
}

// at rounds a fraction to between a hundredth and a thousandth of its range, which is as fine as matches can measure.
func (n *number) at(point []float64) string {
	if n.whole {
		return n.digits(min(n.low+math.Floor(point[0]*(n.high-n.low+1)), n.high))
	}
	scale := 1.0
	for (n.high-n.low)*scale < 100 {
		scale *= 10
	}
	value := math.Round((n.low+float64(point[0]*(n.high-n.low)))*scale) / scale
	return n.digits(min(max(value, n.low), n.high))
}

func (n *number) extremes() []string { return []string{n.digits(n.low), n.digits(n.high)} }

func (n *number) set(value string, d *draft) { d.edits = append(d.edits, n.replacedBy(value)) }
