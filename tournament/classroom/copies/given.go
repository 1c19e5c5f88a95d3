package copies

import (
	"cmp"
	"io/fs"
	"path"
	"slices"
	"strings"
	"sync"

	"github.com/gladcode-arena/gladcode/docs"
	"github.com/gladcode-arena/gladcode/engine"
	"github.com/gladcode-arena/gladcode/engine/games"
	"github.com/gladcode-arena/gladcode/engine/interned"
	"github.com/gladcode-arena/gladcode/engine/message"
	"github.com/gladcode-arena/gladcode/engine/text"
	"github.com/gladcode-arena/gladcode/glads"
	"github.com/gladcode-arena/gladcode/glads/sdk"
	"github.com/gladcode-arena/gladcode/replay"
	"github.com/gladcode-arena/gladcode/tournament/arena"
)

// Given is what everyone had, beyond the starters, tutorial, samples, rungs and legends of gladcode itself.
type Given struct {
	// Task has the task's own code, such as a drill's starter. It need not build.
	Task []arena.Source
	// Rivals count as the samples do.
	Rivals []*arena.Program

	// built has the modules that Build made.
	built []*original
}

// original is a program that everyone had.
type original struct {
	*program
	kind kind
	name message.Message
}

type kind uint8

const (
	// starter and lesson are there to be built on. A sample, a rung or a legend is there to be read or beaten.
	starter kind = iota
	lesson
	sample
)

func (g *Given) task(game *engine.Game) (originals []*original) {
	for _, source := range g.Task {
		originals = append(originals, &original{read(game, &arena.Program{Source: source}), lesson, theTask})
	}
	return originals
}

var (
	shippedByGame sync.Map
	tutorialCode  = text.Pattern("(?ms)^```\\w+ file=(mine\\S+)\n(.*?)^```$")
)

// shippedWith returns a game's originals, the starters first. Comments do not count, so neither does their language.
func shippedWith(game *engine.Game) []*original {
	if known, ok := shippedByGame.Load(game.Name); ok {
		return known.([]*original)
	}
	var all []*original
	add := func(p *arena.Program, k kind, name message.Message) {
		all = append(all, &original{read(game, p), k, name})
	}
	for _, language := range sdk.Languages {
		if code, err := language.Starter(game); err == nil {
			add(&arena.Program{Source: arena.InMemory("mine"+language.Extensions[0], code)}, starter, theStarter)
		}
	}
	if code, err := sdk.BlockStarter(game); err == nil {
		for _, written := range []string{"", sdk.BlockFinder} {
			add(&arena.Program{Source: arena.InMemory("mine.py", append([]byte(written), code...))}, starter, theStarter)
		}
	}
	if game.Name == games.Default {
		page, _ := docs.Files.ReadFile("tutorial.md") // it is embedded, as are the files below
		for _, block := range tutorialCode().FindAllSubmatch(page, -1) {
			add(&arena.Program{Source: arena.InMemory(string(block[1]), block[2])}, lesson, theTutorial)
		}
	}
	embedded := func(file string) (*arena.Program, kind, message.Message) {
		return &arena.Program{Source: arena.Source{Files: glads.Files, Main: file}}, sample, message.Of(path.Join("glads", file))
	}
	for _, module := range glads.Rivals(game) {
		add(embedded(glads.SourceOf(module)))
		p, _, name := embedded(module)
		wasm, _ := fs.ReadFile(glads.Files, module)
		p.Module, p.Hash = interned.Of(wasm), replay.Hash(wasm)
		add(p, sample, name)
	}
	inPython, _ := fs.Glob(glads.Files, path.Join(glads.Dir(game), "src/python/*.py"))
	for _, file := range inPython {
		add(embedded(file))
	}
	shippedByGame.Store(game.Name, all)
	return all
}

// library has all the originals of one search.
type library struct {
	originals []*original
	// taught has the phrases of the starters and lessons, and all those of the samples too.
	taught, all phrases
	// ofSample has the phrases of each sample.
	ofSample map[*original]phrases
}

func (g *Given) library(game *engine.Game) *library {
	l := &library{slices.Concat(shippedWith(game), g.task(game), g.built), phrases{}, phrases{}, map[*original]phrases{}}
	for _, rival := range g.Rivals {
		l.originals = append(l.originals, &original{read(game, rival), sample, message.Of(text.Printable(path.Base(rival.Main)))})
	}
	// The starter comes before a task that repeats it, and both before a sample that is no more.
	slices.SortStableFunc(l.originals, func(a, b *original) int { return cmp.Compare(a.kind, b.kind) })
	for _, o := range l.originals {
		// A starter may hold functions that are there for the student to call.
		if l.all.add(o.forms).add(o.written); o.kind != sample {
			l.taught.add(o.forms).add(o.written)
		} else if len(o.forms) > 0 {
			l.ofSample[o] = phrases{}.add(o.forms)
		}
	}
	return l
}

// originOf says what a program is or mostly is, if that is something that everyone had.
// Added has its statements that were not taught. IsTaught says that it is a starter or a
// lesson, with nothing added but names, numbers or printing.
func (l *library) originOf(p *program, added []form) (origin message.Message, isTaught bool) {
	sameForms := func(o *original) bool {
		return len(p.forms) > 0 && slices.EqualFunc(p.forms, o.forms, func(a, b form) bool { return a.hash == b.hash })
	}
	for _, o := range l.originals {
		isIdentical := sdk.Of(p.Main) == nil && p.Hash != "" && p.Hash == o.Hash || o.kind == sample && strings.Join(p.texts, "") != "" && slices.Equal(p.texts, o.texts)
		switch {
		case o.kind != sample && (isIdentical || p.plain != "" && p.plain == o.plain):
			return unchanged.With(o.name), true
		case isIdentical:
			return unchanged.With(o.name), false
		}
	}
	for _, o := range l.originals {
		sameOutline := p.outline.hash != "" && p.outline == o.outline
		switch {
		case o.kind != sample && (sameOutline || sameForms(o)):
			return mostly.With(o.name), true
		case sameOutline && p.outline.instructions >= leastInstructions:
			return mostly.With(o.name), false
		}
	}
	// Else it is mostly the sample that has the most of what it added, if that is enough. A tie goes to its own language.
	isAdded := map[form]bool{}
	for _, f := range added {
		isAdded[f] = true
	}
	most := max(leastOfASample, (weightOf(added)*leastPercent+99)/100) - 1
	for _, o := range l.originals {
		if known := l.ofSample[o]; known != nil {
			within, _ := known.sift(p.forms)
			within = slices.DeleteFunc(within, func(f form) bool { return !isAdded[f] })
			if weight := weightOf(within); weight > most || weight == most && !origin.IsZero() && sdk.Of(o.Main) == sdk.Of(p.Main) {
				origin, most = mostly.With(o.name), weight
			}
		}
	}
	return origin, false
}
