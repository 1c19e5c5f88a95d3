package workbench

import (
	"context"
	"net/http"
	"time"

	"github.com/gladcode-arena/gladcode/replay"
	"github.com/gladcode-arena/gladcode/replay/web"
)

// Document is the source that a Desk edits. Its lines end in "\n".
type Document interface {
	Read() (Source, error)
	// Save replaces the text, unless edit.Check refuses. The text is on disk when it returns.
	Save(Edit) error
}

// UnsavedKeeper is a Document that also keeps what was typed and not saved.
type UnsavedKeeper interface {
	KeepUnsaved(Edit) error
}

// Source is a document's text at one time.
type Source struct {
	Text string `json:"text"`
	// Version is the same for equal texts.
	Version string `json:"version"`
	Unsaved *Edit  `json:"unsaved,omitempty"`
}

// NewSource gives a text its version.
func NewSource(text string) Source { return Source{Text: text, Version: replay.Hash([]byte(text))} }

// Edit is a new text, and the version that it was made from.
type Edit struct {
	Text string `json:"text"`
	Base string `json:"base"`
	// Tab tells apart the open pages of one document.
	Tab string `json:"tab,omitempty"`
}

var errChanged = web.Refuse(http.StatusConflict, savedElsewhere.With())

// Check refuses an edit that would overwrite a change which its author has not seen.
func (e Edit) Check(current string) error {
	if e.Text != current && e.Base != NewSource(current).Version {
		return errChanged
	}
	return nil
}

// longestWait is under the time after which browsers and proxies give up on a request.
const longestWait = 25 * time.Second

// awaitChange returns the document once its version is another, or as it is after longestWait.
func awaitChange(ctx context.Context, document Document, version string, every time.Duration) (Source, error) {
	// Editors empty a file, or take it away, before they fill it: a change counts once it has held this long.
	const settle = 20 * time.Millisecond
	seen := version
	for deadline := time.Now().Add(longestWait); ; {
		source, err := document.Read()
		changed := err == nil && source.Version != version
		if changed && source.Version == seen || time.Now().After(deadline) || isRefusal(err) {
			return source, err
		}
		seen = source.Version
		pause := every
		if changed {
			pause = settle
		}
		select {
		case <-time.After(pause):
		case <-ctx.Done():
			return Source{}, ctx.Err()
		}
	}
}
