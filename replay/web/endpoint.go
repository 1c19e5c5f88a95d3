package web

import (
	"encoding/json"
	"errors"
	"io"
	"mime"
	"net/http"
	"strconv"
	"time"
)

// Func answers a request with a value, which is sent as JSON. A value that is an
// http.Handler, such as Content or a Download, answers for itself.
type Func func(*http.Request) (any, error)

// longestWrite is how long the server waits for a browser to read an answer.
const longestWrite = time.Minute

func startWriting(w http.ResponseWriter) {
	_ = http.NewResponseController(w).SetWriteDeadline(time.Now().Add(longestWrite)) // a test's recorder has none
}

func (f Func) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	Protect(w.Header())
	value, err := f(r)
	answer, answersItself := value.(http.Handler)
	if err == nil && !answersItself {
		var data []byte
		data, err = JSON(value)
		answer = Content{jsonType, data}
	}
	startWriting(w)
	if err != nil {
		writeError(w, r, err)
		return
	}
	answer.ServeHTTP(w, r)
}

const htmlType, jsonType = "text/html; charset=utf-8", "application/json"

// Content is an answer that is encoded already.
type Content struct {
	Type  string
	Bytes []byte
}

func (c Content) ServeHTTP(w http.ResponseWriter, _ *http.Request) {
	w.Header().Set("Content-Type", c.Type)
	w.Header().Set("Content-Length", strconv.Itoa(len(c.Bytes)))
	_, _ = w.Write(c.Bytes) // the browser has left
}

// Encoded answers with JSON as it is.
func Encoded(data []byte, err error) (any, error) { return Content{jsonType, data}, err }

// Download is a file for the browser to save, never to show.
type Download struct {
	Name    string
	Content []byte
}

func (d Download) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	w.Header().Set("Content-Disposition", mime.FormatMediaType("attachment", map[string]string{"filename": d.Name}))
	Content{"application/octet-stream", d.Content}.ServeHTTP(w, r)
}

// Stream answers bit by bit, for a long job: each value that it sends is a line of JSON.
type Stream func(send func(any))

func (s Stream) ServeHTTP(w http.ResponseWriter, _ *http.Request) {
	w.Header().Set("Content-Type", "application/jsonl")
	s(func(value any) {
		startWriting(w)
		data, _ := JSON(value)
		_, _ = w.Write(append(data, '\n')) // a browser that has left ends the request's context too
		_ = http.NewResponseController(w).Flush()
	})
}

// TooLarge refuses what is over a limit.
func TooLarge(maxBytes int) error {
	return Refuse(http.StatusRequestEntityTooLarge, overLimit.With(maxBytes>>10))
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

var errUnreadable = Refuse(http.StatusBadRequest, unreadable.With())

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
