package copies

import (
	"fmt"
	"path"
	"slices"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/txtar"

	"github.com/gladcode-arena/gladcode/engine/gladiator"
	"github.com/gladcode-arena/gladcode/engine/testkit"
	"github.com/gladcode-arena/gladcode/tournament"
	"github.com/gladcode-arena/gladcode/tournament/arena"
)

// handIn is a master with one source, which is not built. It is named after the file.
func handIn(file, code string) tournament.Master {
	program := &arena.Program{Source: arena.InMemory(file, []byte(code))}
	return tournament.Master{Name: strings.TrimSuffix(file, path.Ext(file)), Programs: []*arena.Program{program}}
}

func corpus(t testing.TB, names ...string) (masters []tournament.Master) {
	for _, name := range names {
		for _, file := range testkit.Must(txtar.ParseFile("testdata/" + name + ".txtar"))(t).Files {
			masters = append(masters, handIn(file.Name, string(file.Data)))
		}
	}
	return masters
}

func authorOf(name string) string {
	author, _, _ := strings.Cut(name, "~")
	return author
}

func TestCopiesAreFoundAndNoHonestPairIsNamed(t *testing.T) {
	masters := corpus(t, "tuning", "held-back")
	report := Find(gladiator.Game, masters, Given{})
	var missed []string
	copied := 0
	for i, master := range masters {
		if authorOf(master.Name) != master.Name {
			if copied++; report.Masters[i].Group == 0 {
				missed = append(missed, master.Name)
			}
		}
		if found := report.Masters[i]; len(found.Origins) > 0 {
			t.Errorf("%s: %s", master.Name, found.Origins[0].Said)
		}
	}
	for _, group := range report.Groups {
		if slices.ContainsFunc(group.Masters, func(name string) bool { return authorOf(name) != authorOf(group.Masters[0]) }) {
			t.Errorf("honest programs are in one group: %q", group.Masters)
		}
	}
	t.Logf("%d honest programs; %d of %d copies found, all but %q", len(masters)-copied, copied-len(missed), copied, missed)
	if len(masters)-copied < 40 || copied < 20 || len(missed)*10 > copied {
		t.Error("nine in ten must be found, among at least 40 honest programs and 20 copies")
	}
}

// Alone, a pair has no class to show which of its code is common.
func TestNoHonestPairIsNamedAlone(t *testing.T) {
	library := new(Given).library(gladiator.Game)
	var entries []*entry
	for i, master := range corpus(t, "tuning", "held-back") {
		e := &entry{program: read(gladiator.Game, master.Programs[0]), master: i}
		_, e.own = library.all.sift(e.forms)
		leaveOutCommon([]*entry{e})
		entries = append(entries, e)
	}
	most := 0
	for i, a := range entries {
		for _, b := range entries[:i] {
			if authorOf(strings.TrimSuffix(a.Main, path.Ext(a.Main))) == authorOf(strings.TrimSuffix(b.Main, path.Ext(b.Main))) {
				continue
			}
			within, _ := a.phrases.sift(b.own)
			if most = max(most, weightOf(within)); len(alikeLinks([]*entry{a, b})) > 0 {
				t.Errorf("%s and %s are named", a.Main, b.Main)
			}
		}
	}
	t.Logf("an honest pair shares a weight of %d at most, and %d is needed", most, leastShared)
}

// crowd returns masters with one of seven programs, and forty statements drawn at random. Each tenth has those of the one before.
func crowd(b *testing.B, size int) (masters []tournament.Master) {
	programs := corpus(b, "tuning")
	calls := strings.Fields("getMyX() getMyY() getMyHp() getMyAp() getMySpeed() getMyHeading() howManyEnemies() screenW")
	for i := range size {
		code := readSource(programs[i%7].Programs[0].Source).texts[0]
		own := "void own() {\n"
		for line, n := 0, uint64(i-i%10/9); line < 20; line++ {
			n = n*6364136223846793005 + 1442695040888963407
			own += fmt.Sprintf("if (%s + %s > %s) turn(%s * %s);\n", calls[n>>61], calls[n>>58&7], calls[n>>55&7], calls[n>>52&7], calls[n>>49&7])
		}
		masters = append(masters, handIn(fmt.Sprint(i, ".c"), code+own+"}\nint main() { own(); }"))
	}
	return masters
}

func BenchmarkFind(b *testing.B) {
	for _, size := range []int{400, 4000} {
		masters := crowd(b, size)
		b.Run(fmt.Sprint(size), func(b *testing.B) {
			for b.Loop() {
				Find(gladiator.Game, masters, Given{})
			}
		})
	}
}
