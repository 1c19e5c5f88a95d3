package workbench

import (
	"context"
	"fmt"
	"net/http"
	"path"
	"strings"

	"github.com/gladcode-arena/gladcode/engine"
	"github.com/gladcode-arena/gladcode/glads/build/python"
	"github.com/gladcode-arena/gladcode/glads/sdk"
	"github.com/gladcode-arena/gladcode/replay/web"
)

// blockTable is what the page makes the API's blocks from. page/blocks/api.js declares the same.
type blockTable struct {
	Installed bool        `json:"installed"`
	Asked     bool        `json:"asked"`
	Copies    bool        `json:"copies"`
	Finder    string      `json:"finder"`
	MostBytes int         `json:"mostBytes"`
	Funcs     []blockFunc `json:"funcs"`
}

type blockFunc struct {
	Name   string       `json:"name"`
	Group  string       `json:"group"`
	Params []blockParam `json:"params"`
	// Does says that it is called for its effect, whatever it returns.
	Does bool `json:"does"`
	// Finds says that Python gets a point from it.
	Finds  bool   `json:"finds"`
	Result string `json:"result,omitempty"`
}

type blockParam struct {
	Name string `json:"name"`
	Type string `json:"type"`
}

// blocklyTypes has the names by which Blockly decides what fits in a socket.
var blocklyTypes = map[engine.Type]string{engine.Int: "Number", engine.Float: "Number", engine.Bool: "Boolean", engine.Text: "String"}

// blockTable is nil where there can be no blocks.
func (d *Desk) blockTable() *blockTable {
	game := d.Bench.Arena.Game
	if sdk.Of(d.Source.Main) != sdk.Python || !sdk.HasBlocks(game) {
		return nil
	}
	table := &blockTable{
		Installed: web.Blockly.Installed(), Asked: d.Blocks, Copies: d.Copy != nil, Finder: sdk.BlockFinder, MostBytes: min(d.MaxBytes, python.MostBytes),
	}
	for _, f := range sdk.Offered(game.API) {
		if f.Group == "Accepted and ignored" || f.Name == "registerGlad" {
			continue // they do nothing, and are kept for old programs
		}
		block := blockFunc{
			Name: f.Name, Group: f.Group, Params: []blockParam{}, Result: blocklyTypes[f.Result],
			Does: f.Result == engine.Void || f.Kind == engine.Action || f.Group == "Upgrades",
		}
		for _, param := range f.Params {
			if param.Type == engine.FloatOut {
				block.Finds = true
			} else {
				block.Params = append(block.Params, blockParam{param.Name, blocklyTypes[param.Type]})
			}
		}
		table.Funcs = append(table.Funcs, block)
	}
	return table
}

// CopyName names a program's nth copy as text: mine-text.py, and then mine-text-2.py.
func CopyName(original string, n int) string {
	const mostLetters = 20 // so that it fits where names are short, as in a class
	stem := strings.TrimSuffix(strings.TrimSuffix(original, sdk.BlockSuffix), path.Ext(original))
	if n == 1 {
		return fmt.Sprintf("%.*s-text.py", mostLetters, stem)
	}
	return fmt.Sprintf("%.*s-text-%d.py", mostLetters, stem, n)
}

// copyAsText keeps the Python of some blocks as another program, and answers with its page's address.
func (d *Desk) copyAsText(_ context.Context, edit Edit) (any, error) {
	if d.Copy == nil {
		return http.NotFoundHandler(), nil
	}
	return d.Copy(edit.Text)
}
