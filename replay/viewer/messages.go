package viewer

import "github.com/gladcode-arena/gladcode/engine/message"

// Why a request is refused.
var (
	noSuchRound = message.New("There is no such round here.",
		"Essa rodada não existe aqui.")
	noSuchTournament = message.New("There is no such tournament here.",
		"Esse torneio não existe aqui.")
	noSuchSprite = message.New("There is no such sprite sheet here.",
		"Essa imagem não existe aqui.")
)
