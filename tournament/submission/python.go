package submission

import (
	"io/fs"

	"github.com/gladcode-arena/gladcode/engine/diagnostic"
	"github.com/gladcode-arena/gladcode/glads/python"
	"github.com/gladcode-arena/gladcode/glads/toolchain"
	"github.com/gladcode-arena/gladcode/tournament/userfile"
)

var errNoLoop = diagnostic.New("it defines no loop, and no program imports it", "add def loop(): to it, or remove it")

// isPython is false for the SDK, which is neither a program nor a module.
func isPython(f file) bool { return userfile.HasExtension(f.path, ".py") && toolchain.IsSource(f.path) }

// isPythonModule tells a file that programs import from one that plays.
func isPythonModule(f file) bool { return isPython(f) && !python.IsProgram(f.text()) }

// importedBy returns those of the modules that some programs import, directly or through each other.
func importedBy(programs, modules []file) []file {
	byPath, imported := map[string]file{}, map[string]bool{}
	for _, module := range modules {
		byPath[module.path] = module
	}
	for _, program := range filter(programs, isPython) {
		sources, _ := python.Sources(program.path, program.text(), func(path string) (string, error) { // its build will tell
			if module, ok := byPath[path]; ok {
				return module.text(), nil
			}
			return "", fs.ErrNotExist
		})
		for path := range sources {
			imported[path] = true
		}
	}
	return filter(modules, func(f file) bool { return imported[f.path] })
}
