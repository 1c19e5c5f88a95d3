package tomlfile

import "github.com/gladcode-arena/gladcode/engine/message"

var (
	backslashMend = message.New("in double quotes a backslash starts an escape: write / in paths, on Windows too",
		"entre aspas duplas, a barra invertida começa um escape: escreva / nos caminhos, também no Windows")
	straightQuotes = message.New(`use straight quotes ("), not curly ones`, `use aspas retas ("), e não curvas`)
	noBreakSpace   = message.New("the line has a no-break space, as pasted text often does: type its spaces again",
		"a linha tem um espaço inseparável, comum em texto colado: digite os espaços de novo")
	lineForms     = message.New(`lines look like key = "text", key = 0.5 or key = ["a", "b"]`, `as linhas têm a forma chave = "texto", chave = 0.5 ou chave = ["a", "b"]`)
	takesOneValue = message.New("{key} takes a single value: a number, or text in quotes", "{key} recebe um só valor: um número, ou um texto entre aspas")
	notAPath      = message.New("{path} is no path: {mend}", "{path} não é um caminho: {mend}")
	isAHeading    = message.New("{key} is a heading: write {heading}, with its keys on the lines below",
		"{key} é um título: escreva {heading}, com as chaves nas linhas abaixo")
)
