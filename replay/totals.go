package replay

import (
	"cmp"
	"context"
	"runtime"
	"slices"

	"github.com/gladcode-arena/gladcode/engine/message"
	"github.com/gladcode-arena/gladcode/engine/text"
	"github.com/gladcode-arena/gladcode/replay/inorder"
)

// Stats sums every round by bot, on all cores. Several rounds are listed by
// damage dealt, and a single one by seat.
func (c *Collection) Stats(ctx context.Context) (*Stats, error) { return c.StatsWith(ctx, nil) }

// StatsWith is Stats for a caller who has read some rounds already. It changes their summaries.
func (c *Collection) StatsWith(ctx context.Context, known map[int]*Summary) (*Stats, error) {
	sums := totals{record: c.Record, sum: Stats{Bots: []Tally{}, Notes: []message.Message{}}, index: map[botKey]int{}}
	read := func(_ context.Context, _, round int) (*Summary, error) {
		if summary := known[round]; summary != nil {
			return summary, nil
		}
		return c.Read(round, nil)
	}
	err := inorder.Run(ctx, inorder.Pool{Workers: runtime.GOMAXPROCS(0), Window: 256}, len(c.Logs), read, func(summary *Summary) error {
		sums.add(summary)
		return nil
	})
	if err != nil {
		return nil, err
	}
	return sums.stats(), nil
}

// totals sums tallies by bot: by its entry in a record, or else by its name.
type totals struct {
	record *Record
	sum    Stats
	index  map[botKey]int
}

type botKey struct {
	game, name, master string
	// entry is the master's and the bot's index in a record.
	entry [2]int
}

// add counts the next round.
func (t *totals) add(summary *Summary) {
	round := t.sum.Rounds
	t.sum.Rounds++
	for seat, tally := range summary.Tallies {
		key := botKey{game: summary.Game.Name, name: tally.Name, master: tally.Master}
		if t.record != nil {
			pick := t.record.Rounds[round].Seats[seat]
			key, tally.Master = botKey{entry: [2]int{pick.Master, pick.Bot}}, text.Name(t.record.Masters[pick.Master].Name)
		}
		if at, ok := t.index[key]; ok {
			t.sum.Bots[at].add(tally)
		} else {
			t.index[key] = len(t.sum.Bots)
			t.sum.Bots = append(t.sum.Bots, tally)
		}
	}
	for _, note := range summary.Stats().Notes {
		if !slices.ContainsFunc(t.sum.Notes, func(known message.Message) bool { return known.String() == note.String() }) {
			t.sum.Notes = append(t.sum.Notes, note)
		}
	}
}

func (t *totals) stats() *Stats {
	if t.sum.Rounds > 1 {
		slices.SortStableFunc(t.sum.Bots, func(a, b Tally) int { return cmp.Compare(b.DamageDealt, a.DamageDealt) })
	}
	return &t.sum
}
