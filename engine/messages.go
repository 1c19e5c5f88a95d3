package engine

import "github.com/gladcode-arena/gladcode/engine/message"

// Notes on calls, for all games.
var (
	DidNothing  = message.New("{call} did nothing: {why}", "{call} não fez nada: {why}")
	Explained   = message.New("{call}: {why}, so the call did nothing", "{call}: {why}, então a chamada não fez nada")
	NotFinite   = message.New("{call} was given NaN or infinity, and cost an idle tick", "{call} recebeu NaN ou infinito, e custou um tick parado")
	OnlyInLoop  = message.New("actions work in loop, not in setup", "ações funcionam no loop, não no setup")
	OnlyInSetup = message.New("it works only in setup", "só funciona no setup")
	TooLittleAP = message.New("too little AP", "falta AP")
	namedLate   = NewNote("setName works only in setup", "setName só funciona no setup")
	emptyName   = NewNote("setName did nothing: the name is empty", "setName não fez nada: o nome está vazio")
	lostLetters = NewNote("setName lost some letters, since they are not printable UTF-8", "setName perdeu algumas letras, que não são UTF-8 imprimível")
)

// Settings.
var (
	numberRange = message.New("a number from {low} to {high}", "um número de {low} a {high}")
	wholeRange  = message.New("a whole number from {low} to {high}", "um número inteiro de {low} a {high}")
	badValue    = message.New("{key} cannot be {value}: use {values}", "{key} não pode ser {value}: use {values}")
	UnknownKey  = message.New("unknown key {key}: the nearest is {nearest}", "a chave {key} não existe: a mais parecida é {nearest}")
)

// NewNote declares a fixed text for [Call.Note].
func NewNote(english, portuguese string) *message.Message {
	return new(message.Fixed(english, portuguese))
}
