package submission

import (
	"cmp"
	"regexp"
	"slices"
	"strings"

	"github.com/gladcode-arena/gladcode/engine/diagnostic"
	"github.com/gladcode-arena/gladcode/engine/text"
)

// layout is how one course website names what it packs into a download.
type layout struct {
	site string
	// read returns the uploads in an item, or none if the site would not name it so.
	read func(item) []upload
	// fits, if set, checks that the download as a whole is from this site. It is for a site whose pattern people's own file names can
	// match by chance. Others counts the items that do not match it.
	fits func(uploads []upload, others int) bool
	// mend, if set, corrects the uploads with what shows only when all their names are compared.
	mend func([]upload)
}

// Moodle's and Canvas's names are from their source. The others are unconfirmed, so near forms are accepted.
var layouts = []layout{
	// Ana Lima_123_assignsubmission_file_a.c, or with a folder. The default group has no id.
	{site: "Moodle", read: byName(`^(?P<student>.+?)(?:_(?P<id>\d+))?_assignsubmission_[a-z]+(?:_(?P<file>.*))?$`)},
	// Lab 1_alima_attempt_2026-03-02-10-15-00_a.c, and a receipt that ends in -00.txt.
	{site: "Blackboard", mend: findBlackboardUsers, read: byName(`^(?P<id>.+)_\pL+_(?P<when>\d{4}(?:-\d\d){5})(?:_(?P<file>.+)|\.txt)$`)},
	// 397063-2557369 - Ana Lima - Sep 24, 2024 926 PM/a.c
	{site: "Brightspace", mend: readBrightspaceTimes, read: byName(`^(?P<id>\d+)-\d+ - (?P<student>.+?) ?- (?P<when>[^-]*\d{4}[^-]*?)(?: - (?P<file>.+))?$`)},
	// Submitted files/Ana Lima/Lab 1/Version 2/a.c
	{site: "Microsoft Teams", fits: fitsTeams, read: readTeamsStudent},
	// limaana_LATE_4401_90012_a.c, or LATE_anon_aB3xQ_90012_a.c. The last number is the file's.
	{site: "Canvas", fits: fitsCanvas, mend: restoreCanvasNames, read: byName(
		`^(?:(?i:late)_)?(?P<student>anon)_(?P<id>[[:alnum:]]+)`+canvasEnding,
		`^(?P<student>.+?)(?:_(?i:late))?_(?P<id>\d{3,})`+canvasEnding, // a group's name may end in a small number
		`^(?P<student>.+?)(?:_(?i:late))?_(?P<id>\d+)`+canvasEnding)},
}

// upload is a file or a folder of one student's, as a course website has packed it.
type upload struct {
	item
	// student is a name, and id the site's own for that student or group. Either may be empty.
	student, id string
	// file is the name that the student gave a single file, and fileID the site's number for it.
	file, fileID string
	// when sorts a student's attempts at one assignment. Only the last counts.
	assignment, when string
}

func (u upload) owner() string { return cmp.Or(u.id, "/"+u.student) }

// byName reads an item by the first pattern that its name matches. Their groups are named as an upload's fields.
func byName(expressions ...string) func(item) []upload {
	var patterns []func() *regexp.Regexp
	for _, expression := range expressions {
		patterns = append(patterns, text.Pattern(expression))
	}
	return func(it item) []upload {
		for _, pattern := range patterns {
			if parts := pattern().FindStringSubmatch(it.name); parts != nil {
				part := func(name string) string {
					if i := pattern().SubexpIndex(name); i >= 0 {
						return parts[i]
					}
					return ""
				}
				return []upload{{item: it, student: part("student"), id: part("id"), file: part("file"), fileID: part("fileID"), when: part("when")}}
			}
		}
		return nil
	}
}

// mayBeUpload reports whether an item's name matches the pattern of any course website.
func mayBeUpload(it item) bool {
	return slices.ContainsFunc(layouts, func(l layout) bool { return l.read(it) != nil })
}

// download is the items of a folder, sorted by who named them.
type download struct {
	sites []string
	// students has a folder for each student or group that a site has named. others has the items that match no site.
	students, others []item
}

func readDownload(items []item) download {
	d := download{others: openTeamsFolders(items)}
	sortByName(d.others, func(it item) string { return it.name })
	for _, l := range layouts {
		var uploads []upload
		var others []item
		for _, it := range d.others {
			own := l.read(it)
			if uploads = append(uploads, own...); own == nil {
				others = append(others, it)
			}
		}
		if uploads == nil || l.fits != nil && !l.fits(uploads, len(filter(others, item.mayBeHandIn))) {
			continue
		}
		if l.mend != nil {
			l.mend(uploads)
		}
		for _, own := range groupBy(uploads, upload.owner) {
			d.students = append(d.students, joinUploads(own))
		}
		d.sites, d.others = append(d.sites, l.site), others
	}
	return d
}

// joinUploads makes one folder of the last attempt in a student's uploads.
func joinUploads(uploads []upload) item {
	joined := item{name: uploads[0].student, siteID: uploads[0].id, isFolder: true}
	last := map[string]string{}
	for _, u := range uploads {
		last[u.assignment] = max(last[u.assignment], u.when)
	}
	for _, u := range uploads {
		mayPlay := slices.ContainsFunc(u.files, func(f file) bool { return bearsOnPlay(f.path) })
		if u.when != last[u.assignment] {
			if mayPlay {
				joined.notes = append(joined.notes, diagnostic.Warn(u.shown, earlierAttempt, nil))
			}
			continue
		}
		if joined.shown == "" || mayPlay {
			joined.shown, joined.folder = u.folder, u.folder
			if !u.isFolder {
				joined.folder = strings.TrimSuffix(u.shown, u.file)
				joined.shown = joined.folder + "*"
			}
		}
		joined.files, joined.err = append(joined.files, u.ownFiles()...), cmp.Or(joined.err, u.err)
	}
	return joined
}

// ownFiles returns an upload's files by the paths that its student gave them.
func (u upload) ownFiles() []file {
	files := slices.Clone(u.files)
	for i, f := range files {
		if !u.isFolder && f.path == u.name {
			files[i].path = cmp.Or(u.file, f.path)
		}
	}
	return files
}
