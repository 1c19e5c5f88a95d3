package live

import (
	"context"
	"errors"
	"fmt"
	"net"
	"sync"
	"time"
)

const (
	// maxQueuedBytes is how far a client may fall behind in reading. Each message
	// counts with the memory that it takes to queue one.
	maxQueuedBytes, queueingBytes = 1 << 20, 32
	// closingTime is how long a closed link has to send what is still queued.
	closingTime = 2 * time.Second
)

// Breach is why a client is thrown out: what it did against the protocol or a limit.
type Breach string

func (b Breach) Error() string { return string(b) }

// Breachf words a Breach.
func Breachf(format string, args ...any) Breach { return Breach(fmt.Sprintf(format, args...)) }

// Farewell is why a well-behaved client is let go.
type Farewell string

func (f Farewell) Error() string { return string(f) }

const serverStopped Farewell = "the server has stopped"

// Wire is the sending side of a protocol's framing.
type Wire interface {
	Write(message []byte) error
	// HangUp ends the connection in good order. The reason is a Breach, a
	// Farewell, or an error of the connection itself.
	HangUp(reason error)
}

// Link is one connection. It is safe for concurrent use, and sending never waits.
type Link struct {
	ctx       context.Context
	cancel    context.CancelCauseFunc
	handshake *time.Timer
	wake      chan struct{}

	mu          sync.Mutex
	queue       [][]byte
	queuedBytes int
}

// Attend serves a connection until it is closed. Converse reads from it, and
// what it returns closes the link.
func (h *Hall) Attend(conn net.Conn, wire Wire, converse func(*Link) error) {
	defer conn.Close()
	link := &Link{wake: make(chan struct{}, 1)}
	link.ctx, link.cancel = context.WithCancelCause(h.links)
	link.handshake = time.AfterFunc(h.Limits.Handshake, func() {
		link.Close(Breachf("the handshake took more than %s", h.Limits.Handshake))
	})
	defer link.handshake.Stop()

	var tasks sync.WaitGroup
	tasks.Go(func() {
		link.Close(link.deliver(wire))
		wire.HangUp(link.Reason())
	})
	tasks.Go(func() {
		<-link.Closed()
		// Cutting the connection frees whoever still waits to read or write.
		time.AfterFunc(closingTime, func() { conn.Close() })
		if breach, ok := errors.AsType[Breach](link.Reason()); ok {
			h.TellBreach(conn.RemoteAddr(), breach)
		}
	})
	link.Close(converse(link))
	tasks.Wait()
}

// Greeted says that the handshake is over.
func (l *Link) Greeted() { l.handshake.Stop() }

// Send queues a message, which must not change afterwards. A closed link drops it.
func (l *Link) Send(message []byte) {
	l.mu.Lock()
	defer l.mu.Unlock()
	if l.Reason() != nil {
		return
	}
	l.queuedBytes += len(message) + queueingBytes
	if l.queuedBytes > maxQueuedBytes {
		l.Close(Breachf("more than %d KiB of messages were left unread", maxQueuedBytes>>10))
		return
	}
	l.queue = append(l.queue, message)
	select {
	case l.wake <- struct{}{}:
	default:
	}
}

// Close ends the link once what is queued has been sent. The first reason counts.
func (l *Link) Close(reason error) { l.cancel(reason) }

// Closed is closed with the link.
func (l *Link) Closed() <-chan struct{} { return l.ctx.Done() }

// Reason returns why the link is closed, or nil.
func (l *Link) Reason() error { return context.Cause(l.ctx) }

// deliver writes messages until the link is closed and has none left.
func (l *Link) deliver(wire Wire) error {
	for open := true; open; {
		select {
		case <-l.wake:
		case <-l.Closed():
			open = false
		}
		l.mu.Lock()
		batch, batchBytes := l.queue, l.queuedBytes
		l.queue = nil
		l.mu.Unlock()

		for _, message := range batch {
			if err := wire.Write(message); err != nil {
				return err
			}
		}
		l.mu.Lock()
		l.queuedBytes -= batchBytes
		l.mu.Unlock()
	}
	return nil
}

// Throttle slows a client that sends requests which no tick paces. The zero
// value is ready.
type Throttle struct {
	count int
	since time.Time
}

// Wait lets 160 requests through in a second.
func (t *Throttle) Wait() {
	const burst, period = 16, 100 * time.Millisecond
	if t.count%burst == 0 {
		time.Sleep(time.Until(t.since.Add(period)))
		t.since = time.Now()
	}
	t.count++
}
