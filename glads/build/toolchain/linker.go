package toolchain

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"time"

	"github.com/gladcode-arena/gladcode/engine/text"
)

// To start a compiler only so that it starts its linker is a quarter of a build. So the
// compiler is asked once what it would run, and builds run that themselves.

// zigLinkLimits leave time for zig to build its C library, as it does once.
var zigLinkLimits = limits{cpu: 120 * time.Second, memoryMiB: 2048}

// linkInputs turn the object file into a module whose start only prepares it.
var linkInputs = []string{"-mexec-model=reactor", objectFile, "-o", moduleFile}

// link is a step of its own because clang, told to optimise and link at once,
// runs any wasm-opt that it finds, and that drops the functions' names. The libraries come before the C library.
func (cc *cCompiler) link(j *job, stackBytes int, exports []string, libraries ...string) command {
	options := []string{"-z", fmt.Sprint("stack-size=", stackBytes)}
	for _, name := range exports {
		options = append(options, "--export="+name)
	}
	// With the stack first, as zig always has it, an overflow traps and overwrites no variables.
	allOptions := append(slices.Clip(options), "--stack-first", "--threads=1")
	switch {
	// zig's libraries are in its cache. If that has been emptied, zig builds them again.
	case cc.Linker != nil && !slices.ContainsFunc(cc.Linker, isMissingFile):
		return command{args: slices.Concat(cc.Linker[:1], libraries, cc.Linker[1:], allOptions), limits: cLimits}
	case cc.isZig():
		return cc.zigLink(j, "-Wl,"+strings.Join(options, ","))
	}
	return cc.command(j, slices.Concat(linkInputs, libraries, []string{"-Wl," + strings.Join(allOptions, ",")})...)
}

func (cc *cCompiler) zigLink(j *job, option string) command {
	link := cc.command(j, slices.Concat(linkInputs, []string{"-O2", "-g", option})...)
	link.limits = zigLinkLimits
	return link
}

func isMissingFile(argument string) bool {
	if !filepath.IsAbs(argument) {
		return false
	}
	_, err := os.Stat(argument)
	return err != nil
}

// probeLinker sets the compiler's Linker if it can be run directly, and links the object file.
func (j *job) probeLinker(ctx context.Context) error {
	cc := j.cc
	cc.Linker = nil
	switch {
	case !sameFile(cc.Program, cc.path): // Behind a wrapper, the linker may be on another file system.
	case cc.isZig():
		output, err := j.run(ctx, cc.zigLink(j, "-v"))
		if err != nil {
			return err
		}
		cc.Linker = zigLinker(cc.path, output)
	default:
		plan, err := j.run(ctx, cc.command(j, append([]string{"-###"}, linkInputs...)...))
		if err != nil {
			return err
		}
		cc.Linker = plannedCommand(plan)
	}
	link := func() error {
		_, err := j.run(ctx, cc.link(j, smallStackBytes, []string{"loop"}))
		return err
	}
	err := link()
	if cc.Linker != nil && errors.Is(err, errRefused) {
		cc.Linker = nil
		return link()
	}
	// A clang that names a linker which is not there cannot build, however idle the machine.
	if _, missing := find(firstOf(cc.Linker)); err != nil && cc.Linker != nil && missing != nil {
		return errRefused
	}
	return err
}

var (
	zigLinkLine = text.Pattern(`(?m)^(wasm-ld .*? -o ` + regexp.QuoteMeta(moduleFile) + `) (.*?)\r?$`)
	// zig quotes nothing, and a path may hold spaces: an input ends at its extension.
	zigLinkInput = text.Pattern(`(.+?\.[oa])(?: |$)`)
)

// zigLinker reads the command in the output of a link with -v. It returns nil if that is not as expected.
func zigLinker(zig, output string) []string {
	line := zigLinkLine().FindStringSubmatch(output)
	if line == nil {
		return nil
	}
	linker := append([]string{zig}, strings.Fields(line[1])...)
	for _, input := range zigLinkInput().FindAllStringSubmatch(line[2], -1) {
		if input[1] != objectFile && !filepath.IsAbs(input[1]) {
			return nil
		}
		linker = append(linker, input[1])
	}
	return linker
}
