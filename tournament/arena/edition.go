package arena

import (
	"fmt"
	"runtime"
	"slices"
	"strings"

	"golang.org/x/sync/errgroup"

	"github.com/gladcode-arena/gladcode/engine"
	"github.com/gladcode-arena/gladcode/engine/diagnostic"
	"github.com/gladcode-arena/gladcode/engine/games"
	"github.com/gladcode-arena/gladcode/engine/message"
	"github.com/gladcode-arena/gladcode/engine/text"
	"github.com/gladcode-arena/gladcode/glads/build/edition"
)

// Edition reads which edition of gladCode the program was written for.
func (s Source) Edition() edition.Finding {
	if s.Problem != nil || s.Files == nil {
		return edition.Finding{}
	}
	return edition.Of(s.Files, s.Main)
}

// ChooseEdition returns the game for programs whose user names none: the edition of
// most of them. If others are for the other edition, the error lists who is which.
func ChooseEdition(sources []*Source) (*engine.Game, error) {
	findings := make([]edition.Finding, len(sources))
	var group errgroup.Group
	group.SetLimit(runtime.GOMAXPROCS(0))
	for i, source := range sources {
		group.Go(func() error { findings[i] = source.Edition(); return nil })
	}
	_ = group.Wait() // no job returns an error

	lines := map[*engine.Game][]string{}
	chosen := games.Editions[0]
	for i, finding := range findings {
		switch {
		case finding.Game != nil:
			lines[finding.Game] = append(lines[finding.Game], fmt.Sprintf("\n    %s %s", text.Printable(sources[i].File), finding.Sign))
		case finding.LacksSetup || sources[i].Loadout != nil:
			chosen = games.Editions[1]
		}
	}
	if len(lines) > 0 {
		chosen = slices.MaxFunc(games.Editions, func(a, b *engine.Game) int { return len(lines[a]) - len(lines[b]) })
	}
	if len(lines) < 2 {
		return chosen, nil
	}
	var list strings.Builder
	for _, game := range games.Editions {
		fmt.Fprintf(&list, "\n  %s, the game %q:%s", editionName(game), game.Name, strings.Join(lines[game], ""))
	}
	return chosen, fmt.Errorf("these gladiators are for two editions, which cannot share an arena:%s\nPlay each edition on its own. If a program is in the wrong list, name the game with --game", list.String())
}

func editionName(game *engine.Game) string {
	if game == games.Editions[0] {
		return "the first edition"
	}
	return game.Title
}

// otherEdition explains why a source did not build, if it was written for the other edition.
func (a *Arena) otherEdition(source Source) error {
	finding := source.Edition()
	if finding.Game == nil || finding.Game == a.Game || !slices.Contains(games.Editions, a.Game) {
		return nil
	}
	d := diagnostic.New(fmt.Sprintf("it is written for %s, and this is %s", editionName(finding.Game), editionName(a.Game)),
		fmt.Sprintf("play it with others of its kind, as the game %q", finding.Game.Name))
	d.Detail = message.Of("it " + finding.Sign)
	return d
}
