package toolchain

import (
	"context"
	"errors"
	"regexp"
	"strings"
	"time"

	"github.com/gladcode-arena/gladcode/glads/sdk"
)

// goLimits leave time for the first build, which compiles the standard library.
var goLimits = limits{cpu: 60 * time.Second, memoryMiB: 2048}

const installGo = "install Go 1.24 or later, from go.dev/dl"

// Go needs no more confining: it embeds and imports only from the module, which
// is the job's folder, and with these settings it fetches nothing and runs no C compiler.
var goEnv = []string{
	"GOOS=wasip1", "GOARCH=wasm", "CGO_ENABLED=0", "GOENV=off", "GOWORK=off", "GOPROXY=off", "GOTOOLCHAIN=local",
}

func prepareGo(_ context.Context, j *job) (err error) {
	if j.compiler, err = find("go"); err != nil {
		return errors.New("no Go compiler was found: " + installGo)
	}
	j.files[sdk.Go.Path(j.API)] = sdk.Go.SDK(j.API)
	return nil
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

func (j *job) goRefusal(output string) error {
	output = regexp.MustCompile(`(?m)^(# .*|\s+go get .*)\n`).ReplaceAllString(output, "")
	switch {
	case strings.Contains(output, "c-shared not supported") || strings.Contains(output, "unsupported GOOS"):
		return errors.New("this Go is too old: " + installGo)
	case strings.Contains(output, "no required module provides"):
		return j.refusal(strings.ReplaceAll(output, "; to add it:", ""),
			"A program is one file, and may import the standard library and the SDK of the game that --game names.")
	}
	return j.refusal(output)
}
