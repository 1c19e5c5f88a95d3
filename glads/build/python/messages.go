package python

import "github.com/gladcode-arena/gladcode/engine/message"

// Mends for a source that does not compile.
var (
	mendColon    = message.New("end the line with a colon", "termine a linha com dois-pontos")
	mendUnclosed = message.New("close the bracket that opens here", "feche o parêntese, o colchete ou a chave que abre aqui")
	mendOpenText = message.New("close the quotes that open here", "feche as aspas que abrem aqui")
	mendIndent   = message.New("indent the lines of a block alike, and further than the line that opens it",
		"recue por igual as linhas de um bloco, e mais do que a linha que o abre")
	mendQuotes  = message.New(`use straight quotes, ' or "`, `use aspas retas, ' ou "`)
	mendCompare = message.New("compare with ==, since = assigns", "compare com ==, pois = atribui")
	mendElif    = message.New("write elif for else if", "escreva elif no lugar de else if")
	mendLogic   = message.New("write and, or and not for &&, || and !", "escreva and, or e not no lugar de &&, || e !")
	mendStep    = message.New("write += 1 for ++", "escreva += 1 no lugar de ++")
	mendPrint   = message.New("put what to print in brackets", "ponha entre parênteses o que vai imprimir")
	mendUnpack  = message.New("this Python cannot unpack into a list, tuple or dict: join them with + or |",
		"este Python não desempacota dentro de lista, tupla ou dicionário: junte-os com + ou |")
	mendMatch = message.New("this Python has no match statement: use if and elif", "este Python não tem o comando match: use if e elif")
)

// Mends for a name that proves undefined.
var (
	mendNearest   = message.New("did you mean {name}?", "você quis dizer {name}?")
	mendOtherGame = message.New("it belongs to the game {game}, which --game chooses", "isso é do jogo {game}, que se escolhe com --game")
)

// exceptionMends has the mend for an exception of a type whose words hold a text.
var exceptionMends = []struct {
	exception, text string
	mend            *message.Key
}{
	{"ImportError", "no module named", message.New("a program has only its own files and a part of Python's library",
		"um programa só tem os próprios arquivos e uma parte da biblioteca do Python")},
	{"OSError", "44", message.New("a program cannot reach files", "um programa não tem acesso a arquivos")},
	{"NameError", "local variable", message.New(`to change a global, write "global" and its name first in the function`,
		`para alterar uma variável global, escreva "global" e o nome dela no início da função`)},
	{"TypeError", "'function'", message.New("call the function, with ()", "chame a função, com ()")},
	{"TypeError", "'NoneType' object", message.New("test for None first", "teste antes se é None")},
}

// raisedByLibrary is what the files in _lib raise. They find the English in the module _messages, under these names.
var raisedByLibrary = map[string]*message.Key{
	"UNPACK_POINT": message.New("{call} takes {n} arguments: unpack a point with {name}(*point)",
		"{call} recebe {n} argumentos: desempacote um ponto com {name}(*ponto)"),
	"ONE_ARGUMENT": message.New("{call} was called with 1 argument", "{call} foi chamada com 1 argumento"),
	"ARGUMENTS":    message.New("{call} was called with {n} arguments", "{call} foi chamada com {n} argumentos"),
	"NO_PARAMETER": message.New("{call} has no parameter {name} left to fill", "{call} não tem um parâmetro {name} a preencher"),
	"NO_ENTRY": message.New(`the program has no {name}(): add "def {name}():" at the start of a line`,
		`o programa não tem {name}(): acrescente "def {name}():" no início de uma linha`),
	"NEVER_RUNS":  message.New("{name}() would never run: take async and yield out of it", "{name}() nunca seria executada: tire dela o async e o yield"),
	"NO_KEYBOARD": message.New("nobody can type while a program plays", "ninguém pode digitar enquanto um programa joga"),
}

// Troubles of the machine.
var (
	runtimeDidNotStart = message.New("the Python runtime did not start", "o interpretador de Python não iniciou")
	runtimeDidNotLoad  = message.New("the Python runtime did not load: {cause}", "o interpretador de Python não carregou: {cause}")
)
