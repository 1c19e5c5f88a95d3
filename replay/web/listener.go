package web

import (
	"cmp"
	"errors"
	"net"
	"sync"
	"time"
)

// LimitedListener hangs up on new connections while too many are open.
type LimitedListener struct {
	net.Listener
	// Most counts all connections. MostPerAddress, if set, counts those of one machine.
	Most, MostPerAddress int
	// TurnedAway, if set, hears of each that is hung up on.
	TurnedAway func(net.Addr)

	all, byAddress Tally
	open           sync.WaitGroup
}

// Accept returns a *Conn, and fails only when the listener is closed. Other errors, such as
// running out of file descriptors, are temporary, and must not end a lesson or a match.
func (l *LimitedListener) Accept() (net.Conn, error) {
	for {
		conn, err := l.Listener.Accept()
		if errors.Is(err, net.ErrClosed) {
			return nil, err
		} else if err != nil {
			time.Sleep(50 * time.Millisecond)
			continue
		}
		if address := HostOf(conn.RemoteAddr().String()); l.byAddress.Enter(address, cmp.Or(l.MostPerAddress, l.Most)) {
			if l.all.Enter("", l.Most) {
				l.open.Add(1)
				return &Conn{conn, sync.OnceFunc(func() { l.byAddress.Leave(address); l.all.Leave(""); l.open.Done() })}, nil
			}
			l.byAddress.Leave(address)
		}
		conn.Close()
		if l.TurnedAway != nil {
			l.TurnedAway(conn.RemoteAddr())
		}
	}
}

// Wait returns when every accepted connection is closed.
func (l *LimitedListener) Wait() { l.open.Wait() }

// Conn is a connection that a LimitedListener counts.
type Conn struct {
	net.Conn
	release func()
}

// Close makes room for another connection.
func (c *Conn) Close() error {
	defer c.release()
	return c.Conn.Close()
}

// CloseWrite ends the sending half of a TCP connection.
func (c *Conn) CloseWrite() error {
	if tcp, ok := c.Conn.(*net.TCPConn); ok {
		return tcp.CloseWrite()
	}
	return errors.ErrUnsupported
}

// HostOf returns a connection's address without its port.
func HostOf(address string) string {
	host, _, _ := net.SplitHostPort(address) // a connection's always has a port
	return host
}

// Tally limits how many things, such as connections, each client has open at once.
type Tally struct {
	mu   sync.Mutex
	open map[string]int
}

// Enter reports whether who may open one more. If so, call Leave afterwards.
func (t *Tally) Enter(who string, most int) bool {
	t.mu.Lock()
	defer t.mu.Unlock()
	if t.open[who] >= most {
		return false
	}
	if t.open == nil {
		t.open = map[string]int{}
	}
	t.open[who]++
	return true
}

// Leave undoes Enter.
func (t *Tally) Leave(who string) {
	t.mu.Lock()
	defer t.mu.Unlock()
	if t.open[who]--; t.open[who] == 0 {
		delete(t.open, who)
	}
}
