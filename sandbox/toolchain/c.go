package toolchain

import (
	"context"
	_ "embed"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"time"

	"github.com/gladcode-arena/gladcode/glads/sdk"
)

//go:embed assets/prelude.h
var prelude string

const (
	preludeFile = "gladcode-prelude.h"
	overlayFile = "overlay.json"
	objectFile  = sourceStem + ".o"
)

var cLimits = limits{cpu: 10 * time.Second, memoryMiB: 1024}

// zigLinkLimits leave time for zig to build its C library, as it does once.
var zigLinkLimits = limits{cpu: 120 * time.Second, memoryMiB: 2048}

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

func prepareC(j *job) (err error) {
	if j.compiler, err = findCC(j.CC); err != nil {
		return err
	}
	if err := j.gatherHeaders(); err != nil {
		return err
	}
	written := j.files[j.main]
	for _, name := range j.headers {
		written += j.files[name]
	}
	var switches string
	if regexp.MustCompile(`\btypedef\b[^;]*\bbool\s*;|\benum\b[^;]*\{\s*(false|true)\b`).MatchString(written) {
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
	if err := j.writeOverlay(ctx); err != nil {
		return err
	}
	compile := j.cc(cLimits, slices.Concat(dialectFlags, confiningFlags, []string{
		fmt.Sprint("-Wframe-larger-than=", largeFrameBytes), "-fno-color-diagnostics", "-ferror-limit=0",
		"-include", preludeFile, "-c", j.main, "-o", objectFile,
	})...)
	output, err := j.run(ctx, compile)
	for _, mend := range []func(*job, string) (file, mended string){renameClashes, declareAhead} {
		if !errors.Is(err, errRefused) {
			break
		}
		if file, mended := mend(j, output); mended != j.files[file] {
			if err := j.write(file, mended); err != nil {
				return err
			}
			output, err = j.run(ctx, compile)
		}
	}
	if errors.Is(err, errRefused) {
		return j.cRefusal(output)
	} else if err != nil {
		return err
	}
	stackBytes := smallStackBytes
	if strings.Contains(output, "-Wframe-larger-than") {
		stackBytes = largeStackBytes
	}
	return j.linkC(ctx, stackBytes)
}

// linkC is a step of its own because clang, told to optimise and link at once,
// runs any wasm-opt that it finds, and that drops the functions' names.
func (j *job) linkC(ctx context.Context, stackBytes int) error {
	// With the stack first, an overflow traps and does not overwrite variables.
	link := j.cc(cLimits, "-mexec-model=reactor", objectFile, "-o", moduleFile,
		"-Wl,--export=setup,--export=loop", fmt.Sprint("-Wl,-z,stack-size=", stackBytes))
	if isZig(j.compiler) {
		link.args, link.limits = append(link.args, "-O2", "-g"), zigLinkLimits
	} else {
		link.args = append(link.args, "-Wl,--stack-first,--strip-debug,--compress-relocations,--threads=1")
	}
	output, err := j.run(ctx, link)
	if errors.Is(err, errRefused) {
		return j.linkRefusal(output)
	}
	return err
}

func (j *job) cc(l limits, args ...string) command {
	driver := []string{j.compiler}
	if isZig(j.compiler) {
		driver = append(driver, "cc")
	}
	return command{
		args:   slices.Concat(driver, []string{"--target=wasm32-wasi"}, args),
		env:    []string{"ZIG_LOCAL_CACHE_DIR=" + j.scratchDir},
		limits: l,
	}
}

// writeOverlay describes the only folders that clang will be able to see.
func (j *job) writeOverlay(ctx context.Context) error {
	system, err := j.cached(nil, func() ([]byte, error) { return j.systemHeaderDirs(ctx) })
	if err != nil {
		return err
	}
	var roots []map[string]string
	for dir := range strings.SplitSeq(j.dir+"\n"+string(system), "\n") {
		roots = append(roots, map[string]string{"type": "directory-remap", "name": dir, "external-contents": dir})
	}
	overlay, err := json.Marshal(map[string]any{"version": 0, "fallthrough": false, "use-external-names": false, "roots": roots})
	if err != nil {
		return err
	}
	return j.write(overlayFile, string(overlay))
}

// systemHeaderDirs asks the compiler where it finds headers, one folder a line.
func (j *job) systemHeaderDirs(ctx context.Context) ([]byte, error) {
	const probeFile = "probe.c"
	if err := j.write(probeFile, "#include <wasi/api.h>\n"); err != nil {
		return nil, err
	}
	output, err := j.run(ctx, j.cc(cLimits, "-v", "-c", probeFile, "-o", objectFile))
	if errors.Is(err, errRefused) {
		return nil, fmt.Errorf("%s cannot build for WebAssembly: %s", j.compiler, installC())
	} else if err != nil {
		return nil, err
	}
	_, list, _ := strings.Cut(output, "#include <...> search starts here:")
	list, _, _ = strings.Cut(list, "End of search list.")
	var dirs []string
	for line := range strings.Lines(list) {
		dir := strings.TrimSpace(line)
		if !filepath.IsAbs(dir) && dir != "" {
			dir = filepath.Join(j.dir, dir)
		}
		// The host's own headers, which clang also lists, are no part of the toolchain.
		if _, err := os.Stat(dir); err == nil && dir != "/usr/include" && dir != "/usr/local/include" {
			dirs = append(dirs, filepath.Clean(dir))
		}
	}
	if len(dirs) == 0 {
		return nil, fmt.Errorf("%s is neither clang nor zig: %s", j.compiler, installC())
	}
	return []byte(strings.Join(dirs, "\n")), nil
}
