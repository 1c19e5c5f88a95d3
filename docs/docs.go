// Package docs holds the manual, so that it goes wherever the binary does.
package docs

import "embed"

// Files has the pages and everything that they link to, laid out as in this folder.
//
//go:embed *.md *.png cluster clients/*_bot.py clients/*_watch.py clients/*.proto
var Files embed.FS
