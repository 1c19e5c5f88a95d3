package python

import (
	"regexp"

	"github.com/gladcode-arena/gladcode/engine/message"
	"github.com/gladcode-arena/gladcode/engine/text"
)

// crashMends go by how a cause ends, so one that has a mend of its own gets no second.
var crashMends = []struct {
	ending func() *regexp.Regexp
	mend   *message.Key
}{
	{text.Pattern(`: name '.*' isn't defined$`), mendScope},
	{text.Pattern(`: can't convert function to \w+$`), mendCall},
	{text.Pattern(`: ('list' object isn't callable|can't convert list to \w+)$`), mendPick},
	{text.Pattern(`: list index out of range$`), mendPosition},
	{text.Pattern(`: 'int' object isn't iterable$`), mendRange},
	{text.Pattern(`: \S+ takes \d+ positional arguments but \d+ were given$`), mendParameters},
}

// MendFor says what a beginner should do about a crash, or nothing. Unlike the mends
// within a cause, these are not in the module, whose bytes decide a program's fuel.
func MendFor(cause message.Message) message.Message {
	for _, row := range crashMends {
		if row.ending().MatchString(cause.String()) {
			return row.mend.With()
		}
	}
	return message.Message{}
}
