package league

import (
	"context"
	"slices"

	"github.com/gladcode-arena/gladcode/replay"
	"github.com/gladcode-arena/gladcode/replay/inorder"
)

// Anyone stands for any rival in LostMatches.
const Anyone = -1

// LostMatches returns the numbers of the first matches, up to limit, in which an entrant
// finished behind a rival. It plays only those in which they meet.
func (l *League) LostMatches(ctx context.Context, entrant, rival, limit int) (numbers []int, err error) {
	required := []int{entrant}
	if rival != Anyone {
		required = append(required, rival)
	}
	err = l.playInOrder(ctx, l.Matches, Whole.number, required, nil, func(m match) error {
		ahead := 1
		if rival != Anyone {
			ahead = m.placeOf(rival)
		}
		if m.placeOf(entrant) > ahead {
			numbers = append(numbers, m.Number)
		}
		if len(numbers) == limit {
			return inorder.ErrEnough
		}
		return nil
	})
	return numbers, err
}

func (m match) placeOf(entrant int) int { return m.Places[slices.Index(m.Lineup, entrant)] }

// Replayed is a match that was played again.
type Replayed struct {
	Match int    `json:"match"`
	Seed  uint64 `json:"seed"`
	// Log is a round's log or a tournament's record. It is empty if failed setups
	// left nobody to fight.
	Log       string   `json:"log"`
	Standings []Finish `json:"standings"`
	// Compared says that the results file has this match. Difference is how it went otherwise there.
	Compared   bool   `json:"compared"`
	Difference string `json:"difference,omitempty"`
}

// Finish is how one entrant fared in a match.
type Finish struct {
	Place int    `json:"place"`
	Name  string `json:"name"`
	Fault string `json:"fault,omitempty"`
}

// Replay plays matches again into logs, whose names follow the order given. It
// compares them with those in the league's results file, if results names one.
func (l *League) Replay(ctx context.Context, numbers []int, logs *replay.Folder, results string) ([]Replayed, error) {
	recorded, err := recordedMatches(results, numbers)
	if err != nil {
		return nil, err
	}
	schedule, replays := l.schedule(), []Replayed{}
	for _, number := range numbers {
		seed := l.matchSeed(number)
		m, err := l.roster.contest.play(ctx, seed, schedule.lineup(number), logs)
		if err != nil {
			return nil, err
		}
		standings := make([]Finish, len(m.Lineup))
		for i, entrant := range m.Lineup {
			standings[i] = Finish{Place: m.Places[i], Name: l.Entrants[entrant].Name}
		}
		for _, f := range m.Forfeits {
			standings[slices.Index(m.Lineup, f.Entrant)].Fault = f.Cause
		}
		slices.SortStableFunc(standings, func(a, b Finish) int { return a.Place - b.Place })
		replayed := Replayed{Match: number, Seed: seed, Log: m.log, Standings: standings}
		if before := recorded[number]; before != nil {
			m.Number = number
			replayed.Compared, replayed.Difference = true, l.mismatch(*before, m)
		}
		replays = append(replays, replayed)
	}
	return replays, nil
}

// recordedMatches returns, by number, those of these matches that a results file has.
func recordedMatches(path string, numbers []int) (map[int]*match, error) {
	r, err := openResults(path)
	if hasNoResultsYet(err) {
		return nil, nil
	} else if err != nil {
		return nil, err
	}
	defer r.file.Close()
	wanted := slices.Sorted(slices.Values(numbers))
	recorded := map[int]*match{}
	err = r.readMatches(new(r.schedule()), func(m match) error {
		if _, found := slices.BinarySearch(wanted, m.Number); found {
			recorded[m.Number] = &m
		}
		return nil
	})
	return recorded, err
}
