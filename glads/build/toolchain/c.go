package toolchain

import (
	"context"
	_ "embed"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"

	"github.com/gladcode-arena/gladcode/engine/diagnostic"
	"github.com/gladcode-arena/gladcode/glads/build/cdialect"
	"github.com/gladcode-arena/gladcode/glads/sdk"
)

// prelude is read before every program.
//
//go:embed assets/prelude.h
var prelude string

const (
	preludeFile = "gladcode-prelude.h"
	objectFile  = sourceStem + ".o"
	blankC      = "#include <wasi/api.h>\nvoid setup(void) {}\nvoid loop(void) {}\n"
)

// dialectFlags accept the C of gladCode's day. They keep one complaint, about a
// call of an undeclared function: wasm would trap on its guessed signature.
var dialectFlags = []string{
	"-x", "c", "-std=gnu11", "-fgnu89-inline", "-fwrapv", "-fno-strict-aliasing", "-fno-delete-null-pointer-checks",
	// Left to themselves, zig turns assert off, and the optimiser turns an endless loop without effects into a trap.
	"-UNDEBUG", "-fno-finite-loops",
	"-Wno-everything", "-Werror=implicit-function-declaration", "-fno-spell-checking",
	"-O2", "-mbulk-memory", "-mnontrapping-fptoint", "-msign-ext",
	`-D__DATE__="Jan  1 1970"`, `-D__TIME__="00:00:00"`, `-D__TIMESTAMP__="Thu Jan  1 00:00:00 1970"`,
}

// debugFlags give each call its line. The code generator would join equal calls in two branches, in spite of nomerge.
var debugFlags = []string{"-g", "-gdwarf-4", "-fdebug-compilation-dir=.", "-mllvm", "-enable-tail-merge=0"}

// unoptimisedFlags keep each variable in memory and each statement in its place. Every function, even
// one that calls none, then moves the stack pointer to its variables. zig would add checks of its own.
var unoptimisedFlags = []string{"-O0", "-Xclang", "-disable-red-zone", "-fno-sanitize=undefined", "-fno-stack-protector"}

func prepareC(ctx context.Context, j *job) (err error) {
	if j.cc, err = j.findCC(ctx); err != nil {
		return err
	}
	j.compilerIdentity = j.cc.identity
	j.files[sdk.C.File(j.API)] = sdk.C.SDK(j.API)
	return j.gatherHeaders()
}

// cBuild is the work on one C program. Most need one run of the compiler and one of the linker.
type cBuild struct {
	*job
	// sources has the user's files before the dialect's edits.
	sources map[string]string
	adapted *cdialect.Adapted
	// directives end the prelude.
	directives string
	// messages are from the last run of the compiler.
	messages []clangMessage
	// outputWarnings are from the run before the macros that convert.
	outputWarnings diagnostic.List
}

func compileC(ctx context.Context, j *job) error {
	c := &cBuild{job: j, sources: map[string]string{}}
	for name := range j.originals {
		c.sources[name] = j.files[name]
	}
	for _, step := range []func(context.Context) error{c.adapt, c.compileAdapted, c.convertOutputs, c.link} {
		if err := step(ctx); err != nil {
			return err
		}
	}
	if j.Unoptimised {
		j.locals = c.adapted.Locals()
	}
	j.warnings, j.checkable = c.allWarnings(), c.adapted.MayMention("[")
	return nil
}

func (c *cBuild) adapt(ctx context.Context) error {
	program := cdialect.Read(c.sources, c.main)
	var preprocessed string
	if marked := program.Marked(); marked != nil {
		marked[preludeFile] = prelude + c.includeSDK()
		flags, err := c.flags()
		if err = errors.Join(err, c.write(marked)); err != nil {
			return err
		}
		preprocessed, err = c.preprocess(ctx, flags)
		// The compiler will refuse it too, and say why.
		if err != nil && !errors.Is(err, errRefused) {
			return err
		}
	}
	c.adapted = program.Adapt(c.API, c.cc.Library, preprocessed)
	return c.adapted.Diagnostics.Err()
}

// preprocess returns the preprocessor's output for the prelude and the job's source.
func (j *job) preprocess(ctx context.Context, flags []string) (string, error) {
	const file = sourceStem + ".i"
	if _, err := j.run(ctx, j.cc.command(j, slices.Concat(flags, []string{"-include", preludeFile, "-E", "-P", j.main, "-o", file})...)); err != nil {
		return "", err
	}
	output, err := os.ReadFile(filepath.Join(j.dir, file))
	return string(output), err
}

func (c *cBuild) compileAdapted(ctx context.Context) error {
	c.directives = c.adapted.Directives
	output, err := c.compile(ctx, c.adapted.Files)
	if !errors.Is(err, errRefused) {
		return err
	}
	refusal := c.compileRefusal(output)
	// Macros can mislead the edits, and valid C must build all the same.
	c.directives = ""
	if _, err = c.compile(ctx, c.sources); errors.Is(err, errRefused) {
		return refusal
	}
	return err
}

// compile writes the files that have changed, and makes the object file.
func (c *cBuild) compile(ctx context.Context, changed map[string]string) (output string, err error) {
	flags, err := c.compileFlags()
	if err = errors.Join(err, c.write(changed), c.write(map[string]string{preludeFile: c.prelude()})); err != nil {
		return "", err
	}
	if c.Checking {
		flags = append(flags, checkingFlags...)
	}
	if c.Unoptimised {
		flags = append(flags, unoptimisedFlags...)
	}
	// With -MD, zig leaves caching to us.
	output, err = c.run(ctx, c.cc.command(c.job, append(flags, "-MD", "-include", preludeFile, "-c", c.main, "-o", objectFile)...))
	c.messages = parseClang(output)
	return output, err
}

func (j *job) compileFlags() ([]string, error) {
	flags, err := j.flags()
	return slices.Concat(flags, messageFlags, debugFlags, j.cc.zeroFlags()), err
}

// flags give clang a file system of only the job's folder and its own headers.
// The assembler would bypass that file system, so inline assembly is turned off.
func (j *job) flags() ([]string, error) {
	var roots []map[string]string
	for _, dir := range append([]string{j.dir}, j.cc.HeaderDirs...) {
		roots = append(roots, map[string]string{"type": "directory-remap", "name": dir, "external-contents": dir})
	}
	overlay, err := json.Marshal(map[string]any{"version": 0, "fallthrough": false, "use-external-names": false, "roots": roots})
	path := filepath.Join(j.scratchDir, "overlay.json")
	confining := []string{"-ivfsoverlay", path, "-fno-gnu-inline-asm", "-fno-crash-diagnostics"}
	return slices.Concat(dialectFlags, confining), errors.Join(err, os.WriteFile(path, overlay, 0o600))
}

func (c *cBuild) prelude() string {
	var switches, checks string
	if c.adapted.MayMention("printf", "vprintf", "puts", "putchar", "stdout") {
		switches += "#define GLADCODE_PRINTS\n"
	}
	if c.API.LooseC && c.adapted.MayMention("rand", "random") {
		switches += "#define GLADCODE_SEEDS_RAND\n"
	}
	if c.Checking {
		checks = checkingHeader
	}
	return switches + prelude + c.includeSDK() + checks + c.directives
}

func (c *cBuild) includeSDK() string { return fmt.Sprintf("#include %q\n", sdk.C.File(c.API)) }

func (c *cBuild) compileAgain(ctx context.Context, moreDirectives string) error {
	c.directives += moreDirectives
	output, err := c.compile(ctx, nil)
	if errors.Is(err, errRefused) {
		return c.compileRefusal(output)
	}
	return err
}
