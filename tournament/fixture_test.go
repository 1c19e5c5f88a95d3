package tournament

import (
	"fmt"
	"path/filepath"
	"strings"
	"testing"

	"github.com/gladcode-arena/gladcode/engine/testkit"
	"github.com/gladcode-arena/gladcode/replay"
	"github.com/gladcode-arena/gladcode/sandbox/wasmtest"
	"github.com/gladcode-arena/gladcode/tournament/arena"
)

// quitter is a gladiator that stands still, and traps on its nth turn of the
// tournament. With these, every result can be worked out by hand.
func quitter(n, strength int) string {
	return string(wasmtest.Module{
		Imports: []wasmtest.Import{{Module: "gladcode", Name: "setSTR", Signature: "i"}},
		Globals: "i",
		Funcs: []wasmtest.Func{
			{Name: "setup", Code: fmt.Sprintf("i32.const %d call $setSTR", strength)},
			{Name: "loop", Code: trapOnTurn(n)},
		},
	}.Bytes())
}

func trapOnTurn(n int) string {
	return fmt.Sprintf("global.get 0 i32.const 1 i32.add global.set 0 global.get 0 i32.const %d i32.eq if unreachable end", n)
}

// cup is a config and its files.
type cup map[string]string

func newCup(settings string) cup { return cup{DefaultConfig: "seed = 1\n" + settings + "\n"} }

func (c cup) master(name string, pick Pick, modules ...string) cup {
	var files []string
	for slot, module := range modules {
		file := fmt.Sprintf("%s%d.wasm", name, slot)
		c[file], files = module, append(files, `"`+file+`"`)
	}
	c[DefaultConfig] += fmt.Sprintf("[[master]]\nname = %q\npick = %q\ngladiators = [%s]\n", name, pick, strings.Join(files, ", "))
	return c
}

// quitters adds a master of quitters with no strength.
func (c cup) quitters(name string, pick Pick, turns ...int) cup {
	var modules []string
	for _, n := range turns {
		modules = append(modules, quitter(n, 0))
	}
	return c.master(name, pick, modules...)
}

// withMasters adds n masters of all sorts.
func (c cup) withMasters(n int) cup {
	for i := range n {
		c.quitters(fmt.Sprintf("m%02d-", i), picks[i%3], 1+i%7, 1+i%5, 1+i%11)
	}
	return c
}

func (c cup) assemble(t *testing.T, workers int) (*Field, error) {
	config := testkit.Must(LoadConfig(filepath.Join(testkit.Folder(t, c), DefaultConfig), ""))(t)
	a := testkit.Must(arena.New(config.Terms, arena.Tools{Workers: workers}))(t)
	t.Cleanup(a.Close)
	field, err := Assemble(t.Context(), config, a, *config.Seed, nil)
	if err != nil {
		return nil, err
	}
	return field, config.Accept(field)
}

func (c cup) keep(t *testing.T, workers int) *Recording {
	return testkit.Must(StartRecording(testkit.Must(c.assemble(t, workers))(t), t.TempDir()))(t)
}

var nobody = Audience{}

func (c cup) run(t *testing.T, workers int) *Recording {
	t.Helper()
	recording := c.keep(t, workers)
	if _, err := recording.Run(t.Context(), nobody); err != nil {
		t.Fatal(err)
	}
	return recording
}

func reopen(t *testing.T, path string) (*Recording, error) {
	record := testkit.Must(replay.ReadRecord(path))(t)
	terms, err := TermsOf(record)
	if err != nil {
		return nil, err
	}
	a := testkit.Must(arena.New(terms, arena.Tools{Workers: 2}))(t)
	t.Cleanup(a.Close)
	return Reopen(t.Context(), path, record, a)
}

// story words each round as its picks, with the tick of each death.
func story(record *replay.Record) string {
	var rounds []string
	for _, round := range record.Rounds {
		var seats []string
		for _, seat := range round.Seats {
			seats = append(seats, strings.TrimSuffix(fmt.Sprint(record.Masters[seat.Master].Bots[seat.Bot].Name, "@", seat.DeathTick), "@0"))
		}
		rounds = append(rounds, strings.Join(seats, " "))
	}
	return strings.Join(rounds, "; ")
}

func standings(record *replay.Record) string {
	var lines []string
	for _, s := range record.Standings {
		lines = append(lines, fmt.Sprintf("%d %s (%d won, %s)", s.Place, s.Master, s.Wins, s.Note))
	}
	return strings.Join(lines, "; ")
}

func expect(t *testing.T, got, want string) {
	t.Helper()
	if got != want {
		t.Errorf("\ngot  %s\nwant %s", got, want)
	}
}

func expectError(t *testing.T, err error, parts ...string) {
	t.Helper()
	for _, part := range parts {
		if err == nil || !strings.Contains(err.Error(), part) {
			t.Errorf("got %v, want an error with %q", err, part)
		}
	}
}
