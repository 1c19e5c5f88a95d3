package marines

import (
	"github.com/gladcode-arena/gladcode/engine"
	"github.com/gladcode-arena/gladcode/engine/message"
)

var whyRefused = map[Code]*message.Key{
	CodeNotYours:    message.New("that is not one of your marines", "esse fuzileiro não é seu"),
	CodeDead:        message.New("that marine is dead", "esse fuzileiro está morto"),
	CodeCoolingDown: message.New("its gun is not ready", "a arma dele não está pronta"),
	CodeNoFlares:    message.New("it has no flares left", "ele não tem mais sinalizadores"),
	CodeOffField:    message.New("the point is off the field", "o ponto fica fora do campo"),
	CodeNotStarted:  message.New("orders do not work in setup", "ordens não funcionam no setup"),
}

// WhyNothing words the code of an order that was refused.
func (p *Player) WhyNothing(f *engine.Func, c *engine.Call) *message.Key {
	if f.Group != orderFuncs[0].Group {
		return nil
	}
	return whyRefused[Code(c.Result)]
}
