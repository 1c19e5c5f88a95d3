package arena

import (
	"io/fs"
	"path/filepath"
	"strings"

	"github.com/gladcode-arena/gladcode/engine/diagnostic"
	"github.com/gladcode-arena/gladcode/engine/interned"
	"github.com/gladcode-arena/gladcode/glads/build/toolchain"
	"github.com/gladcode-arena/gladcode/glads/sdk"
	"github.com/gladcode-arena/gladcode/tournament/arena/memfs"
	"github.com/gladcode-arena/gladcode/tournament/userfile"
)

// Source says where a program's files are: on disk, in a zip or in memory.
type Source struct {
	// Files is all that the program may read. Main is the path there of its source or module.
	Files fs.FS
	Main  string
	// Folder is the user's name for the top of Files, and File that for Main.
	Folder, File string
	// DefaultName is what it is called unless it names itself. Empty means after Main.
	DefaultName string
	// Loadout is nil if it is given nothing.
	Loadout Loadout
	// Sprite is zero if it has none.
	Sprite Sprite
	// Problem, if set, says why there are no files.
	Problem error
}

// mainPath is what builds call the main file. File may be another name for it, such as the path as it was typed.
func (s Source) mainPath() string { return filepath.Join(s.Folder, filepath.FromSlash(s.Main)) }

// KnownAs returns the user's name for a file that a build has named.
func (s Source) KnownAs(file string) string {
	if file == s.mainPath() {
		return s.File
	}
	return file
}

// Sprite is a sprite sheet, with its file's name.
type Sprite struct {
	Name string
	PNG  []byte
}

// InMemory returns the source of a single file, whose name gives its language.
func InMemory(file string, content []byte) Source {
	main := filepath.Base(file)
	return Source{Files: oneFile{main, interned.Of(content)}, Main: main, Folder: filepath.Dir(file), File: file}
}

// oneFile is a folder whose file is interned, since a field may have thousands of large modules.
type oneFile struct {
	name    string
	content interned.Bytes
}

func (f oneFile) Open(name string) (fs.File, error)          { return f.folder().Open(name) }
func (f oneFile) ReadDir(name string) ([]fs.DirEntry, error) { return f.folder().ReadDir(name) }
func (f oneFile) folder() memfs.FS                           { return memfs.FS{f.name: f.content.Bytes()} }

// IsProgram reports whether a file's name is that of a module or a source.
func IsProgram(path string) bool {
	return userfile.HasExtension(path, ".wasm") || toolchain.IsSource(path)
}

// otherLanguages are those that students know, by extension, and that gladcode lacks.
var otherLanguages = map[string]any{
	".java": "Java", ".kt": "Kotlin", ".cs": "C#", ".js": "JavaScript", ".ipynb": notebook,
	".rb": "Ruby", ".php": "PHP", ".lua": "Lua", ".pas": "Pascal", ".swift": "Swift", ".dart": "Dart", ".zig": "Zig",
	".hs": "Haskell", ".scala": "Scala", ".por": "Portugol", ".alg": "VisuAlg", ".sb3": "Scratch", ".cc": "C++", ".cxx": "C++",
}

// LackedLanguage returns the error for a file whose name shows a language that gladcode cannot build, or nil.
func LackedLanguage(path string) error {
	language := otherLanguages[strings.ToLower(filepath.Ext(path))]
	if language == nil {
		return nil
	}
	return diagnostic.New(lackedLanguage.With(language), handInAnother.With(strings.Join(sdk.Extensions(), ", ")))
}
