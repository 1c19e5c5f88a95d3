// Package phrasebook has the Portuguese for what gladcode says about a program, from
// its build to its last call. The workbench, the class and the reports share it.
package phrasebook

import (
	"embed"

	"github.com/gladcode-arena/gladcode/replay/web"
)

//go:embed page
var files embed.FS

// Part has only a catalogue. The causes of crashes are in the viewer's, since it shows them too.
var Part = web.Part{Name: "phrasebook", Files: files}
