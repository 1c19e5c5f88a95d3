package engine

import (
	"slices"
)

// Layout describes a game's log rows, so that one reader serves every game.
// A row is the time in seconds, a unit's id, and then the columns, all numbers.
type Layout struct {
	// Columns come from the game's Row. They include "x", "y", "hp" and "action", and
	// "score" in a game that keeps one. A unit's last row has hp 0 if it died.
	Columns []Column
	// UnitsPerSeat is how many bodies one program commands. Units count from 0
	// in seat order, so a unit's seat is its id divided by this.
	UnitsPerSeat int
	// Actions names the codes of the "action" column.
	Actions []ActionCode
}

// Index returns the position of a column among the Columns, or -1.
func (l *Layout) Index(name string) int {
	return slices.IndexFunc(l.Columns, func(c Column) bool { return c.Name == name })
}

// Column is one number in a log row.
type Column struct {
	// Name is its key in JSON.
	Name string
	// Label is what people read.
	Label    string
	Decimals int
}

// ActionCode explains one value of the "action" column, for logs without events.
type ActionCode struct {
	Name            string
	Attack, Ability bool
}

// Header is what a log says of a match before its first row.
type Header struct {
	// Starts has each seat's first position.
	Starts []Vec
	// Facts become "#KEY value" lines, such as a map. gladCode's format has none.
	Facts []Fact
}

// Fact is one line of a log's header. Its Key is upper case.
type Fact struct {
	Key, Value string
}
