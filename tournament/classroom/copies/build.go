package copies

import (
	"context"
	"path"
	"slices"

	"github.com/gladcode-arena/gladcode/glads/sdk"
	"github.com/gladcode-arena/gladcode/tournament"
	"github.com/gladcode-arena/gladcode/tournament/arena"
	"github.com/gladcode-arena/gladcode/tournament/userfile"
)

// Build lets Find know a starter or a sample that a master built and handed in as a module. It builds
// only what the masters' modules could be, and passes over what this machine cannot build.
func (g *Given) Build(ctx context.Context, a *arena.Arena, masters []tournament.Master) {
	originals := slices.Concat(shippedWith(a.Game), g.task(a.Game))
	instructions, stems := unknownModules(masters, originals)
	build := func(o *original, source arena.Source) {
		if built, err := a.Admit(ctx, []arena.Source{source}, arena.Admission{}); err == nil && built[0].Hash != "" {
			g.built = append(g.built, &original{&program{Program: built[0], outline: outlineOf(built[0].Module.Bytes())}, o.kind, o.name})
		}
	}
	// No starter is built for modules with fewer instructions than this.
	const leastOfAStarter = 20
	for _, o := range originals {
		switch language := sdk.Of(o.Main); {
		case language == sdk.C && (instructions >= leastInstructions || instructions >= leastOfAStarter && o.kind != sample):
			build(o, o.Source)
		case language != sdk.C && language != nil && o.kind != sample && len(o.texts) > 0:
			// Such a module may hold its source's name, so the original is built under each module's name.
			for _, stem := range stems {
				build(o, arena.InMemory(stem+path.Ext(o.Main), []byte(o.texts[0])))
			}
		}
	}
}

// unknownModules looks at the modules that are none of the originals. It returns the length of the
// longest outline, and the names of a few that have no outline and were handed in twice.
func unknownModules(masters []tournament.Master, originals []*original) (instructions int, stems []string) {
	const mostStems = 3
	seen := map[string]bool{}
	for _, master := range masters {
		for _, p := range master.Programs {
			if !p.Valid() || p.Language != nil || slices.ContainsFunc(originals, func(o *original) bool { return o.Hash == p.Hash }) {
				continue
			}
			instructions = max(instructions, outlineOf(p.Module.Bytes()).instructions)
			if stem := userfile.Stem(p.Main); p.Module.Len() > largestOutlined && seen[p.Hash] && len(stems) < mostStems && !slices.Contains(stems, stem) {
				stems = append(stems, stem)
			}
			seen[p.Hash] = true
		}
	}
	return instructions, stems
}
