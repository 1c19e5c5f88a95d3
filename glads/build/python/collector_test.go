package python_test

import (
	"fmt"
	"strings"
	"testing"
)

// Each program makes some 10 MB of garbage in a call that lasts the whole round,
// and checks what it and its callers hold on to.
func TestALongCallCollectsItsGarbageAndNothingElse(t *testing.T) {
	const common = `
def live(ticks):
    recent = []
    for tick in range(ticks):
        recent = recent[-4:] + [(tick, str(tick) * 3, tick / 2, bytearray(10000))]
        for n, text, half, _ in recent:
            assert text == str(n) * 3 and half == n / 2
        turn(1)
    return ticks
class Life:
    def __init__(self):
        self.mark = [1.5] * 3
        live(1000)
def lives():
    while True:
        yield [live(250) + 0.5]
def closure():
    a, b, c, d, e, f = ([n + 0.5] for n in range(6))
    def inner():
        live(1000)
        return a + b + c + d + e + f
    return inner
def setup(): pass
def loop():
`
	for name, body := range map[string]string{
		"at the top":        "for tick in range(1000):\n        junk = bytearray(10000)\n        turn(1)",
		"in a function":     "live(1000)",
		"in short calls":    "for _ in range(500): live(2)",
		"in __init__":       "assert Life().mark == [1.5] * 3",
		"under map":         "assert list(map(lambda n: [n * 1.5, live(250)], range(4))) == [[n * 1.5, 250] for n in range(4)]",
		"under max":         "assert max(([n / 2] for n in (9, 1, 2, 3)), key=lambda v: v[0] + live(250)) == [4.5]",
		"in a generator":    "assert list(zip(range(4), lives())) == [(n, [250.5]) for n in range(4)]",
		"in a wide closure": "assert closure()() == [n + 0.5 for n in range(6)]",
	} {
		t.Run(name, func(t *testing.T) {
			played := round{mostTicks: 2500}.against(t, files{"mine.py": fmt.Sprintf("%s    %s\n    print('done')\n    exit()\n", common, body)})
			if !strings.HasPrefix(played.printed, "done") || played.memoryBytes > 4<<20 {
				t.Errorf("it grew to %d KiB, and printed %s", played.memoryBytes>>10, played.printed)
			}
		})
	}
}

func TestCollectingCostsAProgramThatNeverReturnsNoTick(t *testing.T) {
	played := round{mostTicks: 1500}.against(t, files{"mine.py": `
class Bot:
    def live(self):
        while True:
            turn(sum([n / 7 for n in range(20)]) / 700)
def loop():
    Bot().live()
` + emptySetup})
	if played.fault != nil || played.memoryBytes != 1<<20 || played.peakFuel > 500_000 {
		t.Errorf("it ended with %d bytes, a peak of %d fuel and %v", played.memoryBytes, played.peakFuel, played.fault)
	}
}

func TestALoopThatReturnsStaysInItsFirstMemory(t *testing.T) {
	played := round{mostTicks: 1000}.against(t, inLoop("turn(sum([n / 7 for n in range(100)]) / 700)"))
	if played.fault != nil || played.memoryBytes != 1<<20 {
		t.Errorf("it ended with %d bytes and %v", played.memoryBytes, played.fault)
	}
}

func TestAProgramMayKeepMuch(t *testing.T) {
	wantText(t, script(t, "rows = [[x + 0.5] * 1000 for x in range(500)]\nprint(sum(row[-1] for row in rows))"), "125000.0")
}
