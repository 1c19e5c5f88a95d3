package viewertest

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/gladcode-arena/gladcode/replay/viewer"
)

// GoFaults lists what is wrong with the "go" section of a part's catalogue: a format that
// translate would leave in English, wholly or in part, and a text whose words are in no
// format and no other source.
func GoFaults(page viewer.Page, part viewer.Part, formats, otherSources []string) ([]string, error) {
	all, pageErr := page.Catalogue()
	own, partErr := part.Catalogue()
	var faults []string
	known := patternsOf(all.Go)
	for _, format := range formats {
		if !covers(known, strings.Split(withValues(format), ": ")) {
			faults = append(faults, fmt.Sprintf("%q is not in the catalogue", format))
		}
	}
	said := strings.ReplaceAll(strings.Join(slices.Concat(formats, otherSources), "\n"), "%%", "%")
	for english := range own.Go {
		pieces := betweenPieces.Split(english, -1)
		if slices.ContainsFunc(pieces, func(piece string) bool { return !strings.Contains(said, strings.Trim(piece, " .")) }) {
			faults = append(faults, fmt.Sprintf("nothing says %q", english))
		}
	}
	return slices.Compact(slices.Sorted(slices.Values(faults))), errors.Join(pageErr, partErr)
}

// betweenPieces finds where Go may have joined a text from several.
var betweenPieces = regexp.MustCompile(`\{\w+\}|[:,] |\b1 `)

var verb = regexp.MustCompile(`%%|%[\d.\[\]]*[dfqsvwx]`)

// withValues fills a format with a word for each value.
func withValues(format string) string {
	return verb.ReplaceAllStringFunc(strings.TrimSpace(format), func(found string) string {
		if found == "%%" {
			return "%"
		}
		return "value"
	})
}

// patternsOf lets each place take one word only, so that none can hide words of ours.
func patternsOf(texts map[string]string) (patterns []*regexp.Regexp) {
	for english := range texts {
		pieces := placeInText.Split(english, -1)
		for i, piece := range pieces {
			pieces[i] = regexp.QuoteMeta(piece)
		}
		patterns = append(patterns, regexp.MustCompile("^"+strings.Join(pieces, `\S+`)+"$"))
	}
	return patterns
}

// covers tells whether some clauses can be taken in runs that are all known. Like
// translate, it passes over a clause without a space, which is a name or a position.
func covers(known []*regexp.Regexp, clauses []string) bool {
	if len(clauses) == 0 || !strings.Contains(clauses[0], " ") && !strings.HasSuffix(clauses[0], ".") && covers(known, clauses[1:]) {
		return true
	}
	for last := range clauses {
		run := strings.Join(clauses[:last+1], ": ")
		if slices.ContainsFunc(known, func(text *regexp.Regexp) bool { return text.MatchString(run) }) && covers(known, clauses[last+1:]) {
			return true
		}
	}
	return false
}
