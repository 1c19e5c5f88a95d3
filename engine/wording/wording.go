// Package wording holds the phrases that many messages share.
package wording

import (
	"slices"
	"strconv"
	"strings"

	"github.com/agnivade/levenshtein"
)

// Nearest returns the known word that is fewest edits from word, ignoring case, among
// those that begin with it if any do. There must be at least one known word.
func Nearest(word string, known []string) string {
	const longest = 100 // bounds the work on a hostile word
	word = strings.ToLower(word[:min(len(word), longest)])
	lacksBeginning := func(s string) bool { return !strings.HasPrefix(strings.ToLower(s), word) }
	if longer := slices.DeleteFunc(slices.Clone(known), lacksBeginning); len(longer) > 0 {
		known = longer
	}
	edits := func(s string) int { return levenshtein.ComputeDistance(word, strings.ToLower(s)) }
	return slices.MinFunc(known, func(a, b string) int { return edits(a) - edits(b) })
}

// Count words a quantity of a regular noun: "1 round", "2 rounds".
func Count(n int, noun string) string {
	if n != 1 {
		noun += "s"
	}
	return strconv.Itoa(n) + " " + noun
}
