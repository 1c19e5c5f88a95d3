package sdk

import (
	"bytes"

	"github.com/gladcode-arena/gladcode/engine/message"
)

// starterComments has each line of comment in the C and Python starters, which are those that pages offer.
var starterComments = []*message.Key{
	message.New("A bot to start from. docs/grid-api.md lists all that it can do.",
		"Um robô para começar. docs/grid-api.md lista tudo o que ele pode fazer."),
	message.New("A gladiator for gladCode 2.x to start from. docs/gladcode2-api.md lists all that it can do.",
		"Um gladiador do gladCode 2.x para começar. docs/gladcode2-api.md lista tudo o que ele pode fazer."),
	message.New("A gladiator to start from. docs/api.md lists all that it can do.",
		"Um gladiador para começar. docs/api.md lista tudo o que ele pode fazer."),
	message.New("A squad to start from. docs/marines-api.md lists all that it can do.",
		"Um esquadrão para começar. docs/marines-api.md lista tudo o que ele pode fazer."),
	message.New("Runs again and again. An action, such as move, returns on your next turn.",
		"Roda sem parar. Uma ação, como move, retorna no seu próximo turno."),
	message.New("Runs again and again. An action, such as moveTo, returns when it is done.",
		"Roda sem parar. Uma ação, como moveTo, retorna quando termina."),
	message.New("Runs once a tick. Orders return at once.",
		"Roda uma vez por tick. As ordens retornam na hora."),
	message.New("Runs once, before the battle.",
		"Roda uma vez, antes da batalha."),
	message.New("Runs once, before the match.",
		"Roda uma vez, antes da partida."),
	message.New("Runs once. Share 15 points between strength, agility and intellect.",
		"Roda uma vez. Divida 15 pontos entre força, agilidade e inteligência."),
	message.New("Runs once. The attributes must cost exactly 50: the first six points of each",
		"Roda uma vez. Os atributos devem custar exatamente 50: os seis primeiros pontos de cada um"),
	message.New("cost 1, the next six cost 2, and so on.",
		"custam 1, os seis seguintes custam 2, e assim por diante."),
	message.New("Where each neighbour is in a scan of radius 1, which has three rows of three.",
		"Onde fica cada vizinho em um scan de raio 1, que tem três linhas de três."),

	// The course's starters. If one comment is the start of another, list the longer first, since they are replaced in order.
	message.New("Runs once, at the start.", "Roda uma vez, no começo."),
	message.New("Runs again and again.", "Roda sem parar."),
	message.New("Type your lines below this one.", "Digite as suas linhas abaixo desta."),
	message.New("Type your lines in place of pass, lined up with it.", "Digite as suas linhas no lugar de pass, alinhadas com ele."),
	message.New("int is for whole numbers.", "int é para números inteiros."),
	message.New("Type your function below this line.", "Digite a sua função abaixo desta linha."),
	message.New("Type your function below this line, with no spaces before def.", "Digite a sua função abaixo desta linha, sem espaços antes de def."),
	message.New("Variables to remember go below this line.", "As variáveis a lembrar ficam abaixo desta linha."),
	message.New("Walks ahead, then turns right.", "Anda para a frente e vira à direita."),
	message.New("Change these numbers.", "Mude estes números."),
	message.New("Add a third choice to these two.", "Acrescente uma terceira escolha a estas duas."),
}

// WithCommentsIn returns a starter with its comments in a reader's language.
func WithCommentsIn(language message.Language, starter []byte) []byte {
	for _, comment := range starterComments {
		starter = bytes.ReplaceAll(starter, []byte(comment.Text(message.English)), []byte(comment.Text(language)))
	}
	return starter
}
