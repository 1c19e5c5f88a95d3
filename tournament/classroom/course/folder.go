package course

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"time"

	"github.com/gladcode-arena/gladcode/engine/gladiator"
	"github.com/gladcode-arena/gladcode/engine/message"
	"github.com/gladcode-arena/gladcode/glads/sdk"
	"github.com/gladcode-arena/gladcode/sandbox/atomicfile"
	"github.com/gladcode-arena/gladcode/tournament/drill"
)

// Choice is one way to write the course's programs. Each has its own files, and its own drills done.
type Choice struct {
	// ID is its part of a desk's address.
	ID    string          `json:"id"`
	Title message.Message `json:"title"`
	// Suffix follows a drill's name in that of its program, and ends in a language's extension.
	Suffix  string                            `json:"-"`
	Starter func(*drill.File) ([]byte, error) `json:"-"`
}

// Choices lists them as the page offers them.
var Choices = []Choice{inLanguage(sdk.Python), inLanguage(sdk.C), InBlocks}

// InBlocks is the choice whose Python is made from blocks.
var InBlocks = Choice{
	ID: "blocks", Title: message.Fixed("Blocks", "Blocos"), Suffix: sdk.BlockSuffix,
	Starter: func(file *drill.File) ([]byte, error) { return file.BlockStarter(gladiator.Game) },
}

func inLanguage(language *sdk.Language) Choice {
	return Choice{
		ID: language.Name, Title: message.Of(language.Title), Suffix: language.Extensions[0],
		Starter: func(file *drill.File) ([]byte, error) { return file.Starter(language) },
	}
}

// exercise is one drill in one choice, in a learner's folder.
type exercise struct {
	dir    string
	choice Choice
	drill  *drill.File
}

func exercisesOf(dir string, choice Choice) (all []exercise) {
	for _, file := range Drills() {
		all = append(all, exercise{dir, choice, file})
	}
	return all
}

func (e exercise) fileName() string { return e.drill.Name() + e.choice.Suffix }
func (e exercise) path() string     { return filepath.Join(e.dir, e.fileName()) }
func (e exercise) address() string  { return deskPrefix + e.choice.ID + "/" + e.drill.Name() + "/" }

// savedAt is zero until the program is begun.
func (e exercise) savedAt() time.Time {
	if info, err := os.Lstat(e.path()); err == nil {
		return info.ModTime()
	}
	return time.Time{}
}

// begin writes the starter, unless a file has its name.
func (e exercise) begin(language message.Language) error {
	starter, err := e.choice.Starter(e.drill)
	if err != nil {
		return err
	}
	if err := atomicfile.WriteNew(e.path(), sdk.WithCommentsIn(language, starter), false); !errors.Is(err, fs.ErrExist) {
		return err
	}
	return nil
}

// doneFile is an empty file, which exists once the drill has been passed. It is in the
// learner's folder so that it travels with the programs.
func (e exercise) doneFile() string { return filepath.Join(e.dir, ".gladcode", e.fileName()+".done") }

func (e exercise) isDone() bool {
	_, err := os.Stat(e.doneFile())
	return err == nil
}

func (e exercise) setDone() error {
	if e.isDone() {
		return nil
	}
	if err := os.MkdirAll(filepath.Dir(e.doneFile()), 0o777); err != nil {
		return atomicfile.WriteError(e.doneFile(), err)
	}
	return atomicfile.Write(e.doneFile(), nil)
}

// nextAddress is that of the first later drill that is not done, or else the course's own page.
func (e exercise) nextAddress() string {
	for _, later := range exercisesOf(e.dir, e.choice)[slices.Index(Drills(), e.drill)+1:] {
		if !later.isDone() {
			return later.address()
		}
	}
	return "/#" + e.choice.ID
}
