package tournament

import (
	"bytes"
	"cmp"
	"context"
	"slices"
	"sync"

	"github.com/gladcode-arena/gladcode/engine"
	"github.com/gladcode-arena/gladcode/replay"
	"github.com/gladcode-arena/gladcode/replay/inorder"
)

// Session is one playing of a tournament.
type Session struct {
	// Workers is how many heats may play at once. Results do not depend on it.
	Workers int
	// Ask chooses for masters whose pick is "ask". Without it they pick in order.
	Ask func(Question) (slot int, err error)
	// OnRound, if set, gets each round in the order of play, with the bracket so
	// far. It may not keep the files. Without it no logs are made.
	OnRound func(round replay.Round, files replay.Files, heats []replay.Heat) error
}

// Result is how a tournament ended.
type Result struct {
	Standings []replay.Standing
	// Heats is the bracket of a tournament in groups or a knockout.
	Heats []replay.Heat
	// Forfeits has the cause of each master's first forfeit, by the master's index in the field.
	Forfeits map[int]string
	// Digest is equal for tournaments whose rounds went exactly alike.
	Digest uint64
	// BotTicks sums the living units over all ticks of all rounds.
	BotTicks int
}

// tally is what a master has done in a heat, or in the whole tournament.
type tally struct {
	master      int
	wins, draws int
	damage      float64
	// place is its place in its last round or heat.
	place int
	// lastRound and lastTick tell when its last program died.
	lastRound, lastTick int
	// dead says for each slot whether its program has died. survived, lastedTicks and lastHP tell of the master's last round.
	dead        []bool
	survived    bool
	lastedTicks int
	lastHP      float64
	note        string
	// forfeit is the cause of its first forfeit.
	forfeit string
}

// play is a tournament in progress.
type play struct {
	*Field
	ctx     context.Context
	session Session
	result  Result
	// writers keeps log buffers between heats.
	writers sync.Pool
}

// Play plays the tournament. It changes nothing in the field, so many sessions
// may play at once.
func (f *Field) Play(ctx context.Context, session Session) (Result, error) {
	if session.Ask != nil && f.Asks() {
		session.Workers = 1 // masters choose in the light of the rounds before
	}
	var absent []tally
	for i, master := range f.Masters {
		if !master.Plays() {
			absent = append(absent, tally{master: i, note: "no valid " + f.Arena.Game.Noun.String()})
		}
	}

	p := &play{Field: f, ctx: ctx, session: session, result: Result{Forfeits: map[int]string{}}}
	p.writers.New = func() any { return new(replay.Writer) }
	ranking, err := formats[f.Format].play(p, f.Playing())
	if err != nil {
		return Result{}, err
	}
	for i, t := range append(ranking, absent...) {
		p.result.Standings = append(p.result.Standings, replay.Standing{
			Place: min(i, len(ranking)) + 1, Master: f.Masters[t.master].Name, Index: t.master,
			Wins: t.wins, Damage: engine.Hundredths(t.damage), Note: t.note,
		})
	}
	return p.result, nil
}

// Asks reports whether any master picks at the terminal.
func (f *Field) Asks() bool {
	return slices.ContainsFunc(f.Masters, func(m Master) bool { return m.Pick == PickAsk && len(m.Programs) > 1 })
}

// ExpectedDefeats returns about how often a seat will lose a round, as a measure of progress.
func (f *Field) ExpectedDefeats() int {
	teamSize := 0
	for _, master := range f.Masters {
		teamSize = max(teamSize, len(master.Programs))
	}
	return formats[f.Format].defeats(len(f.Playing()), teamSize)
}

// rank sorts by order, then by damage dealt, then by the seed, so that there are no ties.
func (p *play) rank(tallies []tally, order func(a, b tally) int) {
	lot := func(t tally) uint64 { return engine.Derive(p.Seed, "lot", t.master) }
	slices.SortStableFunc(tallies, func(a, b tally) int {
		return cmp.Or(order(a, b), cmp.Compare(b.damage, a.damage), cmp.Compare(lot(a), lot(b)))
	})
}

// playedRound is a round that waits for its turn to be reported.
type playedRound struct {
	round replay.Round
	files replay.Files
}

// playHeats plays heats that do not depend on each other, and reports their
// rounds as if they were played one after another.
func (p *play) playHeats(heats []*heat, playOne func(*heat) error) error {
	defer func() {
		for _, h := range heats {
			p.result.BotTicks += h.botTicks
			p.result.Digest += h.digest
			for _, t := range h.tallies {
				if t.forfeit != "" {
					p.result.Forfeits[t.master] = cmp.Or(p.result.Forfeits[t.master], t.forfeit)
				}
			}
		}
	}()
	report := func(r playedRound) error { return p.session.OnRound(r.round, r.files, p.result.Heats) }
	if p.session.Workers <= 1 || len(heats) == 1 {
		for _, h := range heats {
			if err := h.play(p.ctx, playOne, report); err != nil {
				return err
			}
			p.enterRanking(h)
		}
		return nil
	}

	// A heat that fails or is interrupted still has its finished rounds reported.
	type playedHeat struct {
		heat   *heat
		rounds []playedRound
		err    error
	}
	playAhead := func(ctx context.Context, _, index int) (played playedHeat, _ error) {
		played.heat = heats[index]
		played.err = played.heat.play(ctx, playOne, func(r playedRound) error {
			r.files = replay.Files{Log: bytes.Clone(r.files.Log), Events: bytes.Clone(r.files.Events)}
			played.rounds = append(played.rounds, r)
			return nil
		})
		return played, nil
	}
	// The extra worker makes up for one that waits for the disk. The window bounds the logs in memory.
	pool := inorder.Pool{Workers: p.session.Workers + 1, Window: p.session.Workers + 2}
	return inorder.Run(p.ctx, pool, len(heats), playAhead, func(played playedHeat) error {
		for _, r := range played.rounds {
			if err := report(r); err != nil {
				return err
			}
		}
		if played.err == nil {
			p.enterRanking(played.heat)
		}
		return played.err
	})
}

// enterRanking puts a finished heat's ranking in the bracket, where the record of an interrupted run has it too.
func (p *play) enterRanking(h *heat) {
	if !h.inBracket {
		return
	}
	for _, t := range h.tallies {
		p.result.Heats[h.number].Ranking = append(p.result.Heats[h.number].Ranking, t.master)
	}
}
