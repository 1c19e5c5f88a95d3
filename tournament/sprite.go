package tournament

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"image/png"
	"os"
	"path/filepath"

	"github.com/gladcode-arena/gladcode/replay"
	"github.com/gladcode-arena/gladcode/sandbox/text"
	"github.com/gladcode-arena/gladcode/tournament/arena"
)

// The shape of an LPC sprite sheet.
const (
	spriteFramePixels = 64
	maxSpritePixels   = 4096
	maxSpriteMiB      = 2
)

var errNoSheet = fmt.Errorf("a sprite sheet is a PNG of %d × %[1]d frames, at most %d pixels a side and %d MiB: export it again, or leave it out",
	spriteFramePixels, maxSpritePixels, maxSpriteMiB)

func (e *Entry) loadSprite(path string) error {
	if path == "" {
		return nil
	}
	info, err := os.Stat(path)
	if errors.Is(err, os.ErrNotExist) {
		return arena.Missing(path)
	} else if err != nil || !info.Mode().IsRegular() || info.Size() > maxSpriteMiB<<20 {
		return fmt.Errorf("%s: %w", path, cmp.Or(err, errNoSheet))
	}
	data, err := os.ReadFile(path)
	if err != nil {
		return err
	}
	sheet, err := png.DecodeConfig(bytes.NewReader(data))
	if err != nil || sheet.Width%spriteFramePixels != 0 || sheet.Height%spriteFramePixels != 0 || max(sheet.Width, sheet.Height) > maxSpritePixels {
		return fmt.Errorf("%s: %w", path, errNoSheet)
	}
	e.Sprite, e.SpriteHash, e.sprite = text.Name(filepath.Base(path)), replay.Hash(data), data
	return nil
}
