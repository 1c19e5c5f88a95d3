// Package sdk writes, from a game's API table, what a program needs to call
// that API in each language. The folders beside it hold the results.
package sdk

import (
	"fmt"
	"path"
	"slices"
	"strings"
	"sync"

	"github.com/gladcode-arena/gladcode/engine"
	"github.com/gladcode-arena/gladcode/engine/games"
	"github.com/gladcode-arena/gladcode/engine/message"
)

// Language is one that programs can be written in.
type Language struct {
	// Name is what --lang calls it, and Title what people do.
	Name, Title string
	// Extensions are those of its sources, in lower case, the usual one first.
	Extensions []string
	// SDK returns the one file that declares an API.
	SDK func(*engine.API) string
	// Signature declares a function as the SDK does.
	Signature func(engine.Func) string
}

// The languages.
var (
	C              = &Language{"c", "C", []string{".c", ".cpp"}, oncePerAPI(cSDK), cSignature}
	Go             = &Language{"go", "Go", []string{".go"}, oncePerAPI(goSDK), goSignature}
	Rust           = &Language{"rust", "Rust", []string{".rs"}, oncePerAPI(rustSDK), rustSignature}
	AssemblyScript = &Language{"assemblyscript", "AssemblyScript", []string{".ts"}, oncePerAPI(assemblyScriptSDK), assemblyScriptSignature}
	Python         = &Language{"python", "Python", []string{".py"}, oncePerAPI(pythonSDK), pythonSignature}

	Languages = []*Language{C, Python, Go, Rust, AssemblyScript}
)

// oncePerAPI keeps what write returns, since every build asks, even one that is cached.
func oncePerAPI(write func(*engine.API) string) func(*engine.API) string {
	var written sync.Map
	return func(api *engine.API) string {
		text, ok := written.Load(api)
		if !ok {
			text, _ = written.LoadOrStore(api, write(api))
		}
		return text.(string)
	}
}

// Names lists the languages' names.
func Names() []string {
	names := make([]string, len(Languages))
	for i, language := range Languages {
		names[i] = language.Name
	}
	return names
}

// Extensions lists the usual one of each language.
func Extensions() (extensions []string) {
	for _, language := range Languages {
		extensions = append(extensions, language.Extensions[0])
	}
	return extensions
}

// Find returns a language by its name or its usual extension, in any letter case.
func Find(name string) (*Language, error) {
	for _, language := range Languages {
		if strings.EqualFold(name, language.Name) || strings.EqualFold("."+name, language.Extensions[0]) {
			return language, nil
		}
	}
	return nil, fmt.Errorf("unknown language %q: use %s", name, message.OneOf(Names()).String())
}

// Of returns the language of a source by the file's name, or nil.
func Of(file string) *Language {
	for _, language := range Languages {
		if slices.Contains(language.Extensions, strings.ToLower(path.Ext(file))) {
			return language
		}
	}
	return nil
}

// File returns the name of the SDK's file.
func (l *Language) File(api *engine.API) string {
	switch {
	case l != C:
		return "gladcode" + l.Extensions[0]
	case api.CHeader != "":
		return api.CHeader
	}
	return api.Module + ".h"
}

// Path returns the place of the SDK's copy in the project.
func (l *Language) Path(api *engine.API) string {
	return path.Join("glads/sdk", l.Name, api.Module, l.File(api))
}

// IsFile reports whether a name, in any letter case, is that of any game's SDK.
func IsFile(name string) bool {
	language := Of(name)
	return language != nil && slices.ContainsFunc(games.All, func(game *engine.Game) bool {
		return strings.EqualFold(name, language.File(game.API))
	})
}

// Page returns the place of an API's reference page in the project.
func Page(api *engine.API) string {
	if api == games.All[0].API {
		return "docs/api.md"
	}
	return "docs/" + api.Module + "-api.md"
}
