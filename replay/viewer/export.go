package viewer

import (
	"bytes"
	"compress/gzip"
	"context"
	"encoding/base64"
	"fmt"
	"runtime"
	"strconv"
	"sync"

	"github.com/gladcode-arena/gladcode/replay"
	"github.com/gladcode-arena/gladcode/replay/inorder"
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
	var start []byte
	if options.Show {
		start = []byte(`<template id="start-with-show"></template>`)
	}
	empty, err := viewerPage.HTML(start)
	if err != nil {
		return nil, err
	}
	list, err := s.index(first)
	if err != nil {
		return nil, err
	}
	elements, err := appendRounds(ctx, Pack("index", list), s, first, maxBytes-len(empty))
	if err != nil {
		return nil, err
	}
	if s.Record != nil {
		stats, err := s.stats(ctx)
		if err != nil {
			return nil, err
		}
		elements = append(elements, Pack("stats", stats)...)
	}
	return viewerPage.HTML(append(elements, start...))
}

type packedRound struct {
	element []byte
	seats   []seat
}

// appendRounds packs the rounds from the first on, and their sprites, on all cores.
// It goes from the last round back, so that a refusal can say how many fit.
func appendRounds(ctx context.Context, elements []byte, s *shelf, first, maxBytes int) ([]byte, error) {
	packRound := func(_ context.Context, _, fromLast int) (packedRound, error) {
		round := len(s.Logs) - 1 - fromLast
		data, seats, err := s.round(round)
		return packedRound{Pack("rounds/"+strconv.Itoa(round+1), data), seats}, err
	}
	fitting, hasSprite := 0, map[string]bool{}
	pool := inorder.Pool{Workers: runtime.GOMAXPROCS(0), Window: 32}
	err := inorder.Run(ctx, pool, len(s.Logs)-first, packRound, func(round packedRound) error {
		elements = append(elements, round.element...)
		for _, seat := range round.seats {
			if hasSprite[seat.Sprite] {
				continue
			}
			hasSprite[seat.Sprite] = true
			if png, err := s.sprite(seat.Sprite); err == nil { // without it the page draws its own figure
				elements = append(elements, Pack("sprites/"+seat.Sprite, png)...)
			}
		}
		if len(elements) > maxBytes {
			return TooLargeError{Fitting: fitting}
		}
		fitting++
		return nil
	})
	return elements, err
}

// packers use level 4, which takes half the time of the default for 8% more bytes.
var packers = sync.Pool{New: func() any {
	packer, _ := gzip.NewWriterLevel(nil, 4) // the level is valid
	return packer
}}

// Pack returns an element that holds data in a page, where load.js finds it by
// its name. In base64, no text in the data can end the element.
func Pack(name string, data []byte) []byte {
	packer := packers.Get().(*gzip.Writer)
	defer packers.Put(packer)
	var packed bytes.Buffer
	packer.Reset(&packed)
	_, _ = packer.Write(data) // a bytes.Buffer takes everything
	packer.Close()
	element := fmt.Appendf(nil, `<script type="application/gzip" id="%s">`, name)
	return append(base64.StdEncoding.AppendEncode(element, packed.Bytes()), "</script>\n"...)
}
