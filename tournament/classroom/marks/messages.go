package marks

import "github.com/gladcode-arena/gladcode/engine/message"

var (
	forfeited   = message.New("it forfeited {n} of {matches} matches: {cause}", "foi desclassificado em {n} de {matches} partidas: {cause}")
	oneDuelLeft = message.New("no mark yet: {n} duel to play", "ainda sem nota: falta {n} duelo")
	duelsLeft   = message.New("no mark yet: {n} duels to play", "ainda sem nota: faltam {n} duelos")
)
