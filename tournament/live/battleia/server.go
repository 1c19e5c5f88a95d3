// Package battleia serves the grid game over BattleIA's WebSocket protocol.
package battleia

import (
	"context"
	"errors"
	"io"
	"log"
	"net"
	"net/http"
	"net/url"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/coder/websocket"

	"github.com/gladcode-arena/gladcode/engine/grid"
	"github.com/gladcode-arena/gladcode/tournament/live"
)

// Protocol is BattleIA's.
var Protocol = live.Protocol{
	Game: grid.Game, Port: 4226, URL: "ws://%s/bot",
	NewServer: func(hall *live.Hall) live.Server { return &server{hall: hall, relay: newRelay()} },
}

const (
	maxMessageBytes = 4096
	maxHeaderBytes  = 16 << 10
)

// server is a live.Spectator through its relay.
type server struct {
	hall *live.Hall
	*relay
}

// connKey finds a request's connection in its context.
type connKey struct{}

func (s *server) Serve(listener net.Listener) {
	web := &http.Server{
		Handler: s, MaxHeaderBytes: maxHeaderBytes,
		ReadTimeout: s.hall.Limits.Handshake, WriteTimeout: s.hall.Limits.Handshake,
		ErrorLog: log.New(io.Discard, "", 0),
		ConnContext: func(ctx context.Context, conn net.Conn) context.Context {
			return context.WithValue(ctx, connKey{}, conn)
		},
	}
	web.SetKeepAlivesEnabled(false)
	defer web.Close()
	_ = web.Serve(listener) // it fails only when the listener is closed
}

func (s *server) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	var converse func(*live.Link, socket) error
	var client socket
	switch strings.ToLower(strings.TrimSuffix(r.URL.Path, "/")) {
	case "/bot", "/ia":
		converse = s.serveBot
	case "/cockpit":
		converse = s.serveCockpit
	case "/display":
		converse, client.isDisplay = s.serveDisplay, true
	default:
		http.Error(w, "this is a BattleIA server: open a WebSocket to /bot, /cockpit or /display", http.StatusNotFound)
		return
	}
	conn := r.Context().Value(connKey{}).(net.Conn)
	if origin := r.Header.Get("Origin"); !s.allows(origin, r.Host) {
		breach := live.Breachf("a web page from %.100q may not connect, unless serve is given that with --allow-origin", origin)
		s.hall.TellBreach(conn.RemoteAddr(), breach)
		http.Error(w, string(breach), http.StatusForbidden)
		return
	}

	var pings live.Throttle
	ws, err := websocket.Accept(w, r, &websocket.AcceptOptions{
		InsecureSkipVerify: true, // its own check lets DNS rebinding through
		OnPingReceived:     func(context.Context, []byte) bool { pings.Wait(); return true },
	})
	if err != nil {
		return // Accept has answered
	}
	defer ws.CloseNow() //nolint:errcheck // it only frees memory by then
	ws.SetReadLimit(-1) // read has the limit, and tells of it as of any breach
	client.ws = ws
	s.hall.Attend(conn, client, func(link *live.Link) error { return converse(link, client) })
}

// allows reports whether a request is from no web page, or from one that may connect.
// Some libraries make an origin of the server's own address. That is safe for an
// IP address or localhost, but any web site can point its own name at this machine.
func (s *server) allows(origin, host string) bool {
	if origin == "" || slices.Contains(s.hall.Origins, strings.ToLower(origin)) {
		return true
	}
	page, err := url.Parse(origin)
	if err != nil || !strings.EqualFold(page.Host, host) {
		return false
	}
	return strings.EqualFold(page.Hostname(), "localhost") || net.ParseIP(page.Hostname()) != nil
}

// socket carries messages. It needs no deadlines, since its link cuts the connection.
type socket struct {
	ws        *websocket.Conn
	isDisplay bool
}

// read returns a message that is not empty, from a binary or a text frame. The
// library does not check text as UTF-8.
func (s socket) read() ([]byte, error) {
	_, reader, err := s.ws.Reader(context.Background())
	if err != nil {
		return nil, err
	}
	message, err := io.ReadAll(io.LimitReader(reader, maxMessageBytes+1))
	switch {
	case err != nil:
		return nil, err
	case len(message) == 0:
		return nil, live.Breach("a message is empty")
	case len(message) > maxMessageBytes:
		return nil, errTooLong
	}
	return message, nil
}

var errTooLong = live.Breachf("a message is over the limit of %d bytes", maxMessageBytes)

// Write sends a display text frames, but for shots, as the original does. A message
// that is not UTF-8 stays binary: RFC 6455 has a client hang up on such a text.
func (s socket) Write(message []byte) error {
	frames := websocket.MessageBinary
	if s.isDisplay && message[0] != 'B' && utf8.Valid(message) {
		frames = websocket.MessageText
	}
	return s.ws.Write(context.Background(), frames, message)
}

func (s socket) HangUp(reason error) {
	var status websocket.StatusCode
	switch {
	case errors.Is(reason, errTooLong):
		status = websocket.StatusMessageTooBig
	case errors.As(reason, new(live.Breach)):
		status = websocket.StatusPolicyViolation
	case errors.As(reason, new(live.Farewell)):
		status = websocket.StatusNormalClosure
	default:
		return
	}
	_ = s.ws.Close(status, reason.Error()) // it ends either way
}
