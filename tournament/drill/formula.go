package drill

import (
	"fmt"
	"go/ast"
	goparser "go/parser"
	"go/token"
	"go/types"
	"maps"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/gladcode-arena/gladcode/engine"
	"github.com/gladcode-arena/gladcode/engine/message"
	"github.com/gladcode-arena/gladcode/engine/wording"
)

// formula gives a value of one round. It rounds alike on every CPU, as the engine does.
type formula func(*draw) float64

// draw holds the values that have been drawn for a round so far, by name, and its random numbers.
type draw struct {
	values map[string]float64
	// share returns a number in [0, 1).
	share func() float64
}

// between draws from a range that includes both ends.
func (d *draw) between(a, b float64, whole bool) float64 {
	low, high := min(a, b), max(a, b)
	if whole && low == math.Floor(low) && high == math.Floor(high) {
		return low + math.Floor(d.share()*(high-low+1))
	}
	return low + float64(d.share()*(high-low))
}

const longestFormula = 500

// compile takes a value as the file has it: a number, a range [low, high] or a formula in quotes.
func compile(value any, known []string) (formula, error) {
	source, ok := spell(value)
	if ends, isList := value.([]any); isList && len(ends) == 2 {
		low, lowOK := spell(ends[0])
		high, highOK := spell(ends[1])
		source, ok = "random("+low+", "+high+")", lowOK && highOK
	}
	if !ok {
		return nil, notAValue.With()
	}
	if len(source) > longestFormula {
		return nil, formulaTooLong.With(longestFormula)
	}
	tree, err := goparser.ParseExpr(strings.ReplaceAll(source, "\n", " "))
	// Go's parser would drop the rest of Python's "a // 2" as a comment.
	if strings.Contains(source, "//") {
		return nil, floorDivision.With()
	} else if err != nil || strings.Contains(source, "/*") {
		return nil, notAFormula.With(strconv.Quote(source))
	}
	c := compiler{known: known}
	compiled := c.compile(tree)
	return compiled, c.err
}

// spell writes a single TOML value as a formula. A float stays one, so that [3.0, 8.0] does not draw only whole numbers.
func spell(value any) (source string, ok bool) {
	switch value := value.(type) {
	case string, int64:
		return fmt.Sprint(value), true
	case float64:
		return strconv.FormatFloat(value, 'e', -1, 64), !math.IsNaN(value) && !math.IsInf(value, 0)
	}
	return "", false
}

// compiler keeps the first problem that it meets.
type compiler struct {
	known []string
	err   error
}

func (c *compiler) refuse(problem message.Message) formula {
	if c.err == nil {
		c.err = problem
	}
	return nil
}

func (c *compiler) compile(tree ast.Expr) formula {
	switch node := tree.(type) {
	case *ast.BasicLit:
		if number, err := strconv.ParseFloat(node.Value, 64); err == nil {
			return func(*draw) float64 { return number }
		}
	case *ast.ParenExpr:
		return c.compile(node.X)
	case *ast.Ident, *ast.SelectorExpr:
		return c.name(types.ExprString(node))
	case *ast.UnaryExpr:
		if node.Op == token.SUB || node.Op == token.ADD {
			return c.compile(&ast.BinaryExpr{X: &ast.BasicLit{Value: "0"}, Op: node.Op, Y: node.X})
		}
	case *ast.BinaryExpr:
		if left, ok := node.X.(*ast.BinaryExpr); ok && isComparison(left.Op) && isComparison(node.Op) {
			return c.refuse(chainedComparison.With())
		}
		if operate := operators[node.Op]; operate != nil {
			left, right := c.compile(node.X), c.compile(node.Y)
			return func(d *draw) float64 { return operate(left(d), right(d)) }
		}
	case *ast.CallExpr:
		return c.call(node)
	}
	return c.refuse(notAFormula.With(strconv.Quote(types.ExprString(tree))))
}

func (c *compiler) name(name string) formula {
	if slices.Contains(c.known, name) {
		return func(d *draw) float64 { return d.values[name] }
	}
	if len(c.known) == 0 {
		return c.refuse(unknownName.With(strconv.Quote(name)))
	}
	return c.refuse(unknownNameNear.With(strconv.Quote(name), wording.Nearest(name, c.known)))
}

func (c *compiler) call(node *ast.CallExpr) formula {
	name := types.ExprString(node.Fun)
	called, ok := functions[name]
	if !ok {
		return c.refuse(unknownFunction.With(strconv.Quote(name), message.Or(slices.Sorted(maps.Keys(functions)))))
	} else if len(node.Args) != len(called.params) {
		return c.refuse(wrongArguments.With(name + "(" + strings.Join(called.params, ", ") + ")"))
	}
	var args []formula
	for _, arg := range node.Args {
		args = append(args, c.compile(arg))
	}
	if name == "random" {
		whole := !hasDecimals(node)
		return func(d *draw) float64 { return d.between(args[0](d), args[1](d), whole) }
	}
	if called.fromStart {
		args = append(args, c.name("start.x"), c.name("start.y"))
	}
	return func(d *draw) float64 {
		values := make([]float64, len(args))
		for i, arg := range args {
			if values[i] = arg(d); math.IsNaN(values[i]) || math.IsInf(values[i], 0) {
				return math.NaN()
			}
		}
		return called.of(values)
	}
}

func isComparison(operator token.Token) bool { return operator.Precedence() == token.EQL.Precedence() }

func hasDecimals(tree ast.Node) bool {
	for node := range ast.Preorder(tree) {
		if number, ok := node.(*ast.BasicLit); ok && number.Kind == token.FLOAT {
			return true
		}
	}
	return false
}

func truth(holds bool) float64 {
	if holds {
		return 1
	}
	return 0
}

var operators = map[token.Token]func(a, b float64) float64{
	token.ADD: func(a, b float64) float64 { return a + b },
	token.SUB: func(a, b float64) float64 { return a - b },
	token.MUL: func(a, b float64) float64 { return float64(a * b) },
	token.QUO: func(a, b float64) float64 { return a / b },
	token.REM: math.Mod,
	token.LSS: func(a, b float64) float64 { return truth(a < b) },
	token.LEQ: func(a, b float64) float64 { return truth(a <= b) },
	token.GTR: func(a, b float64) float64 { return truth(a > b) },
	token.GEQ: func(a, b float64) float64 { return truth(a >= b) },
	token.EQL: func(a, b float64) float64 { return truth(a == b) },
	token.NEQ: func(a, b float64) float64 { return truth(a != b) },
}

type function struct {
	params []string
	// fromStart gives it the start's x and y after its own arguments.
	fromStart bool
	of        func(args []float64) float64
}

var functions = map[string]function{
	"random":   {params: []string{"low", "high"}},
	"abs":      {params: []string{"n"}, of: func(v []float64) float64 { return math.Abs(v[0]) }},
	"floor":    {params: []string{"n"}, of: func(v []float64) float64 { return math.Floor(v[0]) }},
	"sqrt":     {params: []string{"n"}, of: func(v []float64) float64 { return math.Sqrt(v[0]) }},
	"min":      {params: []string{"a", "b"}, of: slices.Min[[]float64]},
	"max":      {params: []string{"a", "b"}, of: slices.Max[[]float64]},
	"sin":      {params: []string{"degrees"}, of: func(v []float64) float64 { return engine.Direction(engine.Wrap(v[0])).X }},
	"cos":      {params: []string{"degrees"}, of: func(v []float64) float64 { return -engine.Direction(engine.Wrap(v[0])).Y }},
	"distance": {params: []string{"x", "y"}, fromStart: true, of: func(v []float64) float64 { return offset(v).Len() }},
	"angle":    {params: []string{"x", "y"}, fromStart: true, of: func(v []float64) float64 { return offset(v).Heading() }},
	"pick":     {params: []string{"condition", "yes", "no"}, of: func(v []float64) float64 { return v[2-int(truth(v[0] != 0))] }},
}

func offset(v []float64) engine.Vec { return engine.Vec{X: v[0] - v[2], Y: v[1] - v[3]} }
