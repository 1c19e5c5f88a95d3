// Package livetest runs a hall on loopback for the protocols' tests.
package livetest

import (
	"context"
	"net"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/gladcode-arena/gladcode/engine/testkit"
	"github.com/gladcode-arena/gladcode/replay"
	"github.com/gladcode-arena/gladcode/tournament/arena/arenatest"
	"github.com/gladcode-arena/gladcode/tournament/live"
)

// Patience is how long a test waits for what must come, before it fails.
const Patience = 30 * time.Second

// Setup says what to serve.
type Setup struct {
	Protocol live.Protocol
	// Rules holds key=value words.
	Rules string
	// Bots names samples of the protocol's game.
	Bots []string
	// Change may be nil. It gets two players, seed 1, top speed and patient turns.
	Change func(*live.Options)
}

// Server is a hall that serves until the test ends.
type Server struct {
	live.Options
	// Address is for players, and WatchURL for watchers.
	Address, WatchURL string

	t        testing.TB
	notices  chan live.Notice
	breaches chan live.Breach
	cancel   context.CancelFunc
	wait     func() error
}

// Start returns once room 1 is open.
func (setup Setup) Start(t testing.TB) *Server {
	t.Helper()
	const roomy = 1 << 12
	s := &Server{t: t, notices: make(chan live.Notice, roomy), breaches: make(chan live.Breach, roomy)}
	s.Options = live.Options{
		Arena:    arenatest.Open(t, setup.Protocol.Game, 1, strings.Fields(setup.Rules)...),
		Protocol: setup.Protocol, Seed: 1, Players: 2, Speed: 10_000, LogDir: t.TempDir(), Limits: live.DefaultLimits(),
		Notify:   func(notice live.Notice) { s.notices <- notice },
		OnBreach: func(_ net.Addr, breach live.Breach) { s.breaches <- breach },
	}
	s.Limits.Turn = Patience
	for _, name := range setup.Bots {
		bot := arenatest.Admit(t, s.Arena, filepath.Join(testkit.Root(), "glads", setup.Protocol.Game.Name, name+".wasm"))[0]
		s.Bots = append(s.Bots, bot)
	}
	if setup.Change != nil {
		setup.Change(&s.Options)
	}
	hall, err := live.NewHall(s.Options)
	testkit.Check(t, err)

	players, watchers := listen(t), listen(t)
	s.Address, s.WatchURL = players.Addr().String(), "http://"+watchers.Addr().String()+"/"
	ctx, cancel := context.WithCancel(context.Background())
	served := make(chan error, 1)
	go func() { served <- hall.Serve(ctx, players, watchers) }()
	s.cancel, s.wait = cancel, sync.OnceValue(func() error { return Receive(t, served, "the server to stop") })
	t.Cleanup(func() {
		cancel()
		_ = s.wait() // a test that cares has asked
	})
	s.Await(live.EventOpen)
	return s
}

func listen(t testing.TB) *net.TCPListener {
	listener, err := net.ListenTCP("tcp", &net.TCPAddr{IP: net.IPv4(127, 0, 0, 1)})
	testkit.Check(t, err)
	return listener
}

// Receive returns the next value of a channel, or fails the test.
func Receive[T any](t testing.TB, from <-chan T, what string) (value T) {
	t.Helper()
	select {
	case value = <-from:
	case <-time.After(Patience):
		t.Fatalf("waited in vain for %s", what)
	}
	return value
}

// Interrupt does what Ctrl-C does.
func (s *Server) Interrupt() { s.cancel() }

// Wait returns what Serve does.
func (s *Server) Wait() error { return s.wait() }

// Await returns the next notice of this event, and passes over others.
func (s *Server) Await(event string) live.Notice {
	s.t.Helper()
	for {
		if notice := Receive(s.t, s.notices, "the event "+event); notice.Event == event {
			return notice
		}
	}
}

// AwaitBreach fails the test unless the next breach has these words.
func (s *Server) AwaitBreach(words string) {
	s.t.Helper()
	if breach := Receive(s.t, s.breaches, "a breach"); !strings.Contains(string(breach), words) {
		s.t.Fatalf("the breach is %q, want %q in it", breach, words)
	}
}

// Verify plays a stored match again.
func (s *Server) Verify(recordPath string) error {
	record, err := replay.ReadRecord(recordPath)
	if err != nil {
		return err
	}
	return live.Verify(context.Background(), recordPath, record, s.Arena)
}

// Verified waits for a match to end, and returns it and its events once it verifies.
func (s *Server) Verified() (end live.Notice, events string) {
	s.t.Helper()
	end = s.Await(live.EventEnd)
	testkit.Check(s.t, s.Verify(end.Record))
	data, err := os.ReadFile(replay.EventsPath(end.Log))
	testkit.Check(s.t, err)
	return end, string(data)
}

// Python returns a command for one of the example clients, which needs this
// module. It is run by the system's Python, for which Debian packages modules.
func Python(t testing.TB, module, script string, args ...string) *exec.Cmd {
	t.Helper()
	python := testkit.Need(t, "/usr/bin/python3")
	if exec.Command(python, "-c", "import "+module).Run() != nil {
		testkit.Missing(t, "the Python module "+module)
	}
	command := exec.CommandContext(t.Context(), python, append([]string{"-B", filepath.Join(testkit.Root(), "docs", "clients", script)}, args...)...)
	command.Stderr = os.Stderr
	return command
}
