package toolchain

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"time"
)

var cLimits = limits{cpu: 10 * time.Second, memoryMiB: 1024}

// zigLinkLimits leave time for zig to build its C library, as it does once.
var zigLinkLimits = limits{cpu: 120 * time.Second, memoryMiB: 2048}

// cCompiler is a clang or a zig that is known to work.
type cCompiler struct {
	path string
	// headerDirs is where it finds its own headers.
	headerDirs []string
	// zeroFlags make local variables start at 0. Otherwise the optimiser drops,
	// without a word, the code that reads one before it is set.
	zeroFlags []string
}

// newCCompiler reads what probeCC found.
func newCCompiler(path, probed string) *cCompiler {
	lines := strings.Split(probed, "\n")
	cc := &cCompiler{path, lines[1:], []string{"-ftrivial-auto-var-init=zero"}}
	if version := lines[0]; version == "14" || version == "15" {
		cc.zeroFlags = append(cc.zeroFlags, "-enable-trivial-auto-var-init-zero-knowing-it-will-be-removed-from-clang")
	}
	return cc
}

// findCC returns the named C compiler, or else the first that works: a clang
// may well lack its linker or its library for wasm.
func (b *Builder) findCC(ctx context.Context) (*cCompiler, error) {
	b.finding.Lock()
	defer b.finding.Unlock()
	if b.found != nil {
		return b.found, nil
	}
	var problem error
	for _, name := range b.ccNames() {
		path, err := find(name)
		if err != nil {
			continue
		}
		probe := &job{Builder: b, compiler: path, main: "probe.c"}
		probe.files = map[string]string{probe.main: blankC}
		probed, err := probe.cached(func() ([]byte, error) { return probe.probeCC(ctx) })
		if err == nil {
			b.found = newCCompiler(path, string(probed))
			return b.found, nil
		}
		problem = cmp.Or(problem, err)
	}
	if b.CC != "" {
		return nil, cmp.Or(problem, fmt.Errorf("the C compiler %q is not there: give --cc the name or path of a clang or a zig", b.CC))
	}
	return nil, cmp.Or(problem, errors.New("no C compiler was found: "+installC()))
}

func (b *Builder) ccNames() []string {
	if b.CC != "" {
		return []string{strings.TrimSuffix(b.CC, " cc")}
	}
	const newest, oldest = 30, 14
	names := []string{"clang"}
	for version := newest; version >= oldest; version-- {
		names = append(names, fmt.Sprint("clang-", version))
	}
	return append(names, "zig")
}

// probeCC builds a trivial program, and returns a line with clang's major version,
// and one for each folder that it searched for headers.
func (j *job) probeCC(ctx context.Context) ([]byte, error) {
	output, err := j.run(ctx, j.cc("-v", "-c", j.main, "-o", objectFile))
	if err == nil {
		_, err = j.run(ctx, j.link(smallStackBytes))
	}
	_, list, listed := strings.Cut(output, "#include <...> search starts here:")
	if errors.Is(err, errRefused) || err == nil && !listed {
		return nil, fmt.Errorf("%s cannot build for WebAssembly: %s", j.compiler, installC())
	} else if err != nil {
		return nil, err
	}
	list, _, _ = strings.Cut(list, "End of search list.")
	_, version, _ := strings.Cut(output, "clang version ")
	version, _, _ = strings.Cut(version, ".")
	lines := []string{version}
	for line := range strings.Lines(strings.TrimSpace(list)) {
		dir := filepath.Clean(strings.TrimSpace(line))
		if !filepath.IsAbs(dir) {
			dir = filepath.Join(j.dir, dir)
		}
		// The host's own headers, which clang also lists, are no part of the toolchain.
		if dir != "/usr/include" && dir != "/usr/local/include" {
			lines = append(lines, dir)
		}
	}
	return []byte(strings.Join(lines, "\n")), nil
}

func (j *job) cc(args ...string) command {
	driver := []string{j.compiler}
	if isZig(j.compiler) {
		driver = append(driver, "cc")
	}
	return command{slices.Concat(driver, []string{"--target=wasm32-wasi"}, args), []string{"ZIG_LOCAL_CACHE_DIR=" + j.scratchDir}, cLimits}
}

// link is a step of its own because clang, told to optimise and link at once,
// runs any wasm-opt that it finds, and that drops the functions' names.
func (j *job) link(stackBytes int) command {
	link := j.cc("-mexec-model=reactor", objectFile, "-o", moduleFile, "-Wl,--export=setup,--export=loop", fmt.Sprint("-Wl,-z,stack-size=", stackBytes))
	if isZig(j.compiler) {
		link.args, link.limits = append(link.args, "-O2", "-g"), zigLinkLimits
	} else {
		// With the stack first, as zig has it, an overflow traps and overwrites no variables.
		link.args = append(link.args, "-Wl,--stack-first,--strip-debug,--compress-relocations,--threads=1")
	}
	return link
}

func isZig(compiler string) bool {
	return strings.HasPrefix(strings.ToLower(filepath.Base(compiler)), "zig")
}

// installC says how to get a C compiler on this system.
func installC() string {
	switch runtime.GOOS {
	case "windows":
		return "install zig with `winget install zig.zig`, and open a new terminal"
	case "darwin":
		return "install zig with `brew install zig`"
	}
	return "on Debian or Ubuntu run `sudo apt install clang lld wasi-libc libclang-rt-dev-wasm32`; " +
		"elsewhere install zig, from your packages or ziglang.org"
}
