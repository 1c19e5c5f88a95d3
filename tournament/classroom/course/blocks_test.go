package course

import (
	"strings"
	"testing"

	"github.com/gladcode-arena/gladcode/engine/testkit"
	"github.com/gladcode-arena/gladcode/tournament/drill"
)

// A browser test checks that these solutions and starters are what their blocks make.
func TestEachDrillCanBeDoneInBlocks(t *testing.T) {
	testkit.NeedCompiler(t, ".py")
	for _, file := range Drills() {
		if passes, miss := passesOf(t, attemptOf(t, file, ".py", solutionOf(t, file, InBlocks.Suffix)), 200); passes != 200 {
			t.Errorf("%s: the solution passes on %d of 200 seeds; %s", file.Name(), passes, miss)
		}
		starter := string(testkit.Must(InBlocks.Starter(file))(t))
		if passes, _ := passesOf(t, attemptOf(t, file, ".py", starter), drill.DefaultSeeds); passes > drill.DefaultSeeds/4 {
			t.Errorf("%s: the starter passes on %d seeds", file.Name(), passes)
		}
		for _, task := range file.Task.Translations() {
			if !strings.Contains(task, "```blocks\n") {
				t.Errorf("%s: the task lacks an example in blocks", file.Name())
			}
		}
	}
}
