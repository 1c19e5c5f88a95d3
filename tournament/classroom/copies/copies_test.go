package copies

import (
	"bytes"
	"fmt"
	"io/fs"
	"slices"
	"strings"
	"testing"

	"github.com/gladcode-arena/gladcode/docs"
	"github.com/gladcode-arena/gladcode/engine/games"
	"github.com/gladcode-arena/gladcode/engine/gladiator"
	"github.com/gladcode-arena/gladcode/engine/interned"
	"github.com/gladcode-arena/gladcode/engine/message"
	"github.com/gladcode-arena/gladcode/engine/testkit"
	"github.com/gladcode-arena/gladcode/glads"
	"github.com/gladcode-arena/gladcode/glads/sdk"
	"github.com/gladcode-arena/gladcode/replay"
	"github.com/gladcode-arena/gladcode/tournament"
	"github.com/gladcode-arena/gladcode/tournament/arena"
)

func shipped(t *testing.T, file string) string {
	return string(testkit.Must(fs.ReadFile(glads.Files, file))(t))
}

// textOf returns a program of testdata.
func textOf(t *testing.T, name string) string {
	masters := corpus(t, "tuning", "held-back")
	master := masters[slices.IndexFunc(masters, func(m tournament.Master) bool { return m.Name == name })]
	return readSource(master.Programs[0].Source).texts[0]
}

func handInModule(name, module string) tournament.Master {
	master := handIn(name+".wasm", module)
	master.Programs[0].Module, master.Programs[0].Hash = interned.Of([]byte(module)), replay.Hash([]byte(module))
	return master
}

func originOf(found Finding) string {
	if len(found.Origins) == 0 {
		return ""
	}
	return found.Origins[0].Said.String()
}

func accusesAnyone(r *Report) bool {
	return len(r.Groups) > 0 || slices.ContainsFunc(r.Masters, func(f Finding) bool { return len(f.SameAs) > 0 })
}

func TestThoseWhoKeptTheStarterAreNotAccused(t *testing.T) {
	otherPoints := strings.NewReplacer("STR(", "STR(1", "_str(", "_str(1")
	for _, game := range games.All {
		for _, language := range sdk.Languages {
			code, extension := testkit.Must(language.Starter(game))(t), language.Extensions[0]
			inPortuguese := otherPoints.Replace(string(sdk.WithCommentsIn(message.Portuguese, code)))
			r := Find(game, []tournament.Master{handIn("a"+extension, string(code)), handIn("b"+extension, string(code)), handIn("c"+extension, inPortuguese)}, Given{})
			if accusesAnyone(r) || slices.ContainsFunc(r.Masters, func(f Finding) bool { return originOf(f) != "it is the starter, unchanged" }) {
				t.Errorf("%s, %s: %+v", game.Name, language.Name, r.Masters)
			}
		}
	}
}

func TestWhatEveryoneWasGiven(t *testing.T) {
	starter := string(testkit.Must(sdk.C.Starter(gladiator.Game))(t))
	tutorial := tutorialCode().FindAllStringSubmatch(string(testkit.Must(docs.Files.ReadFile("tutorial.pt-BR.md"))(t)), -1)
	champion, task := shipped(t, "ladder/src/8-champion.c"), textOf(t, "kiter")
	helpers, _, _ := strings.Cut(textOf(t, "heat"), "void loop()")
	given := Given{Task: []arena.Source{arena.InMemory("task.c", []byte(task)), arena.InMemory("help.h", []byte(helpers))}}
	for _, c := range []struct {
		file, code, origin string
		areSame            bool
	}{
		{"a.c", strings.Replace(starter, "setSTR(8);", `setName("Ana"); upgradeAGI();`, 1), "it is the starter, unchanged", false},
		{"a.c", strings.Replace(starter, "turn(50)", "turn(60)", 1), "it is mostly the starter", false},
		{"a.c", strings.Replace(starter, "moveTo(x, y)", "attackRanged(x, y)", 1), "", false},
		{"a.py", tutorial[len(tutorial)-1][2], "it is a program of the tutorial, unchanged", false},
		{"a.c", task, "it is the task's own code, unchanged", false},
		{"a.c", helpers + "void loop() { mark(); explore(); }", "", false},
		{"a.c", textOf(t, "patrol-1"), "", false},
		{"a.c", champion, "it is glads/ladder/src/8-champion.c, unchanged", true},
		{"a.c", shipped(t, "legends/src/flanker.c"), "it is glads/legends/src/flanker.c, unchanged", true},
		{"a.c", strings.NewReplacer("lastHp", "vida", "30", "28", "    lastX = x;", "lastX = x; turn(1);").Replace(champion), "it is mostly glads/ladder/src/8-champion.c", true},
		{"a.py", shipped(t, "src/python/shade.py") + "\n# mine", "it is mostly glads/src/python/shade.py", true},
	} {
		r := Find(gladiator.Game, []tournament.Master{handIn(c.file, c.code), handIn("b"+c.file, c.code)}, given)
		if found := r.Masters[0]; originOf(found) != c.origin || len(r.Groups) > 0 || (len(found.SameAs) > 0) != c.areSame {
			t.Errorf("got %+v and %d groups, want %q, for\n%s", found, len(r.Groups), c.origin, c.code)
		}
	}
}

func TestARungIsKnownAsAModule(t *testing.T) {
	champion := shipped(t, "ladder/8-champion.wasm")
	const sixty, fiftyNine = "\x43\x00\x00\x70\x42", "\x43\x00\x00\x6c\x42" // f32.const
	changed := strings.NewReplacer("Champion", "Campeona", sixty, fiftyNine).Replace(champion)
	foreign := shipped(t, "gladiator2/magpie.wasm")
	r := Find(gladiator.Game, []tournament.Master{handInModule("a", champion), handInModule("b", changed), handInModule("c", foreign), handInModule("d", foreign)}, Given{})
	for i, want := range []string{"it is glads/ladder/8-champion.wasm, unchanged", "it is mostly glads/ladder/8-champion.wasm", "", ""} {
		if got := originOf(r.Masters[i]); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
	if len(r.Groups) != 1 || !slices.Equal(r.Groups[0].Masters, []string{"c", "d"}) || !strings.Contains(changed, fiftyNine) {
		t.Errorf("the groups are %+v", r.Groups)
	}
}

func TestAMastersOwnVersionsAreNoCopies(t *testing.T) {
	master := handIn("a.c", textOf(t, "kiter"))
	master.Programs = slices.Concat(master.Programs, handIn("b.c", textOf(t, "kiter")).Programs, handIn("c.c", textOf(t, "kiter~names")).Programs)
	if r := Find(gladiator.Game, []tournament.Master{master}, Given{}); accusesAnyone(r) {
		t.Errorf("%+v", r)
	}
}

// A tool's boilerplate, or code from the board, may be most of each program.
func TestWhatMuchOfTheClassHasIsLeftOut(t *testing.T) {
	board, _, _ := strings.Cut(textOf(t, "kiter"), "void loop()")
	var masters []tournament.Master
	for i, sense := range strings.Fields("getMyX getMyY getMyHp getMyAp getMySpeed getMyHeading getMySTR getMyAGI getMyINT") {
		masters = append(masters, handIn(fmt.Sprint(i, ".c"), board+"void loop() { if ("+sense+"() > 3) strafe(); else retreat(1, 2); }"))
	}
	if r := Find(gladiator.Game, masters, Given{}); accusesAnyone(r) {
		t.Errorf("%+v", r.Groups)
	}
}

func TestARingIsOneGroupThatGrowsInStepWithIt(t *testing.T) {
	code := textOf(t, "kiter")
	sizeOf := func(ring int) int {
		var masters []tournament.Master
		for i := range ring {
			masters = append(masters, handIn(fmt.Sprint(1000+i, ".c"), strings.Replace(code, "35", fmt.Sprint(1000+i%2*i), 1)))
		}
		r := Find(gladiator.Game, masters, Given{})
		if len(r.Groups) != 1 || len(r.Groups[0].Masters) != ring || len(r.Groups[0].Pairs) != ring-1 || len(r.Masters[0].SameAs) != MostSame {
			t.Fatalf("%d masters give %d groups, and %d that are the same", ring, len(r.Groups), len(r.Masters[0].SameAs))
		}
		return len(testkit.Must(r.HTML())(t))
	}
	if small, middle, large := sizeOf(50), sizeOf(100), sizeOf(200); (large-middle)*10 > (middle-small)*21 {
		t.Errorf("pages of 50, 100 and 200 have %d, %d and %d bytes", small, middle, large)
	}
}

func TestSharedLinesAreMarkedInTextThatStaysText(t *testing.T) {
	code := textOf(t, "kiter")
	r := Find(gladiator.Game, []tournament.Master{handIn("a.c", code), handIn("<i>.c", "// </pre><script>\r\n\r\n"+code)}, Given{})
	sides := r.Groups[0].Pairs[0].Sides
	line := slices.IndexFunc(strings.Split(code, "\n"), func(line string) bool { return strings.Contains(line, "float len") }) + 1
	if !slices.Contains(sides[0].Lines, line) || !slices.Contains(sides[1].Lines, line+2) || slices.Contains(sides[0].Lines, 1) {
		t.Errorf("the lines are %v and %v", sides[0].Lines, sides[1].Lines)
	}
	if page := testkit.Must(r.HTML())(t); bytes.Contains(page, []byte("// </pre>")) || bytes.Contains(page, []byte("<bdi><i>")) {
		t.Error("the page has a program or a name as markup")
	}
}

func FuzzAnyTextIsRead(f *testing.F) {
	for _, master := range corpus(f, "tuning")[:9] {
		f.Add(readSource(master.Programs[0].Source).texts[0])
	}
	for _, odd := range []string{"", "#", "#define", "#include", "}}{(", "if", "from", "import", "def (:", "int", "else:", "a.", "\x00asm\x01\x00\x00\x00\x0a\x02\x05"} {
		f.Add(odd)
	}
	f.Fuzz(func(_ *testing.T, code string) {
		outlineOf([]byte(code))
		for _, language := range sdk.Languages {
			read(gladiator.Game, handIn("a"+language.Extensions[0], code).Programs[0])
		}
	})
}
