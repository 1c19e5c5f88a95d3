package workbench

import (
	"context"
	"errors"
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
	// KeepUnsaved puts what was typed and not saved in the document's History.
	KeepUnsaved(Edit) error
}

// Source is a document's text at one time.
type Source struct {
	Text string `json:"text"`
	// Version is the same for equal texts.
	Version string `json:"version"`
	// Gone says that the file is deleted. Text is what it last had, and a save writes it again.
	Gone    bool  `json:"gone,omitempty"`
	Unsaved *Edit `json:"unsaved,omitempty"`
}

// goneVersion is that of a Source that is gone. page/sync.js has it too.
const goneVersion = "gone"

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
	var seen string
	var seenSince time.Time
	for deadline := time.Now().Add(longestWait); ; {
		source, err := document.Read()
		if seenSince.IsZero() || source.Version != seen {
			seen, seenSince = source.Version, time.Now()
		}
		// Editors empty a file, lock it or take it away before they fill it: a change counts once it has held this long.
		settle := 20 * time.Millisecond
		if err != nil || source.Gone {
			settle = 300 * time.Millisecond
		}
		changed := source.Version != version
		if changed && time.Since(seenSince) >= settle || time.Now().After(deadline) || errors.As(err, new(*web.Refusal)) {
			return source, err
		}
		pause := every
		if changed {
			pause = min(every, settle)
		}
		select {
		case <-time.After(pause):
		case <-ctx.Done():
			return Source{}, ctx.Err()
		}
	}
}
