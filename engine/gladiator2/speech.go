package gladiator2

import (
	"strings"

	"github.com/gladcode-arena/gladcode/engine"
)

const (
	speechBytes   = 249
	speechSeconds = 3
)

// speech is what a gladiator last said, and what an event last told of.
type speech struct {
	said, reported string
	reportedTick   int
}

func speak(p engine.Player, c *engine.Call) {
	switch g := me(p); {
	case g.match == nil:
		c.Note = spokeInSetup
	case g.match.Emit != nil:
		line, _, _ := strings.Cut(c.Text, "\n")
		g.speech.said = cutBytes(line, speechBytes)
		g.match.speaking |= g.Bit()
	}
}

// reportSpeech tells of each speaker's last words in this tick. Many programs say
// the same on every tick, and a repeat is told only once a second.
func (m *match) reportSpeech() {
	for g := range m.each(m.speaking) {
		s := &g.speech
		if s.said != s.reported || s.said != "" && m.tick >= s.reportedTick+engine.TicksPerSecond {
			s.reported, s.reportedTick = s.said, m.tick
			m.Emit(engine.Event{Kind: eventSpeech, ID: g.Seat, Text: strings.Map(printable, s.said), Seconds: speechSeconds})
		}
	}
	m.speaking = 0
}

// printable drops control characters.
func printable(r rune) rune {
	if r < ' ' || r >= 0x7f && r < 0xa0 {
		return -1
	}
	return r
}
