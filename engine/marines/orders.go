package marines

import "github.com/gladcode-arena/gladcode/engine"

// Code is the answer to an order, numbered as in the protocol. An order that
// fails changes nothing.
type Code int

// The answers to orders.
const (
	CodeOK          Code = 0
	CodeNotYours    Code = 20
	CodeDead        Code = 21
	CodeCoolingDown Code = 22
	CodeNoFlares    Code = 23
	CodeOffField    Code = 24
	CodeNotStarted  Code = 25
)

// signal is a shot or a flare. An order changes only its own marine, and leaves
// the rest to Step, so that the side that decides second learns nothing by it.
type signal struct {
	from *soldier
	// seen is the marine as it was then: later orders may have changed it.
	seen      Marine
	direction engine.Vec
}

// order is one of the four things that a living marine can be told to do.
type order func(s *soldier, point engine.Vec) Code

func (p *Player) command(number int, do order, point engine.Vec) Code {
	switch {
	case p.match == nil:
		return CodeNotStarted
	case number < 0 || number >= SquadSize:
		return CodeNotYours
	case p.squad[number].Status == Dead:
		return CodeDead
	}
	return do(&p.squad[number], point)
}

func (s *soldier) run(target engine.Vec) Code {
	if !s.player.rules.onField(target) {
		return CodeOffField
	}
	s.Status, s.runLeft = Running, s.face(target)
	return CodeOK
}

func (s *soldier) stop(engine.Vec) Code {
	s.Status = Idle
	return CodeOK
}

func (s *soldier) shoot(target engine.Vec) Code {
	rules, tick := s.player.rules, s.player.match.tick
	switch {
	case tick < s.gunReadyTick:
		return CodeCoolingDown
	case !rules.onField(target):
		return CodeOffField
	}
	s.face(target)
	s.shotTick, s.gunReadyTick = tick, tick+rules.cooldownTicks
	s.signal(Shooting)
	return CodeOK
}

func (s *soldier) flare(engine.Vec) Code {
	if s.Flares == 0 {
		return CodeNoFlares
	}
	s.Flares--
	s.flareTick = s.player.match.tick
	s.signal(Flaring)
	return CodeOK
}

func (s *soldier) signal(status Status) {
	s.Status = status
	s.player.signals = append(s.player.signals, signal{from: s, seen: s.Marine, direction: s.facing})
}

// face turns toward a target and returns its distance. A target underfoot gives
// no direction, so the marine keeps the one it had.
func (s *soldier) face(target engine.Vec) float64 {
	s.Target = target
	offset := target.Sub(s.Position)
	distance := offset.Len()
	if distance > 0 {
		s.facing = engine.Vec{X: offset.X / distance, Y: offset.Y / distance}
	}
	return distance
}
