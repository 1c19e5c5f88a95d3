package web

import (
	"errors"
	"fmt"
	"net/http"
	"strings"

	"github.com/gladcode-arena/gladcode/engine/message"
)

// Refusal is an error in a request, with the HTTP status to answer it with.
type Refusal struct {
	Status  int
	Message message.Message
}

func (r *Refusal) Error() string { return r.Message.String() }

// Said lets a refusal be a value of another message.
func (r *Refusal) Said() message.Message { return r.Message }

// Refuse returns a Refusal.
func Refuse(status int, why message.Message) error { return &Refusal{status, why} }

var errorPage = Page{Main: "web/error.js"}

// writeError answers a script with the error's message as JSON, and a person who followed a link with a page that shows it.
func writeError(w http.ResponseWriter, r *http.Request, err error) {
	status := http.StatusInternalServerError
	if refusal, ok := errors.AsType[*Refusal](err); ok {
		status = refusal.Status
	}
	answer := Content{Type: jsonType}
	answer.Bytes, _ = JSON(message.Of(err)) // texts always encode, and "<" is escaped
	if strings.Contains(r.Header.Get("Accept"), "text/html") {
		answer.Type = htmlType
		answer.Bytes, _ = errorPage.HTML(fmt.Appendf(nil, `<script type="application/json" id="error">%s</script>`, answer.Bytes)) // its parts are embedded
	}
	Protect(w.Header())
	w.Header().Set("Content-Type", answer.Type)
	w.WriteHeader(status)
	_, _ = w.Write(answer.Bytes) // the browser has left
}
