package tournament

import (
	"bytes"
	"image"
	"image/png"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/gladcode-arena/gladcode/engine/testkit"
	"github.com/gladcode-arena/gladcode/replay"
)

func faultyCup(settings string) cup {
	c := newCup(settings).
		master("a", PickOrder, quitter(2, 11), "MZ", quitter(2, 0)).
		quitters("b", PickOrder, 1, 5).
		quitters("c", PickOrder, 1, 1, 1, 1).
		quitters("d", PickOrder, 9, 9, 9)
	delete(c, "d0.wasm")
	return c
}

func TestEveryProblemIsListedAtOnce(t *testing.T) {
	_, err := faultyCup("").assemble(t, 2)
	expectError(t, err, "5 problems", "a0.wasm", "a1.wasm", "has 2 gladiators, and a master brings 3",
		"has 4 gladiators (c0.wasm, c1.wasm, c2.wasm, c3.wasm)", "d0.wasm: no such file", `on_invalid = "forfeit"`)
}

func TestForfeitPlaysOnWithoutTheInvalid(t *testing.T) {
	recording := faultyCup(`on_invalid = "forfeit"`).run(t, 2)
	expect(t, story(recording.Record), "a2@2 b0@1 d1; b1@5 d1")
	expect(t, standings(recording.Record), "1 d (2 won, last one standing); 2 b (0 won, out in round 2, at 0.5 s); "+
		"3 a (0 won, out in round 1, at 0.2 s); 4 c (0 won, no valid gladiator)")
	if err := verify(t, recording.Path); err != nil {
		t.Error(err)
	}

	_, err := newCup(`on_invalid = "forfeit"`).quitters("a", PickOrder, 1, 1, 1).master("b", PickOrder, "x").assemble(t, 1)
	expectError(t, err, "needs 2 masters with a valid gladiator")
}

func TestSprites(t *testing.T) {
	withSheet := func(width int) cup {
		var sheet bytes.Buffer
		if err := png.Encode(&sheet, image.NewGray(image.Rect(0, 0, width, 128))); err != nil {
			t.Fatal(err)
		}
		c := newCup("").quitters("a", PickOrder, 1, 1, 1).quitters("b", PickOrder, 1, 1, 1)
		c["ram.png"] = sheet.String()
		c[DefaultConfig] = strings.Replace(c[DefaultConfig], `"a0.wasm"`, `{file = "a0.wasm", name = "Ram", sprite = "ram.png"}`, 1)
		return c
	}
	_, err := withSheet(100).assemble(t, 1)
	expectError(t, err, "ram.png: a sprite sheet is a PNG of 64 × 64 frames")

	c := withSheet(64)
	recording := c.run(t, 1)
	dir := filepath.Dir(recording.Path)
	expect(t, string(testkit.Must(os.ReadFile(replay.SpritePath(dir, recording.Record.Masters[0].Bots[0].SpriteHash)))(t)), c["ram.png"])
	header := strings.Split(string(testkit.Must(os.ReadFile(filepath.Join(dir, recording.Record.Rounds[0].Log)))(t)), "\n")[2]
	if !strings.HasPrefix(header, "Ram|") || !strings.HasSuffix(header, "|ram.png") {
		t.Errorf("the log's header has %q", header)
	}
}

func TestNobodyForfeitsForTheMachine(t *testing.T) {
	c := newCup(`on_invalid = "forfeit"`).quitters("a", PickOrder, 1, 1, 1).quitters("b", PickOrder, 1, 1, 1)
	c["mago.c"] = "setup(){} loop(){}"
	c[DefaultConfig] = strings.Replace(c[DefaultConfig], "a0.wasm", "mago.c", 1)
	t.Setenv("PATH", "")
	_, err := c.assemble(t, 2)
	expectError(t, err, "mago.c", "no C compiler was found", "is not passed over")
}
