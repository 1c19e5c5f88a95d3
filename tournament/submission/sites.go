package submission

import (
	"cmp"
	"errors"
	"fmt"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/gladcode-arena/gladcode/engine/diagnostic"
	"github.com/gladcode-arena/gladcode/engine/text"
	"github.com/gladcode-arena/gladcode/glads/build/toolchain"
	"github.com/gladcode-arena/gladcode/tournament/userfile"
)

// This file has what is particular to each row of layouts.

// canvasEnding follows the student's id. A typed answer or a link has no number of its own.
const canvasEnding = `_(?:(?P<fileID>[1-9]\d{2,})_(?P<file>.+)|(?:text|link)\.html)$`

// canvasSuffix is what Canvas adds to a name that is uploaded again: -1 to -7, and after that a UUID.
var canvasSuffix = text.Pattern(`(?i)-(?:[1-7]|[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12})(\.\w+)$`)

// firstUpload returns the name that a file had before Canvas numbered it.
func firstUpload(name string) string { return canvasSuffix().ReplaceAllString(name, "$1") }

// fitsCanvas tells a download from people's own names, such as tp_1_2026001_ana.py. Most of a download is named by
// the site, it has several students, each id has one name, each file has its own number, and not all ids are tiny.
func fitsCanvas(uploads []upload, others int) bool {
	names, nameOf, fileIDs := map[string]bool{}, map[string]string{}, map[string]bool{}
	for _, u := range uploads {
		if known, seen := nameOf[u.id]; seen && known != u.student || u.fileID != "" && fileIDs[u.fileID] {
			return false
		}
		names[u.student], nameOf[u.id], fileIDs[u.fileID] = true, u.student, true
	}
	hasLongID := slices.ContainsFunc(uploads, func(u upload) bool { return len(u.id) > 2 })
	return len(uploads) > others && hasLongID && (len(names) > 1 || names["anon"])
}

// restoreCanvasNames takes util-1.py for util.py, unless another of the student's files may be
// that too: Canvas packs only the last submission, so glad.c and glad-2.c are two files.
func restoreCanvasNames(uploads []upload) {
	first := func(u upload) string { return u.id + "/" + userfile.Fold(firstUpload(u.file)) }
	claims := map[string]int{}
	for _, u := range uploads {
		claims[first(u)]++
	}
	for i, u := range uploads {
		if u.isFolder || claims[first(u)] > 1 || firstUpload(u.file) == u.file || len(u.files) == 0 {
			continue
		}
		restored := u.files[0]
		restored.path = firstUpload(u.file)
		uploads[i].files = []file{restored}
		if toolchain.IsHeader(u.file) { // the number may be the student's own, and stand in an #include
			uploads[i].files = append(uploads[i].files, u.files[0])
		}
	}
}

// blackboardReceipt matches a receipt's first line, "Name: Ana Lima (alima)".
var blackboardReceipt = text.Pattern(`^\pL+: *(.+) \((.+)\)`)

// findBlackboardUsers splits each id, ASSIGNMENT_USER, though both parts may hold a "_". A receipt names its
// user, which shows where to split. Without any receipt, the assignment is what all the ids begin with.
func findBlackboardUsers(uploads []upload) {
	assignment, names := uploads[0].id, map[string]string{}
	for i, u := range uploads {
		if u.file == "" && len(u.files) > 0 {
			if parts := blackboardReceipt().FindStringSubmatch(u.files[0].text()); parts != nil && strings.HasSuffix(u.id, "_"+parts[2]) {
				names[u.id] = parts[1]
				if own := strings.TrimSuffix(u.id, parts[2]); len(own) < len(assignment) {
					assignment = own
				}
			}
			uploads[i].files = nil
		}
	}
	isOfAnother := func(u upload) bool { return !strings.HasPrefix(u.id, assignment) }
	for assignment != "" && (!strings.HasSuffix(assignment, "_") || slices.ContainsFunc(uploads, isOfAnother)) {
		assignment = assignment[:len(assignment)-1]
	}
	for i, u := range uploads {
		uploads[i].id = strings.TrimPrefix(u.id, assignment)
		uploads[i].student = cmp.Or(names[u.id], uploads[i].id)
	}
}

// brightspaceClock matches a time of day whose colon was dropped, as in "926 PM".
var brightspaceClock = text.Pattern(`[\pZ]+(\d{1,2})[:_]?(\d\d)(?:[\pZ]*([AP]M))?$`)

// readBrightspaceTimes makes the times sortable. If one cannot be read, as in another
// language, all count as one attempt, and files of one name that differ are then refused.
func readBrightspaceTimes(uploads []upload) {
	allRead := true
	for i, u := range uploads {
		typed := brightspaceClock().ReplaceAllString(u.when, " $1:$2$3")
		uploads[i].when = ""
		for _, form := range []string{"Jan 2, 2006 3:04PM", "January 2, 2006 3:04PM", "2 January 2006 3:04PM", "2 January 2006 15:04"} {
			if when, err := time.Parse(form, typed); err == nil {
				uploads[i].when = when.Format(time.DateTime)
			}
		}
		allRead = allRead && uploads[i].when != ""
	}
	for i := range uploads {
		if !allRead {
			uploads[i].when = ""
		}
	}
}

// The folders of a Microsoft Teams download, in English or Portuguese.
var (
	teamsTop       = text.Pattern(`(?i)^(student work|trabalhos? d[eo]s? alunos?)$`)
	teamsSubmitted = text.Pattern(`(?i)^(submitted files|arquivos enviados)$`)
	teamsDrafts    = text.Pattern(`(?i)^(working files|arquivos de trabalho)$`)
	// teamsVersion matches the start of a path in a student's folder: the assignment and the version.
	teamsVersion = text.Pattern(`(?i)^([^/]+)/vers(?:ion|\pL\pM?o) ?(\d{1,6})/`)
)

// isTeamsFolder reports whether an item is one of those folders. One without subfolders is a master who has chosen
// such a name, since Teams keeps each student's files in a folder.
func isTeamsFolder(it item) bool {
	isFlat := len(it.files) > 0 && !slices.ContainsFunc(it.files, func(f file) bool { return strings.Contains(f.path, "/") })
	return it.isFolder && !isFlat && (teamsTop().MatchString(it.name) || teamsSubmitted().MatchString(it.name) || teamsDrafts().MatchString(it.name))
}

// openTeamsFolders puts the students of a Teams download in place of the folders that hold them.
// A student who has only drafts is kept too, to be told so.
func openTeamsFolders(items []item) (opened []item) {
	var drafts []item
	for _, it := range items {
		switch {
		case !isTeamsFolder(it):
			opened = append(opened, it)
		case teamsTop().MatchString(it.name):
			opened = append(opened, openTeamsFolders(it.content())...)
		case teamsDrafts().MatchString(it.name):
			drafts = append(drafts, it.content()...)
		default:
			for _, student := range it.content() {
				student.isFromTeams = true
				opened = append(opened, student)
			}
		}
	}
	for _, student := range drafts {
		if student.isFolder && !slices.ContainsFunc(opened, func(it item) bool { return it.name == student.name }) {
			student.isFromTeams, student.err = true, diagnostic.New(onlyDrafts, askToTurnIn)
			opened = append(opened, student)
		}
	}
	return opened
}

// content returns the items in a folder, which on disk may hold more files than one master may.
func (it item) content() []item {
	if errors.Is(it.err, errTooManyFiles) {
		if items, err := itemsOnDisk(it.shown); err == nil {
			return items
		}
	}
	if it.err != nil {
		return []item{{name: it.name, shown: it.shown, err: it.err}} // no folder to open, but a row with the error
	}
	return splitByFolder(it.shown, it.files)
}

func readTeamsStudent(it item) (uploads []upload) {
	versionOf := func(f file) string { return teamsVersion().FindString(f.path) }
	if !it.isFolder || !it.isFromTeams && !slices.ContainsFunc(it.files, func(f file) bool { return versionOf(f) != "" }) {
		return nil
	}
	for _, files := range groupBy(it.files, versionOf) {
		u := upload{item: it, student: it.name}
		u.files = files
		if parts := teamsVersion().FindStringSubmatch(files[0].path); parts != nil {
			u.assignment, u.when, u.shown = parts[1], fmt.Sprintf("%06s", parts[2]), filepath.Join(it.shown, parts[0])
		}
		uploads = append(uploads, u)
	}
	return uploads
}

// fitsTeams keeps one student's own folders of versions from being taken for the site's.
func fitsTeams(uploads []upload, others int) bool {
	return len(groupBy(uploads, upload.owner)) > others || slices.ContainsFunc(uploads, func(u upload) bool { return u.isFromTeams })
}
