package toolchain

import (
	"errors"
	"fmt"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
)

// The most of a compiler's output that an error shows.
const (
	maxReportLines     = 40
	maxReportLineRunes = 240
)

// refusal words a compiler's complaints, with the user's names for the files.
// Advice follows them.
func (j *job) refusal(output string, advice ...string) error {
	output = strings.ReplaceAll(output, j.dir+string(filepath.Separator), "")
	lines := strings.Split(strings.TrimSpace(output), "\n")
	if extra := len(lines) - maxReportLines; extra > 0 {
		lines = append(lines[:maxReportLines], "(more follows: mend the first errors, and build again)")
	}
	for i, line := range lines {
		if cut := fmt.Sprintf("%.*s", maxReportLineRunes, line); len(cut) < len(line) {
			lines[i] = cut + "…"
		}
	}
	place := regexp.MustCompile(`(?:\.[/\\])?([^\s:]+)([:(]\d)`)
	output = place.ReplaceAllStringFunc(strings.Join(lines, "\n"), func(found string) string {
		parts := place.FindStringSubmatch(found)
		name := filepath.ToSlash(parts[1])
		if name == j.main {
			return j.path + parts[2]
		} else if slices.Contains(j.headers, name) {
			return filepath.Join(filepath.Dir(j.path), name) + parts[2]
		}
		return parts[1] + parts[2]
	})
	return errors.New(strings.TrimSpace(strings.Join(append([]string{"the build failed", output}, advice...), "\n")))
}
