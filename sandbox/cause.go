package sandbox

import (
	"strings"

	"github.com/gladcode-arena/gladcode/engine/message"
)

var (
	storedCauses = []*message.Key{
		aborted, dividedByZero, overflowed, usedBadAddress, usedBadFunction, engineFailed, nestedTooDeeply, exited, interrupted, stopped,
		passedBadAddress, passedEndless, theSystem, spentRoundFuel, stalledGrowing, stalled, slowSetup, slowLargeSetup, FailedInSetup,
	}
	raisedCauses = []*message.Key{raisedAtWith, raisedAt, raisedWith, raised}
)

// RuntimeWords lists what a language's runtime adds to an exception. The language's package fills it as it is initialised.
var RuntimeWords []*message.Key

// ReadCause gives back the message of a cause that comes as English text: from a log, a
// record, or inside a module. The program's own words in it stay as they are.
func ReadCause(cause string) message.Message {
	if said := message.Recognise(cause, raisedCauses, readException); said.Key() != nil {
		return said
	}
	return message.Recognise(cause, storedCauses, ReadCause)
}

// readException reads an exception's words, which may be the runtime's or end in its advice.
func readException(words string) message.Message {
	said := message.Recognise(words, RuntimeWords, nil)
	if first, rest, _ := strings.Cut(words, ": "); said.Key() == nil && first != "" && rest != "" {
		return message.Join[any](": ", readException(first), readException(rest))
	}
	return said
}
