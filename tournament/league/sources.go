package league

import (
	"slices"

	"github.com/gladcode-arena/gladcode/engine/diagnostic"
	"github.com/gladcode-arena/gladcode/tournament/submission"
)

// Sources is where the programs of a league come from.
type Sources struct {
	submission.Folder
	// optional says, by submission, that its invalid programs are left out. Otherwise they are an error.
	optional []bool
}

// Add takes in a folder's submissions.
func (s *Sources) Add(folder submission.Folder, optional bool) {
	s.Notes = append(s.Notes, folder.Notes...)
	for _, one := range folder.Submissions {
		s.Submissions, s.optional = append(s.Submissions, one), append(s.optional, optional)
	}
}

// LeavesOut reports whether any invalid program would be left out.
func (s *Sources) LeavesOut() bool { return slices.Contains(s.optional, true) }

// SourcesAt returns all the programs in these files, folders and zips. Only those named one by one must be valid.
func SourcesAt(paths []string) (sources Sources, err error) {
	for _, path := range paths {
		if !submission.IsFolder(path) {
			sources.Add(submission.Folder{Submissions: []submission.Submission{submission.OfFile(path)}}, false)
			continue
		}
		folder, err := submission.ListPrograms(path)
		if err != nil {
			return Sources{}, err
		}
		if len(folder.Submissions) == 0 {
			return Sources{}, diagnostic.Of(path, diagnostic.New("it holds no bots", "name a folder of .wasm modules or source files"))
		}
		sources.Add(folder, true)
	}
	return sources, nil
}
