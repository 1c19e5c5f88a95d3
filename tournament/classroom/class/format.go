package class

import (
	"path/filepath"
)

// folderFormat rises when a class's folder changes so that an earlier gladcode would misread it.
// Format 1 states no number, and has no assignments.
const folderFormat = 2

// checkFormat refuses a folder that a later gladcode has written.
func checkFormat(dir string) error {
	var stated struct{ Format int }
	if err := ignoreMissing(readJSON(filepath.Join(dir, settingsFile), &stated)); err != nil {
		return err
	}
	if stated.Format > folderFormat {
		return folderTooNew.With(dir, stated.Format, folderFormat)
	}
	return nil
}

// upgrade brings a folder of format 1, whose assignment is loaded, to the present one.
// Frozen hand-ins become closed ones, so that later saves never replace them.
func (s *store) upgrade() error {
	if s.settings.Format == folderFormat {
		return nil
	}
	if s.settings.Frozen {
		if err := s.endHandIns(s.assignments[0].id); err != nil {
			return err
		}
	}
	s.settings.Format, s.settings.Frozen = folderFormat, false
	return writeJSON(filepath.Join(s.dir, settingsFile), s.settings)
}

// formerRecord is what a student's record has in format 1, in place of HandIns.
type formerRecord struct {
	HandedIn  []string `json:"handed_in,omitempty"`
	Withdrawn []string `json:"withdrawn,omitempty"`
}

// upgrade takes them for the first assignment's.
func (r *record) upgrade() {
	if len(r.HandedIn)+len(r.Withdrawn) > 0 {
		r.HandIns = map[string]handed{firstAssignment: {Files: r.HandedIn, Withdrawn: r.Withdrawn}}
	}
	r.formerRecord = formerRecord{}
}
