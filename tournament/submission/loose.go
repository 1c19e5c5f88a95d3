package submission

import (
	"cmp"
	"slices"

	"github.com/gladcode-arena/gladcode/engine/diagnostic"
	"github.com/gladcode-arena/gladcode/engine/text"
	"github.com/gladcode-arena/gladcode/glads/build/toolchain"
	"github.com/gladcode-arena/gladcode/tournament/userfile"
)

// looseTeam is a master whose files lie among other masters', with nothing but their names to tell them by.
type looseTeam struct {
	team
	// stems are the folded names, less their extensions, of its programs and its team file.
	stems []string
}

// readLoose makes a master of each team file, and of each program that none of them lists.
func (l *listing) readLoose(folder string, items []item) {
	var files []file
	for _, it := range items {
		files = append(files, it.files[0])
		if len(it.files) > 1 && bearsOnPlay(it.name) && len(groupBy(it.files, file.fingerprint)) > 1 {
			files = files[:len(files)-1]
			l.add(it.name, readTeam(it, &l.zips))
		}
	}
	// listers has the first team file that lists each program. A module stands for its source too.
	index, listers := newFileIndex(files), map[string]string{}
	isListed := func(f file) bool { return listers[f.path] != "" || listers[withoutExtension(f.path)+".wasm"] != "" }
	var teams []*looseTeam
	begin := func(f file) *looseTeam {
		t := &looseTeam{team: team{Submission: Submission{Name: text.Name(withoutExtension(f.path)), Path: f.shown}, folder: folder}}
		t.own(f)
		teams = append(teams, t)
		return t
	}
	for _, f := range files {
		listed, notes := readTeamFile(f, 0)
		l.Notes = append(l.Notes, notes...)
		if listed != nil {
			t := begin(f)
			for _, program := range t.follow(listed, index) {
				t.own(program)
				listers[program.path] = cmp.Or(listers[program.path], f.path)
				if first := listers[program.path]; first != f.path {
					t.Diagnostics = append(t.Diagnostics, diagnostic.Warn(f.shown, listedTwice.With(program.path, first), ""))
				}
			}
		}
	}
	programs, modules := programsAmong(files)
	for _, f := range programs {
		if !isListed(f) {
			t := begin(f)
			t.Programs = append(t.Programs, t.source(f))
		}
	}
	refuse := func(f file, why error) {
		if why != nil && !isListed(f) {
			begin(f).Refusal = diagnostic.Of(f.shown, why)
		}
	}
	for _, f := range files {
		refuse(f, unusable(f))
		if isDocument(f.path) && !l.sharesHeaders {
			l.documents = append(l.documents, f)
		}
	}
	imported := neededBy(programs, modules)
	for _, f := range without(modules, imported) {
		refuse(f, errNoLoop)
	}

	l.dealHeaders(teams, append(filter(files, func(f file) bool { return toolchain.IsHeader(f.path) }), imported...))
	for _, t := range teams {
		t.share(t.files)
		l.add(t.files[0].path, t.Submission)
	}
}

// addDocuments gives a row to each student who has handed in nothing but a document. One that
// is named after a master, as ana_report.pdf is after ana.c, is that master's.
func (l *listing) addDocuments() {
	isTaken := map[string]bool{}
	for _, s := range l.found {
		isTaken[userfile.Fold(s.fileName)], isTaken[userfile.Fold(withoutExtension(s.fileName))] = true, true
	}
	for _, f := range l.documents {
		if !slices.ContainsFunc(userfile.NamedAfter(f.path), func(stem string) bool { return isTaken[stem] }) {
			isTaken[userfile.Fold(withoutExtension(f.path))] = true
			l.add(f.path, Submission{Name: text.Name(withoutExtension(f.path)), Path: f.shown, Refusal: diagnostic.Of(f.shown, diagnostic.New(isADocument, handInSource))})
		}
	}
}

func (t *looseTeam) own(f file) {
	t.files, t.stems = append(t.files, f), append(t.stems, userfile.Fold(withoutExtension(f.path)))
}

// dealHeaders gives each header to the master that it is named after, as ana.h and
// ana_moves.h are after ana.c, or else to the one master that includes it. Python's modules count as headers.
func (l *listing) dealHeaders(teams []*looseTeam, headers []file) {
	if len(headers) == 0 {
		return
	}
	owners := map[string][]*looseTeam{}
	for _, t := range teams {
		for _, stem := range t.stems {
			owners[stem] = append(owners[stem], t)
		}
	}
	var unowned []file
	for _, header := range headers {
		var namesakes []*looseTeam
		for _, stem := range userfile.NamedAfter(header.path) {
			if namesakes == nil {
				namesakes = owners[stem]
			}
		}
		for _, t := range namesakes {
			t.files = append(t.files, header)
		}
		if namesakes == nil {
			unowned = append(unowned, header)
		}
	}

	if unowned == nil {
		return
	}
	var owned []file
	for _, t := range teams {
		owned = append(owned, t.files...)
	}
	offer, readers := newOffer(owned, unowned), map[string][]*looseTeam{}
	for _, t := range teams {
		for _, header := range offer.neededBy(t.files) {
			readers[header.path] = append(readers[header.path], t)
		}
	}
	for _, header := range headers {
		for _, t := range readers[header.path] {
			if len(readers[header.path]) == 1 || l.sharesHeaders {
				t.files = append(t.files, header)
			} else {
				t.Diagnostics = append(t.Diagnostics, diagnostic.Warn(header.shown, usedBySeveral, ownFolders))
			}
		}
	}
}
