package toolchain

import (
	"context"
	"crypto/rand"
	"errors"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/gladcode-arena/gladcode/engine/diagnostic"
	"github.com/gladcode-arena/gladcode/glads/build/advice"
	"github.com/gladcode-arena/gladcode/glads/build/tokens"
	"github.com/gladcode-arena/gladcode/glads/sdk"
)

var rustLimits = limits{cpu: 30 * time.Second, memoryMiB: 2048}

const rustTarget = "wasm32-unknown-unknown"

var errRustReachesOut = diagnostic.List{advice.RustReachesOut.Say()}

// forbiddenInRust are macros that read files. rustc does not report what its assembler
// reads. No macro can build a name from parts, so a program that does not spell one cannot use it.
var forbiddenInRust = []string{"asm", "global_asm", "naked_asm", "include_str", "include_bytes"}

func prepareRust(ctx context.Context, j *job) (err error) {
	if j.compiler, err = find("rustc"); err != nil {
		return noCompiler.With("Rust", installRust)
	}
	// rustc skips a byte order mark and a first line that begins with #!, which could hide code from our tokens.
	source := strings.TrimLeft(j.files[j.main], "\ufeff")
	if strings.HasPrefix(source, "#!") {
		source = " " + source
	}
	list := tokens.Rust(source)
	if len(list) >= tokens.Most {
		return diagnostic.List{advice.TooManyTokens.Say(tokens.Most)}
	}
	for i, token := range list {
		// vetRust finds these in any disguise, but only after rustc has opened the file, which may be a device.
		withNext := token.Text + " " + list[min(i+1, len(list)-1)].Text
		opensFile := withNext == "include !" || withNext == "path =" && i > 1 && list[i-2].Text+list[i-1].Text == "#["
		if opensFile || slices.Contains(forbiddenInRust, token.Text) {
			return diagnostic.List{advice.RustReachesOut.At(j.main, token.Line, token.Column)}
		}
	}
	j.files[j.main], j.files[sdk.Rust.File(j.API)] = source, sdk.Rust.SDK(j.API)
	return j.identifyByVersion(ctx, command{args: []string{j.compiler, "--version", "--verbose"}, limits: rustLimits})
}

func compileRust(ctx context.Context, j *job) error {
	if err := j.vetRust(ctx); err != nil {
		return err
	}
	// -Clto would take a second more, to save 2% of a program's fuel.
	output, err := j.rustc(ctx, "-Copt-level=2", "-Clink-arg=--demangle", "-Clink-arg=-zstack-size=262144")
	if errors.Is(err, errRefused) {
		return j.rustRefusal(output)
	}
	return err
}

// vetRust has rustc, which cannot be confined, report what the program reads and
// would link. Nothing that rustc prints is shown unless that report is clean.
func (j *job) vetRust(ctx context.Context) error {
	// With a linker that is not there, it stops after printing what it would run.
	// The name is one that the program cannot guess, and so cannot print itself.
	noLinker := rand.Text()
	output, err := j.rustc(ctx, "-Copt-level=0", "--emit=dep-info,link", "--print=link-args", "-Clinker="+noLinker, "-Clinker-flavor=wasm-ld")
	if err != nil && !errors.Is(err, errRefused) {
		return err
	}
	report, unreported := os.ReadFile(filepath.Join(j.dir, sourceStem+".d"))
	if unreported != nil {
		return j.rustSyntaxError(ctx)
	}
	own := []string{j.main, sdk.Rust.File(j.API), sourceStem + ".d", moduleFile}
	foreign := func(word string) bool {
		return !slices.Contains(own, strings.TrimSuffix(word, ":"))
	}
	words := strings.Fields(strings.ReplaceAll(string(report), j.dir+string(filepath.Separator), ""))
	_, linkArgs, compiled := strings.Cut(output, noLinker+`"`)
	switch {
	// The linker would read a library named @FILE as a list of arguments, and echo it.
	case slices.ContainsFunc(words, foreign) || strings.Contains(linkArgs, ` "-l`) || strings.Contains(linkArgs, ` "@`):
		return errRustReachesOut
	case !compiled:
		return j.rustRefusal(output)
	}
	return nil
}

// rustSyntaxError explains a failure that came before the report, by parsing
// the source alone with no macro expanded and no module loaded.
func (j *job) rustSyntaxError(ctx context.Context) error {
	if err := j.write(map[string]string{j.main: "#![cfg(any())]" + j.files[j.main]}); err != nil {
		return err
	}
	output, err := j.rustc(ctx, "--emit=metadata")
	if errors.Is(err, errRefused) {
		return j.rustRefusal(output)
	} else if err != nil {
		return err
	}
	return errRustReachesOut
}

// rustc gives every run the flags that a program can test with cfg, so that it cannot read one
// thing when vetted and another when built. The level of optimisation shows only as debug_assertions.
func (j *job) rustc(ctx context.Context, args ...string) (string, error) {
	common := []string{
		j.compiler, j.main, "--edition=2021", "--crate-name=" + sourceStem, "--crate-type=cdylib", "--target=" + rustTarget, "--cap-lints=allow",
		"--error-format=json",
		"-Cdebug-assertions=off", "-Ccodegen-units=1", "-Cpanic=abort", "--remap-path-prefix=" + j.dir + "=",
	}
	// The variable makes a nightly compiler refuse unstable features.
	return j.run(ctx, command{args: slices.Concat(common, args), env: []string{"RUSTC_BOOTSTRAP=-1"}, limits: rustLimits})
}
