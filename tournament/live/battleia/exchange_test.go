package battleia

import (
	"strings"
	"testing"
	"time"

	"github.com/gladcode-arena/gladcode/engine"
	"github.com/gladcode-arena/gladcode/engine/grid"
	"github.com/gladcode-arena/gladcode/tournament/live"
	"github.com/gladcode-arena/gladcode/tournament/live/livetest"
)

func TestSilentBotIsWaitedForOnce(t *testing.T) {
	// Were it waited for on every turn, the other would run out of patience.
	server := duel(t, "upkeep=0 turn_limit=300", func(o *live.Options) { o.Limits.Turn = 400 * time.Millisecond })
	silent, prompt := sit(t, server, guid(1), "Silent"), sit(t, server, guid(2), "Prompt")
	silent.expect(words("T", 1, 100, 0, 0))
	if turns := prompt.playOn(0); turns < 250 {
		t.Errorf("the prompt bot had %d turns", turns)
	}
	if result, events := server.Verified(); result.Ticks != 300 || strings.Contains(events, `"kind":"call","id":0`) {
		t.Errorf("after %d ticks the events are\n%s", result.Ticks, events)
	}
}

func TestSilentBotsAreWaitedForTogether(t *testing.T) {
	// One after another, they would outlast the other's patience twice over.
	const silent = 150
	server := livetest.Setup{Protocol: Protocol, Rules: "turn_limit=5", Change: func(o *live.Options) {
		o.Players, o.Limits.Turn = silent+1, 2*livetest.Patience/silent
	}}.Start(t)
	for i := range silent {
		sit(t, server, guid(i), "Silent")
	}
	if turns := sit(t, server, guid(silent), "Prompt").playOn(0); turns != 5 {
		t.Errorf("the prompt bot had %d turns of 5", turns)
	}
	server.Verified()
}

func TestBotAskedAheadPlaysInItsPlace(t *testing.T) {
	// The three fill a column, from south to north in their order of play.
	server := livetest.Setup{Protocol: Protocol, Rules: yard + "width=4 height=5", Change: func(o *live.Options) {
		o.Players, o.Limits.Turn = 3, 500*time.Millisecond
		for !isColumn(o.Arena.Rules, o.Seed) {
			o.Seed++
		}
	}}.Start(t)
	silent, shooter, victim := sit(t, server, guid(0), "Silent"), sit(t, server, guid(1), "Shooter"), sit(t, server, guid(2), "Victim")
	for _, p := range []peer{silent, shooter, victim} {
		p.pass()
	}
	victim.expect(words("T", 2, 99, 0, 0))
	victim.send("D\x00")
	shooter.expect(words("T", 2, 99, 0, 0))
	shooter.ask("D\x00", "I\x01\x04")
	shooter.ask("F\x01", "OK")

	// It hears of the hit, and then of how its turn does begin.
	victim.expect(words("C", 70, 0, 0, 1), words("C", 69, 0, 0, 2), "I\x01\x04")
	victim.ask("S\x09", "OK", words("C", 60, 9, 0, 2))
}

func isColumn(rules engine.Rules, seed uint64) bool {
	places := rules.Deal(seed, 3)
	players := []engine.Player{rules.NewPlayer(""), rules.NewPlayer(""), rules.NewPlayer("")}
	match := rules.NewMatch(engine.Lineup{Seed: seed, Places: places, Players: players}).(*grid.Match)
	for seat, place := range places {
		if place != seat || match.State(seat).At != (grid.Point{X: 1, Y: 1 + seat}) {
			return false
		}
	}
	return true
}

func TestLateBotLosesOnlyThatTurn(t *testing.T) {
	server := duel(t, "upkeep=0", func(o *live.Options) { o.Limits.Turn = 500 * time.Millisecond })
	late, other := sit(t, server, guid(1), "Late"), sit(t, server, guid(2), "Other")
	late.expect(words("T", 1, 100, 0, 0))
	late.ask("D\x00", "I\x01\x04")
	other.skipTo("T")
	late.send("S\x09")
	late.settle()
	other.answer()

	late.expect("OK", words("T", 2, 100, 0, 0))
	late.ask("D\x00", "I\x01\x04")
	late.ask("S\x01", "OK", words("C", 99, 1, 0, 2))
}

func TestScanningAgainMakesUpForNoMissingAction(t *testing.T) {
	server := duel(t, "upkeep=0", func(o *live.Options) { o.Limits.Turn = 500 * time.Millisecond })
	stuck, other := sit(t, server, guid(1), "Stuck"), sit(t, server, guid(2), "Other")
	stuck.skipTo("T")
	stuck.ask("D\x00", "I\x01\x04")
	other.pass()
	stuck.expect(words("T", 2, 100, 0, 0))
	other.skipTo("T")
	stuck.send("D\x00")
	stuck.settle()
	other.answer()

	// Had turn 3 waited, the action would come too late to count.
	other.skipTo("T")
	stuck.send("S\x01")
	stuck.settle()
	other.answer()
	stuck.expect("I\x01\x04", "OK", words("C", 99, 1, 0, 4))
}

func TestBotThatIsLateTwiceMustFirstBeInTime(t *testing.T) {
	// The other bot keeps each tick open for as long as the test needs.
	server := duel(t, "upkeep=0", func(o *live.Options) { o.Limits.Turn = 500 * time.Millisecond })
	late, other := sit(t, server, guid(1), "Late"), sit(t, server, guid(2), "Other")
	for turn := 1; turn <= 2; turn++ {
		late.expect(words("T", turn, 100, 0, 0))
		late.ask("D\x00", "I\x01\x04")
		other.skipTo("T")
		late.send("S\x09")
		late.settle()
		other.answer()
		late.expect("OK")
	}

	// Each turn now gives it only what needs no waiting.
	late.expect(words("T", 3, 100, 0, 0))
	for _, message := range []string{"D\x00", "S\x01"} {
		other.skipTo("T")
		late.send(message)
		late.settle()
		other.answer()
	}
	late.expect("I\x01\x04", "OK", words("C", 99, 1, 0, 5))

	// That was in time, so it is waited for again.
	other.pass()
	late.expect(words("T", 6, 98, 1, 0))
	late.ask("D\x00", "I\x01\x04")
	late.ask("S\x00", "OK", words("C", 99, 0, 0, 6))
}

func TestBotThatMissesItsTurnIsAskedAgain(t *testing.T) {
	server := duel(t, "upkeep=0 turn_limit=60000", func(o *live.Options) { o.Limits.Turn, o.Speed = 100*time.Millisecond, 50 })
	dreamer, other := sit(t, server, guid(1), "Dreamer"), sit(t, server, guid(2), "Other")
	go other.playOn(0)
	dreamer.expect(words("T", 1, 100, 0, 0))
	dreamer.pass()
	dreamer.pass()
}
