package workbench

import (
	"embed"
	"net/http"
	"slices"

	"github.com/gladcode-arena/gladcode/engine"
	"github.com/gladcode-arena/gladcode/engine/games"
	"github.com/gladcode-arena/gladcode/glads/build/python"
	"github.com/gladcode-arena/gladcode/glads/sdk"
	"github.com/gladcode-arena/gladcode/replay/web"
)

// The page alone turns blocks into Python, so the starters are files that it saved.
//
//go:embed _starters
var blockStarters embed.FS

// BlockStarter returns a Python program in blocks, which has its attributes and an empty loop.
func BlockStarter(game *engine.Game) ([]byte, error) {
	if !slices.Contains(games.Editions, game) {
		return nil, web.Refuse(http.StatusBadRequest, noBlocksInGame.With(game.Name))
	}
	return blockStarters.ReadFile("_starters/" + game.Name + ".py")
}

// blockTable is what the page makes the API's blocks from. page/blocks/api.js declares the same.
type blockTable struct {
	Installed bool        `json:"installed"`
	Asked     bool        `json:"asked"`
	Copies    bool        `json:"copies"`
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
	if sdk.Of(d.Source.Main) != sdk.Python || !slices.Contains(games.Editions, game) {
		return nil
	}
	table := &blockTable{Installed: web.Blockly.Installed(), Asked: d.Blocks, Copies: d.Copy != nil, MostBytes: min(d.MaxBytes, python.MostBytes)}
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

// copyAsText keeps the Python of some blocks as another program, and answers with its page's address.
func (d *Desk) copyAsText(r *http.Request) (any, error) {
	if d.Copy == nil {
		return http.NotFoundHandler(), nil
	}
	edit, err := readWithText(d, r, func(e *Edit) *string { return &e.Text })
	if err != nil {
		return nil, err
	}
	return d.Copy(edit.Text)
}
