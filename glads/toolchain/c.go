package toolchain

import (
	"context"
	_ "embed"
	"encoding/json"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/gladcode-arena/gladcode/glads/sdk"
)

//go:embed assets/prelude.h
var prelude string

const (
	preludeFile = "gladcode-prelude.h"
	overlayFile = "overlay.json"
	objectFile  = sourceStem + ".o"
	blankC      = "#include <wasi/api.h>\nvoid setup(void) {}\nvoid loop(void) {}\n"
)

// Every match restores a program's whole memory, so only one with large local
// variables gets the large stack.
const (
	smallStackBytes = 64 << 10
	largeStackBytes = 1 << 20
	largeFrameBytes = 4 << 10
)

// dialectFlags accept the C of gladCode's day. They keep one complaint, about a
// call of an undeclared function: wasm would trap on its guessed signature.
var dialectFlags = []string{
	"-x", "c", "-std=gnu11", "-fgnu89-inline", "-fwrapv", "-fno-strict-aliasing", "-fno-delete-null-pointer-checks",
	"-Wno-everything", "-Werror=implicit-function-declaration", "-fno-spell-checking",
	"-O2", "-g0", "-mbulk-memory", "-mnontrapping-fptoint", "-msign-ext",
	`-D__DATE__="Jan  1 1970"`, `-D__TIME__="00:00:00"`, `-D__TIMESTAMP__="Thu Jan  1 00:00:00 1970"`,
}

// confiningFlags give clang a file system of only the job's folder and its own
// headers. The assembler reads files round that, so there is no assembly.
var confiningFlags = []string{"-ivfsoverlay", overlayFile, "-fno-gnu-inline-asm", "-fno-crash-diagnostics"}

func prepareC(ctx context.Context, j *job) error {
	cc, err := j.findCC(ctx)
	if err != nil {
		return err
	}
	j.compiler, j.headerDirs, j.zeroFlags = cc.path, cc.headerDirs, cc.zeroFlags
	if err := j.gatherHeaders(); err != nil {
		return err
	}
	written := j.files[j.main]
	for _, name := range j.headers {
		written += j.files[name]
	}
	var switches string
	if regexp.MustCompile(`\btypedef\b[^;]*\bbool\s*;|\benum\b[^;]*\{\s*(false|true)\b|\b(int|char)\s+(false|true)\b`).MatchString(written) {
		switches += "#define GLADCODE_OWN_BOOL\n"
	}
	if regexp.MustCompile(`\b(v?printf|puts|putchar|stdout)\b`).MatchString(written) {
		switches += "#define GLADCODE_PRINTS\n"
	}
	j.files[sdk.C.File(j.API)] = sdk.C.SDK(j.API)
	j.files[preludeFile] = fmt.Sprintf("%s%s#include %q\n", switches, prelude, sdk.C.File(j.API))
	return nil
}

func compileC(ctx context.Context, j *job) error {
	output, err := j.compileObject(ctx)
	if err != nil {
		return err
	}
	if complaints := forgottenAmpersands(output); complaints != "" {
		return j.cRefusal(complaints)
	}
	if strings.Contains(output, wrongPointer) && !j.converts {
		j.convertOutputs()
		j.converts = true
		return j.recompileC(ctx)
	}
	stackBytes := smallStackBytes
	if strings.Contains(output, "-Wframe-larger-than") {
		stackBytes = largeStackBytes
	}
	if output, err = j.run(ctx, j.link(stackBytes)); !errors.Is(err, errRefused) {
		return err
	}
	renames := renameDuplicates(output)
	if renames == "" || j.relinked {
		return j.linkRefusal(output)
	}
	j.files[preludeFile], j.relinked = j.files[preludeFile]+renames, true
	return j.recompileC(ctx)
}

// recompileC starts again, after a change to the job's files.
func (j *job) recompileC(ctx context.Context) error {
	if err := j.writeFiles(); err != nil {
		return err
	}
	return compileC(ctx, j)
}

// compileObject mends what it can of a program that clang refuses, and returns clang's warnings.
func (j *job) compileObject(ctx context.Context) (string, error) {
	if err := j.writeOverlay(); err != nil {
		return "", err
	}
	compile := func(warningFlags ...string) (string, error) {
		return j.run(ctx, j.cc(slices.Concat(dialectFlags, warningFlags, j.zeroFlags, confiningFlags, []string{
			fmt.Sprint("-Wframe-larger-than=", largeFrameBytes), "-fno-color-diagnostics", "-ferror-limit=0",
			"-include", preludeFile, "-c", j.main, "-o", objectFile,
		})...))
	}
	output, err := compile(pointerFlags...)
	for _, mend := range []func(*job, string) (file, mended string){renameClashes, declareAhead} {
		if !errors.Is(err, errRefused) {
			break
		}
		if file, mended := mend(j, output); mended != j.files[file] {
			if err := j.write(file, mended); err != nil {
				return "", err
			}
			output, err = compile(pointerFlags...)
		}
	}
	if errors.Is(err, errRefused) && strings.Contains(output, "warning: incompatible ") {
		output, err = compile() // those warnings would bury the errors
	}
	if errors.Is(err, errRefused) {
		return "", j.cRefusal(output)
	}
	return output, err
}

// writeOverlay describes the only folders that clang will be able to see.
func (j *job) writeOverlay() error {
	var roots []map[string]string
	for _, dir := range append([]string{j.dir}, j.headerDirs...) {
		roots = append(roots, map[string]string{"type": "directory-remap", "name": dir, "external-contents": dir})
	}
	overlay, err := json.Marshal(map[string]any{"version": 0, "fallthrough": false, "use-external-names": false, "roots": roots})
	if err != nil {
		return err
	}
	return j.write(overlayFile, string(overlay))
}
