package tournament

import (
	"cmp"
	"slices"

	"github.com/gladcode-arena/gladcode/engine"
	"github.com/gladcode-arena/gladcode/replay"
)

// playKnockout is the tournament of gladCode's site. In each stage, every master with a
// living gladiator sends one into a single round, in a heat of about five.
func playKnockout(p *play, masters []int) ([]tally, error) {
	var ranking []tally
	earlier := make([]tally, len(p.Masters))
	heats := p.dealHeats(1, masters)
	for stage := 1; ; stage++ {
		if err := p.playHeats(heats, (*heat).playOnce); err != nil {
			return nil, err
		}
		var fought []tally
		for _, h := range heats {
			for _, t := range h.tallies {
				t.wins, t.damage = t.wins+earlier[t.master].wins, t.damage+earlier[t.master].damage
				earlier[t.master], fought = t, append(fought, t)
			}
		}
		p.rank(fought, byLasting)

		var out []tally
		masters = nil
		for _, t := range fought {
			t.note = knockedOut(t, stage)
			if t.hasLiving() {
				masters = append(masters, t.master)
			} else {
				out = append(out, t)
			}
		}
		if len(masters) < 2 {
			return append(lastStage(p, fought, stage), ranking...), nil
		}
		ranking, heats = append(out, ranking...), p.fillHeats(stage+1, masters)
		for _, h := range heats {
			for i, t := range h.tallies {
				h.tallies[i].dead = earlier[t.master].dead
			}
		}
	}
}

// byLasting puts winners first, then who lasted longer, and then who had more hp left by then.
func byLasting(a, b tally) int {
	return cmp.Or(trueFirst(a.survived, b.survived), cmp.Compare(b.lastedTicks, a.lastedTicks), cmp.Compare(b.lastHP, a.lastHP))
}

func trueFirst(a, b bool) int {
	switch {
	case a == b:
		return 0
	case a:
		return -1
	}
	return 1
}

func (t tally) hasLiving() bool { return slices.Contains(t.dead, false) }

// lastStage ranks those who fought in it. Of two who fell together, one with a gladiator to spare is ahead.
func lastStage(p *play, fought []tally, stage int) []tally {
	p.rank(fought, func(a, b tally) int {
		return cmp.Or(trueFirst(a.survived, b.survived), cmp.Compare(b.lastedTicks, a.lastedTicks), trueFirst(a.hasLiving(), b.hasLiving()), byLasting(a, b))
	})
	for i, t := range fought {
		switch {
		case t.survived:
			fought[i].note = replay.LastStanding.With().String()
		case i == 0 && t.hasLiving():
			fought[i].note = replay.LastWithGladiator.With().String()
		default:
			fought[i].note = knockedOut(t, stage)
		}
	}
	return fought
}

func knockedOut(t tally, stage int) string {
	return replay.FellInStage.With(stage, engine.Time(t.lastedTicks)).String()
}

// fillHeats takes the masters in order, so that winners meet winners.
func (p *play) fillHeats(stage int, masters []int) []*heat {
	var hands [][]int
	for unfilled := heatCount(len(masters)); unfilled > 0; unfilled-- {
		size := (len(masters) + unfilled - 1) / unfilled
		hands, masters = append(hands, masters[:size:size]), masters[size:]
	}
	return p.addHeats(stage, hands)
}
