package tournament

import (
	"cmp"
	"context"
	"fmt"
	"slices"

	"github.com/gladcode-arena/gladcode/engine"
	"github.com/gladcode-arena/gladcode/tournament/arena"
)

// Pick is how a master chooses which gladiator to send.
type Pick string

// The picks.
const (
	// PickOrder sends the first that is still alive.
	PickOrder Pick = "order"
	// PickHealthiest sends the one with most hp, the first of equals.
	PickHealthiest Pick = "healthiest"
	// PickRandom lets the seed choose.
	PickRandom Pick = "random"
	// PickAsk puts a Question to the master.
	PickAsk Pick = "ask"
)

var picks = []Pick{PickOrder, PickHealthiest, PickRandom, PickAsk}

// Question asks a master, by its index in the field, which gladiator to send.
type Question struct {
	Master  int
	Choices []Choice
}

// Choice is a living gladiator.
type Choice struct {
	Slot int
	engine.Profile
}

// team is one master's programs during a heat, each in its slot.
type team struct {
	tournament *play
	master     *Master
	tally      *tally
	// fighters start when first sent, so that those who wait take no memory.
	fighters []*arena.Fighter
	// unsent has the profiles of those that were started just for a look.
	unsent map[int]engine.Profile
}

func newTeam(p *play, tally *tally) *team {
	master := &p.Masters[tally.master]
	t := &team{tournament: p, master: master, tally: tally, fighters: make([]*arena.Fighter, len(master.Programs)), unsent: map[int]engine.Profile{}}
	if tally.dead == nil {
		for _, program := range master.Programs {
			tally.dead = append(tally.dead, !program.Valid())
		}
	}
	return t
}

func (t *team) living() (slots []int) {
	for slot, dead := range t.tally.dead {
		if !dead {
			slots = append(slots, slot)
		}
	}
	return slots
}

// send picks a slot for a round and starts its fighter. It reports false when none is left.
func (t *team) send(ctx context.Context, roundSeed uint64) (slot int, ok bool, err error) {
	for living := t.living(); len(living) > 0; living = t.living() {
		if slot, err = t.pick(ctx, living, roundSeed); err != nil {
			return 0, false, err
		}
		if t.fighters[slot] == nil {
			t.fighters[slot] = t.start(ctx, slot)
		}
		if err := ctx.Err(); err != nil {
			return 0, false, err
		}
		if t.fighters[slot] != nil {
			return slot, true, nil
		}
		t.tally.dead[slot] = true
	}
	return 0, false, nil
}

func (t *team) pick(ctx context.Context, living []int, roundSeed uint64) (int, error) {
	ask := t.tournament.session.Ask
	switch pick := t.master.Pick; {
	case len(living) == 1:
	case pick == PickHealthiest:
		return slices.MaxFunc(t.choices(ctx, living), func(a, b Choice) int { return cmp.Compare(a.HP, b.HP) }).Slot, nil
	case pick == PickRandom:
		random := engine.NewRand(roundSeed, "pick", t.tally.master)
		return living[random.IntN(len(living))], nil
	case pick == PickAsk && ask != nil:
		slot, err := ask(Question{Master: t.tally.master, Choices: t.choices(ctx, living)})
		if err == nil && !slices.Contains(living, slot) {
			err = fmt.Errorf("%s picks a gladiator that is not alive", t.master.Name)
		}
		return slot, err
	}
	return living[0], nil
}

// choices describes the living. One that has not fought yet is started just for a look.
func (t *team) choices(ctx context.Context, living []int) []Choice {
	choices := make([]Choice, len(living))
	for i, slot := range living {
		choices[i].Slot = slot
		if fighter := t.fighters[slot]; fighter != nil {
			choices[i].Profile = fighter.Player.Profile()
		} else if profile, seen := t.unsent[slot]; seen {
			choices[i].Profile = profile
		} else if fighter := t.start(ctx, slot); fighter != nil {
			choices[i].Profile = fighter.Player.Profile()
			t.unsent[slot] = choices[i].Profile
			fighter.Guest.Close()
		}
	}
	return choices
}

// start returns nil if setup fails, as it can with another seed than the field was admitted with.
func (t *team) start(ctx context.Context, slot int) *arena.Fighter {
	p, program := t.tournament, t.master.Programs[slot]
	fighter, err := p.Arena.Enter(ctx, program, p.entrance(t.tally.master, slot))
	if err != nil {
		t.tally.forfeit = cmp.Or(t.tally.forfeit, arena.Cause(err).String())
		return nil
	}
	fighter.Master, fighter.Sprite = t.master.Name, program.Sprite.Name
	return fighter
}
