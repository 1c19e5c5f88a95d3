package arena

import (
	"cmp"
	"context"

	"github.com/gladcode-arena/gladcode/engine"
	"github.com/gladcode-arena/gladcode/replay"
	"github.com/gladcode-arena/gladcode/sandbox"
)

// Round is one match to play.
type Round struct {
	Seed     uint64
	Fighters []*Fighter
	// Places comes from Rules.Deal.
	Places []int
	// Log, if set, writes the round.
	Log *replay.Writer
	// Console may be nil.
	Console Console
	// Host, if set, plays the fighters that have no Guest.
	Host Host
	// Scene is nil unless the round is a drill's.
	Scene Scene
}

// Console hears what a program prints. What it printed in setup has tick 0.
type Console func(tick, seat int, name string, output []byte)

// The context is looked at after so many ticks, and after a turn of so much fuel. That
// keeps it off the hot path.
const ticksPerCancelCheck, fuelPerCancelCheck = 16, 2000

// Play plays a round to its end, and closes the guests of those who die in it.
// Only the context can make it fail.
func (a *Arena) Play(ctx context.Context, round Round) (Outcome, error) {
	d := &director{Round: round, ctx: ctx, living: len(round.Fighters), heard: round.Log != nil || round.Console != nil}
	d.Seats = make([]SeatOutcome, len(round.Fighters))
	lineup := engine.Lineup{Seed: round.Seed, Places: round.Places, Players: make([]engine.Player, len(round.Fighters))}
	if d.Log != nil {
		d.Log.Begin()
		lineup.Emit = d.Log.Event
	}
	if round.Scene != nil {
		d.Referee, d.heard = round.Scene(round, &lineup), true
	}
	for seat, fighter := range round.Fighters {
		lineup.Players[seat], d.Seats[seat].Player = fighter.Player, fighter.Player
		if fighter.Guest != nil {
			d.hear(seat)
			fighter.Guest.BeginRound()
		}
	}
	d.match = a.Rules.NewMatch(lineup)
	if d.Log != nil {
		d.header = d.match.Header()
	}
	if d.Referee != nil {
		d.match = d.Referee.Watch(d.match)
	}
	if round.Host != nil {
		d.match = round.Host(&Stage{Match: d.match, arena: a, director: d})
	}

	d.beginTick()
	sandbox.Run(d)
	if d.err != nil {
		return Outcome{}, d.err
	}

	d.Verdict = d.match.Verdict()
	for seat, result := range d.match.Results() {
		d.Seats[seat].Result, d.Seats[seat].Place = result, d.Verdict.Places[seat]
	}
	d.closeTheDead()
	d.BotTicks *= a.Game.Log.UnitsPerSeat
	if d.Log != nil {
		d.Log.Verdict(d.Verdict)
		about := a.about(d.Round)
		if d.Referee != nil {
			about.Drill = d.Referee.About()
		}
		d.Files = d.Log.End(about, d.header)
	}
	return d.Outcome, nil
}

func (a *Arena) about(round Round) replay.About {
	about := replay.About{Game: a.Game.Name, Seed: round.Seed, Rules: a.rulesJSON}
	for _, fighter := range round.Fighters {
		profile := fighter.Player.Profile()
		about.Seats = append(about.Seats, replay.AboutSeat{
			Name: profile.Name, Master: cmp.Or(fighter.Master, profile.Master), Sprite: fighter.Sprite,
		})
	}
	return about
}

// director gives the sandbox the turns that a match asks for.
type director struct {
	Round
	Outcome
	ctx    context.Context
	err    error
	header engine.Header
	seat   int
	living int
	// heard says that somebody wants the programs' output.
	heard bool
}

func (d *director) Next() (*sandbox.Guest, int) {
	for d.err == nil {
		if seat, ok := d.match.Next(); ok {
			d.seat = seat
			return d.Fighters[seat].Guest, d.Ticks
		}
		if !d.endTick() {
			return nil, d.Ticks
		}
		d.beginTick()
	}
	return nil, d.Ticks
}

func (d *director) Turned(fuel int, fault *sandbox.Fault) {
	outcome := &d.Seats[d.seat]
	outcome.Fuel += fuel
	outcome.PeakFuel = max(outcome.PeakFuel, fuel)
	if d.heard {
		d.hear(d.seat)
	}
	if d.Log != nil {
		d.Log.Fuel(d.seat, fuel)
	}
	if fuel > fuelPerCancelCheck || fault != nil {
		d.err = d.ctx.Err()
	}
	if fault != nil && d.err == nil {
		outcome.Fault = fault
		cause := fault.Error()
		if d.Fighters[d.seat].Muted {
			cause = "crashed" // a cause may quote the program
		}
		d.match.Forfeit(d.seat, cause)
	}
}

func (d *director) beginTick() {
	d.Ticks++
	d.BotTicks += d.living
	if d.Log != nil {
		d.Log.SetTick(d.Ticks)
	}
}

// endTick plays out the tick, and reports whether another follows.
func (d *director) endTick() bool {
	goesOn := d.match.Step()
	if d.Log != nil {
		d.Log.Frame(d.match)
	}
	if !goesOn {
		return false
	}
	if living := d.match.Living(); living != d.living {
		d.living = living
		d.closeTheDead()
	}
	if d.Ticks%ticksPerCancelCheck == 0 {
		d.err = d.ctx.Err()
	}
	return d.err == nil
}

func (d *director) closeTheDead() {
	for seat, result := range d.match.Results() {
		if result.DeathTick != 0 {
			d.Fighters[seat].dismiss()
		}
	}
}

func (d *director) hear(seat int) {
	output := d.Fighters[seat].Guest.TakeOutput()
	if len(output) > 0 && d.Referee != nil {
		d.Referee.Hear(seat, output)
	}
	if len(output) == 0 || d.Fighters[seat].Muted {
		return
	}
	if d.Log != nil {
		d.Log.Print(seat, output)
	}
	if d.Console != nil {
		d.Console(d.Ticks, seat, d.Fighters[seat].Player.Profile().Name, output)
	}
}
