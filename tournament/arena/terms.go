package arena

import (
	"errors"
	"fmt"
	"maps"
	"slices"

	"github.com/gladcode-arena/gladcode/engine"
	"github.com/gladcode-arena/gladcode/sandbox"
)

// Terms is everything, besides programs and a seed, that decides a round.
type Terms struct {
	Game   *engine.Game
	Rules  engine.Rules
	Limits sandbox.Limits

	// storedVersion is the rules version of the stored tournament or league that is played again, or 0.
	storedVersion int
}

// DefaultTerms returns a game's own rules and the default limits.
func DefaultTerms(game *engine.Game) Terms {
	return Terms{Game: game, Rules: game.NewRules(), Limits: sandbox.DefaultLimits()}
}

// StoredRules is the rules as records, logs and results files hold them.
type StoredRules struct {
	Version int
	Values  map[string]string
}

// Migrated returns the same rules in the game's present version. Those of a
// version that can no longer be played come back as they are.
func (s StoredRules) Migrated(game *engine.Game) StoredRules {
	added, ok := game.EarlierRules[s.Version]
	if !ok {
		return s
	}
	values := map[string]string{}
	maps.Copy(values, s.Values)
	maps.Copy(values, added)
	return StoredRules{game.RulesVersion, values}
}

// StoredTerms returns the terms that stored rules and limits stand for. What is played on them is
// stored under the same rules version, so that it has the bytes that the gladcode of that version gave it.
func StoredTerms(game *engine.Game, stored StoredRules, limits map[string]string) (Terms, error) {
	rules := stored.Migrated(game)
	if rules.Version != game.RulesVersion {
		return Terms{}, fmt.Errorf("it was played by rules version %d, and this gladcode plays version %d: use the gladcode that made it",
			stored.Version, game.RulesVersion)
	}
	terms := DefaultTerms(game)
	terms.storedVersion = stored.Version
	return terms, errors.Join(setAll(terms.Rules.Settings(), rules.Values), setAll(terms.Limits.Settings(), limits))
}

func setAll(settings engine.Settings, values map[string]string) error {
	var problems []error
	for _, key := range slices.Sorted(maps.Keys(values)) {
		problems = append(problems, settings.Set(key, values[key]))
	}
	return errors.Join(problems...)
}

// StoredRules returns the rules to store. They are of an earlier version only if
// the terms came from it, and no setting that it lacked has been changed since.
func (t Terms) StoredRules() StoredRules {
	present := StoredRules{t.Game.RulesVersion, t.Rules.Settings().Values()}
	added, ok := t.Game.EarlierRules[t.storedVersion]
	if !ok {
		return present
	}
	earlier := StoredRules{t.storedVersion, maps.Clone(present.Values)}
	for key, value := range added {
		if present.Values[key] != value {
			return present
		}
		delete(earlier.Values, key)
	}
	return earlier
}
