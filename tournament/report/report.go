// Package report writes the HTML pages of leagues, ladders and copies. Each is one file,
// with the viewer's look and its two languages.
package report

import (
	"bytes"
	"embed"
	"html/template"
	"regexp"
	"strings"

	"github.com/gladcode-arena/gladcode/engine/message"
	"github.com/gladcode-arena/gladcode/replay/web"
)

//go:embed page
var files embed.FS

// sharedTemplates are the parts that all reports have.
//
//go:embed page/shared.html
var sharedTemplates string

// Page has the reports' script, style and texts.
var Page = web.Page{Main: "report/main.js", Parts: []web.Part{{Name: "report", Files: files}}}

// HTML fills in the template page/NAME.html.
func HTML(name string, data any) ([]byte, error) {
	source, err := files.ReadFile("page/" + name + ".html")
	if err != nil {
		return nil, err
	}
	// An element that names its text gets the English, for a preview that runs no script.
	source = regexp.MustCompile(`data-t="([^"]+)"></`).ReplaceAll(append(source, sharedTemplates...), []byte(`data-t="$1">$1</`))
	layout, err := template.New(name).Funcs(template.FuncMap{"private": Private, "firstLine": FirstLine, "number": func(index int) int { return index + 1 }}).Parse(string(source))
	if err != nil {
		return nil, err
	}
	var body bytes.Buffer
	if err := layout.Execute(&body, data); err != nil {
		return nil, err
	}
	return Page.HTML(body.Bytes())
}

// FirstLine keeps a published report from quoting a program, as the rest of a diagnostic may.
func FirstLine(m message.Message) message.Message {
	return m.Map(func(words string) string {
		line, _, _ := strings.Cut(words, "\n")
		return line
	})
}

// absoluteFolders matches a path from its root to its last folder, which it captures.
// Folders may have spaces, so only a colon or a line's end stops it.
var absoluteFolders = regexp.MustCompile(`(^|[\s("'])(?:[A-Za-z]:[\\/]|[\\/]+)(?:[^\s:\\/][^:\n]*[\\/])?([^\s:\\/][^:\n\\/]*[\\/])`)

// withoutAbsolutePaths cuts each absolute path in a text down to its last folder and
// its file. A report gets published, and the folders above are nobody's business.
func withoutAbsolutePaths(text string) string { return absoluteFolders.ReplaceAllString(text, "$1$2") }

// Private takes the upper folders out of a path or a diagnostic. It is not for names, which may only look like paths.
func Private(words any) message.Message { return message.Of(words).Map(withoutAbsolutePaths) }
