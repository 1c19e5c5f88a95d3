package arena

import "github.com/gladcode-arena/gladcode/engine/message"

// Programs that cannot be loaded.
var (
	notAFile       = message.New("it is not a file", "não é um arquivo")
	nameAProgram   = message.New("name a .wasm module or a source file", "indique um módulo .wasm ou um código-fonte")
	usesRivalsFile = message.New("it uses a file that lies with another program, which may be a rival's",
		"usa um arquivo que está junto de outro programa, que pode ser de um rival")
	renameThatFile = message.New("keep shared code in a file that is no program and is named after none, in this program's folder or above it",
		"deixe o código comum em um arquivo que não seja um programa nem tenha o nome de um, na pasta deste programa ou acima dela")
	takesNoLoadout = message.New("only a gladiator of gladCode 2.x can be given {key}: take that out", "só um gladiador do gladCode 2.x pode receber {key}: tire isso")
	forAnotherGame = message.New("it is a {noun} for the game {game}", "é um {noun} para o jogo {game}")
	nameTheGame    = message.New("add --game {game}, or game = {quoted} in the config", "acrescente --game {game}, ou game = {quoted} na configuração")
	lackedLanguage = message.New("it is {language}, which gladcode cannot build", "isto é {language}, que o gladcode não compila")
	notebook       = message.New("a Jupyter notebook", "um notebook do Jupyter")
	handInAnother  = message.New("hand in a {extensions} or .wasm file", "entregue um arquivo {extensions} ou .wasm")
)

// Editions.
var (
	firstEdition = message.New("the first edition", "a primeira edição")
	editionList  = message.New("{edition}, the game {game}:\n    {programs}", "{edition}, o jogo {game}:\n    {programs}")
	twoEditions  = message.New("these gladiators are for two editions, which cannot share an arena:\n  {lists}\nPlay each edition on its own. If a program is in the wrong list, name the game with --game",
		"estes gladiadores são de duas edições, que não podem dividir uma arena:\n  {lists}\nJogue cada edição em separado. Se um programa estiver na lista errada, indique o jogo com --game")
	writtenFor      = message.New("it is written for {edition}, and this is {other}", "foi escrito para {edition}, e o jogo aqui é {other}")
	playWithItsKind = message.New("play it with others of its kind, as the game {game}", "jogue-o com outros da mesma edição, no jogo {game}")
	itDoes          = message.New("it {sign}", "ele {sign}")
)

// Where a program crashed.
var (
	inFunction    = message.New("in {function}\n", "em {function}\n")
	calledFrom    = message.New("{function}, called from {caller}", "{function}, chamada por {caller}")
	afterPrinting = message.New("after printing: {line}\n", "depois de imprimir: {line}\n")
)
