package sandbox

import (
	"github.com/gladcode-arena/gladcode/engine"
	"github.com/gladcode-arena/gladcode/engine/message"
)

// Why a program was stopped. Logs and records store these in English, so [ReadCause] lists them.
var (
	aborted        = message.New("aborted (a panic, a failed assertion or unreachable code)", "abortou (um panic, uma asserção que falhou ou código inalcançável)")
	dividedByZero  = message.New("divided by zero", "dividiu por zero")
	overflowed     = message.New("computed a number that no integer can hold", "calculou um número que não cabe em um inteiro")
	usedBadAddress = message.New("used a bad address (a stray pointer, an index out of range or a full stack)",
		"usou um endereço inválido (um ponteiro perdido, um índice fora do vetor ou a pilha cheia)")
	usedBadFunction  = message.New("used a bad function pointer", "usou um ponteiro de função inválido")
	engineFailed     = message.New("made the WebAssembly engine fail", "fez o motor de WebAssembly falhar")
	nestedTooDeeply  = message.New("nested its calls too deeply (the limit is {n})", "aninhou chamadas demais (o limite é {n})")
	exited           = message.New("exited with status {n}", "encerrou com o status {n}")
	interrupted      = message.New("was interrupted", "foi interrompido")
	stopped          = message.New("was stopped", "foi parado")
	passedBadAddress = message.New("passed a bad address to {said}", "passou um endereço inválido para {said}")
	passedEndless    = message.New("passed a text without an end to {said}", "passou um texto sem fim para {said}")
	theSystem        = message.New("the system", "o sistema")
	spentRoundFuel   = message.New("used up the round's fuel, and then ran out for {ticks} in a row",
		"gastou o combustível da rodada, e depois ficou sem por {ticks} em sequência")
	stalledGrowing = message.New("ran out of fuel for {ticks} in a row as its memory grew (a list that grows without end?)",
		"ficou sem combustível por {ticks} em sequência enquanto a memória crescia (uma lista que cresce sem fim?)")
	stalled        = message.New("ran out of fuel for {ticks} in a row (an endless loop?)", "ficou sem combustível por {ticks} em sequência (um laço infinito?)")
	slowSetup      = message.New("did not finish setup within {n} fuel", "não terminou o setup com {n} de combustível")
	slowLargeSetup = message.New("did not finish setup within {n} fuel, which {size} MiB of memory use up {rate} times as fast",
		"não terminou o setup com {n} de combustível, que {size} MiB de memória gastam {rate} vezes mais rápido")
	FailedInSetup = message.New("during setup it {said}", "ao iniciar, o programa {said}")
)

// The causes that a language's runtime writes inside its module.
var (
	raisedAtWith = message.New("raised {type} at {place}: {said}", "lançou {type} em {place}: {said}")
	raisedAt     = message.New("raised {type} at {place}", "lançou {type} em {place}")
	raisedWith   = message.New("raised {type}: {said}", "lançou {type}: {said}")
	raised       = message.New("raised {type}", "lançou {type}")
)

// Other things that happen to a running program.
var (
	notLoaded     = message.New("could not be loaded: {error}", "não pôde ser carregado: {error}")
	tooMuchMemory = message.New("needs {size} MiB of memory from the start, and may have {most}",
		"precisa de {size} MiB de memória desde o início, e só pode ter {most}")
	lessMemory    = message.New("make its arrays or its stack smaller", "diminua os vetores ou a pilha")
	roundFuelNote = engine.NewNote("the round's fuel is used up, so each tick brings very little: compute less, or use less memory",
		"o combustível da rodada acabou, então cada tick traz muito pouco: calcule menos, ou use menos memória")
)

// Why a module is refused, each with its mend.
var (
	theModule        = message.New("the module {said}", "o módulo {said}")
	moduleTooLarge   = message.New("the module is over {n} MiB", "o módulo passa de {n} MiB")
	raiseModuleLimit = message.New("make it smaller, or raise module_mib under [limits]", "diminua-o, ou aumente module_mib em [limits]")
	notValid         = message.New("the module is not valid WebAssembly ({error})", "o módulo não é WebAssembly válido ({error})")
	buildAgain       = message.New("build it again", "compile de novo")
	noExport         = message.New("the module exports no function {name}", "o módulo não exporta a função {name}")
	exportIt         = message.New("define {name}() and export it", "defina {name}() e exporte-a")
	hasSignature     = message.New("{name} has the signature {signature}", "{name} tem a assinatura {signature}")
	noParameters     = message.New("it must take no parameters", "ela não deve ter parâmetros")
	noMemory         = message.New("the module exports no memory", "o módulo não exporta a memória")
	exportMemory     = message.New(`export it as "memory"`, `exporte-a como "memory"`)
	foreignImport    = message.New("the module imports {name} from {module}", "o módulo importa {name} de {module}")
	offersOnly       = message.New("this game offers only {api} and {wasi}", "este jogo só oferece {api} e {wasi}")
	unknownImport    = message.New("the module imports the unknown function {name}", "o módulo importa a função desconhecida {name}")
	nearestImport    = message.New("the nearest is {name}", "a mais parecida é {name}")
	refusedImport    = message.New("the module imports {name}, which no program may use", "o módulo importa {name}, que nenhum programa pode usar")
	wrongSignature   = message.New("the module imports {name} with the signature {signature}", "o módulo importa {name} com a assinatura {signature}")
	declareAs        = message.New("declare it as {signature}", "declare-a como {signature}")
)

// What a file is in place of a module, each with its mend.
var (
	isNotWasm    = message.New("the file is not WebAssembly", "o arquivo não é WebAssembly")
	isNative     = message.New("the file is a native executable for {system}, not WebAssembly", "o arquivo é um executável para {system}, e não WebAssembly")
	buildSource  = message.New("compile its source with gladcode build", "compile o código-fonte com gladcode build")
	isEmpty      = message.New("the file is empty", "o arquivo está vazio")
	copyAgain    = message.New("build or copy it again", "compile ou copie de novo")
	isArchive    = message.New("the file is a compressed archive, not WebAssembly", "é um arquivo compactado, e não WebAssembly")
	unpackIt     = message.New("unpack it", "descompacte-o")
	isWat        = message.New("the file is WebAssembly's text format", "o arquivo está no formato de texto do WebAssembly")
	useWat2wasm  = message.New("turn it into a module with wat2wasm", "transforme-o em módulo com wat2wasm")
	isText       = message.New("the file is text, not WebAssembly", "o arquivo é texto, e não WebAssembly")
	addExtension = message.New("if it is source code, give it its language's extension", "se for código-fonte, dê a ele a extensão da linguagem")
)
