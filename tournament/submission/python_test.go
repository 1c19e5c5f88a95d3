package submission

import (
	"fmt"
	"path/filepath"
	"strings"
	"testing"

	"github.com/gladcode-arena/gladcode/engine/testkit"
	"github.com/gladcode-arena/gladcode/tournament/arena"
)

func TestPythonModulesAreNoGladiators(t *testing.T) {
	const program = "import moves\ndef loop():\n    pass\n"
	expectAlsoZipped(t, map[string]string{
		"ana/a.py": program, "ana/moves.py": "import maths", "ana/maths.py": "", "ana/gladcode.py": "", "ana/typo.py": "def lop():\n    pass",
		"bo.py": program, "moves.py": "", "cy.py": "def lop():\n    pass",
	}, "ana: a.py ~ana/typo.py: it defines no loop…", "bo: bo.py", "cy: !cy.py: it defines no loop…")
}

func TestWhatMayPlayAlonePlaysInAFolder(t *testing.T) {
	for _, source := range []string{
		"setup, loop = bot.setup, bot.loop", "(setup, loop) = make()", "step = loop = f", "loop: object = f", "if True:\n    def loop(): pass",
		"def setup():\n    global loop\n    loop = f", "globals()['loop'] = f", "from brain import *",
	} {
		files := map[string]string{"ana/a.py": source, "bo.py": source}
		if strings.Contains(source, "brain") {
			files["ana/brain.py"], files["brain.py"] = "if True:\n    def loop(): pass", "if True:\n    def loop(): pass"
		}
		expect(t, files, "ana: a.py", "bo: bo.py")
	}
	// A source in any other language is a program by its name, so no reading of it can drop it.
	expect(t, map[string]string{"ana/a.c": "#define BODY(name) void name() {}\nBODY(loop)", "bo.c": ""}, "ana: a.c", "bo: bo.c")
}

func TestAConfigsMasterImportsNoRival(t *testing.T) {
	dir := testkit.Folder(t, map[string]string{"ana.py": "def loop(): pass", "spy.py": "from ana import loop"})
	disk := arena.SteadyDisk()
	teams := []Submission{Of(disk.Listed(filepath.Join(dir, "ana.py"))), Of(disk.Listed(filepath.Join(dir, "spy.py")))}
	teams[0].Name = "Ana"
	KeepApart(teams)
	compare(t, []string{fmt.Sprint(teams[0].Programs[0].Problem), fmt.Sprint(teams[1].Programs[0].Problem)},
		[]string{"<nil>", "it uses ana.py, and so does Ana…"})
}
