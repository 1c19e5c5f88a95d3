package tournament

import (
	"cmp"
	"math"
	"slices"

	"github.com/gladcode-arena/gladcode/engine"
	"github.com/gladcode-arena/gladcode/engine/message"
	"github.com/gladcode-arena/gladcode/replay"
	"github.com/gladcode-arena/gladcode/tournament/arena"
)

// format is a way to turn rounds into a ranking.
type format struct {
	// play returns the masters' tallies from first to last.
	play func(p *play, masters []int) ([]tally, error)
	// seats is the most masters that it puts in one round.
	seats int
	// maxMasters is its limit, besides the game's on seats.
	maxMasters int
	// defeats is about how often a seat loses a round, in a field of n.
	defeats func(n, teamSize int) int
}

const (
	maxMasters           = 10_000
	maxRoundRobinMasters = 200
	heatSize             = 5
)

var formats map[engine.Format]format

// The formats refer to the table through their rounds, so it cannot be a plain initialiser.
func init() {
	oncePerProgram := func(n, teamSize int) int { return n * teamSize }
	formats = map[engine.Format]format{
		engine.Classic:    {playClassic, math.MaxInt, maxMasters, oncePerProgram},
		engine.Groups:     {playGroups, heatSize, maxMasters, groupsDefeats},
		engine.Knockout:   {playKnockout, heatSize, maxMasters, oncePerProgram},
		engine.RoundRobin: {playRoundRobin, 2, maxRoundRobinMasters, func(n, _ int) int { return n * (n - 1) / 2 }},
		engine.Melee:      {playMelee, math.MaxInt, maxMasters, oncePerProgram},
	}
}

func (f format) checkSize(a *arena.Arena, masters int) error {
	game := a.Game
	limit := f.maxMasters
	if f.seats > game.MaxSeats {
		limit = game.MaxSeats
	}
	switch {
	case masters < 2:
		return tooFewMasters.With(masters)
	case masters <= limit:
		return a.CheckSeats(min(masters, f.seats))
	case masters <= maxMasters && slices.Contains(game.Formats, engine.Groups):
		return tooManyForArena.With(limit, masters)
	}
	return tooManyForFormat.With(limit, masters)
}

// playClassic is one heat of everybody.
func playClassic(p *play, masters []int) ([]tally, error) {
	return p.playOneHeat(masters, (*heat).playToLastMaster)
}

func (p *play) playOneHeat(masters []int, playRounds func(*heat) error) ([]tally, error) {
	heats := []*heat{p.newHeat(masters, 0)}
	err := p.playHeats(heats, playRounds)
	return heats[0].tallies, err
}

// playGroups plays stages of classic heats until one heat holds everyone left.
func playGroups(p *play, masters []int) ([]tally, error) {
	var ranking []tally
	earlier := make([]tally, len(p.Masters))
	for stage := 1; ; stage++ {
		heats := p.dealHeats(stage, masters)
		if err := p.playHeats(heats, (*heat).playToLastMaster); err != nil {
			return nil, err
		}

		var out []tally
		masters = nil
		for _, h := range heats {
			for i, t := range h.tallies {
				t.wins, t.damage = t.wins+earlier[t.master].wins, t.damage+earlier[t.master].damage
				t.place, earlier[t.master] = i+1, t
				switch {
				case len(heats) == 1:
					t.note = replay.PlaceInFinal.With(t.place).String()
				case i < replay.QualifiersPerHeat:
					masters = append(masters, t.master)
					continue
				default:
					t.note = replay.PlaceInHeat.With(t.place, h.number+1, stage).String()
				}
				out = append(out, t)
			}
		}
		p.rank(out, func(a, b tally) int { return a.place - b.place })
		ranking = append(out, ranking...)
		if len(heats) == 1 {
			return ranking, nil
		}
	}
}

func heatCount(masters int) int { return (masters + heatSize - 1) / heatSize }

// dealHeats deals the masters like cards, so that heats differ by one at most.
func (p *play) dealHeats(stage int, masters []int) []*heat {
	random := engine.NewRand(p.Seed, "heats", stage)
	hands := make([][]int, heatCount(len(masters)))
	for i, card := range random.Perm(len(masters)) {
		hands[i%len(hands)] = append(hands[i%len(hands)], masters[card])
	}
	return p.addHeats(stage, hands)
}

// addHeats enters a stage in the bracket, with a heat for each hand of masters.
func (p *play) addHeats(stage int, hands [][]int) []*heat {
	heats := make([]*heat, len(hands))
	for i, hand := range hands {
		slices.Sort(hand)
		heats[i] = p.newHeat(hand, len(p.result.Heats))
		heats[i].inBracket = true
		p.result.Heats = append(p.result.Heats, replay.Heat{Stage: stage, Masters: hand})
	}
	return heats
}

func groupsDefeats(n, teamSize int) int {
	if n <= heatSize {
		return n * teamSize
	}
	return n*teamSize + groupsDefeats(heatCount(n)*replay.QualifiersPerHeat, teamSize)
}

// playRoundRobin plays every pair once. A win is worth two draws.
func playRoundRobin(p *play, masters []int) ([]tally, error) {
	var heats []*heat
	// Pairs go by their distance in the list, so that masters take turns.
	for gap := 1; gap < len(masters); gap++ {
		for i := range len(masters) - gap {
			heats = append(heats, p.newHeat([]int{masters[i], masters[i+gap]}, len(heats)))
		}
	}
	if err := p.playHeats(heats, (*heat).playOnce); err != nil {
		return nil, err
	}

	totals := make([]tally, len(p.Masters))
	for _, h := range heats {
		for _, t := range h.tallies {
			total := &totals[t.master]
			total.wins, total.draws, total.damage = total.wins+t.wins, total.draws+t.draws, total.damage+t.damage
		}
	}
	points := func(t tally) int { return 2*t.wins + t.draws }
	var ranking []tally
	for _, master := range masters {
		t := totals[master]
		t.master = master
		t.note = message.ByCount(points(t), replay.OnePoint, replay.Points).With(points(t), t.wins, t.draws, len(masters)-1-t.wins-t.draws).String()
		ranking = append(ranking, t)
	}
	p.rank(ranking, func(a, b tally) int { return cmp.Compare(points(b), points(a)) })
	return ranking, nil
}

// playMelee is one round of everybody.
func playMelee(p *play, masters []int) ([]tally, error) {
	return p.playOneHeat(masters, (*heat).playOnce)
}
