package sandbox

import (
	"fmt"
	"slices"

	"github.com/gladcode-arena/gladcode/engine/message"
)

// console collects what a program prints, and the notes left for it.
type console struct {
	unread []byte
	// roomBytes is negative once text has been dropped.
	roomBytes int
	limitKiB  int
	midLine   bool
	// notes has each note once, however full the console is. Games have only a few.
	notes []*message.Message
}

func (c *console) renew(limitKiB int) {
	c.limitKiB, c.roomBytes = limitKiB, limitKiB<<10
}

func (c *console) write(text []byte) {
	if c.roomBytes < 0 || len(text) == 0 {
		return
	}
	if kept := text[:min(len(text), c.roomBytes)]; len(kept) > 0 {
		c.unread = append(c.unread, kept...)
		c.midLine = kept[len(kept)-1] != '\n'
	}
	c.roomBytes -= len(text)
	if c.roomBytes < 0 {
		c.endLine()
		c.unread = fmt.Appendf(c.unread, "[the rest is dropped: a program may print %d KiB in a round]\n", c.limitKiB)
	}
}

// note writes a line of its own, the first time only: a call that fails on every tick
// must not bury what the program prints.
func (c *console) note(line *message.Message) {
	if slices.Contains(c.notes, line) {
		return
	}
	c.notes = append(c.notes, line)
	if c.roomBytes >= 0 {
		c.endLine()
		c.write([]byte(line.String()))
		c.endLine()
	}
}

func (c *console) endLine() {
	if c.midLine {
		c.unread, c.midLine = append(c.unread, '\n'), false
		if c.roomBytes > 0 {
			c.roomBytes--
		}
	}
}

func (c *console) take() []byte {
	unread := c.unread
	c.unread = unread[:0]
	return unread
}
