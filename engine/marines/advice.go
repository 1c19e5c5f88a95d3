package marines

import "github.com/gladcode-arena/gladcode/engine"

var whyRefused = map[Code]string{
	CodeNotYours:    "that is not one of your marines",
	CodeDead:        "that marine is dead",
	CodeCoolingDown: "its gun is not ready",
	CodeNoFlares:    "it has no flares left",
	CodeOffField:    "the point is off the field",
	CodeNotStarted:  "orders do not work in setup",
}

// WhyNothing words the code of an order that was refused.
func (p *Player) WhyNothing(f *engine.Func, c *engine.Call) string {
	if f.Group != orderFuncs[0].Group {
		return ""
	}
	return whyRefused[Code(c.Result)]
}
