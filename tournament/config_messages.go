package tournament

import "github.com/gladcode-arena/gladcode/engine/message"

// Finding a config.
var (
	twoConfigs        = message.New("these belong to two configs, {first} and {second}: take one at a time", "estes pertencem a duas configurações, {first} e {second}: use uma de cada vez")
	namedByTwoConfigs = message.New("{path} is in the masters_dir of several configs ({configs}): name one of them", "{path} está no masters_dir de várias configurações ({configs}): indique uma delas")
)
