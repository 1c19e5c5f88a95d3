package viewer

import (
	"cmp"
	"context"
	"fmt"
	"runtime"

	"github.com/gladcode-arena/gladcode/replay"
	"github.com/gladcode-arena/gladcode/replay/inorder"
	"github.com/gladcode-arena/gladcode/replay/web"
)

// maxExportBytes is about the most that mail servers take.
const maxExportBytes = 20_000_000

// ExportOptions chooses what an export holds. The zero value is everything.
type ExportOptions struct {
	// Last, if above 0, keeps only that many of the last rounds playable.
	Last int
	// Show makes a tournament open on its show, not on its results.
	Show bool
	// ResumeCommand is what goes on with the tournament, if it is unfinished.
	ResumeCommand string
}

// TooLargeError says how many of the last rounds would fit in an export.
type TooLargeError struct{ Fitting int }

func (e TooLargeError) Error() string {
	return fmt.Sprintf("the page would be over %d MB, too much to mail", maxExportBytes/1_000_000)
}

// Export returns one page that plays a collection with no server. It holds what
// the server would answer, each part packed on its own and unpacked when wanted.
func Export(ctx context.Context, collection *replay.Collection, options ExportOptions) ([]byte, error) {
	return export(ctx, collection, options, maxExportBytes)
}

func export(ctx context.Context, c *replay.Collection, options ExportOptions, maxBytes int) ([]byte, error) {
	first := 0
	if options.Last > 0 {
		first = max(len(c.Logs)-options.Last, 0)
	}
	empty, err := viewerPage.HTML(nil)
	if err != nil {
		return nil, err
	}
	opening := startOf(c)
	opening.Show, opening.HasList = options.Show, c.Record == nil && len(c.Logs)-first > 1
	elements, prefix := packJSON("start", opening), ""
	if c.Record != nil {
		prefix = "cups/" + opening.Cup + "/"
		elements = append(elements, packJSON("cups/"+opening.Cup, cupIndex(c, first, options.ResumeCommand))...)
	} else {
		elements = append(elements, packJSON("index", indexOf(c.Path, &replay.Contents{Singles: c.Singles()[first:]}))...)
	}
	elements, summaries, err := appendRounds(ctx, elements, c, prefix, first, maxBytes-len(empty))
	if err != nil {
		return nil, err
	}
	if c.Record != nil {
		// The playable rounds have been read, so only one that was left out can fail here.
		// The page then says that it has no totals.
		if stats, err := encodeStats(ctx, c, summaries); err == nil {
			elements = append(elements, web.Pack(prefix+"stats", stats)...)
		}
	}
	page, err := viewerPage.HTML(elements)
	return page, cmp.Or(ctx.Err(), err)
}

func packJSON[Wire start | index](name string, value Wire) []byte {
	data, _ := web.JSON(value) // what was read from JSON can be written as it
	return web.Pack(name, data)
}

// appendRounds packs the rounds from the first on, and their sprites, on all cores.
// It goes from the last round back, so that a refusal can say how many fit.
func appendRounds(ctx context.Context, elements []byte, c *replay.Collection, prefix string, first, maxBytes int) ([]byte, map[int]*replay.Summary, error) {
	packRound := func(_ context.Context, _, fromLast int) (storedRound, error) {
		round := len(c.Logs) - 1 - fromLast
		stored, err := encodeStored(c, round)
		stored.data = web.Pack(prefix+"rounds/"+idOf(c.Logs[round]), stored.data)
		return stored, err
	}
	fitting, hasSprite, summaries := 0, map[string]bool{}, map[int]*replay.Summary{}
	pool := inorder.Pool{Workers: runtime.GOMAXPROCS(0), Window: 32}
	err := inorder.Run(ctx, pool, len(c.Logs)-first, packRound, func(round storedRound) error {
		elements, summaries[len(c.Logs)-1-fitting] = append(elements, round.data...), round.summary
		for _, seat := range round.seats {
			if hasSprite[seat.Sprite] {
				continue
			}
			hasSprite[seat.Sprite] = true
			if png, err := readSprite(c.Dir, seat.Sprite); err == nil { // without it the page draws its own figure
				elements = append(elements, web.Pack("sprites/"+seat.Sprite, png)...)
			}
		}
		if len(elements) > maxBytes {
			return TooLargeError{Fitting: fitting}
		}
		fitting++
		return nil
	})
	return elements, summaries, err
}
