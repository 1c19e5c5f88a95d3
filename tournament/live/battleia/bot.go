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

// maxWaitingAnswers is plenty, since a bot may send only one answer to each message of the server's.
const maxWaitingAnswers = 16

// bot is a connection to /bot, and a live.Client.
type bot struct {
	hall       *live.Hall
	relay      *relay
	link       *live.Link
	guid, name string

	answers chan timedAnswer
	// unanswered counts the T messages that have had no D.
	unanswered atomic.Int32

	seat     int
	exchange exchange
	// misses counts the times that the match has waited for it in vain, since it
	// last went through an exchange in time. missedScan says that the latest was for a D.
	misses     int
	missedScan bool
	// slow says that the match does not wait for it.
	slow bool
}

type timedAnswer struct {
	answer
	at time.Time
}

func (s *server) serveBot(link *live.Link, socket socket) (err error) {
	b := &bot{hall: s.hall, relay: s.relay, link: link, answers: make(chan timedAnswer, maxWaitingAnswers)}
	b.guid, err = readGUID(socket)
	if err != nil {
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
		case answer.isScan && b.unanswered.Load() == 0:
			return live.Breach("D came out of turn: wait for T")
		case answer.isScan:
			b.unanswered.Add(-1)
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

func (b *bot) state() grid.State { return b.relay.match.State(b.seat) }

func (b *bot) Link() *live.Link { return b.link }

func (b *bot) Name() string { return b.name }

func (b *bot) Seated(room *live.Room, seat int) {
	b.seat = seat
	b.relay.enter(b, room.Preview.(*grid.Match).State(seat))
}

func (b *bot) Begin(seat int, _ engine.Player) {
	b.seat = seat
	b.relay.enter(b, b.state())
}

func (b *bot) Stepped() {}

func (b *bot) End(ending live.Ending) {
	b.relay.exit(b)
	b.link.Close(live.Farewell(ending.Reason))
}
