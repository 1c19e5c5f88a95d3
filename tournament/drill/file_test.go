package drill

import (
	"math"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/gladcode-arena/gladcode/engine/games"
	"github.com/gladcode-arena/gladcode/engine/gladiator"
	"github.com/gladcode-arena/gladcode/engine/message"
	"github.com/gladcode-arena/gladcode/engine/testkit"
)

func TestSlipsAreRefusedWithTheirLines(t *testing.T) {
	const goal = "\n[goals]\nsurvive = true"
	for content, want := range map[string]string{
		"titel = 'x'" + goal:                                                 `d.toml:1: unknown key "titel": the nearest is "title"`,
		"[goals]\nsurvive = true\nseconds = 5":                               "d.toml:3: seconds is for the whole drill",
		"title = Patrol":                                                     "put text and formulas in quotes",
		"```toml" + goal + "\n```":                                           "a line of ``` is Markdown",
		"task = \"one\ntwo\"" + goal:                                         `put """ before and after a text of several lines`,
		"task = '''\n```c\nturn(1);\n```":                                    "must end with the same three",
		`task = "print "Ave" once"` + goal:                                   `write \" for a quote`,
		`task = "match \d"` + goal:                                           `\\ in other text`,
		"[goals]\nreach = 0,5":                                               "write decimals with a point",
		"title.english = 'x'" + goal:                                         `d.toml:1: "english" is no language`,
		"task = '''\nx = 3\n[start]\n'''\nz = 1":                             `d.toml:5: unknown key "z"`,
		"game = 'grid'" + goal:                                               `d.toml:1: game cannot be "grid"`,
		"\ngame = 'gladiator2'" + goal:                                       `d.toml:2: the drill is for the game "gladiator2"`,
		"seconds = 0" + goal:                                                 `d.toml:1: seconds cannot be "0"`,
		"starters = ['gone.py']" + goal:                                      "d.toml:1: gone.py: no such file",
		"[[master]]\nname = 'x'":                                             "it is a tournament's config",
		"title = 'x'\n[goals]\nwin = false":                                  "d.toml:2: the drill has no goal",
		"":                                                                   "d.toml:1: the drill has no goal",
		"[rules]\n\nspeeed = 2" + goal:                                       `d.toml:3: unknown key "speeed"`,
		"[start]\ny = 1\nx = [3, 26]" + goal:                                 "d.toml:3: start.x comes to 26, outside the arena",
		"[start]\nx = [1, 2, 3]" + goal:                                      "d.toml:2: start.x: use a number, a range",
		"[start]\nx = '2,5'" + goal:                                          `d.toml:2: start.x: "2,5" is no formula`,
		"[start]\nx = 'start.y'\ny = 1" + goal:                               `d.toml:2: start.x: "start.y" is not set before this`,
		"[start]\nhp = 0" + goal:                                             "d.toml:2: start.hp comes to 0",
		"[start]\nheading = '1/random(0, 1)'" + goal:                         "d.toml:2: start.heading can be no number",
		"[[rival]]\n[[rival]]\nbot = 'gone.c'" + goal:                        "d.toml:3: gone.c: no such file",
		"[[rival]]\nbot = 'arqueiro'" + goal:                                 `d.toml:2: no rung, sample or legend is called "arqueiro"`,
		"[[rival]]\nbot = 'broken.wasm'" + goal:                              "d.toml:2: broken.wasm: ",
		"[goals]\nwin = true":                                                "d.toml:2: win needs a rival",
		"[goals]\nvisit = [5, 5]":                                            "d.toml:2: visit takes a list of points",
		"[goals]\nvisit = [\n[1, 1], [2, 2],\n# 3\n[3, -1],\n[4, 4]\n]":      "d.toml:5: point3.y comes to -1, outside the arena",
		"[start]\nx = [0.0, 20.1]\n[goals]\nvisit = [['start.x + 5', 5]]":    "d.toml:4: point1.x comes to 25.1, outside the arena",
		"[goals]\nvisit = [" + strings.Repeat("[1, 1], ", mostItems+1) + "]": "d.toml:2: visit takes at most 100 items",
		"[goals]\nuse = ['fire']":                                            `d.toml:2: "fire" is no ability`,
		"[goals]\nuse = 'block'\navoid = 'Block'":                            "d.toml:3: block is both",
		"[goals]\nprint = 'Olá, mundo!'":                                     `write print = { text = "Olá, mundo!" }`,
		"[goals]\nprint = '9 // 2'":                                          "d.toml:2: print1: formulas have no //: write floor(a / b)",
		"[goals]\nprint = '9 /* 2 */'":                                       "is no formula",
		"[goals]\nprint = '1 < 9 < 3'":                                       "d.toml:2: print1: a formula cannot chain comparisons",
		"[goals]\nprint = 'distance(1)'":                                     "write it as distance(x, y)",
		"seconds = 9\n[[rival]]\n[goals]\ndefeat_within = 10":                `d.toml:4: defeat_within cannot be "10"`,
		"[goals]\nprint = '" + strings.Repeat("(", longestFormula+1) + "'":   "a formula has at most",
		strings.Repeat("[[rival]]\n", gladiator.Game.MaxSeats) + goal:        "d.toml:60: a drill has at most 59 rivals",
	} {
		file, err := read(content)
		if err == nil {
			_, err = file.Open(t.Context(), arenas.Of(t, gladiator.Game))
		}
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%.80q gives %v, want %s", content, err, want)
		}
	}
}

func TestFormulas(t *testing.T) {
	for formula, want := range map[string]float64{
		"1 + 2 * -(3 - 4.5)":            4,
		"7 / 2 + 7 % 4":                 6.5,
		"pick(start.x >= 5, 1, 2)":      1,
		"pick(start.x != 5, 1, 2)":      2,
		"(1 < start.x) * (start.x < 3)": 0,
		"distance(8, 9)":                5,
		"angle(5, 9)":                   180,
		"sin(30) + 2 * cos(-180)":       -1.5,
		"max(abs(-3), floor(2.9))":      3,
		"min(sqrt(16), point1.y)":       4,
		"random(start.y, start.y)":      5,
	} {
		file := testkit.Must(read(atFive + "[goals]\nvisit = [[1, 6]]\nprint = '" + formula + "'"))(t)
		if got := file.layoutOf(1).answers[0]; math.Abs(got-want) > 1e-9 {
			t.Errorf("%s is %v, want %v", formula, got, want)
		}
	}
}

func TestWholeEndsDrawWholeNumbers(t *testing.T) {
	file := testkit.Must(read("[start]\nx = [3, 5]\ny = [3.0, 5.0]\n[goals]\nsurvive = true"))(t)
	xs, ys := map[float64]bool{}, map[float64]bool{}
	for seed := range uint64(100) {
		drawn := file.layoutOf(seed).starts[0]
		if xs[*drawn.X], ys[*drawn.Y] = true, true; *drawn.Y < 3 || *drawn.Y > 5 {
			t.Fatalf("seed %d draws %v", seed, *drawn.Y)
		}
	}
	if len(xs) != 3 || !xs[3] || !xs[4] || !xs[5] || len(ys) != 100 {
		t.Errorf("it drew %v, and %d values of y", xs, len(ys))
	}
}

func TestWordsFallBack(t *testing.T) {
	file := testkit.Must(read("task = { es = 'Anda', pt-BR = 'Ande' }\nhint.en = 'Use {x}'\n[goals]\nsurvive = true"))(t)
	got := []string{file.Title.String(), file.Task.String(), file.Task.In(message.Portuguese), file.Hint.In(message.Portuguese)}
	if want := []string{"d", "Anda", "Ande", "Use {x}"}; !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestAFolderStandsForItsDrillsAlone(t *testing.T) {
	const content = "\uFEFF[goals]\r\nsurvive = true\r\n"
	dir := testkit.Folder(t, map[string]string{
		"drills/10 último.TOML": content, "drills/2.toml": content, "drills/._2.toml": content, "drills/start.c": "",
		"drills/tournament.toml": "masters_dir = 'teams'", "bots/a.c": "", "bots/team.toml": "name = 'A'",
	})
	var got []string
	for _, opponent := range testkit.Must(Find([]string{filepath.Join(dir, "bots"), filepath.Join(dir, "drills"), "ram.wasm"}))(t) {
		if opponent.Drill != nil {
			opponent.Path = opponent.Drill.Name()
		}
		got = append(got, filepath.Base(opponent.Path))
	}
	if want := []string{"bots", "2", "10 último", "ram.wasm"}; !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestTheTemplatesCommentedKeysAreRight(t *testing.T) {
	for _, game := range games.Editions {
		var lines []string
		for line := range strings.Lines(string(Template(game))) {
			if words := strings.Fields(line); len(words) > 2 && (words[2] == "=" && words[1] != "starters" || words[1] == "[[rival]]") {
				line = strings.TrimPrefix(line, "# ")
			}
			lines = append(lines, line)
		}
		if d := open(t, game, strings.Join(lines, "")); d.Game != game || len(d.Rivals) != 1 || !d.goals.win {
			t.Errorf("%s: %+v", game.Name, d.File)
		}
	}
}
