package closing

import "github.com/gladcode-arena/gladcode/engine/message"

var (
	damaged = message.New("{file} cannot be read: {cause}: bring it back from a copy",
		"não foi possível ler {file}: {cause}: recupere-o de uma cópia")
	partsMissing = message.New("parts of it are missing", "faltam partes dele")
	tooNew       = message.New("{file} has format {n}, and this gladcode reads up to {most}: use a newer gladcode",
		"{file} tem o formato {n}, e este gladcode lê até o {most}: use um gladcode mais novo")
	moduleMissing = message.New("it lacks the module of {file}", "falta nele o módulo de {file}")
	fileChanged   = message.New("{file} has been changed, added or removed since the closing",
		"{file} foi alterado, acrescentado ou removido depois do encerramento")
	markDiffers = message.New("{name} is on record with {recorded}, and playing again gives {played}",
		"{name} consta com {recorded}, e jogar de novo dá {played}")
)
