// Generate writes every file that follows from the games' tables: the copies of
// the SDKs and the reference pages. Run it with go generate ./...
package main

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"

	"github.com/gladcode-arena/gladcode/engine/games"
	"github.com/gladcode-arena/gladcode/glads/sdk"
)

func main() {
	// go generate runs in the folder of package glads.
	if err := generate(".."); err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(1)
	}
}

func generate(root string) error {
	files, err := generated(root)
	for name, content := range files {
		path := filepath.Join(root, name)
		err = errors.Join(err, os.MkdirAll(filepath.Dir(path), 0o777), os.WriteFile(path, []byte(content), 0o666))
	}
	return err
}

// generated returns the files by their paths from the project's root.
func generated(root string) (map[string]string, error) {
	config, err := os.ReadFile(filepath.Join(root, "tournament.toml"))
	if err != nil {
		return nil, err
	}
	files := map[string]string{"glads/default.toml": string(config), "docs/settings.md": settingsPage()}
	for _, game := range games.All {
		files[sdk.Page(game.API)] = apiPage(game)
		for _, language := range sdk.Languages {
			files[language.Path(game.API)] = language.SDK(game.API)
		}
	}
	return files, nil
}
