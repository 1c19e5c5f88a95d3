package closing

import (
	"bytes"
	"context"
	"crypto/rand"
	"encoding/json"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"strings"

	"github.com/rogpeppe/go-internal/robustio"

	"github.com/gladcode-arena/gladcode/engine/text"
	"github.com/gladcode-arena/gladcode/replay"
	"github.com/gladcode-arena/gladcode/sandbox/atomicfile"
	"github.com/gladcode-arena/gladcode/tournament"
	"github.com/gladcode-arena/gladcode/tournament/arena"
	"github.com/gladcode-arena/gladcode/tournament/arena/memfs"
	"github.com/gladcode-arena/gladcode/tournament/classroom/marks"
	"github.com/gladcode-arena/gladcode/tournament/submission"
)

// Order is what Keep needs.
type Order struct {
	Heading
	// Teams has the hand-ins, and Students the id of each student by the name of their folder there.
	Teams    memfs.FS
	Students map[string]string

	Ladder *marks.Ladder
	Runner *marks.Runner
	// TurnOf and Progress are as for marks.Runner.Sheet.
	TurnOf   func(key string) marks.Turn
	Progress func(done, total int)
}

// Keep marks the hand-ins, and makes the folder dir. It fills a hidden folder whose name ends
// in .part and renames that, so whenever the machine stops, dir is whole or absent.
// If this machine cannot build a language, it keeps nothing, and says so.
func Keep(ctx context.Context, dir string, order Order) (*Closing, error) {
	part := filepath.Join(filepath.Dir(dir), "."+rand.Text()+".part")
	defer os.RemoveAll(part)
	if err := os.MkdirAll(filepath.Join(part, TeamsDir), 0o777); err != nil {
		return nil, err
	}
	for name, content := range order.Teams {
		if err := atomicfile.Store(filepath.Join(part, TeamsDir, filepath.FromSlash(name)), content); err != nil {
			return nil, err
		}
	}
	record, kept, err := order.mark(ctx, part)
	if err != nil {
		return nil, err
	}
	if err := record.write(part, kept); err != nil {
		return nil, err
	}
	if err := robustio.Rename(part, dir); err != nil {
		return nil, atomicfile.WriteError(dir, err)
	}
	return Read(dir)
}

// Announce makes dir a closing of no hand-ins, in place of any that is there. It holds a ladder
// and its rules for a Keep that may come after their files have changed.
func Announce(dir string, heading Heading, ladder *marks.Ladder) error {
	record, kept := newRecord(heading, ladder)
	return record.write(dir, kept)
}

// write leaves a folder alone if it has this record already.
func (r Record) write(dir string, kept modules) error {
	data, err := json.MarshalIndent(r, "", "  ")
	if err != nil {
		return err
	}
	data = append(data, '\n')
	if former, _ := os.ReadFile(filepath.Join(dir, recordFile)); bytes.Equal(former, data) {
		return nil
	}
	packed, err := kept.pack()
	if err != nil {
		return err
	}
	if err := atomicfile.Store(filepath.Join(dir, modulesFile), packed); err != nil {
		return err
	}
	return atomicfile.Store(filepath.Join(dir, recordFile), data)
}

// newRecord returns one with no hand-ins yet, and the modules of its rivals.
func newRecord(heading Heading, ladder *marks.Ladder) (Record, modules) {
	a, kept := ladder.Arena(), modules{}
	rules := a.StoredRules()
	record := Record{
		Format: format, Heading: heading, Game: a.Game.Name, RulesVersion: rules.Version, Rules: rules.Values, Limits: a.Limits.Settings().Values(),
		Matches: ladder.Matches, FirstSeed: ladder.FirstSeed, Size: ladder.Size, Allowance: ladder.AllowanceInForce(),
		HandIns: []HandIn{}, Files: map[string]string{},
	}
	for _, rung := range ladder.Rungs {
		record.Rungs = append(record.Rungs, keepRung(rung, kept))
	}
	return record, kept
}

// mark plays the very files that are kept in a folder.
func (o Order) mark(ctx context.Context, dir string) (Record, modules, error) {
	teams, err := submission.List(filepath.Join(dir, TeamsDir))
	if err != nil {
		return Record{}, nil, err
	}
	masters, err := tournament.Admit(ctx, o.Ladder.Arena(), teams.Submissions, tournament.Admission{})
	if err != nil {
		return Record{}, nil, err
	}
	sheet, err := o.Runner.Sheet(ctx, o.Ladder, masters, o.TurnOf, o.Progress)
	if err != nil {
		return Record{}, nil, err
	}

	record, kept := newRecord(o.Heading, o.Ladder)
	for name, content := range o.Teams {
		record.Files[TeamsDir+"/"+name] = replay.Hash(content)
	}
	// The folder is about to be renamed, and may later be moved, so its own path is left out of all that is said.
	within := strings.NewReplacer(dir+string(filepath.Separator), "").Replace
	for i, master := range masters {
		handIn := HandIn{Student: o.Students[filepath.Base(master.Path)], Name: master.Name, Programs: []Program{}, Mark: MarkOf(sheet.Rows[i])}
		handIn.Path, handIn.File = pathIn(dir, master.Path), pathIn(dir, handIn.File)
		handIn.Problem.Said = handIn.Problem.Said.Map(within)
		for _, program := range master.Programs {
			stored := kept.add(program)
			stored.File = pathIn(dir, stored.File)
			handIn.Programs = append(handIn.Programs, stored)
		}
		record.HandIns = append(record.HandIns, handIn)
	}
	return record, kept, nil
}

// pathIn returns a path as a record has it.
func pathIn(dir, whole string) string {
	return filepath.ToSlash(strings.TrimPrefix(whole, dir+string(filepath.Separator)))
}

// keepRung leaves out the folders of the teacher's machine.
func keepRung(rung marks.Rung, kept modules) Rung {
	stored, rivals := Rung{Name: rung.Name, Rivals: []Program{}}, []*arena.Program{rung.Rival}
	if d := rung.Drill; d != nil {
		stored.Drill, rivals = &Drill{Path: filepath.Base(d.Path), Text: d.Text, Starters: map[string]string{}}, d.Rivals
		for _, starter := range d.Beside.Starters {
			content, _ := fs.ReadFile(starter.Files, starter.Main) // one that is gone changes no mark
			stored.Drill.Starters[path.Base(starter.Main)] = text.Decode(content)
		}
	}
	for _, rival := range rivals {
		program := kept.add(rival)
		program.File = filepath.Base(program.File)
		stored.Rivals = append(stored.Rivals, program)
	}
	return stored
}

// ReadTeams reads a folder of hand-ins, but for hidden files, such as those that a file manager leaves.
// A missing folder is an empty one.
func ReadTeams(dir string) (memfs.FS, error) {
	teams := memfs.FS{}
	if _, err := os.Stat(dir); os.IsNotExist(err) {
		return teams, nil
	}
	return teams, fs.WalkDir(os.DirFS(dir), ".", func(name string, entry fs.DirEntry, err error) error {
		hidden := err == nil && name != "." && (strings.HasPrefix(entry.Name(), ".") || !entry.IsDir() && (entry.Name() == "Thumbs.db" || entry.Name() == "desktop.ini"))
		switch {
		case err != nil:
			return err
		case hidden && entry.IsDir():
			return fs.SkipDir
		case !hidden && entry.Type().IsRegular():
			teams[name], err = os.ReadFile(filepath.Join(dir, name))
		}
		return err
	})
}
