package engine

import "github.com/gladcode-arena/gladcode/engine/message"

// Noun is what messages call a game's programs.
type Noun struct{ one, many *message.Key }

// The nouns.
var (
	Gladiator = Noun{message.New("gladiator", "gladiador"), message.New("gladiators", "gladiadores")}
	Bot       = Noun{message.New("bot", "robô"), message.New("bots", "robôs")}
)

// Said is the word for one program.
func (n Noun) Said() message.Message { return n.one.With() }

func (n Noun) String() string { return n.Said().String() }

// Count words a quantity: "1 bot", "2 bots".
func (n Noun) Count(count int) message.Message {
	return message.Join[any](" ", count, message.ByCount(count, n.one, n.many))
}
