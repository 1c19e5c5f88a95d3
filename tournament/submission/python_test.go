package submission

import "testing"

func TestPythonModulesAreNoGladiators(t *testing.T) {
	const program = "import moves\ndef loop():\n    pass\n"
	expectAlsoZipped(t, map[string]string{
		"ana/a.py": program, "ana/moves.py": "import maths", "ana/maths.py": "", "ana/gladcode.py": "", "ana/typo.py": "def lop():\n    pass",
		"bo.py": program, "moves.py": "", "cy.py": "def lop():\n    pass",
	}, "ana: a.py ~ana/typo.py: it defines no loop…", "bo: bo.py", "cy: !cy.py: it defines no loop…")
}
