package python_test

import (
	"io/fs"
	"os"
	"strings"
	"sync"
	"testing"

	"github.com/gladcode-arena/gladcode/engine"
	"github.com/gladcode-arena/gladcode/engine/diagnostic"
	"github.com/gladcode-arena/gladcode/engine/gladiator"
	"github.com/gladcode-arena/gladcode/engine/testkit"
	"github.com/gladcode-arena/gladcode/glads/build/python"
	"github.com/gladcode-arena/gladcode/sandbox"
)

var builder python.Builder

func TestMain(m *testing.M) {
	cache, err := os.MkdirTemp("", "gladcode-python-test-")
	if err != nil {
		panic(err)
	}
	defer os.RemoveAll(cache)
	builder.CodeCacheDir = cache
	m.Run()
}

// files is a team's folder. Its program is mine.py.
type files map[string]string

const emptySetup, emptyLoop = "\ndef setup():\n    pass\n", "\ndef loop():\n    pass\n"

func tryBuild(t testing.TB, game *engine.Game, main string, folder files) ([]byte, diagnostic.List) {
	t.Helper()
	testkit.NeedCompiler(t, ".py")
	sources, problems := python.Sources(main, folder[main], func(path string) (string, error) {
		if text, ok := folder[path]; ok {
			return text, nil
		}
		return "", fs.ErrNotExist
	})
	if problems != nil {
		return nil, problems
	}
	module, findings, err := builder.Build(t.Context(), game.API, main, sources)
	testkit.Check(t, err)
	return module, findings
}

func build(t testing.TB, game *engine.Game, folder files) []byte {
	t.Helper()
	module, findings := tryBuild(t, game, "mine.py", folder)
	testkit.Check(t, findings.Err())
	return module
}

var sandboxes sync.Map

func load(t testing.TB, game *engine.Game, module []byte) *sandbox.Module {
	t.Helper()
	box, open := sandboxes.Load(game)
	if !open {
		box = testkit.Must(sandbox.New(game.API, sandbox.Options{Limits: sandbox.DefaultLimits(), CacheDir: builder.CodeCacheDir}))(t)
		sandboxes.Store(game, box)
	}
	return testkit.Must(box.(*sandbox.Sandbox).Compile(t.Context(), module))(t)
}

// round plays programs against each other, and watches the first.
type round struct {
	game      *engine.Game
	seed      uint64
	mostTicks int
	trace     func(*sandbox.Moment)
	logged    bool

	match      engine.Match
	guests     []*sandbox.Guest
	seat, tick int

	log                    []byte
	printed                string
	fault                  *sandbox.Fault
	turns, fuel, peakFuel  int
	memoryBytes, setupFuel int
	botTicks               int
}

func (r round) play(t testing.TB, modules ...*sandbox.Module) *round {
	t.Helper()
	rules := testkit.Prepared(t, r.game.NewRules())
	lineup := engine.Lineup{Seed: r.seed, Places: rules.Deal(r.seed, len(modules))}
	for seat, module := range modules {
		start := sandbox.Start{Player: rules.NewPlayer("twin"), Seed: engine.Derive(r.seed, "guest", seat), Seats: len(modules)}
		if seat == 0 {
			start.Trace = r.trace
		}
		guest, err := module.Start(t.Context(), start)
		if fault, failed := err.(*sandbox.Fault); failed { //nolint:errorlint // Start promises this type
			r.fault, r.printed = fault, fault.Console
			return &r
		}
		defer guest.Close()
		testkit.Check(t, start.Player.Ready())
		r.guests, lineup.Players = append(r.guests, guest), append(lineup.Players, start.Player)
	}
	r.match, r.tick, r.setupFuel = rules.NewMatch(lineup), 1, r.guests[0].SetupFuel()
	sandbox.Run(&r)
	r.printed, r.memoryBytes = string(r.guests[0].TakeOutput()), r.guests[0].MemoryBytes()
	return &r
}

func (r *round) Next() (*sandbox.Guest, int) {
	for {
		var deciding bool
		if r.seat, deciding = r.match.Next(); deciding {
			return r.guests[r.seat], r.tick
		}
		r.botTicks += r.match.Living()
		goesOn := r.match.Step()
		if r.logged {
			r.log = r.match.AppendFrame(r.log)
		}
		if !goesOn || r.tick == r.mostTicks {
			return nil, 0
		}
		r.tick++
	}
}

func (r *round) Turned(fuel int, fault *sandbox.Fault) {
	if fault != nil {
		r.match.Forfeit(r.seat, fault.Error())
	}
	if r.seat == 0 {
		r.turns, r.fuel, r.peakFuel, r.fault = r.turns+1, r.fuel+fuel, max(r.peakFuel, fuel), fault
	}
}

// against plays a gladiator against one that stands still.
func (r round) against(t testing.TB, folder files) *round {
	t.Helper()
	r.game = gladiator.Game
	return r.play(t, load(t, r.game, build(t, r.game, folder)), load(t, r.game, build(t, r.game, files{"mine.py": emptySetup + emptyLoop})))
}

// script returns what a top level prints.
func script(t testing.TB, source string) string {
	t.Helper()
	played := round{mostTicks: 1}.against(t, files{"mine.py": source + emptySetup + emptyLoop})
	if played.fault != nil {
		t.Fatalf("%v\n%s", played.fault, played.printed)
	}
	return played.printed
}

func wantText(t testing.TB, got, want string) {
	t.Helper()
	if strings.TrimSpace(got) != strings.TrimSpace(want) {
		t.Errorf("got:\n%s\nwant:\n%s", got, want)
	}
}
