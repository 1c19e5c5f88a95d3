package viewer

import (
	"bytes"
	"cmp"
	"compress/gzip"
	"context"
	"encoding/base64"
	"fmt"
	"strconv"

	"github.com/gladcode-arena/gladcode/replay"
)

// maxExportBytes is about the most that mail servers take.
const maxExportBytes = 20_000_000

// ExportOptions chooses what an export holds. The zero value is everything.
type ExportOptions struct {
	// Last, if above 0, keeps only that many of the last rounds playable.
	Last int
	// Show makes a tournament open on its show, not on its results.
	Show bool
}

// TooLargeError says how many of the last rounds would fit in an export.
type TooLargeError struct{ Fitting int }

func (e TooLargeError) Error() string {
	return fmt.Sprintf("the page would be over %d MB, too much to mail", maxExportBytes/1_000_000)
}

// Export returns one page that plays a collection with no server. It holds what
// the server would answer, each part packed on its own and unpacked when wanted.
func Export(ctx context.Context, collection *replay.Collection, options ExportOptions) ([]byte, error) {
	return export(ctx, &shelf{collection}, options, maxExportBytes)
}

func export(ctx context.Context, s *shelf, options ExportOptions, maxBytes int) ([]byte, error) {
	first := 0
	if options.Last > 0 {
		first = max(len(s.Logs)-options.Last, 0)
	}
	empty, err := buildPage(nil, options.Show)
	if err != nil {
		return nil, err
	}
	parts := newParcel()
	list, err := s.index(first)
	if err != nil {
		return nil, err
	}
	parts.add("index", list)

	// From the last round back, so that a refusal can say how many fit.
	for round := len(s.Logs) - 1; round >= first; round-- {
		data, seats, err := s.round(round)
		if err = cmp.Or(err, ctx.Err()); err != nil {
			return nil, err
		}
		parts.add("rounds/"+strconv.Itoa(round+1), data)
		for _, seat := range seats {
			if name := "sprites/" + seat.Sprite; !parts.has[name] {
				if png, err := s.sprite(seat.Sprite); err == nil { // without it the page draws its own figure
					parts.add(name, png)
				}
			}
		}
		if len(empty)+len(parts.elements) > maxBytes {
			return nil, TooLargeError{Fitting: len(s.Logs) - 1 - round}
		}
	}
	if s.Record != nil {
		stats, err := s.stats(ctx)
		if err != nil {
			return nil, err
		}
		parts.add("stats", stats)
	}
	return buildPage(parts.elements, options.Show)
}

// parcel gathers the data elements of an export. In base64, no name can end one.
type parcel struct {
	elements []byte
	has      map[string]bool
	packer   *gzip.Writer
}

func newParcel() *parcel { return &parcel{has: map[string]bool{}, packer: gzip.NewWriter(nil)} }

func (p *parcel) add(name string, data []byte) {
	var packed bytes.Buffer
	p.packer.Reset(&packed)
	_, _ = p.packer.Write(data) // a bytes.Buffer takes everything
	p.packer.Close()
	p.elements = fmt.Appendf(p.elements, `<script type="application/gzip" id="%s">`, name)
	p.elements = append(base64.StdEncoding.AppendEncode(p.elements, packed.Bytes()), "</script>\n"...)
	p.has[name] = true
}
