package replay

import "github.com/gladcode-arena/gladcode/engine/message"

// Drill is what the log of a drill's round says of it: enough to draw it without the drill's file.
type Drill struct {
	Title Words `json:"title"`
	// Points are to be visited in order, by coming within Reach paces of each.
	Points []DrillPoint `json:"points,omitempty"`
	Reach  float64      `json:"reach,omitempty"`
	Goals  []DrillGoal  `json:"goals"`
}

// Words is one text in each language.
type Words = map[message.Language]string

// DrillPoint is a point, and the tick on which it was reached, or 0.
type DrillPoint struct {
	X    float64 `json:"x"`
	Y    float64 `json:"y"`
	Tick int     `json:"tick,omitempty"`
}

// DrillGoal is a goal, and the tick on which it was met or missed.
type DrillGoal struct {
	Text Words `json:"text"`
	Tick int   `json:"tick"`
	// Visits marks the goal that the Points belong to.
	Visits bool `json:"visits,omitempty"`
	// Miss says what went wrong. It is nil for a goal that was met.
	Miss Words `json:"miss,omitempty"`
}
