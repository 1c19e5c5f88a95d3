package web

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"mime"
	"net/http"
	"net/url"
	"time"
)

// Refusal is an error that is the asker's to mend. A page shows its message, in the reader's language.
type Refusal struct {
	Status  int
	Message string
}

func (r *Refusal) Error() string { return r.Message }

// Refuse returns a Refusal.
func Refuse(status int, format string, args ...any) error {
	return &Refusal{status, fmt.Sprintf(format, args...)}
}

// Func answers a request with a value, which is sent as JSON. A value that is an
// http.Handler, such as a page or a Download, answers for itself.
type Func func(*http.Request) (any, error)

// longestWrite is how long an answer is held for a browser that does not take it.
const longestWrite = time.Minute

func startWriting(w http.ResponseWriter) {
	_ = http.NewResponseController(w).SetWriteDeadline(time.Now().Add(longestWrite)) // a test's recorder has none
}

func (f Func) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	Protect(w.Header())
	value, err := f(r)
	startWriting(w)
	if err != nil {
		status := http.StatusInternalServerError
		if refusal, ok := errors.AsType[*Refusal](err); ok {
			status = refusal.Status
		}
		http.Error(w, err.Error(), status)
		return
	}
	if handler, ok := value.(http.Handler); ok {
		handler.ServeHTTP(w, r)
		return
	}
	w.Header().Set("Content-Type", "application/json")
	writeLine(w, value)
}

// writeLine fails only if the browser has left, which also ends the request's context.
func writeLine(w io.Writer, value any) {
	data, _ := JSON(value)
	_, _ = w.Write(append(data, '\n'))
}

// Download is a file for the browser to save, never to show.
type Download struct {
	Name    string
	Content []byte
}

func (d Download) ServeHTTP(w http.ResponseWriter, _ *http.Request) {
	w.Header().Set("Content-Type", "application/octet-stream")
	w.Header().Set("Content-Disposition", mime.FormatMediaType("attachment", map[string]string{"filename": d.Name}))
	_, _ = w.Write(d.Content) // the browser has left
}

// Stream answers bit by bit, for a long job: each value that it sends is a line of JSON.
type Stream func(send func(any))

func (s Stream) ServeHTTP(w http.ResponseWriter, _ *http.Request) {
	w.Header().Set("Content-Type", "application/jsonl")
	s(func(value any) {
		startWriting(w)
		writeLine(w, value)
		_ = http.NewResponseController(w).Flush()
	})
}

// TooLarge refuses what is over a limit.
func TooLarge(maxBytes int) error {
	return Refuse(http.StatusRequestEntityTooLarge, "This is over the limit of %d KiB: make it shorter.", maxBytes>>10)
}

// Body returns a request's body, if it has no more than maxBytes.
func Body(r *http.Request, maxBytes int) ([]byte, error) {
	body, err := io.ReadAll(io.LimitReader(r.Body, int64(maxBytes)+1))
	if err != nil {
		return nil, errUnreadable
	}
	if len(body) > maxBytes {
		return nil, TooLarge(maxBytes)
	}
	return body, nil
}

var errUnreadable = Refuse(http.StatusBadRequest, "The request could not be read: load the page again.")

// Read decodes a request's JSON, whose texts may have maxBytes together.
func Read[Value any](r *http.Request, maxBytes int) (value Value, err error) {
	const escapedTwice, otherFields = 2, 4 << 10
	body, err := Body(r, escapedTwice*maxBytes+otherFields)
	if err != nil && !errors.Is(err, errUnreadable) {
		return value, TooLarge(maxBytes)
	}
	if err != nil || json.Unmarshal(body, &value) != nil {
		return value, errUnreadable
	}
	return value, nil
}

// SameOrigin refuses whatever another site's page asks for, but for a link followed from it.
func SameOrigin(next http.Handler) http.Handler {
	changes := http.NewCrossOriginProtection()
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		// The library guards only the methods that change something.
		origin, err := url.Parse(r.Header.Get("Origin"))
		foreign := err != nil || origin.String() != "" && origin.Host != r.Host
		site := r.Header.Get("Sec-Fetch-Site")
		embedded := (site == "cross-site" || site == "same-site") && r.Header.Get("Sec-Fetch-Dest") != "document"
		if foreign || embedded || changes.Check(r) != nil {
			http.Error(w, "this server answers only its own pages", http.StatusForbidden)
			return
		}
		next.ServeHTTP(w, r)
	})
}
