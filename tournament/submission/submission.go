// Package submission reads what masters hand in: folders, zips, course websites'
// downloads and the original gladCode's team files. It says which files are
// whose programs, and builds nothing.
package submission

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"slices"

	"github.com/gladcode-arena/gladcode/engine/diagnostic"
	"github.com/gladcode-arena/gladcode/engine/message"
	"github.com/gladcode-arena/gladcode/engine/text"
	"github.com/gladcode-arena/gladcode/glads/build/toolchain"
	"github.com/gladcode-arena/gladcode/tournament/arena"
	"github.com/gladcode-arena/gladcode/tournament/userfile"
)

// Submission is what one master handed in.
type Submission struct {
	// Name may be another master's too.
	Name string
	// SiteID is what the course website knows the student or group by, or empty.
	SiteID string
	// Path is where it was handed in, and TeamFile the file that lists its programs, if any.
	Path, TeamFile string
	Programs       []arena.Source
	// Refusal says why none of it can play.
	Refusal error
	// Diagnostics has its other faults, and as warnings how its files were understood.
	Diagnostics diagnostic.List
	// Unusable has the files that may have been meant to play, and cannot.
	Unusable diagnostic.List
}

// IsFolder reports whether a path is one for List: a folder or a zip.
func IsFolder(path string) bool { return isZip(path) || userfile.IsFolder(path) }

// Folder is the content of a folder or a zip of submissions.
type Folder struct {
	// Submissions are in the order of their files' names.
	Submissions []Submission
	// Notes tells of files that are nobody's, and yet may have been meant to play.
	Notes diagnostic.List
	// Sites names the course websites whose layouts it was read by.
	Sites []string
}

// Append takes in another folder's content.
func (f *Folder) Append(other Folder) {
	f.Submissions, f.Notes = append(f.Submissions, other.Submissions...), append(f.Notes, other.Notes...)
	f.addSites(other.Sites)
}

func (f *Folder) addSites(sites []string) {
	f.Sites = slices.Compact(slices.Sorted(slices.Values(slices.Concat(f.Sites, sites))))
}

// Sources returns every submission's programs, to be read or changed.
func (f *Folder) Sources() (sources []*arena.Source) {
	for _, s := range f.Submissions {
		sources = append(sources, s.sources()...)
	}
	return sources
}

func (s *Submission) sources() (sources []*arena.Source) {
	for i := range s.Programs {
		sources = append(sources, &s.Programs[i])
	}
	return sources
}

// List reads a folder or a zip in which masters compete: none may read another's files.
func List(path string) (Folder, error) { return (&listing{}).read(path) }

// ListPrograms is List for a folder that may be one author's. Its loose programs may
// share headers, and if it has modules with their sources in src, only those play.
func ListPrograms(path string) (Folder, error) { return (&listing{sharesHeaders: true}).read(path) }

// ListAll takes each file as a master of its own, and each folder or zip as a class.
func ListAll(paths []string) (all Folder, err error) {
	var named []Submission
	for i, source := range arena.SteadyDisk().Named(paths...) {
		path := paths[i]
		if !IsFolder(path) {
			if source.Problem != nil {
				return all, diagnostic.Of(path, source.Problem)
			}
			own := Of(source)
			own.Name = text.Name(userfile.Stem(path))
			all.Submissions, named = append(all.Submissions, own), append(named, own)
			continue
		}
		class, err := List(path)
		if err != nil {
			return all, err
		}
		if len(class.Submissions) == 0 {
			return all, diagnostic.Of(path, diagnostic.New(holdsNoBots, nameAClass))
		}
		all.Append(class)
	}
	KeepApart(named) // named and all.Submissions share their slices of programs, so this marks both
	return all, nil
}

// listing is a Folder that is being read.
type listing struct {
	Folder
	sharesHeaders bool
	zips          unzipper
	found         []namedSubmission
	// documents lie loose among the masters.
	documents []file
}

type namedSubmission struct {
	fileName string
	Submission
}

func (l *listing) add(fileName string, s Submission) {
	l.found = append(l.found, namedSubmission{fileName, s})
}

func (l *listing) read(path string) (Folder, error) {
	items, err := l.open(path)
	if err != nil {
		return Folder{}, err
	}
	if l.sharesHeaders {
		items = l.onlyBuiltModules(path, items)
	}
	l.readItems(readDownload(items))
	l.addDocuments()
	sortByName(l.found, func(s namedSubmission) string { return s.fileName })
	for _, s := range l.found {
		l.Submissions = append(l.Submissions, s.Submission)
	}
	return l.Folder, nil
}

func (l *listing) open(path string) ([]item, error) {
	info, err := os.Stat(path)
	switch {
	case errors.Is(err, fs.ErrNotExist) && isZip(path):
		return nil, userfile.Missing(path)
	case err == nil && info.Mode().IsRegular() && isZip(path):
		return l.openZip(diskFile(info.Name(), path, info), 1)
	}
	items, err := itemsOnDisk(path)
	if err != nil {
		return nil, diagnostic.Of(path, diagnostic.New(unreadableFolder, errors.Unwrap(err).Error()))
	}
	// Windows unpacks teams.zip into teams/teams.
	if len(items) == 1 && items[0].isFolder && items[0].name == filepath.Base(path) {
		return l.open(items[0].shown)
	}
	return items, nil
}

// openZip lists a zip's items. If it holds nothing but another zip, it lists those of the inner one.
func (l *listing) openZip(packed file, depth int) ([]item, error) {
	files, err := l.zips.open(packed)
	items := itemsIn(packed.shown, files)
	if len(files) == 1 && isZip(files[0].path) && !mayBeUpload(items[0]) && depth < maxZipDepth {
		return l.openZip(files[0], depth+1)
	}
	return items, err
}

func (l *listing) readItems(d download) {
	l.addSites(d.sites)
	for _, student := range d.students {
		l.add(student.name, readTeam(student, &l.zips))
	}
	var items, loose []item
	for _, it := range d.others {
		if inner, ok := l.downloadIn(it); ok {
			l.readItems(inner)
		} else if !it.isHidden() {
			items = append(items, it)
		}
	}
	folders := map[string]bool{}
	for _, it := range items {
		folders[userfile.Fold(it.name)] = folders[userfile.Fold(it.name)] || it.isFolder
	}
	for _, it := range items {
		if isZip(it.name) && folders[userfile.Fold(withoutExtension(it.name))] {
			it.err = diagnostic.New(zipBesideFolder, removeOneOfTwo)
		}
		if it.isFolder || isZip(it.name) || it.err != nil {
			l.add(it.name, readTeam(it, &l.zips))
		} else if it.files[0].info.Mode().IsRegular() {
			loose = append(loose, it)
		}
	}
	if len(loose) > 0 {
		l.readLoose(loose[0].folder, loose)
	}
}

// downloadIn returns the content of an item that is a course website's download for several students.
func (l *listing) downloadIn(it item) (d download, ok bool) {
	if it.err != nil || !it.isFolder && !isZip(it.name) {
		return d, false
	}
	files, held := it.files, l.zips.heldBytes
	if !it.isFolder {
		files, _ = l.zips.open(it.files[0]) // it will fail again as a team's
	}
	if d = readDownload(itemsIn(it.shown, files)); len(d.students) > 1 {
		return d, true
	}
	l.zips.heldBytes = held
	return d, false
}

// onlyBuiltModules keeps just the modules of a folder that has their sources in src, as
// the samples' has. Its other folders are no teams, but hold such things as another game's programs.
func (l *listing) onlyBuiltModules(path string, items []item) []item {
	isModule := func(it item) bool { return !it.isFolder && userfile.HasExtension(it.name, ".wasm") }
	isBuilt := func(source file) bool {
		return toolchain.IsSource(source.path) && slices.ContainsFunc(items, func(it item) bool { return it.name == withoutExtension(source.path)+".wasm" })
	}
	if !slices.ContainsFunc(items, func(it item) bool { return it.name == "src" && slices.ContainsFunc(it.files, isBuilt) }) {
		return items
	}
	var others []any
	for _, it := range items {
		if !isModule(it) && it.name != "src" && slices.ContainsFunc(it.files, func(f file) bool { return arena.IsProgram(f.path) || isZip(f.path) }) {
			others = append(others, it.name)
		}
	}
	if mostNamed := 5; len(others) > mostNamed {
		others = append(others[:mostNamed], andTheLike)
	}
	if others != nil {
		l.Notes = append(l.Notes, diagnostic.Warn(path, onlyModulesPlay, nameThemToo.With(message.Join(", ", others...))))
	}
	return filter(items, isModule)
}
