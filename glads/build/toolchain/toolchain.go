// Package toolchain builds source files into modules, with the compilers that
// the user has installed.
//
// Sources may be hostile. Each is built from a copy in an empty folder, under a
// fixed name and within limits, by a compiler that is kept from all other files.
package toolchain

import (
	"context"
	"io/fs"
	"path/filepath"
	"sync"

	"github.com/gladcode-arena/gladcode/engine"
	"github.com/gladcode-arena/gladcode/engine/diagnostic"
	"github.com/gladcode-arena/gladcode/engine/message"
	"github.com/gladcode-arena/gladcode/engine/text"
	"github.com/gladcode-arena/gladcode/glads/build/advice"
	"github.com/gladcode-arena/gladcode/glads/build/debuginfo"
	"github.com/gladcode-arena/gladcode/glads/build/python"
	"github.com/gladcode-arena/gladcode/glads/sdk"
	"github.com/gladcode-arena/gladcode/sandbox/diskcache"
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
	// Checking asks for a module that reports its own mistakes, for [Result.Finding].
	// It uses more fuel, so it is only for trials.
	Checking bool
	// Unoptimised asks for a C module whose lines and variables are at all times those of the source.
	// It uses more fuel, so it is only for debugging.
	Unoptimised bool
}

// Result is what came of a build.
type Result struct {
	// Module is nil if there are errors among the diagnostics.
	Module      []byte
	Diagnostics diagnostic.List
	// Debug is the module with DWARF sections added, for C alone. DebugFiles maps the
	// name that they give each of the programmer's files to the one that the user knows.
	Debug      []byte
	DebugFiles map[string]string
	// DebugLocals is set for an unoptimised build.
	DebugLocals []debuginfo.Declaration
	// Checkable says that a checking build could find something: the program is in C, and has arrays.
	Checkable bool
}

// Builder builds programs. It is safe for concurrent use.
type Builder struct {
	// CacheDir keeps modules by the content of their sources. Empty keeps none.
	CacheDir string
	// CC names the C compiler, a clang or a zig. Empty means to look for one.
	CC string
	// CodeCacheDir is the sandbox's cache, so that Python's interpreter is compiled once.
	CodeCacheDir string

	opening sync.Once
	cache   *diskcache.Cache
	// asking guards what the compilers have said of themselves.
	asking    sync.Mutex
	cCompiler *cCompiler
	versions  map[string]string

	slow slowSources

	startingPython sync.Once
	python         python.Builder
}

// recipe is the way, through a compiler, from one language to a module.
type recipe struct {
	// prepare finds the compiler, and adds the files that it needs.
	prepare func(context.Context, *job) error
	// compile leaves the module in the job's folder, as moduleFile. An error that
	// is a diagnostic.List is surely the program's fault.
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

// IsSource reports whether a file's name is that of a program's source. The
// names of headers and of the SDKs are not.
func IsSource(path string) bool {
	name := filepath.Base(path)
	return sdk.Of(name) != nil && !sdk.IsFile(name)
}

// Build compiles a program. What is wrong with the program is in the result.
// The error is the context's, or a [MachineError].
func (b *Builder) Build(ctx context.Context, request Request) (Result, error) {
	source, err := readProgram(request)
	if err != nil {
		return Result{Diagnostics: diagnostic.Of(request.shown(request.Main), err)}, nil
	}
	j := b.newJob(request, sdk.Of(request.Main), source)
	result, err := j.build(ctx)
	if err != nil && ctx.Err() == nil {
		err = j.blame(ctx, err)
	}
	switch {
	case ctx.Err() != nil:
		return Result{}, ctx.Err()
	case IsMachineError(err):
		return Result{}, MachineError{message.Join[any](": ", request.shown(request.Main), message.Of(err).Map(text.Printable))}
	case err != nil:
		result = Result{Diagnostics: diagnostic.Of("", err)}
	}
	result.Diagnostics = j.forUser(result.Diagnostics)
	return result, nil
}

func readProgram(request Request) (string, error) {
	if !IsSource(request.Main) {
		return "", advice.NotASource.Say(message.OneOf(sdk.Extensions()))
	}
	return readSource(request.Files, request.Main)
}

// shown returns the user's name for a path in the files.
func (r Request) shown(path string) string {
	return text.Printable(filepath.Join(r.Folder, filepath.FromSlash(path)))
}
