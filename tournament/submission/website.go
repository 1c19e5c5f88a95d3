package submission

import (
	"cmp"
	"fmt"
	"path"
	"slices"
	"strconv"
	"strings"

	"github.com/gladcode-arena/gladcode/engine/text"
	"github.com/gladcode-arena/gladcode/glads/build/toolchain"
)

// How course websites name what they pack. Each pattern gives the student, the student's id and the file's own name.
var (
	// Ana Lima_123_assignsubmission_file_a.c. A folder's name ends before the file's own.
	moodleName = text.Pattern(`^(.+)_(\d+)_assignsubmission_[a-z]+(?:_(.*))?$`)
	// limaana_LATE_4401_90012_a.c, where the second number is the upload's.
	canvasName = text.Pattern(`^(.+?)(?:_(?i:late))?_(\d+)_[1-9]\d{2,}_(.+)$`)
	// Canvas turns the second upload of a.c into a-1.c.
	canvasUpload = text.Pattern(`-(\d{1,2})(\.\w+)$`)
	// givenName is one word, which may begin a double name as well as name a group.
	givenName = text.Pattern(`^\pL+$`)
)

// websiteName is an item's name, taken apart. It is zero if no course website made it.
type websiteName struct {
	student, id, file string
	isCanvas          bool
}

func parseWebsiteName(it item) websiteName {
	if parts := moodleName().FindStringSubmatch(it.name); parts != nil {
		return websiteName{student: parts[1], id: parts[2], file: parts[3]}
	}
	if parts := canvasName().FindStringSubmatch(it.name); parts != nil && (!it.isFolder || isZip(it.name)) {
		return websiteName{student: parts[1], id: parts[2], file: parts[3], isCanvas: true}
	}
	return websiteName{}
}

func studentOf(it item) string {
	name := parseWebsiteName(it)
	return name.student + name.id
}

// isDownload reports whether items are a course website's, for several students.
func isDownload(items []item) bool {
	return len(groupBy(filter(items, func(it item) bool { return studentOf(it) != "" }), studentOf)) > 1
}

// gatherStudents turns all that a course website has named after one student, or
// after the members of one group, into one folder.
func gatherStudents(items []item) []item {
	var gathered, moodle []item
	for _, parts := range groupBy(items, studentOf) {
		switch name := parseWebsiteName(parts[0]); {
		case name.student == "":
			gathered = append(gathered, parts...)
		case name.isCanvas:
			gathered = append(gathered, keepLastUploads(joinParts(name.student, parts)))
		default:
			moodle = append(moodle, joinParts(name.student, parts))
		}
	}
	return append(gathered, joinGroups(moodle)...)
}

func joinParts(student string, parts []item) item {
	joined := item{name: student, isFolder: true}
	for _, part := range parts {
		own := parseWebsiteName(part).file
		if joined.shown == "" || slices.ContainsFunc(part.files, func(f file) bool { return bearsOnPlay(f.path) }) {
			joined.shown, joined.folder = part.shown, part.shown
			if !part.isFolder {
				joined.folder = strings.TrimSuffix(part.shown, own)
				joined.shown = joined.folder + "*"
			}
		}
		for _, f := range part.files {
			if !part.isFolder {
				f.path = cmp.Or(own, f.path)
			}
			joined.files = append(joined.files, f)
		}
		joined.err = cmp.Or(joined.err, part.err)
	}
	return joined
}

// firstUpload returns the name that a file had before Canvas numbered it.
func firstUpload(name string) string { return canvasUpload().ReplaceAllString(name, "$2") }

// keepLastUploads takes a-1.c for a later a.c. Only glad-1.c and glad-2.c, with no glad.c, are two files.
func keepLastUploads(it item) item {
	uploadNumber := func(f file) (number int) {
		if parts := canvasUpload().FindStringSubmatch(f.path); parts != nil {
			number, _ = strconv.Atoi(parts[1]) // they are digits
		}
		return number
	}
	all := it.files
	it.files = nil
	for _, uploads := range groupBy(all, func(f file) string { return firstUpload(f.path) }) {
		slices.SortStableFunc(uploads, func(a, b file) int { return uploadNumber(a) - uploadNumber(b) })
		last := uploads[len(uploads)-1]
		if uploadNumber(last) == 0 || len(uploads) > 1 && uploadNumber(uploads[0]) > 0 {
			it.files = append(it.files, uploads...)
			continue
		}
		for _, earlier := range uploads[:len(uploads)-1] {
			it.notes = append(it.notes, note(earlier.shown, "it is passed over for the later upload "+path.Base(last.path), ""))
		}
		if toolchain.IsHeader(last.path) { // the number may be the student's own
			it.files = append(it.files, last)
		}
		last.path = firstUpload(last.path)
		it.files = append(it.files, last)
	}
	return it
}

// joinGroups keeps one of the copies that Moodle makes of a group's hand-in, as
// "Group-Student" for each member.
func joinGroups(students []item) (teams []item) {
	// Where work is done in groups, nearly every name has one. Elsewhere "Ana-" begins Ana-Clara and Ana-Maria.
	fewHaveGroups := 2*len(filter(students, func(it item) bool { return strings.Contains(it.name, "-") })) < len(students)
	for _, copies := range groupBy(students, contentOf) {
		groupOf := func(member item) string {
			longest := ""
			for _, other := range copies {
				if shared := sharedGroup(member.name, other.name); other.shown != member.shown && len(shared) > len(longest) {
					longest = shared
				}
			}
			return cmp.Or(longest, member.shown)
		}
		for _, members := range groupBy(copies, groupOf) {
			team := members[0]
			if len(members) > 1 && fewHaveGroups && givenName().MatchString(groupOf(team)) {
				members[0].notes = append(team.notes, note(team.shown, members[1].name+" handed in the same files, and plays too", "if they are one group, remove all but one"))
				teams = append(teams, members...)
				continue
			}
			if len(members) > 1 {
				team.name = groupOf(team)
				var names []string
				for _, member := range members {
					names = append(names, strings.TrimPrefix(member.name, team.name+"-"))
				}
				team.notes = append(team.notes, note(team.shown, fmt.Sprintf("%s handed in the same files as a group, which plays once", strings.Join(names, ", ")), ""))
			}
			teams = append(teams, team)
		}
	}
	return teams
}

// contentOf is equal for possible members of a group whose files are the same.
func contentOf(it item) string {
	group, _, isMember := strings.Cut(it.name, "-")
	if !isMember {
		return it.shown
	}
	var files []string
	for _, f := range filter(it.files, func(f file) bool { return bearsOnPlay(f.path) }) {
		files = append(files, f.path+f.fingerprint())
	}
	slices.Sort(files)
	return fmt.Sprint(group, files)
}

// sharedGroup returns the longest start of both names that a hyphen follows.
func sharedGroup(a, b string) string {
	same := 0
	for same < min(len(a), len(b)) && a[same] == b[same] {
		same++
	}
	return a[:max(strings.LastIndexByte(a[:same], '-'), 0)]
}
