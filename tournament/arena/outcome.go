package arena

import (
	"fmt"
	"hash/fnv"

	"github.com/gladcode-arena/gladcode/engine"
	"github.com/gladcode-arena/gladcode/engine/message"
	"github.com/gladcode-arena/gladcode/replay"
	"github.com/gladcode-arena/gladcode/sandbox"
)

// Outcome is how a round went.
type Outcome struct {
	Ticks int
	// BotTicks sums the living units over all ticks.
	BotTicks int
	Seats    []SeatOutcome
	Verdict  engine.Verdict
	// Files is the round's log, if it had a writer, until that is used again.
	Files replay.Files
	// Referee is the one that the round's Scene gave, or nil.
	Referee Referee

	match engine.Match
}

// Digest is equal for rounds that went exactly alike, and seldom for others: it
// covers the last frame, and every seat's end and fuel. Ask before the fighters play again.
func (o Outcome) Digest() uint64 {
	const usualFrameBytes = 512
	hash := fnv.New64a()
	hash.Write(o.match.AppendFrame(make([]byte, 0, usualFrameBytes)))
	digest := hash.Sum64()
	for _, seat := range o.Seats {
		digest = engine.Derive(digest, "", seat.DeathTick, seat.Fuel)
	}
	return digest
}

// SeatOutcome is how one fighter fared.
type SeatOutcome struct {
	engine.Result
	// Place is the verdict's.
	Place  int
	Player engine.Player
	// Fault is why it forfeited, on its DeathTick.
	Fault *sandbox.Fault
	// Fuel is the sum over its turns, and PeakFuel that of the costliest.
	Fuel, PeakFuel int
}

// ShownHP returns the hp left, to the log's two decimals.
func (s SeatOutcome) ShownHP() float64 { return engine.Hundredths(s.HP) }

// Note words a seat's end for the standings: "out at 1.5 s, score 20". Where how is
// not empty, it stands in for the first part.
func (s SeatOutcome) Note(how message.Message) string {
	switch {
	case !how.IsZero():
	case s.DeathTick != 0:
		how = replay.OutAt.With(engine.Time(s.DeathTick))
	default:
		how = replay.Survived.With()
	}
	if s.Score != 0 {
		how = replay.WithScore.With(how, fmt.Sprintf("%.0f", s.Score))
	}
	return how.String()
}
