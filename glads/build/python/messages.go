package python

import (
	"maps"
	"slices"

	"github.com/gladcode-arena/gladcode/engine/message"
	"github.com/gladcode-arena/gladcode/sandbox"
)

// Mends for a source that does not compile.
var (
	mendColon    = message.New("end the line with a colon", "termine a linha com dois-pontos")
	mendUnclosed = message.New("close the bracket that opens here", "feche o parêntese, o colchete ou a chave que abre aqui")
	mendOpenText = message.New("close the quotes that open here", "feche as aspas que abrem aqui")
	mendIndent   = message.New("indent the lines of a block alike: put four more spaces before them than before the line with the colon",
		"recue por igual as linhas de um bloco: ponha antes delas quatro espaços a mais do que antes da linha com dois-pontos")
	mendSmall    = message.New("write the first word in small letters", "escreva a primeira palavra em minúsculas")
	mendElseTest = message.New("else takes no test: write else: alone, or elif with the test", "else não leva teste: escreva só else:, ou elif com o teste")
	mendOneWord  = message.New("a variable's name is one word, with no space in it and no type before it",
		"o nome de uma variável é uma palavra só, sem espaço no meio nem tipo na frente")
	mendSides    = message.New("put the variable on the left of =, and its value on the right", "ponha a variável à esquerda do =, e o valor dela à direita")
	mendBrackets = message.New("put a call's values in brackets, as in turn(10)", "ponha os valores da chamada entre parênteses, como em turn(10)")
	mendBetween  = message.New("put a comma, or a sign such as *, between two values", "ponha uma vírgula, ou um sinal como *, entre dois valores")
	mendCompare  = message.New("compare with ==, since = assigns", "compare com ==, pois = atribui")
	mendElif     = message.New("write elif for else if", "escreva elif no lugar de else if")
	mendLogic    = message.New("write and, or and not for &&, || and !", "escreva and, or e not no lugar de &&, || e !")
	mendStep     = message.New("write += 1 for ++", "escreva += 1 no lugar de ++")
	mendPrint    = message.New("put what to print in brackets", "ponha entre parênteses o que vai imprimir")
	mendUnpack   = message.New("this Python cannot unpack into a list, tuple or dict: join them with + or |",
		"este Python não desempacota dentro de lista, tupla ou dicionário: junte-os com + ou |")
	mendMatch = message.New("this Python has no match statement: use if and elif", "este Python não tem o comando match: use if e elif")
)

// What CPython refuses, and MicroPython would misread or refuse without saying why.
var (
	longDash    = message.New("{mark} is a dash, and not a minus sign", "{mark} é um travessão, e não um sinal de menos")
	mendDash    = message.New("type - in its place", "digite - no lugar dele")
	mixedIndent = message.New("the indentation mixes tabs and spaces", "o recuo mistura tabulações e espaços")
	mendMixed   = message.New("indent every line with spaces only", "recue todas as linhas só com espaços")
	fence       = message.New("``` marks code in Markdown, and is not Python", "``` marca código em Markdown, e não é Python")
	mendFence   = message.New("delete these lines, and any text round the program", "apague essas linhas, e qualquer texto em volta do programa")
)

// Mends for a name that proves undefined.
var (
	mendNearest   = message.New("did you mean {name}?", "você quis dizer {name}?")
	mendDefine    = message.New("write a value in its place, or give it one first with {name} = ...", "escreva um valor no lugar dele, ou dê-lhe um antes com {name} = ...")
	mendOtherGame = message.New("it belongs to the game {game}, which --game chooses", "isso é do jogo {game}, que se escolhe com --game")
	mendStubs     = message.New("put {file} in the program's folder, or delete this import if the file only has stubs of the API",
		"ponha {file} na pasta do programa, ou apague este import se o arquivo só tem funções vazias da API")
	mendFields = message.New("this Python skips annotations: use collections.namedtuple, or a class with __init__",
		"este Python ignora anotações: use collections.namedtuple, ou uma classe com __init__")
	mendDict      = message.New("use a plain dict", "use um dict comum")
	mendClass     = message.New("use a plain class", "use uma classe comum")
	mendEnum      = message.New("use Enum and .value, or plain constants", "use Enum e .value, ou constantes comuns")
	mendPackage   = message.New("no package is installed: use lists and math", "não há pacotes instalados: use listas e math")
	mendNumbers   = message.New("use int or float", "use int ou float")
	mendQueue     = message.New("use collections.deque or heapq", "use collections.deque ou heapq")
	mendNoWindow  = message.New("a program has no window or keyboard: use print", "um programa não tem janela nem teclado: use print")
	mendNoThreads = message.New("a program does one thing at a time: do it in loop()", "um programa faz uma coisa de cada vez: faça-a em loop()")
	mendPrintOnly = message.New("use print", "use print")
)

// The mends for what people reach for in Python's library, or beyond it, and is not here.
var (
	missingModules = map[string]*message.Key{
		"dataclasses": mendFields, "numpy": mendPackage, "scipy": mendPackage, "pandas": mendPackage,
		"decimal": mendNumbers, "fractions": mendNumbers, "queue": mendQueue, "pprint": mendPrintOnly, "traceback": mendPrintOnly,
		"turtle": mendNoWindow, "tkinter": mendNoWindow, "pygame": mendNoWindow, "matplotlib": mendNoWindow, "keyboard": mendNoWindow,
		"threading": mendNoThreads, "multiprocessing": mendNoThreads,
	}
	missingNames = map[string]*message.Key{
		"NamedTuple": mendFields, "TypedDict": mendDict, "Protocol": mendClass, "Generic": mendClass,
		"IntEnum": mendEnum, "StrEnum": mendEnum, "IntFlag": mendEnum,
	}
)

var mendLacking = message.New("check the name: of Python's library, only the common parts are here",
	"confira o nome: da biblioteca do Python, só há aqui as partes comuns")

// Mends for a crash.
var (
	mendCall  = message.New("call the function, with ()", "chame a função, com ()")
	mendScope = message.New("a variable needs its value first, in this function or outside every function",
		"uma variável precisa receber antes o seu valor, nesta função ou fora de todas as funções")
	mendPick       = message.New("pick one item of the list with square brackets, as in xs[0]", "escolha um item da lista com colchetes, como em xs[0]")
	mendPosition   = message.New("positions go from 0 to one less than the list's length", "as posições vão de 0 ao tamanho da lista menos um")
	mendRange      = message.New("to repeat n times, write for i in range(n):", "para repetir n vezes, escreva for i in range(n):")
	mendParameters = message.New("give the call one value for each name in the brackets of its def", "dê à chamada um valor para cada nome entre os parênteses do def")
)

// exceptionMends has the mend for an exception of a type whose words hold a text.
var exceptionMends = []struct {
	exception, text string
	mend            *message.Key
}{
	{"ImportError", "no module named", message.New("a program has only its own files and a part of Python's library",
		"um programa só tem os próprios arquivos e uma parte da biblioteca do Python")},
	{"ImportError", "can't import name", mendLacking},
	{"AttributeError", "module '", mendLacking},
	{"OSError", "44", message.New("a program cannot reach files", "um programa não tem acesso a arquivos")},
	{"NameError", "local variable", message.New(`to change a global, write "global" and its name first in the function`,
		`para alterar uma variável global, escreva "global" e o nome dela no início da função`)},
	{"TypeError", "'function'", mendCall},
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
	"NEVER_RUNS": message.New("{name}() would never run: take async and yield out of it", "{name}() nunca seria executada: tire dela o async e o yield"),
	"MISREAD_PATTERN": message.New("this Python's re would misread {part}: write the pattern without it, or use the methods of str",
		"o re deste Python leria errado {part}: escreva o padrão sem isso, ou use os métodos de str"),
	"MISREAD_IN_TEXT": message.New("this Python's re would misread {part} in this text: use the methods of str",
		"o re deste Python leria errado {part} neste texto: use os métodos de str"),
	"NO_KEYBOARD": message.New("nobody can type while a program plays", "ninguém pode digitar enquanto um programa joga"),
}

// raisedByInterpreter has what beginners meet most, in MicroPython's very words, so that they can be translated.
var raisedByInterpreter = []*message.Key{
	message.New("name '{name}' isn't defined", "o nome '{name}' não está definido"),
	message.New("local variable referenced before assignment", "variável local usada antes de receber um valor"),
	message.New("can't convert {given} to {expected}", "não dá para converter {given} em {expected}"),
	message.New("'{type}' object isn't iterable", "um valor do tipo '{type}' não pode ser percorrido nem desempacotado"),
	message.New("'{type}' object isn't callable", "um valor do tipo '{type}' não pode ser chamado com ()"),
	message.New("'{type}' object isn't subscriptable", "um valor do tipo '{type}' não tem posições para escolher com []"),
	message.New("list index out of range", "a lista não tem essa posição"),
	message.New("divide by zero", "divisão por zero"),
	message.New("{name}() takes {n} positional arguments but {given} were given", "{name}() recebe {n} argumento(s), e foi chamada com {given}"),
}

// Troubles of the machine.
var (
	runtimeDidNotStart = message.New("the Python runtime did not start", "o interpretador de Python não iniciou")
	runtimeDidNotLoad  = message.New("the Python runtime did not load: {cause}", "o interpretador de Python não carregou: {cause}")
)

// A crash's cause comes out of the module as English text, in which the sandbox looks for these.
func init() {
	byLength := func(a, b *message.Key) int { return len(b.Text(message.English)) - len(a.Text(message.English)) }
	sandbox.RuntimeWords = append(slices.SortedFunc(maps.Values(raisedByLibrary), byLength), mendNearest, mendOtherGame, mendStubs)
	sandbox.RuntimeWords = slices.AppendSeq(slices.AppendSeq(sandbox.RuntimeWords, maps.Values(missingModules)), maps.Values(missingNames))
	sandbox.RuntimeWords = append(sandbox.RuntimeWords, raisedByInterpreter...)
	for _, row := range exceptionMends {
		sandbox.RuntimeWords = append(sandbox.RuntimeWords, row.mend)
	}
}
