// Package web is what all pages share: their bundling and texts, the modules that
// every page imports, and the guards and errors of their servers.
package web

import (
	"bytes"
	"crypto/rand"
	"crypto/sha256"
	"embed"
	"encoding/base64"
	"encoding/json"
	"fmt"
	"io/fs"
	"net/http"
	"path"
	"regexp"
	"strings"
	"sync"
)

//go:embed page
var pageFiles embed.FS

// Part is the files that one Go package gives to pages: modules, their style
// sheets, and its part of the catalogue of texts, which is page/texts.json.
type Part struct {
	// Name is what other parts import its modules by: "web/dom.js" is this package's page/dom.js.
	Name  string
	Files fs.FS
}

// Modules is this package's own part, which every page has.
var Modules = Part{"web", pageFiles}

// Page is one web page, made of this package's modules and those of other parts.
type Page struct {
	// Main is the first module, such as "viewer/main.js". The page holds only what
	// it imports, and with each x.js the x.css beside it.
	Main  string
	Parts []Part
	// Libraries are not in the page: its server must have LibraryHandler too. They may
	// be missing, so only a module that is loaded by `await import("…")` should import them.
	Libraries []*Library
}

// noncePlace is a placeholder in a page with libraries. Each answer replaces it with a new
// nonce, which lets a library add <style> elements.
const noncePlace = "NONCE-OF-THIS-ANSWER"

// Handler answers with the page, which then asks its server for data. It is put together once, when first wanted.
func (p Page) Handler() http.Handler {
	html := sync.OnceValues(func() ([]byte, error) { return p.HTML(nil) })
	return Func(func(*http.Request) (any, error) {
		page, err := html()
		return Content{htmlType, bytes.ReplaceAll(page, []byte(noncePlace), []byte(rand.Text()))}, err
	})
}

// HTML returns the page as one file that needs no other, but for its libraries. The body follows its
// empty <div id="app">, and may hold markup and elements made by Pack.
// No inline script or style attribute in it is obeyed.
func (p Page) HTML(body []byte) ([]byte, error) {
	b := bundle{parts: append([]Part{Modules}, p.Parts...), imports: map[string]string{}}
	skeleton, _ := b.read("web/index.html") // both are embedded
	b.style, _ = b.read("web/base.css")
	for _, library := range p.Libraries {
		library.addImports(b.imports)
	}
	if err := b.addModule(p.Main); err != nil {
		return nil, err
	}
	texts, err := p.Catalogue()
	if err != nil {
		return nil, err
	}
	textsJSON, _ := json.Marshal(texts) // maps of strings always encode, and "<" is escaped
	importMap, _ := json.Marshal(map[string]any{"imports": b.imports})

	start := fmt.Sprintf("import %q;", p.Main)
	images, styles, scripts, nonce := "data:", allowed(b.style), "data: "+allowed(string(importMap))+" "+allowed(start), ""
	if len(p.Libraries) > 0 {
		// Of all that our servers answer, only the libraries' files have a type that browsers run.
		styles, scripts, nonce = styles+" 'nonce-"+noncePlace+"'", scripts+" 'self'", ` nonce="`+noncePlace+`"`
		images, styles = images+" 'self'", styles+p.allowedStyles()
	}
	policy := fmt.Sprintf("default-src 'none'; base-uri 'none'; img-src %s; connect-src 'self' data:; style-src %s; script-src %s", images, styles, scripts)
	head := fmt.Sprintf(`<meta http-equiv="Content-Security-Policy" content="%s">
<style%s>%s</style>
<script type="application/json" id="texts">%s</script>
<script type="importmap">%s</script>
<script type="module">%s</script>`, policy, nonce, b.style, textsJSON, importMap, start)
	return []byte(strings.NewReplacer("<!-- code -->", head, "<!-- data -->", string(body)).Replace(skeleton)), nil
}

// allowed names an inline script or style in a content security policy.
func allowed(content string) string {
	sum := sha256.Sum256([]byte(content))
	return "'sha256-" + base64.StdEncoding.EncodeToString(sum[:]) + "'"
}

// bundle gathers modules as they are written, as data URLs for an import map.
type bundle struct {
	parts   []Part
	imports map[string]string
	style   string
}

func (b *bundle) read(name string) (string, error) {
	for _, part := range b.parts {
		if inPart, ok := strings.CutPrefix(name, part.Name+"/"); ok {
			if content, err := fs.ReadFile(part.Files, "page/"+inPart); err == nil {
				return string(bytes.ReplaceAll(content, []byte("\r"), nil)), nil // browsers hash the text without them
			}
		}
	}
	return "", fmt.Errorf("no part of the page has %s", name)
}

// addModule adds a module after those that it imports, so that its style overrides theirs.
func (b *bundle) addModule(name string) error {
	if _, added := b.imports[name]; added {
		return nil
	}
	b.imports[name] = ""
	source, err := b.read(name)
	if err != nil {
		return err
	}
	// A data URL has no folder, so each module goes by its full name.
	for _, line := range importLine().FindAllStringSubmatch(source, -1) {
		imported := line[2]
		if strings.HasPrefix(imported, ".") {
			imported = path.Join(path.Dir(name), imported)
		}
		if err := b.addModule(imported); err != nil {
			return err
		}
		source = strings.Replace(source, line[0], line[1]+imported+line[3], 1)
	}
	b.imports[name] = "data:text/javascript;base64," + base64.StdEncoding.EncodeToString([]byte(source+"//# sourceURL="+name))
	if style, err := b.read(strings.TrimSuffix(name, ".js") + ".css"); err == nil {
		b.style += style
	}
	return nil
}

var importLine = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`(?m)(^import "|^(?:import|export|\}).* from "|\bawait import\(")([^"]+)(";$|"\))`)
})
