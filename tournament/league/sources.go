package league

import (
	"path/filepath"
	"slices"

	"github.com/gladcode-arena/gladcode/engine"
	"github.com/gladcode-arena/gladcode/engine/diagnostic"
	"github.com/gladcode-arena/gladcode/engine/text"
	"github.com/gladcode-arena/gladcode/glads"
	"github.com/gladcode-arena/gladcode/tournament"
	"github.com/gladcode-arena/gladcode/tournament/arena"
	"github.com/gladcode-arena/gladcode/tournament/submission"
)

// Sources is where the programs of a league come from.
type Sources struct {
	submission.Folder
	// Config, if set, says what the paths of its own masters hold.
	Config *tournament.Config
	// optional says, by submission, that its invalid programs are left out. Otherwise they are an error.
	optional []bool
	// remarks say how the named folders were read. Unlike Notes, they are not about files that were left out.
	remarks []string
}

// Add takes in a folder's submissions.
func (s *Sources) Add(folder submission.Folder, optional bool) {
	s.Notes = append(s.Notes, folder.Notes...)
	for _, one := range folder.Submissions {
		s.Submissions, s.optional = append(s.Submissions, one), append(s.optional, optional)
	}
}

// AddFile takes in a program that must be valid.
func (s *Sources) AddFile(source arena.Source) {
	s.Add(submission.Folder{Submissions: []submission.Submission{submission.Of(source)}}, false)
}

// AddSamples takes in the samples of a game, under the names of the files that init writes.
func (s *Sources) AddSamples(game *engine.Game) {
	for _, module := range glads.Modules(game) {
		s.AddFile(arena.Source{Files: glads.Files, Main: module, Folder: "glads", File: filepath.Join("glads", module)})
	}
}

// RepeatFirst lists the first submission twice, as both bots of a comparison whose new one is yet to be made.
func (s *Sources) RepeatFirst() {
	s.Submissions, s.optional = slices.Concat(s.Submissions[:1], s.Submissions), slices.Concat(s.optional[:1], s.optional)
}

// LeavesOut reports whether any invalid program would be left out.
func (s *Sources) LeavesOut() bool { return slices.Contains(s.optional, true) }

// SourcesAt returns all the programs in these files, folders and zips. Only those named one by one must be valid.
func SourcesAt(paths []string) (sources Sources, err error) {
	err = sources.AddPaths(paths)
	return sources, err
}

// AddPaths takes in what SourcesAt would return.
func (s *Sources) AddPaths(paths []string) error {
	for i, source := range arena.SteadyDisk().Named(paths...) {
		if part, ok := s.Config.At(paths[i]); ok {
			s.Add(part, !arena.IsProgram(paths[i]))
			continue
		}
		if !submission.IsFolder(paths[i]) {
			s.AddFile(source)
			continue
		}
		folder, err := submission.ListPrograms(paths[i])
		if err != nil {
			return err
		}
		if len(folder.Submissions) == 0 {
			return diagnostic.Of(paths[i], diagnostic.New("it holds no bots", "name a folder of .wasm modules or source files"))
		}
		folder.Notes = slices.DeleteFunc(folder.Notes, func(note diagnostic.Diagnostic) bool {
			if note.File == paths[i] {
				note.Severity = diagnostic.Error // so that it does not say "warning"
				s.remarks = append(s.remarks, text.Printable(note.Error()))
			}
			return note.File == paths[i]
		})
		s.Add(folder, true)
	}
	return nil
}
