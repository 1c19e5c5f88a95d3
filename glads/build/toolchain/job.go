package toolchain

import (
	"context"
	"errors"
	"os"
	"path/filepath"

	"github.com/gladcode-arena/gladcode/engine/diagnostic"
	"github.com/gladcode-arena/gladcode/glads/build/cdialect"
	"github.com/gladcode-arena/gladcode/glads/build/debuginfo"
	"github.com/gladcode-arena/gladcode/glads/sdk"
	"github.com/gladcode-arena/gladcode/sandbox/meter"
)

const (
	sourceStem = "program"
	moduleFile = sourceStem + ".wasm"
)

// job is one build. The user's files get fixed names in it, so that a module
// depends on no name and no name can pass for a compiler's option.
type job struct {
	*Builder
	Request
	language *sdk.Language
	// files is all that the compiler is given, by slash-separated path. main is the source's.
	files map[string]string
	main  string
	// originals has those of the files that the user wrote.
	originals map[string]original
	// compiler is the path of the program that does the work. Its identity changes when it does.
	compiler, compilerIdentity string
	// cc is set for C.
	cc *cCompiler
	// warnings, checkable and locals are for the result of a compile that has passed.
	warnings  diagnostic.List
	checkable bool
	locals    []debuginfo.Declaration
	// dir holds the files while the compiler runs, within scratchDir, its folder for temporary ones.
	dir, scratchDir string
}

// original is a file as the user wrote it, with its path in the request's files.
type original struct{ path, text string }

func (b *Builder) newJob(request Request, language *sdk.Language, source string) *job {
	main := sourceStem + language.Extensions[0]
	return &job{
		Builder: b, Request: request, language: language, main: main,
		files: map[string]string{main: source}, originals: map[string]original{main: {request.Main, source}},
	}
}

// build returns diagnostics that still have the job's names for the files.
func (j *job) build(ctx context.Context) (Result, error) {
	if j.language == sdk.Python {
		return j.buildPython(ctx)
	}
	recipe := recipes[j.language]
	if err := recipe.prepare(ctx, j); err != nil {
		return Result{}, err
	}
	result, err := j.unlessSlow(ctx, func() (Result, error) {
		return cached(j, func() (result Result, err error) {
			err = j.inFolder(func() error {
				if err = recipe.compile(ctx, j); err == nil {
					result, err = j.collect()
				}
				return err
			})
			return result, err
		})
	})
	if result.Debug != nil {
		result.DebugFiles = map[string]string{}
		for name, file := range j.originals {
			result.DebugFiles[name] = j.shown(file.path)
		}
	}
	return result, err
}

// collect reads what the compiler has left.
func (j *job) collect() (Result, error) {
	wasm, err := os.ReadFile(filepath.Join(j.dir, moduleFile))
	if err != nil {
		return Result{}, err
	}
	result := Result{Diagnostics: j.warnings, Checkable: j.checkable, DebugLocals: j.locals}
	result.Module, err = meter.Stripped(wasm)
	if j.language == sdk.C {
		restoreOwnNames(wasm)
		result.Debug = wasm
	}
	return result, err
}

// restoreOwnNames gives what the dialect has renamed its name back, in a module's debug sections.
func restoreOwnNames(wasm []byte) {
	for name, content := range meter.CustomSections(wasm) {
		if name == ".debug_str" {
			for _, span := range cdialect.OwnSuffix.FindAllIndex(content, -1) {
				content[span[0]] = 0 // which ends a string
			}
		}
	}
}

// inFolder calls work while the job's files are in a new folder.
func (j *job) inFolder(work func() error) error {
	temp, err := os.MkdirTemp("", "gladcode-build-")
	if err != nil {
		return err
	}
	defer os.RemoveAll(temp)
	// Compilers see their folder by its real name, and macOS links to its temporary one.
	if j.scratchDir, err = filepath.EvalSymlinks(temp); err != nil {
		return err
	}
	j.dir = filepath.Join(j.scratchDir, "src")
	if err := j.write(j.files); err != nil {
		return err
	}
	return work()
}

func (j *job) write(files map[string]string) error {
	for name, content := range files {
		path := filepath.Join(j.dir, filepath.FromSlash(name))
		if err := errors.Join(os.MkdirAll(filepath.Dir(path), 0o700), os.WriteFile(path, []byte(content), 0o600)); err != nil {
			return err
		}
	}
	return nil
}
