// Package league rates bots or masters over many matches, on one machine or in
// shards on many, and tests whether one bot is better than another.
package league

import (
	"fmt"
	"maps"
	"slices"

	"github.com/gladcode-arena/gladcode/engine"
	"github.com/gladcode-arena/gladcode/engine/games"
	"github.com/gladcode-arena/gladcode/engine/message"
	"github.com/gladcode-arena/gladcode/tournament/arena"
)

const (
	// maxEntrants bounds a league, whose rating takes time in their number cubed.
	maxEntrants = 2000
	// MaxMatches bounds a league or a comparison.
	MaxMatches = 1_000_000_000
)

// Plan is everything that decides a league's results. It is the first line of a
// results file.
type Plan struct {
	Seed uint64 `json:"seed"`
	// Matches counts those of the whole league, of which Shard is played.
	Matches int   `json:"matches"`
	Shard   Shard `json:"shard"`
	// Size is how many entrants play in each match.
	Size int `json:"size"`
	Conditions
}

// Conditions says who plays, and by which rules.
type Conditions struct {
	Game         string `json:"game"`
	RulesVersion int    `json:"rules_version"`
	// Tournament is the format of each match between masters. It is empty for bots.
	Tournament engine.Format     `json:"tournament,omitempty"`
	Rules      map[string]string `json:"rules"`
	Limits     map[string]string `json:"limits"`
	Entrants   []Entrant         `json:"entrants"`
	// LeftOut has a message for each file or master that could not play.
	LeftOut []message.Message `json:"left_out,omitempty"`
}

// Entrant is a bot or a master.
type Entrant struct {
	// Name is unique in its league.
	Name string `json:"name"`
	// File is where a bot came from.
	File string `json:"file,omitempty"`
	// Master is whose it is, if that is known.
	Master string `json:"master,omitempty"`
	// Hash stands for its programs.
	Hash string `json:"hash"`
}

// noun is what messages call an entrant.
func (c Conditions) noun() string {
	if c.Tournament != "" {
		return "master"
	}
	return "bot"
}

// migratedRules brings the stored rules up to date, so that two leagues that play alike compare as equal.
func (c Conditions) migratedRules() arena.StoredRules {
	rules := arena.StoredRules{Version: c.RulesVersion, Values: c.Rules}
	if game, err := games.Find(c.Game); err == nil {
		return rules.Migrated(game)
	}
	return rules
}

// DefaultMatches returns a number that gives each entrant about a thousand matches, and each start place equally often.
func DefaultMatches(entrants, size int) int { return entrants * ((1000 + size - 1) / size) }

func (p Plan) schedule() schedule { return newSchedule(p.Seed, len(p.Entrants), p.Size) }

func (p Plan) matchSeed(number int) uint64 { return engine.Derive(p.Seed, "match", number) }

// difference describes the first setting that would make p's matches differ from want's:
// "seed 3, not 4". It is empty if there is none. Names and paths do not count.
func (p Plan) difference(want Plan) string {
	type fact struct {
		name      string
		got, want any
	}
	rules, wantedRules := p.migratedRules(), want.migratedRules()
	facts := []fact{
		{"the game", p.Game, want.Game},
		{"rules version", rules.Version, wantedRules.Version},
		{"ratings of", p.noun() + "s", want.noun() + "s"},
		{"the format", p.Tournament, want.Tournament},
		{"seed", p.Seed, want.Seed},
		{"a field of", len(p.Entrants), len(want.Entrants)},
		{"--size", p.Size, want.Size},
	}
	for _, key := range slices.Sorted(maps.Keys(wantedRules.Values)) {
		facts = append(facts, fact{key + " =", rules.Values[key], wantedRules.Values[key]})
	}
	for _, key := range slices.Sorted(maps.Keys(want.Limits)) {
		facts = append(facts, fact{key + " =", p.Limits[key], want.Limits[key]})
	}
	for _, f := range facts {
		if f.got != f.want {
			return fmt.Sprintf("%s %v, not %v", f.name, f.got, f.want)
		}
	}

	for i, got := range p.Entrants {
		switch wanted := want.Entrants[i]; {
		case got.Hash == wanted.Hash:
		case got.Name == wanted.Name:
			return "another version of " + got.Name + " (it was changed, or built by another gladcode or compiler)"
		default:
			return fmt.Sprintf("%s as %s number %d, not %s", got.Name, p.noun(), i+1, wanted.Name)
		}
	}
	return ""
}
