package live

import (
	"errors"
	"net"
	"sync"
	"sync/atomic"
	"time"
)

// limitedListener turns connections away while too many are open.
type limitedListener struct {
	*net.TCPListener
	most     int
	turnAway func(net.Addr)

	count atomic.Int64
	open  sync.WaitGroup
}

// Accept fails only when the listener is closed. Other errors, such as running
// out of file descriptors, pass, and must not end the matches in play.
func (d *limitedListener) Accept() (net.Conn, error) {
	for {
		conn, err := d.AcceptTCP()
		switch {
		case errors.Is(err, net.ErrClosed):
			return nil, err
		case err != nil:
			time.Sleep(50 * time.Millisecond)
		case d.count.Load() >= int64(d.most):
			conn.Close()
			d.turnAway(conn.RemoteAddr())
		default:
			d.count.Add(1)
			d.open.Add(1)
			return &Conn{TCPConn: conn, release: sync.OnceFunc(d.release)}, nil
		}
	}
}

func (d *limitedListener) release() {
	d.count.Add(-1)
	d.open.Done()
}

// Conn is what a Server's listener accepts.
type Conn struct {
	*net.TCPConn
	release func()
}

// Close makes room for another connection.
func (c *Conn) Close() error {
	defer c.release()
	return c.TCPConn.Close()
}
