package replay

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"time"

	"github.com/goccy/go-json/jsontext"
	"github.com/goccy/go-json/v2"
	"github.com/rogpeppe/go-internal/robustio"

	"github.com/gladcode-arena/gladcode/engine"
)

// RecordFormat is the version of the record file.
const RecordFormat = 1

// Record is a tournament: enough to show it, to go on with it, and to play it again.
// Masters, bots and heats are referred to by their index.
type Record struct {
	Format       int       `json:"format"`
	Game         string    `json:"game"`
	RulesVersion int       `json:"rules_version"`
	Started      time.Time `json:"started"`
	Seed         uint64    `json:"seed"`
	Config       Config    `json:"config"`
	Masters      []Master  `json:"masters"`
	// Heats is the bracket of a tournament in groups or a knockout, as far as it is known.
	Heats  []Heat  `json:"heats,omitempty"`
	Rounds []Round `json:"rounds"`
	// Standings is empty until the tournament is over.
	Standings []Standing `json:"standings"`
}

// Config is the settings that a tournament played by, defaults included.
type Config struct {
	Name   string            `json:"name"`
	Format engine.Format     `json:"format"`
	Rules  map[string]string `json:"rules"`
	Limits map[string]string `json:"limits"`
}

// Master is one competitor.
type Master struct {
	Name string  `json:"name"`
	Pick string  `json:"pick"`
	Bots []Entry `json:"bots"`
	// Invalid says why the whole submission could not be read.
	Invalid string `json:"invalid,omitempty"`
}

// Plays reports whether the master has a valid program. A master with none is listed in the standings without a place.
func (m Master) Plays() bool {
	return slices.ContainsFunc(m.Bots, func(bot Entry) bool { return bot.Invalid == "" })
}

// Entry is one of a master's programs.
type Entry struct {
	// Name is what it is called in the arena.
	Name string `json:"name"`
	// DefaultName is what it is called unless it names itself.
	DefaultName string `json:"default_name"`
	// Module is the hash of the file under modules/.
	Module string `json:"module,omitempty"`
	// Loadout is the attributes and potions that it was given, as typed.
	Loadout map[string]string `json:"loadout,omitempty"`
	// Sprite is its sprite sheet's file name, and SpriteHash that of the copy under sprites/.
	Sprite     string `json:"sprite,omitempty"`
	SpriteHash string `json:"sprite_hash,omitempty"`
	// SetupFault says why a league's valid program cannot start with this record's seed.
	SetupFault string `json:"setup_fault,omitempty"`
	// Invalid says why it never played.
	Invalid string `json:"invalid,omitempty"`
}

// QualifiersPerHeat is how many masters of a heat go on to the next stage of a tournament in groups.
const QualifiersPerHeat = 2

// Heat is one classic tournament within a tournament in groups, whose final is the only
// heat of the last stage. In a knockout it is one round, whose dead stay dead.
type Heat struct {
	// Stage counts from 1.
	Stage   int   `json:"stage"`
	Masters []int `json:"masters"`
	// Ranking lists its masters from first to last, once it is over.
	Ranking []int `json:"ranking,omitempty"`
}

// Round is one finished match.
type Round struct {
	// Log is the name of its log file, which lies beside the record.
	Log        string `json:"log"`
	LogHash    string `json:"log_hash"`
	EventsHash string `json:"events_hash"`
	// Heat counts only in a tournament with Heats.
	Heat  int    `json:"heat"`
	Seed  uint64 `json:"seed"`
	Ticks int    `json:"ticks"`
	// Seats holds the picks and how they fared, in the order of the log's ids.
	Seats []Seat `json:"seats"`
	// Verdict is zero in records of rules version 1. Summary.Verdict is there for all.
	Verdict engine.Verdict `json:"verdict,omitzero"`
}

// Seat is one master's part in a round.
type Seat struct {
	Master int `json:"master"`
	Bot    int `json:"bot"`
	Place  int `json:"place"`
	// DeathTick is 0 for a survivor.
	DeathTick int     `json:"death_tick"`
	HP        float64 `json:"hp"`
	// Summary is its profile after the round.
	Summary string `json:"summary"`
	// Fault says why it forfeited.
	Fault string `json:"fault,omitempty"`
}

// Standing is one line of the final table.
type Standing struct {
	Place  int    `json:"place"`
	Master string `json:"master"`
	// Index is the master's in Record.Masters.
	Index int `json:"index"`
	// Wins counts the rounds in which it alone came first.
	Wins   int     `json:"wins"`
	Damage float64 `json:"damage"`
	// Note says in a few words what decided its place.
	Note string `json:"note"`
}

var (
	hashPattern    = regexp.MustCompile(`^([0-9a-f]{64})?$`)
	logNamePattern = regexp.MustCompile(`^[0-9]{12}\.txt$`)
)

// ReadRecord reads a record. Its indexes are in range, and its file names and
// hashes lead nowhere outside its folder. Keys that are doubled, unknown or in
// another letter case are refused, since other readers could see another record.
func ReadRecord(path string) (*Record, error) {
	data, err := robustio.ReadFile(path)
	if err != nil {
		return nil, err
	}
	var record Record
	err = json.Unmarshal(data, &record, json.RejectUnknownMembers(true))
	switch {
	case record.Format > RecordFormat:
		return nil, newerFormat.With(path, record.Format, RecordFormat)
	case record.Format != 0 && oddKey(err) != "":
		return nil, editedRecord.With(path, oddKey(err))
	case record.Format == 0 || err != nil:
		return nil, partialRecord.With(path, RecordSuffix)
	}
	if err := record.checkReferences(); err != nil {
		return nil, damagedRecord.With(path, err)
	}
	return &record, nil
}

// oddKey describes an error about a doubled or unknown key. It returns "" for any other error.
func oddKey(err error) string {
	if unknown, ok := errors.AsType[*json.SemanticError](err); ok && errors.Is(err, json.ErrUnknownName) {
		return fmt.Sprintf("no record has the key %.100q", unknown.JSONPointer)
	}
	if doubled, ok := errors.AsType[*jsontext.SyntacticError](err); ok && errors.Is(err, jsontext.ErrDuplicateName) {
		return fmt.Sprintf("it has the key %.100q twice", doubled.JSONPointer)
	}
	return ""
}

func (r *Record) checkReferences() error {
	outside := func(index, count int) bool { return index < 0 || index >= count }
	for _, master := range r.Masters {
		for _, bot := range master.Bots {
			if !hashPattern.MatchString(bot.Module) || !hashPattern.MatchString(bot.SpriteHash) {
				return fmt.Errorf("a hash of %q is not SHA-256", master.Name)
			}
		}
	}
	for i, heat := range r.Heats {
		for _, master := range slices.Concat(heat.Masters, heat.Ranking) {
			if outside(master, len(r.Masters)) {
				return fmt.Errorf("heat %d has a master that is not listed", i+1)
			}
		}
	}
	for i, round := range r.Rounds {
		if !logNamePattern.MatchString(round.Log) {
			return fmt.Errorf("round %d has the log name %q", i+1, round.Log)
		}
		if outside(round.Heat, max(len(r.Heats), 1)) {
			return fmt.Errorf("round %d is in a heat that is not listed", i+1)
		}
		if round.Verdict.Reason != "" && !round.Verdict.Fits(len(round.Seats)) {
			return fmt.Errorf("the verdict of round %d does not fit its seats", i+1)
		}
		for _, seat := range round.Seats {
			if outside(seat.Master, len(r.Masters)) || outside(seat.Bot, len(r.Masters[seat.Master].Bots)) {
				return fmt.Errorf("round %d has a pick that is not listed", i+1)
			}
		}
	}
	for _, standing := range r.Standings {
		if outside(standing.Index, len(r.Masters)) {
			return errors.New("the standings have a master that is not listed")
		}
	}
	return nil
}
