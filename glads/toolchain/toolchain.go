// Package toolchain builds source files into modules, with the compilers that
// the user has installed.
//
// Sources may be hostile. Each is built from a copy in an empty folder, under a
// fixed name and within limits, by a compiler that is kept from all other files.
package toolchain

import (
	"context"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"sync"

	"github.com/gladcode-arena/gladcode/engine"
	"github.com/gladcode-arena/gladcode/engine/diagnostic"
	"github.com/gladcode-arena/gladcode/glads/sdk"
	"github.com/gladcode-arena/gladcode/sandbox/diskcache"
	"github.com/gladcode-arena/gladcode/sandbox/text"
)

// Request is one program to build.
type Request struct {
	API *engine.API
	// Files is all that the program may read, and Main the path of its source there.
	// A C program may include any header in Files. Links are never followed.
	Files fs.FS
	Main  string
	// Folder is the user's name for the top of Files. It starts the File of each diagnostic.
	Folder string
}

// Result is what came of a build.
type Result struct {
	// Module is nil if there are errors among the diagnostics.
	Module      []byte
	Diagnostics diagnostic.List
}

// Builder builds programs. It is safe for concurrent use.
type Builder struct {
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
	Request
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

// Build compiles a program. What is wrong with the program is in the result.
// The error is the context's, or a [MachineError].
func (b *Builder) Build(ctx context.Context, request Request) (Result, error) {
	shown := filepath.Join(request.Folder, filepath.FromSlash(request.Main))
	refused := func(err error) (Result, error) {
		return Result{Diagnostics: diagnostic.Of(text.Printable(shown), errors.New(text.Printable(err.Error())))}, nil
	}
	if !IsSource(request.Main) {
		return refused(errors.New("not a program's source: name your own .c, .go, .rs or .ts file"))
	}
	source, err := readSource(request.Files, request.Main)
	if err != nil {
		return refused(err)
	}
	language := sdk.Of(request.Main)
	j := b.newJob(request, language, source)
	j.path = shown
	wasm, err := j.build(ctx, recipes[language])
	if err != nil && ctx.Err() == nil {
		err = j.blame(ctx, language, err)
	}
	switch {
	case ctx.Err() != nil:
		return Result{}, ctx.Err()
	case IsMachineError(err):
		return Result{}, MachineError{errors.New(text.Printable(shown + ": " + err.Error()))}
	case err != nil:
		return refused(err)
	}
	return Result{Module: wasm}, nil
}

// BuildFile builds a source on disk, which may include the headers in and below its folder.
// Its error tells of the program's faults too.
func (b *Builder) BuildFile(ctx context.Context, api *engine.API, path string) ([]byte, error) {
	dir := filepath.Dir(path)
	result, err := b.Build(ctx, Request{API: api, Files: os.DirFS(dir), Main: filepath.Base(path), Folder: dir})
	if err != nil {
		return nil, err
	}
	return result.Module, result.Diagnostics.Err()
}

func (b *Builder) newJob(request Request, language *sdk.Language, source string) *job {
	main := sourceStem + language.Extensions[0]
	return &job{Builder: b, Request: request, path: main, main: main, files: map[string]string{main: source}}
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
