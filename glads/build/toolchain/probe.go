package toolchain

import (
	"context"
	"errors"
	"os"
	"path/filepath"
	"strings"

	"github.com/gladcode-arena/gladcode/engine/text"
	"github.com/gladcode-arena/gladcode/glads/build/cdialect"
)

// probeCC learns what builds need to know of a C compiler, or that it cannot make them.
func (b *Builder) probeCC(ctx context.Context, path string) (*cCompiler, error) {
	j := &job{Builder: b, main: "probe.c", compilerIdentity: fileIdentity(path), cc: &cCompiler{path: path}}
	j.files = map[string]string{j.main: blankC, preludeFile: prelude}
	probe := func() (*cCompiler, error) { return j.cc, j.inFolder(func() error { return j.probe(ctx) }) }
	cc, err := cached(j, probe)
	if err == nil && !sameFile(cc.Program, path) {
		// A wrapper stays the same while the compiler behind it changes, so it is asked every time.
		if err = j.inFolder(func() error { return j.identifyWrapped(ctx) }); err == nil {
			cc, err = cached(j, probe)
		}
	}
	if errors.Is(err, errRefused) {
		return nil, noWasmTarget.With(path, installC())
	} else if err != nil {
		return nil, err
	}
	cc.path, cc.identity = path, j.compilerIdentity
	return cc, nil
}

func sameFile(a, b string) bool {
	first, _ := os.Stat(a) // SameFile is false of one that is missing
	second, _ := os.Stat(b)
	return os.SameFile(first, second)
}

// identifyWrapped adds to the compiler's identity its version and its file, as it tells them now.
func (j *job) identifyWrapped(ctx context.Context) error {
	plan, err := j.run(ctx, j.cc.command(j, "-###", "-E", j.main))
	version, _, _ := strings.Cut(plan, "\n")
	j.compilerIdentity += version + fileIdentity(firstOf(plannedCommand(plan)))
	return err
}

// probe fills in the job's compiler by building a blank program.
func (j *job) probe(ctx context.Context) error {
	cc := j.cc
	output, err := j.run(ctx, cc.command(j, "-v", "-c", j.main, "-o", objectFile))
	if err != nil {
		return err
	}
	_, version, _ := strings.Cut(output, "clang version ")
	cc.Version, _, _ = strings.Cut(version, ".")
	cc.Program = firstOf(plannedCommand(output))
	if cc.HeaderDirs = j.headerDirs(output); cc.HeaderDirs == nil {
		return errRefused
	}
	if err := j.probeLinker(ctx); err != nil {
		return err
	}
	if err := j.write(map[string]string{j.main: ""}); err != nil {
		return err
	}
	headers, err := j.preprocess(ctx, []string{"-std=gnu11", "-dD"})
	cc.Library = cdialect.ReadLibrary(headers)
	return err
}

// headerDirs reads the list in the output of -v.
func (j *job) headerDirs(output string) (dirs []string) {
	_, list, _ := strings.Cut(output, "#include <...> search starts here:")
	list, _, _ = strings.Cut(list, "End of search list.")
	for line := range strings.Lines(strings.TrimSpace(list)) {
		dir := filepath.Clean(strings.TrimSpace(line))
		if !filepath.IsAbs(dir) {
			dir = filepath.Join(j.dir, dir)
		}
		// The host's own headers, which clang also lists, are no part of the toolchain.
		if dir != "/usr/include" && dir != "/usr/local/include" {
			dirs = append(dirs, dir)
		}
	}
	return dirs
}

var (
	commandLine    = text.Pattern(`(?m)^ ".*`)
	quotedArgument = text.Pattern(`"((?:\\.|[^"\\])*)"`)
	escaped        = text.Pattern(`\\(.)`)
)

// plannedCommand returns the quoted words of the first command that clang says it will run.
func plannedCommand(output string) (args []string) {
	for _, found := range quotedArgument().FindAllStringSubmatch(commandLine().FindString(output), -1) {
		args = append(args, escaped().ReplaceAllString(found[1], "$1"))
	}
	return args
}

func firstOf(args []string) string {
	if len(args) == 0 {
		return ""
	}
	return args[0]
}
