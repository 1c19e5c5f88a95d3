package message_test

import (
	"bytes"
	"encoding/gob"
	"errors"
	"testing"

	"github.com/gladcode-arena/gladcode/engine/message"
)

var unusedName = message.New("{name} is unused", "{name} não é usado")

func TestACachedMessageKeepsBothLanguages(t *testing.T) {
	var cached bytes.Buffer
	var got [2]message.Message
	err := errors.Join(gob.NewEncoder(&cached).Encode([2]message.Message{unusedName.With("{x}")}), gob.NewDecoder(&cached).Decode(&got))
	if err != nil || got[0].String() != "{x} is unused" || got[0].In(message.Portuguese) != "{x} não é usado" || !got[1].IsZero() {
		t.Errorf("got %q, %v", got, err)
	}
}
