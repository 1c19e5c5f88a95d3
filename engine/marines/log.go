package marines

import (
	"strconv"

	"github.com/gladcode-arena/gladcode/engine"
)

// eventReport: the opponent of ID learns, by What, that it is At, with Amount hp.
const eventReport = "report"

// The What of events.
const (
	whatShot    = "shot"
	whatFlare   = "flare"
	whatLight   = "light"
	whatHit     = "hit"
	whatArrival = "arrival"
)

var row = engine.NewRow(&soldier{player: &Player{match: new(match)}}, func(s *soldier, f engine.Fields) {
	f.Add("x", "x", 2, s.Position.X).
		Add("y", "y", 2, s.Position.Y).
		Add("hp", "HP", 0, float64(s.HP)).
		Add("action", "action", 0, float64(s.action(s.player.ticksPlayed()))).
		Add("flares", "flares left", 0, float64(s.Flares)).
		Add("cooldown", "seconds to next shot", 1, s.cooldownSeconds())
})

var layout = engine.Layout{
	UnitsPerSeat: SquadSize,
	Columns:      row.Columns(),
	Actions: []engine.ActionCode{
		Idle:     {Name: "idle"},
		Running:  {Name: "run"},
		Flaring:  {Name: whatFlare, Ability: true},
		Shooting: {Name: whatShot, Attack: true},
		Dead:     {Name: "dead"},
	},
}

func (m *match) record(event engine.Event) {
	if m.emit != nil {
		m.emit(event)
	}
}

// Header gives, as a seat's start, that of its first marine.
func (m *match) Header() engine.Header {
	number := func(v float64) string { return strconv.FormatFloat(v, 'f', -1, 64) }
	return engine.Header{
		Starts: []engine.Vec{m.bySeat[0].squad[0].Position, m.bySeat[1].squad[0].Position},
		Facts: []engine.Fact{
			{Key: "FIELD", Value: strconv.Itoa(m.rules.fieldSize)},
			{Key: "HP", Value: strconv.Itoa(m.rules.hp)},
			{Key: "BULLET", Value: number(m.rules.bulletSpeed)},
			{Key: "FLARE", Value: number(engine.Seconds(m.rules.flareTicks))},
		},
	}
}

func (m *match) AppendFrame(log []byte) []byte {
	tick := m.tick - 1
	for _, p := range m.bySeat {
		for i := range p.squad {
			if s := &p.squad[i]; s.deathTick == 0 || s.deathTick == tick {
				log = row.Append(log, &m.rowWriter, tick, s.Unit, s)
			}
		}
	}
	return log
}

// action is the most telling thing that the marine did on a tick.
func (s *soldier) action(tick int) Status {
	switch tick {
	case s.shotTick:
		return Shooting
	case s.flareTick:
		return Flaring
	}
	return s.Status
}

func (s *soldier) cooldownSeconds() float64 {
	return engine.Seconds(max(s.gunReadyTick-s.player.match.tick, 0))
}
