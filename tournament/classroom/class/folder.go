package class

import (
	"path/filepath"

	"github.com/gladcode-arena/gladcode/tournament"
	"github.com/gladcode-arena/gladcode/tournament/classroom/closing"
)

// Against returns the paths of the rivals and drills that the hand-ins at a path are marked against.
// There are none for the game's ladder, or if the config, which may be nil, is not a class's.
func Against(config *tournament.Config, path string) ([]string, error) {
	if config == nil || !exists(filepath.Join(filepath.Dir(config.Path), settingsFile)) {
		return nil, nil
	}
	dir := filepath.Dir(config.Path)
	all, err := assignmentsIn(dir)
	for _, a := range all {
		if holds(a.teamsDir, path) || holds(a.dir, path) || a.id == firstAssignment && config.StandsFor(path) {
			b, err := a.readBrief()
			return pathsIn(dir, b.Against), err
		}
	}
	return nil, err
}

func holds(dir, path string) bool {
	dir, _ = filepath.Abs(dir) // with no working folder, no file can be read either
	path, _ = filepath.Abs(path)
	within, err := filepath.Rel(dir, path)
	return err == nil && filepath.IsLocal(within)
}

// Closings reads all that a path stands for: a class's folder, an assignment's, or that of one closing.
// It reports false for any other path. Open counts the assignments there that have no closing yet.
func Closings(path string) (closings []*closing.Closing, open int, is bool, err error) {
	if closing.Is(path) {
		kept, err := closing.Read(path)
		return []*closing.Closing{kept}, 0, true, err
	}
	var assignments []*assignment
	if a := (&assignment{dir: path}); a.exists() {
		assignments = append(assignments, a)
	} else if !exists(filepath.Join(path, settingsFile)) {
		return nil, 0, false, nil
	} else if err := checkFormat(path); err != nil {
		return nil, 0, true, err
	} else if assignments, err = assignmentsIn(path); err != nil {
		return nil, 0, true, err
	}
	for _, a := range assignments {
		if err := a.loadState(); err != nil {
			return nil, 0, true, err
		} else if fault := a.fault(); !fault.IsZero() {
			return nil, 0, true, fault
		} else if !a.isKept() {
			open++
		}
		closings = append(closings, a.closings()...)
	}
	return closings, open, true, nil
}
