package toolchain

import (
	"context"
	_ "embed"
	"errors"
	"os"
	"path/filepath"
	"time"

	"github.com/gladcode-arena/gladcode/glads/sdk"
)

// ascDriver runs asc as a library that can read only the files it is handed.
//
//go:embed assets/asc.mjs
var ascDriver string

const ascDriverFile = "asc.mjs"

var ascLimits = limits{cpu: 30 * time.Second, memoryMiB: 2048}

var errNoASC = noCompiler.With("AssemblyScript", installASC)

func prepareAssemblyScript(_ context.Context, j *job) error {
	launcher, err := find("asc")
	if err == nil {
		launcher, err = filepath.EvalSymlinks(launcher)
	}
	if err != nil {
		return errNoASC
	}
	j.files[ascDriverFile] = ascDriver
	j.files[sdk.AssemblyScript.File(j.API)] = sdk.AssemblyScript.SDK(j.API)
	// npm links to the package's bin/asc.js, or on Windows puts a script near the package.
	for _, packageDir := range []string{"..", "node_modules/assemblyscript", "../assemblyscript"} {
		j.compiler = filepath.Join(filepath.Dir(launcher), packageDir, "dist", "asc.js")
		if _, err := os.Stat(j.compiler); err == nil {
			j.compilerIdentity = fileIdentity(j.compiler)
			return nil
		}
	}
	return errNoASC
}

func compileAssemblyScript(ctx context.Context, j *job) error {
	node, err := find("node")
	if err != nil {
		return errNoASC
	}
	args := []string{node, ascDriverFile, j.compiler, j.main, sdk.AssemblyScript.File(j.API), moduleFile}
	output, err := j.run(ctx, command{args: args, limits: ascLimits})
	if errors.Is(err, errRefused) {
		return j.refusal(placedErrors(output), output)
	}
	return err
}
