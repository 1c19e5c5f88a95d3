// Package cdialect turns C as gladCode's users write it, for old versions of GCC,
// into C that clang builds. It also finds beginners' slips that clang passes over.
//
// It works on tokens and runs no compiler. Its edits keep every line and column.
package cdialect

import (
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/gladcode-arena/gladcode/glads/build/tokens"
)

// maxTokens bounds the memory for a program's words. A longer one is left as it is.
const maxTokens = 250_000

// word is a token, with what is known of it and what is to become of it.
type word struct {
	tokens.Token
	file *file
	// partner is the index in the code of the bracket that matches this one.
	partner int
	// refersTo is the program's own declaration of this name, if one is in scope.
	refersTo *declaration
	edit
}

// isAny reports whether the word is one of these keywords or symbols.
func (w *word) isAny(texts ...string) bool { return slices.Contains(texts, w.Text) }

// file is a source or a header.
type file struct {
	name, source string
	words        []*word
}

// macro is one #define.
type macro struct {
	body []*word
	// at is the index in the code of the first word after it.
	at int
}

// Program is a source with its headers.
type Program struct {
	files map[string]*file
	main  string
	// tooLong says that the files have no words, since they would have over maxTokens.
	tooLong bool
	// code is the words outside directives as the compiler meets them: with
	// headers in place, and without the groups that #if leaves out.
	code []*word
	// macros has the last definition of each name, and directives every directive without its #.
	macros     map[string]macro
	directives [][]*word
}

// Read splits a program's files, which include each other by exactly these names.
func Read(sources map[string]string, main string) *Program {
	p := &Program{files: map[string]*file{}, main: main, macros: map[string]macro{}}
	count := 0
	for name, source := range sources {
		f := &file{name: name, source: source}
		p.files[name] = f
		if count > maxTokens {
			continue
		}
		list := tokens.C(source)
		if count += len(list); count <= maxTokens {
			for _, token := range list {
				f.words = append(f.words, &word{Token: token, file: f})
			}
		}
	}
	if p.tooLong = count > maxTokens; p.tooLong {
		for _, f := range p.files {
			f.words = nil
		}
	}
	return p
}

// directiveAt returns the words between the # at words[i] and its Newline.
func directiveAt(words []*word, i int) []*word {
	length := slices.IndexFunc(words[i:], func(w *word) bool { return w.Kind == tokens.Newline })
	return words[i+1 : i+length]
}

func isConditional(directive []*word) bool {
	return len(directive) > 0 && directive[0].isAny("if", "ifdef", "ifndef", "elif", "elifdef", "elifndef", "else", "endif")
}

// groupMark names the text that follows a conditional directive, up to the next.
func groupMark(directive []*word) string {
	return fmt.Sprintf("gladcode_group_%x_%d", directive[0].file.name, directive[0].Offset)
}

var groupMarks = regexp.MustCompile(`gladcode_group_\w+`)

// Marked returns the files with a mark after each #if, #else and the like, or nil
// if they have none. Only the preprocessor knows which groups count, and its
// output for these files tells [Program.Adapt].
func (p *Program) Marked() map[string]string {
	marked, found := map[string]string{}, false
	for name, f := range p.files {
		var text strings.Builder
		copied := 0
		for i := 0; i < len(f.words); i++ {
			if !f.words[i].InDirective {
				continue
			}
			directive := directiveAt(f.words, i)
			i += 1 + len(directive)
			if isConditional(directive) {
				end := f.words[i]
				fmt.Fprintf(&text, "%s\n%s", f.source[copied:end.Offset], groupMark(directive))
				copied, found = end.Offset, true
			}
		}
		marked[name] = text.String() + f.source[copied:]
	}
	if !found {
		return nil
	}
	return marked
}

// flatten fills in the code, the macros and the directives.
func (p *Program) flatten(preprocessed string) {
	survived, entered := map[string]bool{}, map[*file]bool{}
	for _, mark := range groupMarks.FindAllString(preprocessed, -1) {
		survived[mark] = true
	}
	var enter func(*file)
	enter = func(f *file) {
		entered[f] = true
		counts := true
		for i := 0; i < len(f.words); i++ {
			if !f.words[i].InDirective {
				if counts {
					p.code = append(p.code, f.words[i])
				}
				continue
			}
			directive := directiveAt(f.words, i)
			i += 1 + len(directive)
			if isConditional(directive) {
				counts = survived[groupMark(directive)]
			} else if counts && len(directive) > 1 {
				p.directives = append(p.directives, directive)
				header := p.files[strings.Trim(directive[1].Text, `"`)]
				if directive[0].Text == "define" {
					p.macros[directive[1].Text] = macro{directive[2:], len(p.code)}
				} else if directive[0].Text == "include" && header != nil && !entered[header] {
					enter(header)
				}
			}
		}
	}
	enter(p.files[p.main])
}

// passages lists all that can become code: the code itself, and the body of each macro.
func (p *Program) passages() [][]*word {
	passages := [][]*word{p.code}
	for _, directive := range p.directives {
		if directive[0].Text == "define" {
			passages = append(passages, directive[2:])
		}
	}
	return passages
}

// none stands for the words before and after a passage.
var none = &word{}

func wordAt(words []*word, i int) *word {
	if i < 0 || i >= len(words) {
		return none
	}
	return words[i]
}

// maxDepth is clang's limit on brackets within brackets.
const maxDepth = 256

var closerOf = map[string]string{"(": ")", "[": "]", "{": "}"}

// pairBrackets sets the partner of each bracket, and reports whether all have one.
func pairBrackets(words []*word) bool {
	var open []int
	for i, w := range words {
		switch last := len(open) - 1; {
		case closerOf[w.Text] != "":
			open = append(open, i)
		case !w.isAny(")", "]", "}"):
		case last < 0 || last >= maxDepth || closerOf[words[open[last]].Text] != w.Text:
			return false
		default:
			w.partner, words[open[last]].partner, open = open[last], i, open[:last]
		}
	}
	return len(open) == 0
}
