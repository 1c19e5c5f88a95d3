package toolchain

import (
	"context"
	"errors"
	"strings"
	"time"

	"github.com/gladcode-arena/gladcode/engine/text"
	"github.com/gladcode-arena/gladcode/glads/build/advice"
	"github.com/gladcode-arena/gladcode/glads/sdk"
)

// goLimits leave time for the first build, which compiles the standard library.
var goLimits = limits{cpu: 60 * time.Second, memoryMiB: 2048}

// Go needs no more confining: it embeds and imports only from the module, which
// is the job's folder, and with these settings it fetches nothing and runs no C compiler.
var goEnv = []string{
	"GOOS=wasip1", "GOARCH=wasm", "CGO_ENABLED=0", "GOENV=off", "GOWORK=off", "GOPROXY=off", "GOTOOLCHAIN=local",
}

func prepareGo(ctx context.Context, j *job) (err error) {
	if j.compiler, err = find("go"); err != nil {
		return noCompiler.With("Go", installGo)
	}
	j.files[sdk.Go.Path(j.API)] = sdk.Go.SDK(j.API)
	return j.identifyByVersion(ctx, command{[]string{j.compiler, "version"}, goEnv, goLimits})
}

func compileGo(ctx context.Context, j *job) error {
	for _, args := range [][]string{
		{j.compiler, "mod", "init", sdk.GoModule},
		{j.compiler, "build", "-buildmode=c-shared", "-trimpath", "-buildvcs=false", "-ldflags=-buildid=", "-o", moduleFile, j.main},
	} {
		if output, err := j.run(ctx, command{args, goEnv, goLimits}); errors.Is(err, errRefused) {
			return j.goRefusal(output)
		} else if err != nil {
			return err
		}
	}
	return nil
}

var missingPackage = text.Pattern(`^no required module provides package ([^\s;:]+)`)

func (j *job) goRefusal(output string) error {
	errs := placedErrors(output)
	if len(errs) == 0 && (strings.Contains(output, "c-shared not supported") || strings.Contains(output, "unsupported GOOS")) {
		return goTooOld.With(installGo)
	}
	for i, d := range errs {
		if found := missingPackage().FindStringSubmatch(d.Message.String()); found != nil {
			errs[i] = advice.GoImport.At(d.File, d.Line, d.Column, found[1])
		}
	}
	return j.refusal(errs, output)
}
