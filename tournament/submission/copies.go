package submission

import (
	"path"
	"slices"
	"strings"

	"github.com/gladcode-arena/gladcode/engine/diagnostic"
	"github.com/gladcode-arena/gladcode/engine/message"
	"github.com/gladcode-arena/gladcode/engine/text"
	"github.com/gladcode-arena/gladcode/tournament/userfile"
)

// mainNames are those that a language gives the source of every program that has a folder of its own.
var mainNames = []string{"main", "lib", "index"}

var (
	// versionFolder matches a path in a folder that is named for a version, in English or Portuguese.
	versionFolder = text.Pattern(`(?i)(^|/)(old|new|backup|draft|final|antig[oa]|velh[oa]|nov[oa]|rascunho|v\d+)/`)
	// copyMark is what browsers and file managers add to the name of a second copy.
	copyMark = text.Pattern(`(?i)( ?\(\d+\)|( -)? (copy|c.pia))+$`)
)

// noteCopies tells of programs that play though their names say that they are copies.
func (t *team) noteCopies(programs []file) {
	for _, alike := range groupBy(programs, func(f file) string {
		return copyMark().ReplaceAllString(userfile.Fold(withoutExtension(f.path)), "") + path.Ext(f.path)
	}) {
		if len(alike) > 1 {
			t.Diagnostics = append(t.Diagnostics, diagnostic.Warn(t.Path, namedAsCopies.With(message.And(firstPaths(alike))), removeAny))
		}
	}
}

// dropCopies keeps one of the programs that are the same in name and content. It
// fails if the rest may be versions of each other.
func (t *team) dropCopies(all []file) (programs []file, err error) {
	for _, namesakes := range groupBy(all, func(f file) string { return userfile.Fold(path.Base(f.path)) }) {
		versions := groupBy(namesakes, func(f file) string { return versionFolder().ReplaceAllString(f.path, "$1") })
		switch first := namesakes[0]; {
		case len(namesakes) == 1 || slices.Contains(mainNames, userfile.Fold(userfile.Stem(first.path))) && len(versions) == len(namesakes):
			programs = append(programs, namesakes...)
		case len(groupBy(namesakes, file.fingerprint)) > 1:
			return nil, diagnostic.New(ambiguous.With(message.Or(firstPaths(namesakes))), removeOrList)
		default:
			programs = append(programs, first)
			t.Diagnostics = append(t.Diagnostics, diagnostic.Warn(t.Path, areTheSame.With(message.And(firstPaths(namesakes))), ""))
		}
	}
	if places := groupBy(programs, func(f file) string { return f.zip }); len(places) > 1 {
		choices := []string{strings.Join(firstPaths(places[0]), ", "), strings.Join(firstPaths(places[1]), ", ")}
		return nil, diagnostic.New(ambiguous.With(message.Or(choices)), removeOrList)
	}
	return programs, nil
}
