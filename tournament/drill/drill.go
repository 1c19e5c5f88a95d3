package drill

import (
	"cmp"
	"context"
	"fmt"
	"path"
	"slices"
	"strconv"
	"strings"

	"github.com/gladcode-arena/gladcode/engine"
	"github.com/gladcode-arena/gladcode/engine/games"
	"github.com/gladcode-arena/gladcode/engine/message"
	"github.com/gladcode-arena/gladcode/glads"
	"github.com/gladcode-arena/gladcode/replay"
	"github.com/gladcode-arena/gladcode/tournament/arena"
	"github.com/gladcode-arena/gladcode/tournament/tomlfile"
	"github.com/gladcode-arena/gladcode/tournament/userfile"
)

// Drill is a drill that is ready to play. It is safe for concurrent use.
type Drill struct {
	// File is nil for a drill that ToWin made.
	*File
	// Arena has the drill's rules. Its rounds must be played there.
	Arena  *arena.Arena
	Rivals []*arena.Program
	// Identity is equal for drills that play and judge alike, when they are opened in one arena.
	Identity string
}

// ToWin returns the drill of a ladder's rung, in any game: to win an ordinary round against valid rivals.
func ToWin(a *arena.Arena, rivals ...*arena.Program) *Drill {
	return &Drill{Arena: a, Rivals: rivals, Identity: identityOf("", rivals)}
}

func identityOf(content string, rivals []*arena.Program) string {
	parts := []string{content}
	for _, rival := range rivals {
		parts = append(parts, rival.Identity(), rival.DefaultName)
	}
	return replay.Hash(fmt.Appendf(nil, "%q", parts))
}

// Open builds the drill's rivals, and lays its rules over the arena's. An error lists every problem, each with its line.
func (f *File) Open(ctx context.Context, a *arena.Arena) (*Drill, error) {
	top, _ := kind.Parse(f.Path, f.Text) // it has been parsed before
	if f.Game != nil && f.Game != a.Game {
		top.Check("game", otherGame.With(strconv.Quote(f.Game.Name), strconv.Quote(a.Game.Name)))
	} else if !slices.Contains(games.Editions, a.Game) {
		top.Check("game", onlyGladiators.With(strconv.Quote(a.Game.Name)))
	}
	if err := top.Err(); err != nil {
		return nil, err
	}
	var rivals []arena.Source
	for _, rival := range top.Tables("rival") {
		rivals = append(rivals, f.rivalSource(rival, a.Game))
	}
	return f.openWith(ctx, a, top, rivals)
}

// Reopen is Open for a drill whose text was stored. The starters and rivals that were stored with it stand in for those that the text names.
func Reopen(ctx context.Context, a *arena.Arena, path, text string, starters, rivals []arena.Source) (*Drill, error) {
	f, err := parse(path, text, func(t tomlfile.Table, key string) arena.Source { return arena.InMemory(t.Path(key, ""), nil) })
	if err != nil {
		return nil, err
	}
	f.Beside.Starters, f.Beside.Rivals = starters, nil
	top, _ := kind.Parse(path, text) // it was parsed just now
	if len(rivals) != len(top.Tables("rival")) {
		return nil, otherRivals.With(path)
	}
	return f.openWith(ctx, a, top, rivals)
}

// openWith takes the file's top table, and a source for each of its [[rival]] tables.
func (f *File) openWith(ctx context.Context, a *arena.Arena, top tomlfile.Table, rivals []arena.Source) (d *Drill, err error) {
	d = &Drill{File: f, Arena: underRules(top, a)}
	if err := top.Err(); err != nil {
		return nil, err
	}
	if d.Rivals, err = d.Arena.Admit(ctx, rivals, arena.Admission{}); err != nil {
		return nil, err
	}
	for i, table := range top.Tables("rival") {
		table.Check("bot", d.Rivals[i].Err())
	}
	d.Identity = identityOf(f.Text, d.Rivals)
	return d, top.Err()
}

func underRules(top tomlfile.Table, a *arena.Arena) *arena.Arena {
	rules := a.Game.NewRules()
	settings := rules.Settings()
	for i, setting := range a.Rules.Settings() {
		_ = settings[i].Set(setting.Value()) // it was valid there
	}
	top.Table("rules").Apply(settings)
	under, err := a.Under(rules)
	top.Check("rules", err)
	return under
}

func (f *File) rivalSource(rival tomlfile.Table, game *engine.Game) (source arena.Source) {
	if isFile(rival) {
		source = f.source(rival, "bot")
	} else {
		module, err := shipped(game, cmp.Or(strings.TrimSpace(rival.Text("bot", "")), stillTarget))
		rival.Check("bot", err)
		source = arena.Source{Files: glads.Files, Main: module, Folder: "glads", File: path.Join("glads", module)}
	}
	source.Loadout = rival.Joined(arena.LoadoutKeys...)
	return source
}

// shipped returns the module of the rung, the sample or the legend with a name. A rung's number may be left out.
func shipped(game *engine.Game, name string) (module string, err error) {
	var names []string
	for _, module := range glads.Rivals(game) {
		stem := userfile.Stem(module)
		short := strings.TrimLeft(stem, "0123456789-")
		if strings.EqualFold(name, stem) || strings.EqualFold(name, short) {
			return module, nil
		}
		names = append(names, short)
	}
	return "", noSuchRival.With(strconv.Quote(name), message.OneOf(names))
}
