package battleia

import (
	"time"

	"github.com/gladcode-arena/gladcode/engine/grid"
	"github.com/gladcode-arena/gladcode/tournament/live"
)

// exchange is the messages of one turn: the server's T (your turn), the bot's D (a scan's radius), the
// server's I (the scan), the bot's action and the server's OK. A slow bot's may last several turns.
type exchange struct {
	begun, scanned bool
	// deadline leaves out the time that answers lay waiting for the bot's turn.
	deadline time.Time
	// overran says that it has been given a second deadline.
	overran bool
	// sentAhead holds the levels in a T that was sent before the bot's turn came.
	sentAhead *grid.Levels
}

// Play waits a turn's time for a bot's answers. A bot that misses that is slow,
// and is given only what needs no waiting. One miss is forgiven as soon as the
// missing answer comes. After two, the bot must go through an exchange in time.
func (b *bot) Play(turn live.Turn) {
	e := &b.exchange
	if !e.begun {
		b.ask(b.state())
	}
	if now := b.state().Levels; e.sentAhead != nil && *e.sentAhead != now {
		b.link.Send(levelsMessage(now))
	}
	e.sentAhead = nil

	for scannedEarlier := e.scanned; b.link.Reason() == nil; {
		answer, ok := b.nextAnswer()
		if !ok {
			b.passOver()
			return
		}
		if b.misses == 1 && answer.isScan == b.missedScan {
			b.slow = false
		}
		switch {
		case answer.isScan && !e.scanned:
			b.scan(turn, answer)
		case answer.isScan: // it answers an earlier T, and a later one has had its scan
		case !e.scanned: // it answers the I of an earlier exchange
			b.link.Send(okMessage)
		default:
			// A late action is dropped. If it belongs to an earlier turn, the bot is asked again, so that it does not lose this turn too.
			inTime := b.act(turn, answer)
			if inTime || !scannedEarlier {
				return
			}
			scannedEarlier = false
			b.ask(b.state())
		}
	}
}

func (b *bot) ask(state grid.State) {
	b.exchange = exchange{begun: true, deadline: time.Now().Add(b.hall.Limits.Turn)}
	b.unanswered.Add(1)
	b.link.Send(turnMessage(state))
}

func (b *bot) nextAnswer() (answer timedAnswer, ok bool) {
	if len(b.answers) > 0 {
		return <-b.answers, true
	}
	if !b.slow {
		select {
		case answer = <-b.answers:
			return answer, true
		case <-time.After(time.Until(b.exchange.deadline)):
		case <-b.link.Closed():
		case <-b.hall.Stopping():
		}
	}
	return answer, false
}

// passOver ends a turn for want of an answer.
func (b *bot) passOver() {
	switch {
	case time.Now().Before(b.exchange.deadline):
	case b.slow:
		b.ask(b.state())
		b.exchange.overran = true
	default:
		b.misses, b.missedScan, b.slow = b.misses+1, !b.exchange.scanned, true
		b.askTheRestAhead()
	}
}

// askTheRestAhead sends T to all who have yet to play in this tick. Bots tend to fall
// silent together, and this way the match waits for all of them at once, not for each in turn.
func (b *bot) askTheRestAhead() {
	for state := range b.relay.match.Upcoming() {
		if other := b.relay.botIn(state.Seat); other != nil && !other.exchange.begun {
			other.ask(state)
			other.exchange.sentAhead = &state.Levels
		}
	}
}

func (b *bot) scan(turn live.Turn, request timedAnswer) {
	e := &b.exchange
	left := e.deadline.Sub(request.at)
	if left < 0 {
		left, e.overran = b.hall.Limits.Turn, true
	}
	e.scanned, e.deadline = true, time.Now().Add(left)

	radius, before := request.radius, b.state().Levels
	side := 2*radius + 1
	call := turn.Call("scan", float64(radius), float64(side*side))
	if radius > 0 && b.state().Levels == before {
		b.link.Send(levelsMessage(before)) // the C of a scan that the rules make free
	}
	if call.Result > 0 {
		b.link.Send(scanMessage(radius, call.Buffer))
	}
}

// act ends the exchange, and takes its action if that came in time.
func (b *bot) act(turn live.Turn, action timedAnswer) (inTime bool) {
	b.link.Send(okMessage)
	inTime = !action.at.After(b.exchange.deadline)
	if inTime {
		turn.Call(action.function, action.args...)
		if !b.exchange.overran {
			b.misses, b.slow = 0, false
		}
	}
	b.exchange = exchange{}
	return inTime
}
