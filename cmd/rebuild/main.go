// Rebuild compiles the samples, ladders, legends and idioms of every game. Run it from the top of the project:
//
//	go run ./cmd/rebuild [-cc COMPILER] [-o FOLDER]
package main

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"strings"

	"github.com/gladcode-arena/gladcode/engine"
	"github.com/gladcode-arena/gladcode/engine/games"
	"github.com/gladcode-arena/gladcode/glads"
	"github.com/gladcode-arena/gladcode/glads/build/toolchain"
)

func main() {
	cc := flag.String("cc", "", "the C `compiler`: a clang or a zig")
	out := flag.String("o", "glads", "the `folder` for the modules")
	flag.Parse()
	for _, game := range games.All {
		for _, dir := range glads.Folders(game) {
			if err := rebuild(game, dir, *cc, *out); err != nil {
				fmt.Fprintln(os.Stderr, err)
				os.Exit(1)
			}
		}
	}
}

func rebuild(game *engine.Game, dir, cc, out string) error {
	sources, err := fs.Glob(os.DirFS("glads"), path.Join(dir, "src", "*.c"))
	if err != nil {
		return err
	}
	builder := toolchain.Builder{CC: cc}
	for _, source := range sources {
		result, err := builder.Build(context.Background(), toolchain.Request{API: game.API, Files: os.DirFS("glads"), Main: source, Folder: "glads"})
		if err = errors.Join(err, result.Diagnostics.Err()); err != nil {
			return err
		}
		wasm := result.Module
		module := filepath.Join(out, dir, strings.TrimSuffix(path.Base(source), ".c")+".wasm")
		if err := errors.Join(os.MkdirAll(filepath.Dir(module), 0o777), os.WriteFile(module, wasm, 0o666)); err != nil {
			return err
		}
		fmt.Printf("%s: %d bytes\n", module, len(wasm))
	}
	return nil
}
