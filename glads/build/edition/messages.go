package edition

import "github.com/gladcode-arena/gladcode/engine/message"

// Signs of an edition. Each follows the program's name.
var (
	importsFrom        = message.New("imports from {module}", "importa de {module}")
	usesSDK            = message.New("uses the SDK {module}", "usa o SDK {module}")
	passesAddress      = message.New("passes an address to {call}", "passa um endereço a {call}")
	callsFunction      = message.New("calls {call}", "chama {call}")
	callsBare          = message.New("calls {call} without arguments", "chama {call} sem argumentos")
	callsWithArguments = message.New("calls {call} with arguments", "chama {call} com argumentos")
)
