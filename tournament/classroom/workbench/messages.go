package workbench

import "github.com/gladcode-arena/gladcode/engine/message"

// Why a request is refused.
var (
	savedElsewhere = message.New("The file was saved elsewhere while you were editing here.",
		"O arquivo foi salvo em outro lugar enquanto você editava aqui.")
	roundOutdated = message.New("A file of this round has changed: save to play it again.",
		"Um arquivo desta rodada mudou: salve para jogá-la de novo.")
	badSeed = message.New("The seed must be a whole number, such as 7.",
		"A semente deve ser um número inteiro, como 7.")
	rivalGone = message.New("That rival is no longer there: choose another.",
		"Esse rival não está mais disponível: escolha outro.")
	rivalCount = message.New("Choose from 1 to {n} rivals.",
		"Escolha de 1 a {n} rivais.")
	tookTooLong = message.New("This took over a minute: make the program do less on each tick.",
		"Isto levou mais de um minuto: faça o programa trabalhar menos a cada tick.")
)
