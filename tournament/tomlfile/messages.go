package tomlfile

import "github.com/gladcode-arena/gladcode/engine/message"

var (
	backslashMend = message.New("in double quotes a backslash starts an escape: write / in paths, on Windows too, and \\\\ in other text",
		"entre aspas duplas, a barra invertida começa um escape: escreva / nos caminhos, também no Windows, e \\\\ em outros textos")
	removeFence = message.New("a line of ``` is Markdown, which comes with a copy from a chat or a page: delete those lines",
		"uma linha de ``` é Markdown, que vem junto ao copiar de um chat ou de uma página: apague essas linhas")
	closeQuotes = message.New(`close the quotes on this line, or put """ before and after a text of several lines`,
		`feche as aspas nesta linha, ou ponha """ antes e depois de um texto de várias linhas`)
	closeLongText  = message.New("a text that begins with three quotes must end with the same three", "um texto que começa com três aspas deve terminar com as mesmas três")
	innerQuotes    = message.New(`write \" for a quote within a text`, `escreva \" para aspas dentro de um texto`)
	decimalPoint   = message.New("write decimals with a point, as in key = 0.5, and a list in [brackets]", "escreva decimais com ponto, como em chave = 0.5, e uma lista entre [colchetes]")
	straightQuotes = message.New(`use straight quotes ("), not curly ones`, `use aspas retas ("), e não curvas`)
	noBreakSpace   = message.New("the line has a no-break space, as pasted text often does: type its spaces again",
		"a linha tem um espaço inseparável, comum em texto colado: digite os espaços de novo")
	lineForms     = message.New(`lines look like key = "text", key = 0.5 or key = ["a", "b"]`, `as linhas têm a forma chave = "texto", chave = 0.5 ou chave = ["a", "b"]`)
	takesOneValue = message.New("{key} takes a single value: a number, or text in quotes", "{key} recebe um só valor: um número, ou um texto entre aspas")
	notAPath      = message.New("{path} is no path: {mend}", "{path} não é um caminho: {mend}")
	isAHeading    = message.New("{key} is a heading: write {heading}, with its keys on the lines below",
		"{key} é um título: escreva {heading}, com as chaves nas linhas abaixo")
)
