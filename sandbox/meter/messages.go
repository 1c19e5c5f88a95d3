package meter

import "github.com/gladcode-arena/gladcode/engine/message"

// Why a module is refused, each with its mend. Details of damage are for a compiler's author, and stay in English.
var (
	cutShort        = message.New("the module is cut short or damaged", "o módulo está incompleto ou danificado")
	isDamaged       = message.New("the module is damaged ({detail})", "o módulo está danificado ({detail})")
	copyAgain       = message.New("build or copy it again", "compile ou copie de novo")
	isUnsupported   = message.New("the module uses {feature}", "o módulo usa {feature}")
	buildPlain      = message.New("build it for plain WebAssembly 2.0", "compile para WebAssembly 2.0 puro")
	importsState    = message.New("the module imports a memory, table or global", "o módulo importa uma memória, uma tabela ou uma variável global")
	importFunctions = message.New("it must define its own, and import only functions", "ele deve definir as suas, e importar só funções")
	tangled         = message.New("the module has a function too long or too tangled to compile in good time",
		"o módulo tem uma função longa ou emaranhada demais para compilar a tempo")
	splitIt     = message.New("split it up", "divida-a")
	tooMuchCode = message.New("the module has too much code to compile in good time", "o módulo tem código demais para compilar a tempo")
	hasTooMany  = message.New("the module has more than {n} {things}", "o módulo tem mais de {n} {things}")
	makeSmaller = message.New("make it smaller", "diminua-o")
)

// What a module may have too many of.
var (
	manyFunctionTypes   = message.New("function types", "tipos de função")
	manyImports         = message.New("imports", "importações")
	manyFunctions       = message.New("functions", "funções")
	manyTables          = message.New("tables", "tabelas")
	manyMemories        = message.New("memory", "memória")
	manyGlobals         = message.New("globals", "variáveis globais")
	manyExports         = message.New("exports", "exportações")
	manyElementSegments = message.New("element segments", "segmentos de elementos")
	manyDataSegments    = message.New("data segments", "segmentos de dados")
	manyParameters      = message.New("parameters in one function", "parâmetros em uma função")
	manyResults         = message.New("results from one function", "resultados de uma função")
	manyLocals          = message.New("locals in one function", "variáveis locais em uma função")
	manyTableElements   = message.New("table elements", "elementos de tabela")
	manyReferences      = message.New("functions named by ref.func", "funções citadas por ref.func")
)

// What a module may not use.
var (
	usesTable      = message.New("a table that is not filled from slot 1 by one segment", "uma tabela que não é preenchida a partir da posição 1 por um só segmento")
	usesSIMD       = message.New("relaxed SIMD, whose results depend on the CPU", "SIMD relaxado, cujos resultados dependem da CPU")
	usesFormat     = message.New("another format than a core module's, such as a component's", "um formato que não é o de um módulo básico, como o de um componente")
	usesExceptions = message.New("exceptions", "exceções")
	usesGC         = message.New("garbage-collected types", "tipos com coleta de lixo")
	usesThreads    = message.New("threads or 64-bit addresses", "threads ou endereços de 64 bits")
	usesComputed   = message.New("computed initial values", "valores iniciais calculados")
	usesOpcode     = message.New("instruction 0x{code}, perhaps for exceptions, tail calls or threads",
		"a instrução 0x{code}, talvez de exceções, chamadas de cauda ou threads")
	usesPrefixed = message.New("instruction 0xfc {code}", "a instrução 0xfc {code}")
	usesType     = message.New("the value type 0x{code}", "o tipo de valor 0x{code}")
)
