package python_test

import (
	"os/exec"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/txtar"

	"github.com/gladcode-arena/gladcode/engine/testkit"
)

func TestEverydayProgramsPrintWhatCPythonPrints(t *testing.T) {
	cpython := testkit.Need(t, "python3")
	programs := testkit.Must(txtar.ParseFile("testdata/everyday.txtar"))(t).Files
	// One start of CPython is slower than all the rest.
	const separator = "\n=====\n"
	var all []string
	for _, program := range programs {
		all = append(all, string(program.Data))
	}
	reference := exec.Command(cpython, "-X", "utf8", "-c", `
import sys
for source in sys.stdin.read().split("\n=====\n"):
    exec(source, {"__name__": "mine"})
    print("\n=====")`)
	reference.Stdin = strings.NewReader(strings.Join(all, separator))
	printed := strings.ReplaceAll(string(testkit.Must(reference.Output())(t)), "\r\n", "\n")
	for i, want := range strings.Split(printed, separator)[:len(programs)] {
		t.Run(programs[i].Name, func(t *testing.T) { wantText(t, script(t, all[i]), want) })
	}
}

func TestASearchOverAMapTakesFuelInProportion(t *testing.T) {
	fuel := func(side string) int {
		played := round{mostTicks: 1}.against(t, files{"mine.py": emptySetup + emptyLoop + `
from collections import deque
steps, seen, queue = {}, {(0, 0)}, deque([(0, 0)])
while queue:
    x, y = queue.popleft()
    steps[x, y] = len(steps)
    for cell in ((x + 1, y), (x, y + 1), (x - 1, y), (x, y - 1)):
        if 0 <= min(cell) and max(cell) < ` + side + ` and cell not in seen:
            seen.add(cell)
            queue.append(cell)
`})
		if played.fault != nil {
			t.Fatal(played.fault)
		}
		return played.setupFuel
	}
	if small, large := fuel("16"), fuel("64"); large > 2*16*small {
		t.Errorf("16 times the cells took %d fuel, against %d", large, small)
	}
}

func TestRandomAndTimeFollowTheSeed(t *testing.T) {
	program := files{"mine.py": "import random, time\nprint(random.random(), random.gauss(0, 1))\n" + emptySetup +
		"def loop():\n    time.sleep(5)\n    print(time.time(), time.monotonic(), random.randint(0, 10**9))\n"}
	lines := func(seed uint64) []string {
		return strings.Fields(round{seed: seed, mostTicks: 2}.against(t, program).printed)
	}
	first, again, other := lines(1), lines(1), lines(2)
	wantText(t, strings.Join(again, " "), strings.Join(first, " "))
	for i := range 8 {
		if first[i] == other[i] {
			t.Errorf("value %d: seeds 1 and 2 both gave %s", i, first[i])
		}
	}
	if first[2] == first[5] {
		t.Errorf("time.time() stood still at %s", first[2])
	}
}

func TestAProgramsOwnSeedHolds(t *testing.T) {
	program := files{"mine.py": "import random\nrandom.seed(7)\nprint(random.random())\n" + emptySetup + emptyLoop}
	wantText(t, round{seed: 1, mostTicks: 1}.against(t, program).printed, round{seed: 2, mostTicks: 1}.against(t, program).printed)
}

// Each bound is four standard errors or more.
func TestRandomIsFair(t *testing.T) {
	wantText(t, script(t, `
import random
from collections import Counter
def spread(counts, kinds, each):
    return len(counts) == kinds and all(abs(n - each) < 4 * each ** 0.5 for n in counts.values())
def shuffled():
    items = [1, 2, 3]
    random.shuffle(items)
    return tuple(items)
print(spread(Counter(shuffled() for _ in range(1200)), 6, 200))
print(spread(Counter(tuple(random.sample(range(4), 2)) for _ in range(1200)), 12, 100))
print(abs(random.choices("ab", [3, 1], k=1600).count("b") - 400) < 70)
draws = [random.gauss(10, 2) for _ in range(1600)]
print(abs(sum(draws) / 1600 - 10) < 0.2, abs(sum((d - 10) ** 2 for d in draws) / 1600 - 4) < 0.6)
`), "True\nTrue\nTrue\nTrue True")
}
