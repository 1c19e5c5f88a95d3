package battleia

import (
	"cmp"
	"sync/atomic"
	"time"

	"github.com/gladcode-arena/gladcode/engine"
	"github.com/gladcode-arena/gladcode/engine/grid"
	"github.com/gladcode-arena/gladcode/engine/text"
	"github.com/gladcode-arena/gladcode/tournament/live"
)

// maxWaitingAnswers is plenty: each answers a message of the server's.
const maxWaitingAnswers = 16

// bot is a connection to /bot, and a live.Client.
type bot struct {
	hall       *live.Hall
	gallery    *gallery
	link       *live.Link
	guid, name string

	answers chan timedAnswer
	// unanswered counts the T messages that have had no D.
	unanswered atomic.Int32

	seat     int
	exchange exchange
	// slow says that the match does not wait for this bot, since its last
	// exchange took more than a turn's time.
	slow bool
}

type timedAnswer struct {
	answer
	at time.Time
}

// exchange is one round of T, D, I, action and OK. It lasts a turn, or for a
// slow bot as many as its answers take to come.
type exchange struct {
	begun, scanned bool
	// deadline leaves out the time that answers lay waiting for the bot's turn.
	deadline time.Time
	// overran says that it has been given a second deadline.
	overran bool
}

func (s *server) serveBot(link *live.Link, socket socket) (err error) {
	b := &bot{hall: s.hall, gallery: s.gallery, link: link, answers: make(chan timedAnswer, maxWaitingAnswers)}
	if b.guid, err = readGUID(socket); err != nil {
		return err
	}
	link.Send(okMessage)
	message, err := socket.read()
	if err != nil {
		return err
	}
	if message[0] != 'N' {
		return live.Breach("the second message must be N and the bot's name")
	}
	b.name = cmp.Or(text.Name(string(message[1:])), "Bot")
	link.Send(okMessage)
	link.Greeted()
	s.hall.Enter(b)
	return b.listen(socket)
}

// listen passes on the bot's answers, as long as each was asked for.
func (b *bot) listen(socket socket) error {
	for actionsDue := 0; ; {
		message, err := socket.read()
		if err != nil {
			return err
		}
		answer, err := parseAnswer(message)
		switch {
		case err != nil:
			return err
		case answer.isScan && b.unanswered.Add(-1) < 0:
			return live.Breach("D came out of turn: wait for T")
		case answer.isScan:
			actionsDue++
		case actionsDue == 0:
			return live.Breach("an action came out of turn: answer T with D, and then I with one action")
		default:
			actionsDue--
		}
		select {
		case b.answers <- timedAnswer{answer, time.Now()}:
		case <-b.link.Closed():
			return nil
		}
	}
}

// Play waits a turn's time for a bot's answers. Once a bot has missed that, it
// is given only what needs no waiting, until it has gone through an exchange in time.
func (b *bot) Play(turn live.Turn) {
	if !b.exchange.begun {
		b.ask(false)
	}
	for b.link.Reason() == nil {
		answer, ok := b.nextAnswer()
		e := &b.exchange
		switch {
		case !ok && b.slow && time.Now().After(e.deadline):
			b.ask(true)
			return
		case !ok:
			b.slow = true
			return
		case answer.isScan && !e.scanned:
			e.scanned = true
			if left := e.deadline.Sub(answer.at); left >= 0 {
				e.deadline = time.Now().Add(left)
			} else {
				e.deadline, e.overran = time.Now().Add(b.hall.Limits.Turn), true
			}
			b.scan(turn, answer.radius)
		case answer.isScan: // it answers a T that has been overtaken
		case !e.scanned: // likewise an I
			b.link.Send(okMessage)
		default:
			b.link.Send(okMessage)
			inTime := !answer.at.After(e.deadline)
			if inTime {
				turn.Call(answer.function, answer.args...)
			}
			b.slow, b.exchange = !inTime || e.overran, exchange{}
			return
		}
	}
}

func (b *bot) ask(overran bool) {
	b.exchange = exchange{begun: true, deadline: time.Now().Add(b.hall.Limits.Turn), overran: overran}
	b.unanswered.Add(1)
	b.link.Send(turnMessage(b.state()))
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

func (b *bot) scan(turn live.Turn, radius int) {
	side, before := 2*radius+1, b.state().Levels
	call := turn.Call("scan", float64(radius), float64(side*side))
	if radius > 0 && b.state().Levels == before {
		b.link.Send(levelsMessage(before)) // the C of a scan that the rules make free
	}
	if call.Result > 0 {
		b.link.Send(scanMessage(radius, call.Buffer))
	}
}

// hear tells the bot of a change to itself.
func (b *bot) hear(change grid.Change) {
	switch change.Kind {
	case grid.LevelsChanged:
		b.link.Send(levelsMessage(change.Levels))
	case grid.Died:
		b.link.Send(deadMessage)
		b.link.Close(live.Farewell("you are dead"))
	}
}

func (b *bot) state() grid.State { return b.gallery.match.State(b.seat) }

func (b *bot) Link() *live.Link { return b.link }

func (b *bot) Name() string { return b.name }

func (b *bot) Seated(room *live.Room, seat int) {
	b.seat = seat
	b.gallery.enter(b, room.Preview.(*grid.Match).State(seat))
}

func (b *bot) Begin(seat int, _ engine.Player) {
	b.seat = seat
	b.gallery.enter(b, b.state())
}

func (b *bot) Stepped() {}

func (b *bot) End(ending live.Ending) {
	b.gallery.exit(b)
	b.link.Close(live.Farewell(ending.Reason))
}
