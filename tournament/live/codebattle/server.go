// Package codebattle serves the marines game over CodeBattle's TCP protocol.
package codebattle

import (
	"bufio"
	"encoding/binary"
	"errors"
	"io"
	"net"
	"os"
	"time"

	"github.com/gladcode-arena/gladcode/engine/marines"
	"github.com/gladcode-arena/gladcode/replay/web"
	"github.com/gladcode-arena/gladcode/tournament/live"
)

// Protocol is CodeBattle's.
var Protocol = live.Protocol{
	Game: marines.Game, Port: 11012, URL: "%s",
	NewServer: func(hall *live.Hall) live.Server { return server{hall} },
}

const (
	lengthBytes = 4
	// maxFrameBytes is over a hundred times the size of a real command.
	maxFrameBytes = 4096
)

type server struct{ hall *live.Hall }

func (s server) Serve(listener net.Listener) {
	for {
		conn, err := listener.Accept()
		if err != nil {
			return
		}
		go s.hall.Attend(conn, socket{conn.(*web.Conn)}, func(link *live.Link) error {
			return s.converse(conn, &client{hall: s.hall, link: link, commands: make(chan command, maxWaitingCommands)})
		})
	}
}

func (s server) converse(conn net.Conn, c *client) error {
	in, silence := bufio.NewReader(conn), s.hall.Limits.Silence
	for c.link.Reason() == nil {
		if err := conn.SetReadDeadline(time.Now().Add(silence)); err != nil {
			return err
		}
		body, err := readFrame(in)
		if errors.Is(err, os.ErrDeadlineExceeded) {
			err = live.Breachf("no command came in %s", silence)
		}
		if err == nil {
			err = c.receive(parse(body))
		}
		if err != nil {
			return err
		}
	}
	return nil
}

func readFrame(in io.Reader) ([]byte, error) {
	var length uint32
	if err := binary.Read(in, binary.BigEndian, &length); err != nil {
		return nil, err
	}
	if length > maxFrameBytes {
		return nil, live.Breachf("a frame of %d bytes is over the limit of %d: start each with its length in 4 big-endian bytes", length, maxFrameBytes)
	}
	body := make([]byte, length)
	_, err := io.ReadFull(in, body)
	return body, err
}

// socket writes each message in one piece, since real clients read it with one recv.
type socket struct{ conn *web.Conn }

func (s socket) Write(message []byte) error {
	_, err := s.conn.Write(message)
	return err
}

// HangUp tells of a breach, and reads on for a while: to close with input unread
// resets the connection, and the client may then lose the last messages.
func (s socket) HangUp(reason error) {
	const mostBytes = 1 << 20
	if breach, ok := errors.AsType[live.Breach](reason); ok && s.Write(endMessage(live.Ending{Reason: string(breach)})) != nil {
		return
	}
	if s.conn.CloseWrite() == nil {
		_, _ = io.CopyN(io.Discard, s.conn, mostBytes) // it ends either way
	}
}
