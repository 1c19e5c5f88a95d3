package replay

import (
	"encoding/json"
	"math"

	"github.com/gladcode-arena/gladcode/engine"
	"github.com/gladcode-arena/gladcode/engine/message"
)

// Tally is the statistics of one bot, over one round or several.
type Tally struct {
	Name, Master string
	Rounds       int
	// DamageDealt leaves out what a bot did to its own side. DamageTaken has every cause.
	DamageDealt, DamageTaken float64
	Kills, Deaths            int
	// Hits counts the Attacks that struck a rival.
	Attacks, Hits int
	Abilities     map[string]int
	TicksAlive    int

	// rowsOnly says that a round had no events file, and so that DamageDealt,
	// Kills and Hits are unknown.
	rowsOnly bool
}

func (t *Tally) add(other Tally) {
	t.Rounds += other.Rounds
	t.DamageDealt += other.DamageDealt
	t.DamageTaken += other.DamageTaken
	t.Kills += other.Kills
	t.Deaths += other.Deaths
	t.Attacks += other.Attacks
	t.Hits += other.Hits
	t.TicksAlive += other.TicksAlive
	t.rowsOnly = t.rowsOnly || other.rowsOnly
	for name, uses := range other.Abilities {
		t.Abilities[name] += uses
	}
}

// figures is a tally as every output gives it: rounded, and nil where unknown.
type figures struct {
	Name         string         `json:"name"`
	Master       string         `json:"master"`
	Rounds       int            `json:"rounds"`
	DamageDealt  *float64       `json:"damage_dealt"`
	DamageTaken  *float64       `json:"damage_taken"`
	Kills        *float64       `json:"kills"`
	Deaths       int            `json:"deaths"`
	Attacks      int            `json:"attacks"`
	Hits         *float64       `json:"hits"`
	Accuracy     *float64       `json:"accuracy"`
	Abilities    map[string]int `json:"abilities"`
	SecondsAlive float64        `json:"seconds_alive"`
}

func (t Tally) figures() figures {
	rounded := func(value, scale float64) *float64 { return new(math.Round(value*scale) / scale) }
	f := figures{
		Name: t.Name, Master: t.Master, Rounds: t.Rounds, DamageTaken: rounded(t.DamageTaken, 100),
		Deaths: t.Deaths, Attacks: t.Attacks, Abilities: t.Abilities,
		SecondsAlive: engine.Seconds(t.TicksAlive),
	}
	if !t.rowsOnly {
		f.DamageDealt, f.Kills, f.Hits = rounded(t.DamageDealt, 100), new(float64(t.Kills)), new(float64(t.Hits))
		if t.Attacks > 0 {
			f.Accuracy = rounded(float64(t.Hits)/float64(t.Attacks), 1000)
		}
	}
	return f
}

// MarshalJSON gives null for what is unknown.
func (t Tally) MarshalJSON() ([]byte, error) { return json.Marshal(t.figures()) }

// Stats is the statistics of one round or of many.
type Stats struct {
	Rounds int     `json:"rounds"`
	Bots   []Tally `json:"bots"`
	// Notes has a sentence for each reason why figures are missing.
	Notes []message.Message `json:"notes"`
}

// Stats lists the round's bots in the order of their seats.
func (s *Summary) Stats() *Stats {
	stats := &Stats{Rounds: 1, Bots: s.Tallies, Notes: []message.Message{}}
	if !s.CutOff.IsZero() {
		stats.Notes = append(stats.Notes, s.CutOff)
	}
	if s.Tallies[0].rowsOnly {
		note, layout := rowsOnlyNote, &s.Game.Log
		if layout.Columns[layout.Index("hp")].Label == "energy" {
			note = rowsOnlyEnergyNote
		}
		stats.Notes = append(stats.Notes, note)
	}
	return stats
}
