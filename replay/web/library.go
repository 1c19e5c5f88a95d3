package web

import (
	"cmp"
	"mime"
	"net/http"
	"path"
	"slices"
	"strings"
	"sync"

	"github.com/gladcode-arena/gladcode/engine/message"
	"github.com/gladcode-arena/gladcode/glads/build/npm"
)

// LibraryPath is where a server has the files of its pages' libraries, as in
// /libraries/@lezer/lr@1.4.14/dist/index.js. With the version in it, browsers may keep them.
const LibraryPath = "/libraries/"

// Pinned is an npm.Package, with those of its files that pages get.
type Pinned struct {
	Name, Version, Integrity string
	// Module, if set, is the file that pages import by the package's name.
	Module string
	// Files has patterns for any others, such as "media/*".
	Files []string
	// StyleAttributes has the values of the style attributes that it sets. A page obeys no others.
	StyleAttributes []string
}

func (p Pinned) folder() string { return LibraryPath + p.Name + "@" + p.Version + "/" }

// Library is others' code that a page gets from our server. It may not be installed.
type Library struct {
	*npm.Library
	pinned []Pinned

	mu sync.Mutex
	// files has each file by its address, once the library has been found.
	files map[string][]byte
}

// NewLibrary declares a library. The name and title are those of its npm.Library.
func NewLibrary(name string, title *message.Key, pinned ...Pinned) *Library {
	library := &Library{Library: &npm.Library{Name: name, Title: title}, pinned: pinned}
	for _, p := range pinned {
		library.Packages = append(library.Packages, npm.Package{Name: p.Name, Version: p.Version, Integrity: p.Integrity})
	}
	return library
}

// Installed looks again until it finds the library, so gladcode setup needs no restart of a server.
func (l *Library) Installed() bool { return l.load() != nil }

func (l *Library) load() map[string][]byte {
	l.mu.Lock()
	defer l.mu.Unlock()
	if l.files != nil {
		return l.files
	}
	found, _, err := l.Find()
	if err != nil {
		return nil
	}
	unpacked, err := found.Unpack(func(name string) bool { return l.addressOf(name) != "" })
	if err != nil {
		return nil
	}
	l.files = map[string][]byte{}
	for name, content := range unpacked {
		l.files[l.addressOf(name)] = content
	}
	return l.files
}

// addressOf returns "" for a file that pages do not get.
func (l *Library) addressOf(name string) string {
	for _, p := range l.pinned {
		file, inPackage := strings.CutPrefix(name, p.Name+"/")
		if inPackage && (file == p.Module || slices.ContainsFunc(p.Files, func(pattern string) bool {
			matches, _ := path.Match(pattern, file) // a bad pattern matches nothing
			return matches
		})) {
			return p.folder() + file
		}
	}
	return ""
}

// addImports maps each package's name to its module, and its name with a slash to its
// folder, so that import.meta.resolve("blockly/media/") gives an address.
func (l *Library) addImports(imports map[string]string) {
	for _, p := range l.pinned {
		if p.Module != "" {
			imports[p.Name] = p.folder() + p.Module
		}
		if p.Files != nil {
			imports[p.Name+"/"] = p.folder()
		}
	}
}

// allowedStyles names the libraries' style attributes in a content security policy.
func (p Page) allowedStyles() (sources string) {
	for _, library := range p.Libraries {
		for _, pinned := range library.pinned {
			for _, style := range pinned.StyleAttributes {
				sources = cmp.Or(sources, " 'unsafe-hashes'") + " " + allowed(style)
			}
		}
	}
	return sources
}

// LibraryHandler answers under LibraryPath with the files of the page's libraries.
func (p Page) LibraryHandler() http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		Protect(w.Header())
		for _, library := range p.Libraries {
			if content, found := library.load()[r.URL.Path]; found {
				w.Header().Set("Cache-Control", "max-age=31536000, immutable")
				Content{typeOf(r.URL.Path), content}.ServeHTTP(w, r)
				return
			}
		}
		http.NotFound(w, r)
	})
}

// typeOf does not ask the system about scripts: some Windows machines call them plain text, which browsers refuse to run.
func typeOf(file string) string {
	if path.Ext(file) == ".js" {
		return "text/javascript; charset=utf-8"
	}
	return mime.TypeByExtension(path.Ext(file))
}
