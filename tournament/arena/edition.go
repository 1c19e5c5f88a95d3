package arena

import (
	"runtime"
	"slices"
	"strconv"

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

	lines := map[*engine.Game][]message.Message{}
	chosen := games.Editions[0]
	for i, finding := range findings {
		switch {
		case finding.Game != nil:
			lines[finding.Game] = append(lines[finding.Game], message.Join[any](" ", text.Printable(sources[i].File), finding.Sign))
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
	var list []message.Message
	for _, game := range games.Editions {
		list = append(list, editionList.With(editionName(game), strconv.Quote(game.Name), message.Join("\n    ", lines[game]...)))
	}
	return chosen, twoEditions.With(message.Join("\n  ", list...))
}

func editionName(game *engine.Game) any {
	if game == games.Editions[0] {
		return firstEdition
	}
	return game.Title
}

// otherEdition explains why a source did not build, if it was written for the other edition.
func (a *Arena) otherEdition(source Source) error {
	finding := source.Edition()
	if finding.Game == nil || finding.Game == a.Game || !slices.Contains(games.Editions, a.Game) {
		return nil
	}
	d := diagnostic.New(writtenFor.With(editionName(finding.Game), editionName(a.Game)), playWithItsKind.With(strconv.Quote(finding.Game.Name)))
	d.Detail = itDoes.With(finding.Sign)
	return d
}
