package main

import (
	"fmt"
	"strings"

	"github.com/gladcode-arena/gladcode/engine"
	"github.com/gladcode-arena/gladcode/engine/games"
	"github.com/gladcode-arena/gladcode/engine/message"
	"github.com/gladcode-arena/gladcode/glads/sdk"
	"github.com/gladcode-arena/gladcode/sandbox"
)

// page builds Markdown.
type page struct{ strings.Builder }

func newPage(title string) *page {
	p := new(page)
	fmt.Fprintf(p, "<!-- Written by `go generate ./...`: change the tables in the code, not this page. -->\n# %s\n", title)
	return p
}

func (p *page) paragraph(format string, args ...any) { fmt.Fprintf(p, "\n"+format+"\n", args...) }

func (p *page) table(columns ...string) {
	p.WriteString("\n")
	p.row(columns...)
	p.WriteString(strings.Repeat("| --- ", len(columns)) + "|\n")
}

func (p *page) row(cells ...string) {
	for _, cell := range cells {
		p.WriteString("| " + strings.ReplaceAll(cell, "|", `\|`) + " ")
	}
	p.WriteString("|\n")
}

func code(text string) string { return "`" + text + "`" }

func apiPage(game *engine.Game) string {
	api := game.API
	p := newPage(game.Title + " API")
	p.paragraph("Every function that a %s may call, as C declares it in `%s`. The numbers are the default\n"+
		"[settings](settings.md). In [wasm](wasm.md), the functions are imports from the module `%s`.",
		game.Noun, sdk.C.File(api), api.Module)
	p.paragraph("The [other languages](languages.md) have the same functions in their own style:")
	example := richest(api)
	p.table("SDK", "example")
	for _, language := range sdk.Languages {
		p.row(language.Title, code(language.Signature(example)))
	}

	group := ""
	for _, f := range sdk.Offered(api) {
		if f.Group != group {
			group = f.Group
			p.paragraph("## %s", group)
			p.table("function", "what it does")
		}
		if f.Kind == engine.Action {
			f.Help = message.Of("*Action.* " + f.Help.String())
		}
		if len(f.Aliases) > 0 {
			f.Help = message.Of(f.Help.String() + " In C also " + code(strings.Join(f.Aliases, "`, `")) + ".")
		}
		p.row(code(sdk.C.Signature(f)), f.Help.String())
	}

	if len(api.Constants) > 0 {
		p.paragraph("## Constants")
		p.table("name", "value", "meaning")
	}
	for _, constant := range api.Constants {
		p.row(code(constant.Name), fmt.Sprint(constant.Value), constant.Help.String())
	}
	return p.String()
}

// richest returns the first function with the most to show of a language's style.
func richest(api *engine.API) (best engine.Func) {
	bestScore := -1
	for _, f := range api.Funcs {
		score := min(int(f.Result), 1)
		for _, param := range f.Params {
			if score++; param.Type == engine.FloatOut || param.Type == engine.Buffer {
				score++
			}
		}
		if score > bestScore {
			best, bestScore = f, score
		}
	}
	return best
}

func settingsPage() string {
	p := newPage("Settings")
	p.paragraph("A game's rules go under `[rules]` in the [config](config.md), or after `--rule` as `key=value`.\n" +
		"The limits go under `[limits]`, and are the same for every game.")
	section := func(title string, settings engine.Settings) {
		p.paragraph("## %s", title)
		p.table("key", "default", "values", "meaning")
		for _, setting := range settings {
			p.row(code(setting.Key), setting.Value(), setting.Range.String(), setting.Help)
		}
	}
	for _, game := range games.All {
		section("Rules: "+game.Name, game.NewRules().Settings())
	}
	limits := sandbox.DefaultLimits()
	section("Limits", limits.Settings())
	return p.String()
}
