// Package toolchain builds source files into modules, with the compilers that
// the user has installed.
//
// Sources may be hostile. Each is built from a copy in an empty folder, under a
// fixed name and within limits, by a compiler that is kept from all other files.
package toolchain

import (
	"context"
	"errors"
	"os"
	"path/filepath"
	"sync"

	"github.com/gladcode-arena/gladcode/engine"
	"github.com/gladcode-arena/gladcode/glads/sdk"
	"github.com/gladcode-arena/gladcode/sandbox/diskcache"
	"github.com/gladcode-arena/gladcode/sandbox/text"
)

// Builder builds programs for one API. It is safe for concurrent use.
type Builder struct {
	API *engine.API
	// CacheDir keeps modules by the content of their sources. Empty keeps none.
	CacheDir string
	// CC names the C compiler, a clang or a zig. Empty means to look for one.
	CC string

	opening sync.Once
	cache   *diskcache.Cache
	finding sync.Mutex
	found   *cCompiler
}

// recipe is the way from one language to a module.
type recipe struct {
	// prepare finds the compiler, and adds the files that it needs.
	prepare func(context.Context, *job) error
	// compile leaves the module in the job's folder, as moduleFile.
	compile func(context.Context, *job) error
	// blank is the least source that builds.
	blank string
}

var recipes = map[*sdk.Language]recipe{
	sdk.C:              {prepareC, compileC, blankC},
	sdk.Go:             {prepareGo, compileGo, "package main\nfunc main() {}\n"},
	sdk.Rust:           {prepareRust, compileRust, ""},
	sdk.AssemblyScript: {prepareAssemblyScript, compileAssemblyScript, ""},
}

const (
	sourceStem = "program"
	moduleFile = sourceStem + ".wasm"
)

// IsSource reports whether a file's name is that of a program's source. The
// names of headers and of the SDKs are not.
func IsSource(path string) bool {
	name := filepath.Base(path)
	return sdk.Of(name) != nil && !sdk.IsFile(name)
}

// job is one build.
type job struct {
	*Builder
	// path is the source as the user named it, and main its name among the files.
	path, main string
	// files is all that the compiler is given, by slash-separated path.
	files map[string]string
	// headers names those of the files that the user wrote besides the source.
	headers []string
	// compiler is the path of the program that does the work.
	compiler string
	// headerDirs and zeroFlags are those of a cCompiler.
	headerDirs, zeroFlags []string
	// relinked and converts say which mends that start a C build again have been made.
	relinked, converts bool
	// dir holds the files while it runs, within its folder for temporary ones.
	dir, scratchDir string
}

// Build compiles a source file. An error names the file, and is safe to print.
func (b *Builder) Build(ctx context.Context, path string) ([]byte, error) {
	source, err := readProgram(path)
	if err != nil {
		return nil, errors.New(text.Printable(path + ": " + err.Error()))
	}
	language := sdk.Of(filepath.Base(path))
	wasm, err := b.newJob(path, language, source).build(ctx, recipes[language])
	if ctx.Err() != nil {
		return nil, ctx.Err()
	} else if err != nil {
		return nil, &buildError{path, language, err}
	}
	return wasm, nil
}

func readProgram(path string) (string, error) {
	if !IsSource(path) {
		return "", errors.New("not a program's source: name your own .c, .go, .rs or .ts file")
	}
	return readSource(path)
}

func (b *Builder) newJob(path string, language *sdk.Language, source string) *job {
	main := sourceStem + language.Extensions[0]
	return &job{Builder: b, path: path, main: main, files: map[string]string{main: source}}
}

func (j *job) build(ctx context.Context, recipe recipe) ([]byte, error) {
	if err := recipe.prepare(ctx, j); err != nil {
		return nil, err
	}
	return j.cached(func() ([]byte, error) {
		if err := recipe.compile(ctx, j); err != nil {
			return nil, err
		}
		wasm, err := os.ReadFile(filepath.Join(j.dir, moduleFile))
		if err != nil {
			return nil, err
		}
		return strip(wasm)
	})
}

// staged calls produce while the job's files are in a new folder.
func (j *job) staged(produce func() ([]byte, error)) ([]byte, error) {
	temp, err := os.MkdirTemp("", "gladcode-build-")
	if err != nil {
		return nil, err
	}
	defer os.RemoveAll(temp)
	// Compilers see their folder by its real name, and macOS links to its temporary one.
	if j.scratchDir, err = filepath.EvalSymlinks(temp); err != nil {
		return nil, err
	}
	j.dir = filepath.Join(j.scratchDir, "src")
	if err := j.writeFiles(); err != nil {
		return nil, err
	}
	return produce()
}

func (j *job) writeFiles() error {
	for name, content := range j.files {
		if err := j.write(name, content); err != nil {
			return err
		}
	}
	return nil
}

func (j *job) write(name, content string) error {
	path := filepath.Join(j.dir, filepath.FromSlash(name))
	return errors.Join(os.MkdirAll(filepath.Dir(path), 0o700), os.WriteFile(path, []byte(content), 0o600))
}
