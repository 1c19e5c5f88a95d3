package submission

import (
	"bytes"
	"image/png"
	"path"

	"github.com/gladcode-arena/gladcode/engine/diagnostic"
	"github.com/gladcode-arena/gladcode/engine/text"
	"github.com/gladcode-arena/gladcode/tournament/arena"
)

// The shape of an LPC sprite sheet.
const (
	spriteFramePixels = 64
	maxSpritePixels   = 4096
	maxSpriteMiB      = 2
)

var errNoSheet = diagnostic.New(spriteShape.With(spriteFramePixels, maxSpritePixels, maxSpriteMiB), exportAgain)

// readSprite makes a bad sheet a problem of the submission. With forfeits, its gladiator still fights, as drawn.
func (s *Submission) readSprite(f file) arena.Sprite {
	data, _ := f.read(maxSpriteMiB) // what cannot be read is no PNG
	sheet, err := png.DecodeConfig(bytes.NewReader(data))
	if err != nil || sheet.Width%spriteFramePixels != 0 || sheet.Height%spriteFramePixels != 0 || max(sheet.Width, sheet.Height) > maxSpritePixels {
		s.Diagnostics = append(s.Diagnostics, diagnostic.Of(f.shown, errNoSheet)...)
		return arena.Sprite{}
	}
	return arena.Sprite{Name: text.Name(path.Base(f.path)), PNG: data}
}
