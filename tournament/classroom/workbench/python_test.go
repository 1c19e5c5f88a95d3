package workbench

import (
	"testing"

	"github.com/gladcode-arena/gladcode/engine/games"
)

func TestACrashBeforeTheRoundMarksItsLine(t *testing.T) {
	for _, source := range []string{
		"posts = []\nfirst = posts[0]\ndef setup(): pass\ndef loop(): pass\n",
		"def first(posts):\n    return posts[0]\ndef setup():\n    first([])\ndef loop(): pass\n",
	} {
		d := openDesk(t, games.All[0], "mine.py", "")
		if got := ask[played](d, "POST", "/round", d.boutOf(source)).Findings[0]; got.File != d.path || got.Line != lineWith(source, "posts[0]") {
			t.Errorf("%q gave %v", source, got)
		}
	}
}

func TestAPythonProgramsCallsHavePythonsForm(t *testing.T) {
	d := openDesk(t, games.All[0], "mine.py", "")
	source := "def setup(): pass\ndef loop():\n    getCloseEnemy()\n    turn(5)\n"
	if got := ask[steps](d, "POST", "/steps", stepsWanted{bout: d.boutOf(source), First: 1, Last: 1}).Steps[0]; got.Words != "getCloseEnemy() = None" {
		t.Errorf("got %+v", got)
	}
}
