package copies

import (
	"hash/fnv"
	"slices"
	"strconv"
	"strings"

	"github.com/gladcode-arena/gladcode/glads/build/tokens"
)

// form is a statement without its author's names, numbers and texts.
type form struct {
	hash uint64
	// weight counts its words: keywords, operators and calls of the API.
	weight int
	// function is as in statement.
	function            string
	firstLine, lastLine int
}

// synonyms makes C and Python, and two ways to write one thing, give the same words.
// Punctuation gives none.
var synonyms = map[string]string{
	"elif": "if", "&&": "and", "||": "or", "!": "not", "<=": "<", ">=": ">", "//": "/", "fabs": "abs", "fmin": "min", "fmax": "max",
	"++": "+=", "--": "-=", "True": "0", "False": "0", "None": "0", "true": "0", "false": "0",
	"(": "", ")": "", "{": "", "}": "", "]": "", ",": "", ";": "", ":": "", ".": "", "->": "", "&": "",
}

func formsOf(all []statement, api map[string]string) (forms []form) {
	isConstant := constants(all)
	for _, s := range all {
		if isConstant[s.target()] {
			continue
		}
		words, weight := wordsOf(s.bare(), api, isConstant)
		if weight > 0 {
			hash := fnv.New64a()
			hash.Write([]byte(strings.Join(words, " ")))
			forms = append(forms, form{hash.Sum64(), weight, s.function, s.code[0].Line, s.code[len(s.code)-1].Line})
		}
	}
	return forms
}

// constants returns the names that are given a number once, and never changed.
func constants(all []statement) map[string]bool {
	isConstant := map[string]bool{}
	for _, s := range all {
		if name, code := s.target(), s.bare(); name != "" {
			_, isKnown := isConstant[name]
			isConstant[name] = !isKnown && len(code) == 3 && code[1].Text == "=" && code[2].Kind == tokens.Number
		}
	}
	return isConstant
}

// wordsOf numbers the author's names afresh in each statement, so that "a = a + b" differs from "a = b + c".
func wordsOf(code []tokens.Token, api map[string]string, isConstant map[string]bool) (words []string, weight int) {
	names := map[string]int{}
	for i, token := range code {
		word := token.Text
		if synonym, ok := synonyms[word]; ok {
			word = synonym
		}
		isCalled := i+1 < len(code) && code[i+1].Text == "("
		switch {
		case word == "" || slices.Contains(types, word):
		case word == "0" || token.Kind == tokens.Number || token.Kind == tokens.String || isConstant[word]:
			// A table of ten numbers says no more than one of two.
			if len(words) == 0 || words[len(words)-1] != "#" {
				words = append(words, "#")
			}
		case word == "[":
			words = append(words, word) // "corners[i][0]" is no more telling than "x"
		case token.Kind != tokens.Name:
			words, weight = append(words, word), weight+1
			if token.Text == "++" || token.Text == "--" {
				words = append(words, "#")
			}
		case api[word] != "":
			words, weight = append(words, api[word]), weight+1
		case isCalled && mathName(word) != "":
			words, weight = append(words, mathName(word)), weight+1
		default:
			if i > 0 && (code[i-1].Text == "." || code[i-1].Text == "->") {
				word = "." + word // a member can be renamed apart from a variable of its name
			}
			if names[word] == 0 {
				names[word] = len(names) + 1
			}
			words = append(words, strconv.Itoa(names[word]))
		}
	}
	return words, weight
}

// A phrase is the least that two programs can be said to share: one long statement, or two
// statements that stand near each other in a function, in either order. So moving code, or
// putting other code within it, leaves most of its phrases as they were.
type phrase [2]uint64

const (
	// reach is how many statements apart the two of a phrase may be.
	reach = 3
	// longWeight is the least weight of a statement that is a phrase by itself.
	longWeight = 7
)

// eachPhrase calls visit with every phrase, and the indexes of its statements.
func eachPhrase(forms []form, visit func(p phrase, i, j int)) {
	for i, first := range forms {
		if first.weight >= longWeight {
			visit(phrase{first.hash}, i, i)
		}
		for j := i + 1; j <= i+reach && j < len(forms) && forms[j].function == first.function; j++ {
			if second := forms[j]; second.hash != first.hash {
				visit(phrase{min(first.hash, second.hash), max(first.hash, second.hash)}, i, j)
			}
		}
	}
}

type phrases map[phrase]bool

func (set phrases) add(forms []form) phrases {
	eachPhrase(forms, func(p phrase, _, _ int) { set[p] = true })
	return set
}

// sift returns the statements that are in one of the phrases, and the rest.
func (set phrases) sift(forms []form) (within, rest []form) {
	isWithin := make([]bool, len(forms))
	eachPhrase(forms, func(p phrase, i, j int) {
		if set[p] {
			isWithin[i], isWithin[j] = true, true
		}
	})
	for i, f := range forms {
		if isWithin[i] {
			within = append(within, f)
		} else {
			rest = append(rest, f)
		}
	}
	return within, rest
}

// weightOf counts a repeated statement once: a walk of twenty steps is no more evidence than one of two.
func weightOf(forms []form) (weight int) {
	counted := make(map[uint64]bool, len(forms))
	for _, f := range forms {
		if !counted[f.hash] {
			weight, counted[f.hash] = weight+f.weight, true
		}
	}
	return weight
}
