package submission

import (
	"github.com/gladcode-arena/gladcode/engine/diagnostic"
	"github.com/gladcode-arena/gladcode/glads/build/python"
	"github.com/gladcode-arena/gladcode/glads/build/toolchain"
	"github.com/gladcode-arena/gladcode/tournament/userfile"
)

var errNoLoop = diagnostic.New("it defines no loop, and no program imports it", "add def loop(): to it, or remove it")

// isPythonModule tells a file that programs import from one that plays, and from the SDK.
func isPythonModule(f file) bool {
	return userfile.HasExtension(f.path, ".py") && toolchain.IsSource(f.path) && !python.IsProgram(f.text())
}
