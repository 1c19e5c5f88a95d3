package main

import (
	"bufio"
	"encoding/json"
	"errors"
	"io"
	"net"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"runtime"
	"strings"
	"testing"
	"time"

	"github.com/gladcode-arena/gladcode/engine/testkit"
)

// joinRoom1 is CodeBattle's command to join room 1.
const joinRoom1 = "\x00\x00\x00\x06\x08\x01\x12\x02\x08\x01"

// serveRusher starts a marines server in a folder of its own, and returns its output.
func serveRusher(t *testing.T, flags ...string) (*exec.Cmd, *bufio.Reader) {
	t.Helper()
	t.Chdir(t.TempDir())
	t.Setenv("GLADCODE_CACHE", t.TempDir())
	rusher := filepath.Join(testkit.Root(), "glads", "marines", "rusher.wasm")
	server := exec.CommandContext(t.Context(), "gladcode", append([]string{"serve", "--game=marines", "--listen=127.0.0.1:0", "--seed=7", "--bot", rusher}, flags...)...)
	server.Stderr = os.Stderr
	output, err := server.StdoutPipe()
	testkit.Check(t, err)
	testkit.Check(t, server.Start())
	return server, bufio.NewReader(output)
}

// standIdle joins room 1, and reads until the server hangs up.
func standIdle(t *testing.T, address string) {
	t.Helper()
	conn, err := net.Dial("tcp", address)
	testkit.Check(t, err)
	_, err = io.WriteString(conn, joinRoom1)
	testkit.Check(t, err)
	go func() {
		defer conn.Close()
		_, _ = io.Copy(io.Discard, conn)
	}()
}

func wantCommand(t *testing.T, status int, words string, args ...string) {
	t.Helper()
	command := exec.Command("gladcode", args...)
	output, err := command.CombinedOutput()
	if command.ProcessState.ExitCode() != status || !strings.Contains(string(output), words) {
		t.Errorf("gladcode %s: %v, want status %d and %q in\n%s", args, err, status, words, output)
	}
}

func TestServedMatchWorksWithEveryCommand(t *testing.T) {
	server, output := serveRusher(t, "--matches=1", "--speed=10000", "--json")
	var events []string
	var line struct{ Event, Listen, Record string }
	for lines := json.NewDecoder(output); ; {
		if err := lines.Decode(&line); errors.Is(err, io.EOF) {
			break
		} else if testkit.Check(t, err); line.Event == "serve" {
			standIdle(t, line.Listen)
		}
		events = append(events, line.Event)
	}
	testkit.Check(t, server.Wait())
	if got := strings.Join(events, " "); got != "serve open join start end" {
		t.Errorf("the events are %s", got)
	}

	wantCommand(t, 0, "Result: Rusher wins", "verify", line.Record)
	wantCommand(t, 0, "Red 1", "stats", line.Record)
	wantCommand(t, 0, "match.html", "export", line.Record, "-o", "match.html")
	wantCommand(t, exitBadInput, "played over the network", "run", "--resume", line.Record)
}

func TestInterruptedServerStoresItsMatch(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("a process cannot be sent Ctrl-C")
	}
	server, output := serveRusher(t, "--speed=0.01")
	said := ""
	for line, err := output.ReadString('\n'); err == nil; line, err = output.ReadString('\n') {
		switch said += line; {
		case strings.HasPrefix(line, "Serving"):
			standIdle(t, strings.Fields(line)[3])
		case strings.HasPrefix(line, "Opened room 2"):
			// Signals that follow at once, as from timeout, must not lose the match.
			for range 200 {
				_ = server.Process.Signal(os.Interrupt) // it may have ended by now
				time.Sleep(50 * time.Microsecond)
			}
		}
	}
	testkit.Check(t, server.Wait())
	want := `^Serving CodeBattle at 127.0.0.1:\d+ with seed 7
Watch at http://127.0.0.1:\d+/
Opened room 1 for 1 player
Red 1 joins room 1
Room 1 starts
Opened room 2 for 1 player
Room 1 is over\. No winner: the server stopped after 0.1 s\.
  1  Red 1   in play when the server stopped
  1  Rusher  in play when the server stopped
Record: log/\d{12}.tournament.json
$`
	if !regexp.MustCompile(want).MatchString(said) {
		t.Errorf("it said\n%s", said)
	}
	wantCommand(t, 0, "Result: No winner: the server stopped", "verify", strings.TrimSpace(said[strings.LastIndex(said, " "):]))
}
