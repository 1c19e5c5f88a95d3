package web

import "github.com/gladcode-arena/gladcode/engine/message"

// Why a request is refused.
var (
	overLimit = message.New("This is over the limit of {n} KiB: make it shorter.",
		"Isto passa do limite de {n} KiB: deixe mais curto.")
	unreadable = message.New("The request could not be read: load the page again.",
		"Não foi possível ler o pedido: recarregue a página.")
	onlyOwnPages = message.New("this server answers only its own pages",
		"este servidor só responde às suas próprias páginas")
	onlyAsLoopback = message.New("this server answers only as localhost, 127.0.0.1 or [::1]",
		"este servidor só responde como localhost, 127.0.0.1 ou [::1]")
	onlyAtProjected = message.New("this server answers only at the address on the projector",
		"este servidor só responde no endereço que está no projetor")
)
