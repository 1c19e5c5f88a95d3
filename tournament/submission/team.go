package submission

import (
	"cmp"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"github.com/gladcode-arena/gladcode/engine/diagnostic"
	"github.com/gladcode-arena/gladcode/engine/text"
	"github.com/gladcode-arena/gladcode/glads/build/toolchain"
	"github.com/gladcode-arena/gladcode/tournament/arena"
	"github.com/gladcode-arena/gladcode/tournament/userfile"
)

// team is a submission that is being read.
type team struct {
	Submission
	// folder and files are as an item's, with the zips opened.
	folder string
	files  []file
	// unpackedBytes sums the files in zips.
	unpackedBytes int64
}

// readTeam reads a folder or a zip that is all one master's.
func readTeam(it item, zips *unzipper) Submission {
	t := team{Submission: Submission{Name: masterName(it), SiteID: it.siteID, Path: it.shown, Diagnostics: it.notes}, folder: it.folder}
	err := it.err
	if err == nil {
		err = t.add(&it, it.files, zips, 0)
	}
	if err == nil {
		err = t.choosePrograms()
	}
	if err != nil {
		t.Programs, t.Refusal = nil, diagnostic.Of(t.Path, err)
	}
	return t.Submission
}

func masterName(it item) string {
	if it.isFolder && !isZip(it.name) {
		return text.Name(it.name)
	}
	return text.Name(withoutExtension(it.name))
}

// add takes in files, and those of the zips among them.
func (t *team) add(it *item, files []file, zips *unzipper, depth int) error {
	for _, f := range files {
		if f.zip != "" {
			t.unpackedBytes += min(max(f.info.Size(), 0), maxUnpackedMiB<<20+1)
		}
		switch {
		case slices.ContainsFunc(strings.Split(f.path, "/"), it.isClutter):
		case len(t.files) == maxFiles:
			return errTooManyFiles
		case t.unpackedBytes > maxUnpackedMiB<<20: // the zip reader fails on an entry that outgrows its stated size
			return diagnostic.New(unpacksTooLarge.With(maxUnpackedMiB), onlyPrograms)
		case !f.info.Mode().IsRegular():
			if bearsOnPlay(f.path) {
				t.passOver(f, diagnostic.New(isALink, putTheFile))
			}
		case !isZip(f.path):
			t.files = append(t.files, f)
		case depth == maxZipDepth:
			t.passOver(f, diagnostic.New(liesTooDeep, unpackIt))
		default:
			packed, err := zips.open(f)
			if err != nil {
				t.passOver(f, err)
			}
			for i := range packed {
				packed[i].path = f.path + "/" + packed[i].path
			}
			if err := t.add(it, packed, zips, depth+1); err != nil {
				return err
			}
		}
	}
	return nil
}

// passOver notes a file that may have been meant to play.
func (t *team) passOver(f file, why error) {
	t.Unusable = append(t.Unusable, diagnostic.Of(f.shown, why)...)
}

// loopDefinition is how C and Python begin a program's loop.
var loopDefinition = text.Pattern(`(?m)^[ \t]*((void|int)\s+)?loop\s*\(\s*(void)?\s*\)\s*\{|^def loop\(\):`)

// unusable says why a file that looks meant to play cannot, or returns nil.
func unusable(f file) error {
	name := f.path
	switch {
	case userfile.HasExtension(name, ".txt") && arena.IsProgram(withoutExtension(name)):
		return diagnostic.New(savedAsText, takeOffTxt.With(path.Base(name)))
	case userfile.HasExtension(name, ".txt", "") && !notesTitle().MatchString(path.Base(name)) && loopDefinition().MatchString(f.text()):
		return diagnostic.New(lacksExtension, addExtension)
	case isArchive(name):
		return diagnostic.New(onlyZips, unpackAndRemove)
	}
	return arena.LackedLanguage(name)
}

func (t *team) choosePrograms() error {
	sortByName(t.files, func(f file) string { return f.path })
	if err := t.dropDoubledEntries(); err != nil {
		return err
	}
	programs, modules := programsAmong(t.files)
	for _, f := range without(modules, neededBy(programs, modules)) {
		t.passOver(f, errNoLoop)
	}
	var teamFiles []*teamFile
	for _, f := range t.files {
		listed, notes := readTeamFile(f, len(programs))
		t.Diagnostics = append(t.Diagnostics, notes...)
		if listed != nil {
			teamFiles = append(teamFiles, listed)
		} else if why := unusable(f); why != nil {
			t.passOver(f, why)
		}
	}

	switch different := groupBy(teamFiles, (*teamFile).fingerprint); {
	case len(different) > 1:
		return diagnostic.New(twoTeamFiles.With(different[0][0].path, different[1][0].path), keepOne)
	case len(different) == 1:
		listed := t.follow(teamFiles[0], newFileIndex(t.files))
		t.share(t.files)
		for _, f := range without(programs, listed) {
			t.Diagnostics = append(t.Diagnostics, diagnostic.Warn(f.shown, notListed, ""))
		}
		return nil
	case len(programs) == 0 && len(t.Unusable) > 0:
		why := t.Unusable[0]
		t.Unusable = t.Unusable[1:]
		return why
	}
	programs, err := t.dropCopies(programs)
	t.noteCopies(programs)
	for _, f := range programs {
		t.Programs = append(t.Programs, t.source(f))
	}
	t.share(t.files)
	return err
}

// dropDoubledEntries mends a zip that holds one path twice, if both are the same.
func (t *team) dropDoubledEntries() error {
	groups := groupBy(t.files, func(f file) string { return f.path })
	t.files = nil
	for _, same := range groups {
		if len(same) > 1 && bearsOnPlay(same[0].path) && len(groupBy(same, file.fingerprint)) > 1 {
			return diagnostic.Of(same[0].shown, diagnostic.New(handedInTwice, keepTheOne))
		}
		t.files = append(t.files, same[0])
	}
	return nil
}

// programsAmong sets Python's modules apart, and leaves out a .wasm that is just the build of a source beside it.
func programsAmong(files []file) (programs, modules []file) {
	modules = pythonModules(files)
	files = without(files, modules)
	sources := map[string]bool{}
	for _, f := range files {
		if toolchain.IsSource(f.path) {
			sources[userfile.Fold(withoutExtension(f.path))] = true
		}
	}
	return filter(files, func(f file) bool {
		return toolchain.IsSource(f.path) || arena.IsProgram(f.path) && !sources[userfile.Fold(withoutExtension(f.path))]
	}), modules
}

// without returns the files that are not among some others.
func without(files, others []file) []file {
	isOther := pathsOf(others)
	return filter(files, func(f file) bool { return !isOther[f.path] })
}

// follow takes the name and the programs from a team file, and returns their files.
func (t *team) follow(listing *teamFile, index fileIndex) (listed []file) {
	t.Name, t.TeamFile = listing.name, listing.shown
	for _, m := range listing.members {
		source := arena.Source{Main: m.source, File: filepath.FromSlash(m.source)}
		f, err := index.find(listing, m.line, m.source)
		if err == nil {
			source, listed = t.source(f), append(listed, f)
			t.Unusable = slices.DeleteFunc(t.Unusable, func(d diagnostic.Diagnostic) bool { return d.File == f.shown })
		}
		source.DefaultName, source.Loadout, source.Problem = cmp.Or(m.name, source.DefaultName), m.loadout, err
		// The original's stock sheets are named but not handed in; those gladiators are drawn.
		if sheet, err := index.find(listing, m.line, m.sprite); err == nil {
			source.Sprite = t.readSprite(sheet)
		}
		t.Programs = append(t.Programs, source)
	}
	return listed
}

func (t *team) source(f file) arena.Source {
	return arena.Source{Main: f.path, Folder: t.folder, File: f.shown}
}

// share lets each of the team's programs read these files.
func (t *team) share(files []file) {
	readable := newTeamFS(files)
	for i := range t.Programs {
		t.Programs[i].Files = readable
	}
}
