package main

import (
	"encoding/json"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/gladcode-arena/gladcode/engine/testkit"
	"github.com/gladcode-arena/gladcode/tournament/league"
)

// These tests hold the first edition's samples and ladder to what the manual says of them.

// leagues plays seeded leagues in a folder that init has filled.
type leagues struct {
	t   *testing.T
	dir string
}

func newLeagues(t *testing.T) leagues {
	if testing.Short() {
		t.Skip("it plays thousands of rounds")
	}
	t.Parallel()
	l := leagues{t, t.TempDir()}
	l.gladcode("init")
	return l
}

func (l leagues) gladcode(args ...string) []byte {
	command := exec.Command("gladcode", args...)
	command.Dir, command.Stderr = l.dir, l.t.Output()
	command.Env = append(os.Environ(), "GLADCODE_CACHE="+filepath.Join(l.dir, "cache"))
	return testkit.Must(command.Output())(l.t)
}

func (l leagues) glob(pattern string) []string {
	return testkit.Must(filepath.Glob(filepath.Join(l.dir, pattern)))(l.t)
}

// inTestdata returns the absolute paths of the files that match a pattern. There must be some.
func (l leagues) inTestdata(pattern string) []string {
	found := testkit.Must(filepath.Glob(testkit.Must(filepath.Abs(filepath.Join("testdata", pattern)))(l.t)))(l.t)
	if len(found) == 0 {
		l.t.Fatalf("testdata has no %s", pattern)
	}
	return found
}

func (l leagues) write(name, content string) string {
	if err := os.WriteFile(filepath.Join(l.dir, name), []byte(content), 0o666); err != nil {
		l.t.Fatal(err)
	}
	return name
}

// play returns the table, from best to worst.
func (l leagues) play(matches int, args ...string) []league.Row {
	var report league.Report
	args = append([]string{"league", "--json", "--quiet", "--seed=1", "--matches", strconv.Itoa(matches)}, args...)
	if err := json.Unmarshal(l.gladcode(args...), &report); err != nil {
		l.t.Fatal(err)
	}
	return report.Ratings
}

func percentWon(row league.Row) float64 { return 100 * float64(row.Wins) / float64(row.Played()) }

func (l leagues) expectToBeat(program string, rivals ...string) {
	for _, rival := range rivals {
		if best := l.play(100, program, rival)[0]; filepath.Base(best.File) != filepath.Base(program) || percentWon(best) < 65 {
			l.t.Errorf("%s against %s: %s is first, with %+v", program, rival, best.Name, best.Score)
		}
	}
}

func TestSamplesAreBalanced(t *testing.T) {
	l := newLeagues(t)
	table := l.play(12*11*30, l.glob("glads/*.wasm")...)
	for _, row := range table {
		if won := percentWon(row); won < 25 || won > 75 || row.Forfeits > 0 {
			t.Errorf("%s has %+v", row.Name, row.Score)
		}
	}

	strongest := map[string]bool{}
	for _, row := range table[:4] {
		source := string(testkit.Must(os.ReadFile(filepath.Join(l.dir, "glads", "src", strings.ToLower(row.Name)+".c")))(t))
		points := func(set []string) int { return testkit.Must(strconv.Atoi(set[2]))(t) }
		sets := regexp.MustCompile(`set(STR|AGI|INT)\((\d+)\)`).FindAllStringSubmatch(source, -1)
		strongest[slices.MaxFunc(sets, func(a, b []string) int { return points(a) - points(b) })[1]] = true
	}
	if len(strongest) != 3 {
		t.Errorf("the best four lack a warrior, a rogue or a mage: %+v", table[:4])
	}
}

func TestPassiveProgramsLose(t *testing.T) {
	testkit.NeedCompiler(t, ".c")
	l := newLeagues(t)
	passives := l.inTestdata("passive/*.c")
	samples := l.glob("glads/*.wasm")
	for _, size := range []string{"--size=2", "--size=5"} {
		// Beside each other they have easier rivals than each has alone with the samples.
		for _, row := range l.play(3000, slices.Concat([]string{size}, samples, passives)...)[:len(samples)] {
			if filepath.Ext(row.File) == ".c" {
				t.Errorf("with %s, %s has place %d", size, row.Name, row.Place)
			}
		}
	}

	cup := string(testkit.Must(os.ReadFile(filepath.Join(l.dir, "tournament.toml")))(t))
	for _, passive := range passives {
		config := l.write("cup.toml", fmt.Sprintf("%s\n[[master]]\nname = 'Idle'\ngladiators = ['%s', '%[2]s', '%[2]s']\n", cup, passive))
		for _, row := range l.play(100, config, "--masters") {
			if row.Name == "Idle" && percentWon(row) >= 5 {
				t.Errorf("three of %s won %d of %d cups", filepath.Base(passive), row.Wins, row.Played())
			}
		}
	}
}

// The first run shows that these hiders would win but for the rule.
func TestHidingWinsOnlyIfAPReturnsToTheInvisible(t *testing.T) {
	testkit.NeedCompiler(t, ".c")
	l := newLeagues(t)
	for _, name := range []string{"sniper", "lurker"} {
		field := append(l.glob("glads/*.wasm"), l.inTestdata("passive/"+name+".c")...)
		if best := l.play(13*12, append(field, "--rule=invisible_ap_returns=always")...)[0]; best.Name != name {
			t.Errorf("with the rule off, %s is first, not %s", best.Name, name)
		}
		for _, size := range []string{"--size=2", "--size=5"} {
			if table := l.play(13*12*4, append(field, size)...); table[len(table)-1].Name != name {
				t.Errorf("with %s, %s is not last: %+v", size, name, table)
			}
		}
	}
}

func TestEachRungBeatsTheOneBelow(t *testing.T) {
	l := newLeagues(t)
	rungs := l.glob("glads/ladder/*.wasm")
	if len(rungs) != 8 {
		t.Fatalf("the rungs are %q", rungs)
	}
	for i, rung := range rungs[1:] {
		l.expectToBeat(rung, rungs[i])
	}
	l.expectToBeat(rungs[7], l.glob("glads/*.wasm")...)
}

func TestABeginnerClimbsTheFirstRungs(t *testing.T) {
	testkit.NeedCompiler(t, ".c")
	l := newLeagues(t)
	rungs := l.glob("glads/ladder/*.wasm")
	l.gladcode("new", "starter", "--lang", "c")
	l.expectToBeat("starter.c", rungs[:2]...)

	tutorial := testkit.Must(os.ReadFile(filepath.Join(l.dir, "docs", "tutorial.md")))(t)
	programs := regexp.MustCompile("(?s)```c file=mine.c\n(.*?)```").FindAllStringSubmatch(string(tutorial), -1)
	l.expectToBeat(l.write("mine.c", programs[len(programs)-1][1]), rungs[:4]...)
}
