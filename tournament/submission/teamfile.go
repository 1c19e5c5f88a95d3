package submission

import (
	"path"
	"regexp"
	"slices"
	"strings"
	"unicode"

	"github.com/gladcode-arena/gladcode/engine/diagnostic"
	"github.com/gladcode-arena/gladcode/engine/message"
	"github.com/gladcode-arena/gladcode/engine/text"
	"github.com/gladcode-arena/gladcode/tournament/arena"
	"github.com/gladcode-arena/gladcode/tournament/userfile"
)

// teamFile is the original gladCode's: the team's name, then a line for each gladiator.
type teamFile struct {
	file
	name    string
	members []member
}

// member is a line of a team file. Its sprite may be empty.
type member struct {
	line                 int
	name, source, sprite string
	loadout              arena.Loadout
}

var (
	// fieldGap is two spaces, or what editors make of them.
	fieldGap = text.Pattern(`[\pZ\t]{2,}|\t`)
	// singleSpaced is a line whose files have no spaces in their names, and so needs no wider gaps.
	singleSpaced = text.Pattern(`^(.+?)[\pZ\t]+([^\pZ\t]+)[\pZ\t]+([^\pZ\t]+)$`)
	// loadoutEnds match the attributes, such as 20/4/2, and the potions that may end a line.
	loadoutEnds = map[string]func() *regexp.Regexp{
		"attributes": text.Pattern(`[\pZ\t]+(-?\d+(?: ?/ ?-?\d+)+)$`),
		"potions":    text.Pattern(`(?i)[\pZ\t]+(pot-[\w-]+(?:[,; ]+pot-[\w-]+)*)$`),
	}
	// listMark is what stands before a file in a readme's list: "-", "2.", "[x]" or "Wizard:".
	listMark = text.Pattern(`^([-*+•>#]|\d+[.)]|\[.?\])(\s|$)|[:=(]$|\s-$`)
	// notesTitle matches the name or the first line of notes, in English or Portuguese.
	notesTitle = text.Pattern(`(?i):$|^#|^(read.?me|leia.?me|to.?do|notes|notas|a.?fazer|tarefas|cmakelists)\b`)
)

// readTeamFile returns nil unless all of a file reads as a team file, with a note if it nearly
// does. Programs counts those of its team, and is 0 for a file that lies among other teams' files.
func readTeamFile(f file, programs int) (*teamFile, diagnostic.List) {
	if !userfile.HasExtension(f.path, ".txt") {
		return nil, nil
	}
	team := &teamFile{file: f}
	var badLines []int
	lines := strings.Split(f.text(), "\n")
	for i, line := range lines {
		line = strings.TrimSpace(line)
		switch m, ok := readMember(line); {
		case line == "":
		case team.name == "" && !ok:
			team.name = text.Name(line)
		case ok:
			m.line = i + 1
			team.members = append(team.members, m)
		default:
			badLines = append(badLines, i+1)
		}
	}

	nearMiss := func(line int, mend any) (*teamFile, diagnostic.List) {
		return nil, diagnostic.List{diagnostic.Warn(f.shown, takenForNotes, mend).At(f.shown, line, 0)}
	}
	isNotes := notesTitle().MatchString(team.name) || notesTitle().MatchString(path.Base(f.path))
	isDetailed := slices.ContainsFunc(team.members, func(m member) bool { return m.sprite != "" || m.loadout != nil })
	// A line of a to-do list, such as "fix  mago.c", starts with a verb and tells of some files only.
	isToDo := len(team.members) < programs && !slices.ContainsFunc(team.members, func(m member) bool { return !unicode.IsLower([]rune(m.name)[0]) })
	switch {
	case len(badLines) > maxBadLines, len(badLines) > 0 && isNotes && !isDetailed, len(team.members) == 0 && !namesSources(lines, badLines):
		return nil, nil // plainly notes
	case len(badLines) > 0:
		return nearMiss(badLines[0], teamFileForm)
	case len(team.members) > maxMembers:
		return nearMiss(0, teamFileLength.With(maxMembers))
	case team.name == "":
		return nearMiss(1, teamFileStart)
	case !isDetailed && (isNotes || isToDo):
		return nearMiss(0, teamFileForm)
	}
	return team, nil
}

const (
	// maxBadLines is the most unreadable lines that a file can have and still be reported as a faulty team file. With more it is notes.
	maxBadLines = 3
	// maxMembers bounds the sprite sheets that one file can have loaded.
	maxMembers = 20
)

// namesSources reports whether there are lines of these numbers, and each has some words and then a source.
func namesSources(lines []string, numbers []int) bool {
	return len(numbers) > 0 && !slices.ContainsFunc(numbers, func(number int) bool {
		words := strings.FieldsFunc(lines[number-1], func(r rune) bool { return unicode.IsSpace(r) || r == ',' || r == ';' })
		return len(words) < 2 || !slices.ContainsFunc(words[1:], isCode) || listMark().MatchString(words[0])
	})
}

// cutLoadout takes the attributes and potions off a line, in either order.
func cutLoadout(line string) (rest string, loadout arena.Loadout) {
	for _, key := range slices.Repeat(arena.LoadoutKeys, 2) {
		if match := loadoutEnds[key]().FindStringSubmatch(line); match != nil && loadout[key] == "" {
			line, loadout = strings.TrimSuffix(line, match[0]), loadout.With(key, match[1])
		}
	}
	return line, loadout
}

func readMember(line string) (m member, ok bool) {
	line, loadout := cutLoadout(line)
	fields := fieldGap().Split(line, 4)
	if parts := singleSpaced().FindStringSubmatch(line); len(fields) < 3 && parts != nil && isCode(parts[2]) && isImage(parts[3]) {
		fields = parts[1:]
	}
	if len(fields) < 2 || len(fields) > 3 || !isCode(fields[1]) {
		return m, false
	}
	m = member{name: text.Name(fields[0]), source: fields[1], loadout: loadout}
	if len(fields) == 3 {
		m.sprite = fields[2]
		return m, isImage(m.sprite)
	}
	return m, !listMark().MatchString(m.name) && !isCode(m.name)
}

func isCode(name string) bool { return arena.IsProgram(name) || arena.LackedLanguage(name) != nil }

func isImage(name string) bool {
	return userfile.HasExtension(name, ".png", ".jpg", ".jpeg", ".gif", ".bmp")
}

// fileIndex finds a file by the name that a team file gives it, in any letter case. It holds only the submission's own files.
type fileIndex map[string][]file

func newFileIndex(files []file) fileIndex {
	index := fileIndex{}
	for _, f := range files {
		name := userfile.Fold(path.Base(f.path))
		index[name] = append(index[name], f)
	}
	return index
}

// find returns the file that a line of a team file means, or why there is none.
func (index fileIndex) find(team *teamFile, line int, name string) (file, error) {
	wanted := userfile.Fold(name)
	found := index[path.Base(wanted)]
	if found == nil {
		found = index[firstUpload(path.Base(wanted))]
	}
	for _, dir := range []string{userfile.Fold(path.Dir(team.path)), "."} {
		if exact := filter(found, func(f file) bool { return userfile.Fold(f.path) == path.Join(dir, wanted) }); len(exact) > 0 {
			found = exact
			break
		}
	}
	switch {
	case len(found) == 0:
		return file{}, diagnostic.New(notHandedIn.With(name), addOrRename).At(team.shown, line, 0)
	case len(found) > 1 && len(groupBy(found, file.fingerprint)) > 1:
		return file{}, diagnostic.New(mayBeEither.With(name, message.Or(firstPaths(found))), removeTheOther).At(team.shown, line, 0)
	}
	return found[0], nil
}

// firstPaths returns as many paths as a message has room for.
func firstPaths(files []file) (paths []string) {
	for _, f := range files[:min(len(files), 10)] {
		paths = append(paths, f.path)
	}
	return paths
}
