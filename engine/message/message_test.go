package message

import (
	"encoding/json"
	"errors"
	"io/fs"
	"strings"
	"testing"
)

var (
	owns   = New("{master} owns {thing} in { }, says {master}", "{thing} é de {master} em { }, diz {master}")
	aRoom  = New("a room", "uma sala")
	failed = New("{file}: {cause}", "{file}: {cause}")
)

func TestWording(t *testing.T) {
	for _, c := range []struct {
		message             Message
		english, portuguese string
	}{
		{owns.With("Ana", aRoom), "Ana owns a room in { }, says Ana", "uma sala é de Ana em { }, diz Ana"},
		{owns.With("{thing}", "a room"), "{thing} owns a room in { }, says {thing}", "a room é de {thing} em { }, diz {thing}"},
		{Join[any](": ", "a.c", "", Message{}, nil, aRoom, 3), "a.c: a room: 3", "a.c: uma sala: 3"},
		{OneOf([]string{"a", "b", "c"}), `"a", "b" or "c"`, `"a", "b" ou "c"`},
		{And([]*Key{aRoom}), "a room", "uma sala"},
		{aRoom.With().Map(strings.ToUpper), "A ROOM", "UMA SALA"},
		{Message{}, "", ""},
	} {
		if english, portuguese := c.message.String(), c.message.In(Portuguese); english != c.english || portuguese != c.portuguese {
			t.Errorf("%q and %q, want %q and %q", english, portuguese, c.english, c.portuguese)
		}
	}
}

func TestAMessageIsAnErrorThatWrapsItsValues(t *testing.T) {
	err := Join("; ", failed.With("a.c", fs.ErrNotExist))
	if !errors.Is(err, fs.ErrNotExist) || !errors.Is(err, failed.With("b.c", nil)) || errors.Is(err, aRoom.With()) {
		t.Error("it is the wrong errors")
	}
}

func TestStoredMessagesAreEnglishText(t *testing.T) {
	data, err := json.Marshal(aRoom.With())
	var stored Message
	if err := errors.Join(err, json.Unmarshal(data, &stored)); err != nil || string(data) != `"a room"` || stored.String() != "a room" {
		t.Errorf("%s, %q, %v", data, stored, err)
	}
}
