package toolchain

import (
	"cmp"
	"context"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/gladcode-arena/gladcode/engine/message"
	"github.com/gladcode-arena/gladcode/glads/build/cdialect"
)

var cLimits = limits{cpu: 10 * time.Second, memoryMiB: 1024}

// cCompiler is a clang or a zig that is known to work. The cache keeps the exported fields.
type cCompiler struct {
	path, identity string
	// Version is clang's major one.
	Version string
	// Program is the file that really compiles. It is another than path behind a wrapper.
	Program string
	// HeaderDirs is where it finds its own headers.
	HeaderDirs []string
	Library    cdialect.Library
	// Linker is the command that the compiler would run to link, or nil.
	Linker []string
}

// findCC returns the named C compiler, or else the first that works: a clang
// may well lack its linker or its library for wasm.
func (b *Builder) findCC(ctx context.Context) (*cCompiler, error) {
	b.asking.Lock()
	defer b.asking.Unlock()
	if b.cCompiler != nil {
		return b.cCompiler, nil
	}
	var problem error
	for _, name := range b.ccNames() {
		path, err := find(name)
		if err != nil {
			continue
		}
		if b.cCompiler, err = b.probeCC(ctx, path); err == nil {
			return b.cCompiler, nil
		}
		problem = cmp.Or(problem, err)
	}
	if b.CC != "" {
		return nil, cmp.Or[error](problem, noNamedCC.With(strconv.Quote(b.CC)))
	}
	return nil, cmp.Or[error](problem, noCompiler.With("C", installC()))
}

func (b *Builder) ccNames() []string {
	switch name := strings.TrimSuffix(b.CC, " cc"); name {
	case "":
	case "zig":
		return append(zigsBesideSelf(), name)
	default:
		return []string{name}
	}
	const newest, oldest = 30, 14
	names := append(zigsBesideSelf(), "clang")
	for version := newest; version >= oldest; version-- {
		names = append(names, fmt.Sprint("clang-", version))
	}
	return append(names, "zig")
}

// executable is replaced in tests.
var executable = os.Executable

// zigsBesideSelf finds zig's archive where it was unpacked beside gladcode, renamed or not.
// Windows unpacks it into a second folder of the same name.
func zigsBesideSelf() (paths []string) {
	self, err := executable()
	if err == nil {
		self, err = filepath.EvalSymlinks(self)
	}
	if err != nil {
		return nil
	}
	dir := filepath.Dir(self)
	for _, pattern := range []string{"zig*", "zig*/zig*"} {
		folders, _ := fs.Glob(os.DirFS(dir), pattern) // the pattern is valid
		for _, folder := range folders {
			paths = append(paths, filepath.Join(dir, folder, "zig"))
		}
	}
	return paths
}

func (cc *cCompiler) isZig() bool {
	return strings.HasPrefix(strings.ToLower(filepath.Base(cc.path)), "zig")
}

// command runs the compiler in a job's folder.
func (cc *cCompiler) command(j *job, args ...string) command {
	driver := []string{cc.path}
	if cc.isZig() {
		driver = append(driver, "cc")
	}
	return command{args: slices.Concat(driver, []string{"--target=wasm32-wasi"}, args), env: []string{"ZIG_LOCAL_CACHE_DIR=" + j.scratchDir}, limits: cLimits}
}

// zeroFlags make local variables start at 0. Otherwise the optimiser drops,
// without a word, the code that reads one before it is set.
func (cc *cCompiler) zeroFlags() []string {
	flags := []string{"-ftrivial-auto-var-init=zero"}
	if cc.Version == "14" || cc.Version == "15" {
		flags = append(flags, "-enable-trivial-auto-var-init-zero-knowing-it-will-be-removed-from-clang")
	}
	return flags
}

// installC says how to get a C compiler on this system.
func installC() *message.Key {
	switch runtime.GOOS {
	case "windows":
		return installCOnWindows
	case "darwin":
		return installCOnMac
	}
	return installCOnLinux
}
