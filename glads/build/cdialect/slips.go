package cdialect

import (
	"fmt"
	"strings"

	"github.com/gladcode-arena/gladcode/engine/diagnostic"
	"github.com/gladcode-arena/gladcode/glads/build/advice"
	"github.com/gladcode-arena/gladcode/glads/build/tokens"
)

var (
	orderings    = []string{"<", "<=", ">", ">="}
	keyboardUses = []string{"scanf", "getchar", "gets", "getch", "getche", "kbhit"}
)

// nativeAddress stands for a function whose name is compared with a number. Its address was large
// on gladCode's site, and in WebAssembly it may well be 1. The name is kept if it proves to be no
// pointer, as when a macro has declared a variable of that name.
const nativeAddress = "__builtin_choose_expr(__builtin_classify_type(%s) == __builtin_classify_type(\"\"), 0x400000, %[1]s)"

// findSlips warns of valid C that cannot be what was meant, where clang is silent or its versions differ.
func (a *Adapted) findSlips() {
	for _, d := range a.declarations {
		if d.kind == function && d.parent == nil {
			a.findSlipsWithin(d.body)
		}
	}
}

// findSlipsWithin looks between the bracket at opener and its partner.
func (a *Adapted) findSlipsWithin(opener int) {
	code := a.program.code
	compared := false
	for i := opener + 1; i < code[opener].partner; i++ {
		switch w := code[i]; {
		case closerOf[w.Text] != "":
			compared = compared && w.Text != "{"
			a.findSlipsWithin(i)
			i = w.partner
		case w.Kind == tokens.Name:
			a.checkName(i)
			// A name that follows an operand is a macro, and may stand for &&.
			compared = compared && code[i-1].Kind == tokens.Symbol && !code[i-1].isAny(")", "]")
		case w.isAny("if", "while", "for") && code[i+1].isAny("("):
			if semicolon := code[i+1].partner + 1; endsTooSoon(code, i, semicolon) {
				a.report(code[semicolon], advice.EmptyBody, w.Text)
			}
		case w.isAny(orderings...):
			if compared {
				a.report(w, advice.Chain)
			}
			compared = true
		case w.isAny(",") && isDecimalComma(code, i, opener):
			a.report(w, advice.DecimalComma, code[i-1].Text, code[i+1].Text)
		case w.isAny("&&", "||", "&", "|", "^", "==", "!=", "?", ":", ",", ";", "="):
			compared = false
		}
	}
}

// endsTooSoon reports whether an if or a loop has a semicolon where its body was meant to be.
// A loop without a body is how programs wait for an action, so that needs a body after it as evidence.
func endsTooSoon(code []*word, keyword, semicolon int) bool {
	before, next := code[keyword-1], wordAt(code, semicolon+1)
	switch {
	case !code[semicolon].isAny(";") || code[semicolon].Line != code[semicolon-1].Line:
		return false
	case code[keyword].isAny("if"):
		return !next.isAny("else")
	case before.isAny("}") && code[before.partner-1].isAny("do"):
		return false
	}
	return next.isAny("{")
}

// isDecimalComma reports whether a comma joins two numbers, outside a list of arguments or of initial values.
func isDecimalComma(code []*word, comma, opener int) bool {
	whole, fraction := code[comma-1], code[comma+1]
	if whole.End != code[comma].Offset || fraction.Offset != code[comma].End || strings.Trim(whole.Text+fraction.Text, "0123456789") != "" {
		return false
	}
	if code[opener].isAny("(") {
		before := code[opener-1]
		return before.Kind != tokens.Name && !before.isAny(")", "]", "(")
	}
	for _, w := range code[comma:min(code[opener].partner, comma+20)] {
		if w.isAny(";") {
			return true
		}
	}
	return false
}

func (a *Adapted) checkName(i int) {
	code := a.program.code
	w, foreign := code[i], a.isForeign(code, i)
	isOwnFunction := w.refersTo != nil && w.refersTo.kind == function ||
		a.own[w.Text] != nil && a.own[w.Text].kind == function && !isMember(code, i) && (w.refersTo == nil || w.refersTo.kind == prototype)
	switch called := code[i+1].isAny("("); {
	case !called && (isOwnFunction || foreign && a.funcs[w.Text] != nil) && usedAsValue(code, i):
		a.report(w, advice.NotCalled, w.Text)
		if a.api.LooseC && (code[i-1].isAny(orderings...) || code[i+1].isAny(orderings...) || code[i+1].isAny("==", "!=")) {
			w.instead = fmt.Sprintf(nativeAddress, w.Text)
		}
	case !foreign:
	case called && w.isAny(keyboardUses...):
		a.report(w, advice.NoKeyboard, w.Text)
	case called && w.isAny("fgets", "fscanf", "getc", "fgetc") && holds(code[i+1:min(code[i+1].partner, i+20)], "stdin"):
		a.report(w, advice.NoKeyboard, w.Text)
	case called && w.isAny("system") && !a.api.LooseC:
		a.report(w, advice.NoShell)
	}
}

// usedAsValue reports whether a function's name stands where a pointer to it could serve no purpose.
func usedAsValue(code []*word, i int) bool {
	before, after := code[i-1], code[i+1]
	operators := []string{"<", "<=", ">", ">=", "&&", "||", "!", "+", "-", "/"}
	switch {
	case before.isAny(operators...) || after.isAny(operators...):
		return true
	case after.isAny("==", "!="):
		return wordAt(code, i+2).Kind == tokens.Number || wordAt(code, i+2).isAny("true", "false")
	case after.isAny(";"):
		return before.isAny(";", "{", "}", "else") || before.isAny(")") && code[before.partner-1].isAny("if", "while", "for")
	}
	return before.isAny("(") && after.isAny(")") && code[i-2].isAny("if", "while")
}

// CurlyQuotes finds quotes that were curled where they open or close a literal. They
// explain a failed build better than the errors that follow from them.
func (a *Adapted) CurlyQuotes() (found diagnostic.List) {
	passages := a.program.passages()
	for _, directive := range a.program.directives {
		if directive[0].Text == "include" {
			passages = append(passages, directive)
		}
	}
	for _, passage := range passages {
		line := 0
		for _, w := range passage {
			closed := w.Kind == tokens.String && len(w.Text) > 1 && strings.ContainsAny(w.Text[len(w.Text)-1:], `"'>`)
			if at := strings.IndexAny(w.Text, "“”‘’"); at >= 0 && !closed && w.Line != line {
				found = append(found, advice.CurlyQuote.At(w.file.name, w.Line, w.Column+at, w.Text[at:at+len("“")]))
				line = w.Line
			}
		}
	}
	return found
}

// Fence finds the first ``` outside comments and texts, left by a copy from a chat.
func (a *Adapted) Fence() diagnostic.List {
	for _, w := range a.program.code {
		if strings.HasPrefix(w.file.source[w.Offset:], "```") {
			return diagnostic.List{advice.Fence.At(w.file.name, w.Line, w.Column)}
		}
	}
	return nil
}
