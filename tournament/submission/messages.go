package submission

import "github.com/gladcode-arena/gladcode/engine/message"

// Downloads.
var (
	earlierAttempt = message.New("it is passed over for a later attempt", "isto foi ignorado, pois há uma tentativa mais recente")
	onlyDrafts     = message.New("it has drafts, but nothing was turned in", "há rascunhos, mas nada foi entregue")
	askToTurnIn    = message.New("have it turned in, or move the draft among the submitted files", "peça a entrega, ou mova o rascunho para os arquivos enviados")
	tooManyFiles   = message.New("it holds over {n} files", "contém mais de {n} arquivos")
	isADocument    = message.New("it is a document, not a program", "isto é um documento, não um programa")
	handInSource   = message.New("hand in the source file itself, or remove it", "entregue o próprio arquivo de código, ou remova-o")
)
