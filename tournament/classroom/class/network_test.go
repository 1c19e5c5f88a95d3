package class

import (
	"bufio"
	"context"
	"fmt"
	"io"
	"net"
	"net/http"
	"os"
	"strings"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	"github.com/gladcode-arena/gladcode/engine/testkit"
	"github.com/gladcode-arena/gladcode/tournament/classroom/workbench"
)

// pipes is a network in memory, whose timeouts follow a pretended clock.
type pipes struct {
	net.Listener
	dialled chan net.Conn
	closing sync.Once
}

type pipeFrom struct {
	net.Conn
	address net.Addr
}

func (p pipeFrom) RemoteAddr() net.Addr { return p.address }

func (p *pipes) Accept() (net.Conn, error) {
	if conn, open := <-p.dialled; open {
		return conn, nil
	}
	return nil, net.ErrClosed
}

func (p *pipes) Close() error {
	p.closing.Do(func() { close(p.dialled) })
	return nil
}

func (p *pipes) dial(machine byte) net.Conn {
	client, server := net.Pipe()
	p.dialled <- pipeFrom{server, &net.TCPAddr{IP: net.IPv4(192, 0, 2, machine), Port: 1}}
	return client
}

func (l lesson) onPipes(t *testing.T, test func(*testing.T, *pipes)) {
	synctest.Test(t, func(t *testing.T) {
		l.requests.limiters = nil // they were made on the real clock
		network := &pipes{dialled: make(chan net.Conn)}
		ctx, stop := context.WithCancel(t.Context())
		defer stop()
		go func() { testkit.Check(t, l.Serve(ctx, network, nil)) }()
		test(t, network)
	})
}

// begin sends a request with a body that is still to come.
func (b *browser) begin(conn net.Conn, line string, bodyBytes int) net.Conn {
	method, path, _ := strings.Cut(line, " ")
	_, _ = fmt.Fprintf(conn, "%s HTTP/1.1\r\nHost: localhost\r\nContent-Length: %d\r\nCookie: %s=%s\r\n\r\n", method+" "+b.own(path), bodyBytes, b.cookieName(studentCookie), cookieValue(b.key, time.Now()))
	synctest.Wait()
	return conn
}

// statusOf returns 0 if the server hangs up.
func statusOf(conn net.Conn) int {
	answer, err := http.ReadResponse(bufio.NewReader(conn), nil)
	if err != nil {
		return 0
	}
	defer answer.Body.Close()
	_, _ = io.Copy(io.Discard, answer.Body)
	return answer.StatusCode
}

func TestAStalledBrowserIsLetGo(t *testing.T) {
	l := openLesson(t, t.TempDir())
	ana := l.student("Ana")
	ana.upload("a.c", strings.Repeat("x", maxSourceBytes))
	for line, bodyBytes := range map[string]int{"PUT /programs/b.c": 10, "GET /programs/a.c": 0} {
		l.onPipes(t, func(t *testing.T, network *pipes) {
			for range mostOpenRequests {
				ana.begin(network.dial(1), line, bodyBytes)
			}
			during := statusOf(ana.begin(network.dial(1), "GET /programs/a.c/bench/versions", 0))
			time.Sleep(2 * time.Minute)
			if after := statusOf(ana.begin(network.dial(1), "GET /programs/a.c/bench/versions", 0)); during != http.StatusTooManyRequests || after != http.StatusOK {
				t.Errorf("%s: status %d while stalled, and %d later", line, during, after)
			}
		})
	}
}

func TestAWaitingPageHearsThatItsKeyHasEnded(t *testing.T) {
	l := openLesson(t, t.TempDir())
	ana := l.student("Ana")
	ana.upload("a.c", idleSource)
	l.onPipes(t, func(t *testing.T, network *pipes) {
		waiting := ana.begin(network.dial(1), "GET /programs/a.c/bench/source?after="+workbench.NewSource(idleSource).Version, 0)
		testkit.Must(l.store.renewKey(ana.id))(t)
		if status := statusOf(waiting); status != http.StatusUnauthorized {
			t.Errorf("status %d", status)
		}
	})
}

func TestOneMachinesConnectionsLeaveRoomForOthers(t *testing.T) {
	l := openLesson(t, t.TempDir())
	l.onPipes(t, func(t *testing.T, network *pipes) {
		door := func(machine byte) int { return statusOf(l.nobody().begin(network.dial(machine), "GET /door", 0)) }
		for range connectionsPerAddress {
			network.dial(1)
		}
		flooder, other := door(1), door(2)
		time.Sleep(time.Minute)
		if later := door(1); flooder != 0 || other != http.StatusOK || later != http.StatusOK {
			t.Errorf("the flooder gets %d and later %d, and another %d", flooder, later, other)
		}
	})
}

func TestTheRoomUsesThisMachinesNamesAlone(t *testing.T) {
	l := openLesson(t, t.TempDir())
	machine := testkit.Must(os.Hostname())(t)
	for _, row := range []struct {
		room   bool
		host   string
		status int
	}{{false, "192.0.2.1:8042", 403}, {true, "192.0.2.1:8042", 200}, {true, machine + ":8042", 200}, {true, "other.example:8042", 403}} {
		l.Close()
		l.Room = row.room
		l.Class = testkit.Must(Open(t.Context(), l.Options))(t)
		t.Cleanup(l.Close)
		if got := l.nobody().send("GET", "/door", nil, "Host", row.host).Code; got != row.status {
			t.Errorf("%+v: status %d", row, got)
		}
	}
}
