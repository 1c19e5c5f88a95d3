package viewer

import (
	"strings"
	"testing"

	"github.com/gladcode-arena/gladcode/engine"
	"github.com/gladcode-arena/gladcode/engine/message"
	"github.com/gladcode-arena/gladcode/replay"
)

func TestAStoredForfeitReachesThePageInEachLanguage(t *testing.T) {
	var body roundBody
	body.Event(&replay.Event{Kind: engine.EventDeath, Text: "divided by zero", JSON: []byte(`{"kind":"death","text":"divided by zero"} `)})
	if want := `{"kind":"death","text":"divided by zero","cause":{"en":"divided by zero","pt-BR":"dividiu por zero"}}`; !strings.HasSuffix(body.json.String(), want) {
		t.Errorf("the event is %s", &body.json)
	}
}

func TestStoredStandingsReachThePageInEachLanguage(t *testing.T) {
	for stored, want := range map[string]string{
		"out in round 3, at 1.5 s":                      "eliminado na rodada 3, aos 1.5 s",
		"1 point: 0 won, 1 drawn, 1 lost":               "1 ponto: 0 V, 1 E, 1 D",
		"forfeited at 0.1 s: divided by zero, score 20": "desclassificado aos 0.1 s: dividiu por zero, 20 pontos",
		"forfeited at 0.1 s: raised Oops: survived":     "desclassificado aos 0.1 s: lançou Oops: survived",
		"edited by hand":                                "edited by hand",
	} {
		cup := &replay.Collection{Record: &replay.Record{Masters: make([]replay.Master, 1), Standings: []replay.Standing{{Note: stored}}}}
		if note := cupIndex(cup, 0, "").Notes[0]; note.String() != stored || note.In(message.Portuguese) != want {
			t.Errorf("%q is read as %q and %q", stored, note, note.In(message.Portuguese))
		}
	}
}
