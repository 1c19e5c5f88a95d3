package text

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"
)

// maxNameRunes is where Name cuts.
const maxNameRunes = 200

// namesakeNumber matches what Distinct adds.
var namesakeNumber = regexp.MustCompile(` \(\d{1,9}\)$`)

// Name returns a name that fits one field of a log and one cell of a table: one
// line, composed accents, and "¦" for the logs' separator "|". It changes no name
// that it or Distinct has returned.
func Name(name string) string {
	name = strings.Join(strings.Fields(norm.NFC.String(name)), " ")
	name = strings.ReplaceAll(Printable(name), "|", "¦")
	if len(name) <= maxNameRunes {
		return name
	}
	number := namesakeNumber.FindString(name)
	runes := []rune(strings.TrimSuffix(name, number))
	return strings.TrimSpace(string(runes[:min(len(runes), maxNameRunes)])) + number
}

// Distinct returns the names with namesakes told apart. Each trait has a word for
// every name, such as its file. Namesakes get the first trait in which they all
// differ, as in "Ram (v2)", or else all but the first get a number: "Ram (2)".
func Distinct(names []string, traits ...[]string) []string {
	namesakes := map[string][]int{}
	for i, name := range names {
		namesakes[name] = append(namesakes[name], i)
	}
	distinct := slices.Clone(names)
	for name, group := range namesakes {
		for i, marked := range markByTrait(name, group, traits) {
			distinct[group[i]] = marked
		}
	}

	// A number never takes the name that someone later in the list has chosen.
	taken := map[string]bool{}
	for _, name := range distinct {
		taken[name] = true
	}
	lastNumber := map[string]int{}
	for i, name := range distinct {
		number := lastNumber[name] + 1
		if number > 1 {
			for taken[numbered(name, number)] {
				number++
			}
			distinct[i] = numbered(name, number)
		}
		lastNumber[name], taken[distinct[i]] = number, true
	}
	return distinct
}

func numbered(name string, number int) string { return Name(fmt.Sprintf("%s (%d)", name, number)) }

// markByTrait returns nil if no trait tells the whole group apart within the length of a name.
func markByTrait(name string, group []int, traits [][]string) []string {
	if len(group) == 1 {
		return nil
	}
	for _, trait := range traits {
		var marked []string
		seen := map[string]bool{"": true}
		for _, i := range group {
			word := Name(trait[i])
			if full := name + " (" + word + ")"; !seen[word] && utf8.RuneCountInString(full) <= maxNameRunes {
				marked, seen[word] = append(marked, full), true
			}
		}
		if len(marked) == len(group) {
			return marked
		}
	}
	return nil
}
