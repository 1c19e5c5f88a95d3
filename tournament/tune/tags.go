package tune

import (
	"math"
	"regexp"
	"slices"
	"strings"

	"github.com/gladcode-arena/gladcode/engine/diagnostic"
	"github.com/gladcode-arena/gladcode/engine/message"
	"github.com/gladcode-arena/gladcode/engine/text"
	"github.com/gladcode-arena/gladcode/glads/build/tokens"
)

// mostTags is more than any budget of matches can search well.
const mostTags = 50

const rangeEnd = `([-+−–]?(?:\d+(?:\.\d+)?|\.\d+)(?:[eE][-+]?\d+)?)[fF]?`

var (
	// tagPattern finds the word and what may be meant as its range, however that is written.
	tagPattern = regexp.MustCompile(`(?im)\btune\b[\pZ\t:=(\[]*(?:([-+−–.]*\d[^\pZ\s]*)|(?:\*/|$))`)
	rangeParts = regexp.MustCompile(`^` + rangeEnd + `[\pZ\t]*\.\.=?[\pZ\t]*` + rangeEnd + `([.,]+\d)?`)
	// opensComment matches the text before a tag that is the first word of its comment.
	opensComment = regexp.MustCompile(`(//|#|/\*)[/*#!\pZ\t]*$`)
	wholeType    = regexp.MustCompile(`^(u?int\d*(_t)?|long|short|char|unsigned|size_t|[iu](\d+|size))$`)
)

// code is a source file, decoded and split.
type code struct {
	file, text string
	tokens     []tokens.Token
}

func readCode(file string, content []byte) code {
	decoded := text.Decode(content)
	return code{file, decoded, tokens.Of(file, decoded)}
}

func (c code) problem(line int, cause, mend any) diagnostic.Diagnostic {
	return diagnostic.New(cause, mend).At(c.file, line, 0)
}

// tag is a comment that asks for a number to be tuned.
type tag struct {
	line int
	// before has the indexes of the tokens that lie on its line, between any earlier tag and it.
	before []int
	// inBlock says that it opens a /* comment, and typed is the rest of its line from the range on.
	inBlock bool
	typed   string
}

// tags finds the tags in the gaps between tokens, where there is nothing but comments and spacing.
func (c code) tags() (found []tag) {
	var onLine []int
	line, from, hasCode := 1, 0, false
	readGap := func(gap string) {
		for part := range strings.Lines(gap) {
			for _, at := range tagPattern.FindAllStringSubmatchIndex(part, mostTags+1) {
				lead, t := part[:at[0]], tag{line: line, before: onLine}
				if at[2] >= 0 {
					t.typed = part[at[2]:]
				}
				opener := opensComment.FindStringSubmatch(lead)
				t.inBlock = opener != nil && opener[1] == "/*"
				// The word is a tag if it begins a comment, or has a range and follows code on its line. So prose
				// that says "tune" is no tag, and neither is the tag of a line that has been commented out.
				isAlone := opener != nil && strings.TrimSpace(lead) == strings.TrimSpace(opener[0])
				if isAlone || hasCode && (opener != nil || rangeParts.MatchString(t.typed)) {
					found, onLine = append(found, t), nil
				}
			}
			if strings.HasSuffix(part, "\n") {
				line, onLine, hasCode = line+1, nil, false
			}
		}
	}
	for i, token := range c.tokens {
		if token.Offset < from || strings.TrimSpace(c.text[token.Offset:token.End]) == "" || token.Text == ";" && c.text[token.Offset] != ';' {
			continue // it only stands for a line's end or an indent
		}
		readGap(c.text[from:token.Offset])
		if spanned := strings.Count(c.text[token.Offset:token.End], "\n"); spanned > 0 {
			line, onLine = line+spanned, nil
		}
		onLine, from, hasCode = append(onLine, i), token.End, true
	}
	readGap(c.text[from:])
	return found
}

// numbers returns the tagged numbers, or every problem with the tags.
func (c code) numbers() (numbers []*number, problems diagnostic.List) {
	tags := c.tags()
	if len(tags) > mostTags {
		return nil, diagnostic.List{c.problem(tags[mostTags].line, tooManyTags.With(mostTags), tagFewer)}
	}
	for _, t := range tags {
		n, problem := c.tagged(t)
		if problem != nil {
			problems = append(problems, diagnostic.Of(c.file, problem)...)
		} else {
			numbers = append(numbers, n)
		}
	}
	return numbers, problems
}

func (c code) tagged(t tag) (*number, error) {
	parts := rangeParts.FindStringSubmatch(t.typed)
	if parts == nil || parts[3] != "" || strings.Contains(parts[0], "...") {
		return nil, c.problem(t.line, noRange, writeRange)
	}
	n := &number{line: t.line, low: valueOf(parts[1]), high: valueOf(parts[2]), typedRange: parts[1] + ".." + parts[2]}
	switch {
	case n.low >= n.high:
		return nil, c.problem(t.line, notRising.With(n.typedRange), lowFirst)
	case max(-n.low, n.high) > 1e12 || n.high-n.low < 1e-9:
		return nil, c.problem(t.line, wildRange.With(n.typedRange), tameRange)
	}
	var err error
	if n.literal, err = c.literalFor(t, n); err != nil {
		return nil, err
	}
	n.name = c.nameOf(n.literal, t.before)
	n.whole = n.literal.whole && !strings.ContainsAny(parts[1]+parts[2], ".") && n.low == math.Trunc(n.low) && n.high == math.Trunc(n.high)
	hasWholeType := wholeType.MatchString(strings.Trim(n.suffix, "_")) ||
		c.isAssigned(n.literal) && slices.ContainsFunc(t.before, func(i int) bool { return wholeType.MatchString(c.tokens[i].Text) })
	if n.literal.whole && !n.whole && hasWholeType {
		return nil, c.problem(t.line, wholeOnly.With(n.typed, n.typedRange), wholeEnds)
	}
	return n, nil
}

// literalFor returns the number that a tag is for: the one right before its /* comment, or else the only one of its line in its range.
func (c code) literalFor(t tag, n *number) (literal, error) {
	var all []literal
	for _, i := range t.before {
		if c.tokens[i].Kind == tokens.Number {
			all = append(all, c.literalAt(i))
		}
	}
	if len(all) == 0 {
		return literal{}, c.problem(t.line, noNumber, tagAfter)
	}
	if last := all[len(all)-1]; t.inBlock && last.token == t.before[len(t.before)-1] {
		all = []literal{last}
	}
	fitting := slices.DeleteFunc(slices.Clone(all), func(l literal) bool { return l.decimal && (l.value < n.low || l.value > n.high) })
	switch {
	case len(fitting) == 1 && fitting[0].decimal:
		return fitting[0], nil
	case len(fitting) == 1:
		return literal{}, c.problem(t.line, notDecimal.With(fitting[0].typed), writeDecimal)
	case len(all) == 1:
		return literal{}, c.problem(t.line, outOfRange.With(all[0].typed, n.typedRange), widenRange)
	case len(fitting) == 0:
		fitting = all
	}
	const mostNamed = 6
	var typed []string
	for _, l := range fitting[:min(len(fitting), mostNamed)] {
		typed = append(typed, l.typed)
	}
	return literal{}, c.problem(t.line, whichNumber.With(message.OneOf(typed)), ownLine)
}

func (c code) textOf(token int) string { return tokens.TextAt(c.tokens, token) }

func (c code) isAssigned(l literal) bool {
	return c.textOf(l.first-1) == "=" || c.textOf(l.first-1) == ":="
}

// nameOf returns the variable or macro that a number is the value of, or else the code that leads up to it.
func (c code) nameOf(l literal, line []int) string {
	name := l.first - 1
	if c.isAssigned(l) {
		name--
		if c.textOf(name-1) == ":" { // reach: f32 = 3
			name -= 2
		} else if c.textOf(name-2) == "var" || c.textOf(name-2) == "const" && strings.HasSuffix(c.file, ".go") { // var reach float32 = 3
			name--
		}
	}
	if name >= line[0] && c.tokens[name].Kind == tokens.Name && (c.isAssigned(l) || c.textOf(name-1) == "define") {
		return c.textOf(name)
	}
	const longest = 32
	lead := []rune(strings.Join(strings.Fields(c.text[c.tokens[c.startOfPhrase(l.first, line[0])].Offset:l.start]+"…"), " "))
	return string(lead[max(len(lead)-longest, 0):])
}

// startOfPhrase goes back from a token to the start of its comparison, statement or call, and at most to the earliest token.
func (c code) startOfPhrase(token, earliest int) int {
	for depth := 0; token > earliest; token-- {
		switch before := c.tokens[token-1]; {
		case before.Text == ")" || before.Text == "]":
			depth++
		case depth > 0 && (before.Text == "(" || before.Text == "["):
			depth--
		case depth > 0:
		case before.Text == "(" && token-2 >= earliest && c.tokens[token-2].Kind == tokens.Name:
			return token - 2
		case before.Kind == tokens.Keyword, slices.Contains([]string{"(", ";", "{", "}", "&&", "||"}, before.Text), before.Text == "=" && c.tokens[token].Kind == tokens.Name:
			return token
		}
	}
	return token
}
