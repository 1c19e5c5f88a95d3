package advice

import "github.com/gladcode-arena/gladcode/engine/message"

// About any language.
var (
	NotASource = refusal(message.New("not a program's source", "não é o código-fonte de um programa"),
		message.New("name your own file, ending in {extensions}", "indique o seu arquivo, terminado em {extensions}"))
	NoSuchFile = refusal(message.New("no such file", "o arquivo não existe"),
		message.New("check its name and folder", "confira o nome e a pasta"))
	NotAFile = refusal(message.New("a link or a folder is never built, since it could lead to someone else's code",
		"um link ou uma pasta nunca é compilado, pois poderia levar ao código de outra pessoa"),
		message.New("name the file itself", "indique o próprio arquivo"))
	TooLarge = refusal(message.New("the source is over the limit of {n} MiB", "o código-fonte passa do limite de {n} MiB"),
		message.New("is it the right file?", "é o arquivo certo?"))
	NotText = refusal(message.New("the file is not text", "o arquivo não é texto"),
		message.New("hand in the source, and not a compiled program, a document or an archive",
			"entregue o código-fonte, e não um programa compilado, um documento ou um arquivo compactado"))
	BuildFailed = refusal(message.New("the build failed", "a compilação falhou"), nil)
	MoreErrors  = refusal(message.New("more errors follow", "há mais erros"),
		message.New("mend the first ones, and build again", "corrija os primeiros, e compile de novo"))
	OverLimit = refusal(message.New("the compiler crashed or passed a limit ({time} s, {memory} MiB of memory, {output} MiB of output)",
		"o compilador travou ou passou de um limite ({time} s, {memory} MiB de memória, {output} MiB de saída)"),
		message.New("look for a huge array or a macro without end", "procure um vetor enorme ou uma macro sem fim"))

	TooManyTokens = refusal(message.New("the source has over {n} tokens", "o código-fonte tem mais de {n} símbolos"),
		message.New("is it the right file?", "é o arquivo certo?"))
	GoImport = refusal(message.New("there is no package {name}", "não existe o pacote {name}"),
		message.New("a program is one file, and may import the standard library and its game's SDK",
			"um programa é um só arquivo, e pode importar a biblioteca padrão e o SDK do seu jogo"))
	RustReachesOut = refusal(message.New("a Rust program is one file and the SDK: it may not read other files or environment variables, link libraries or hold assembly",
		"um programa em Rust é um arquivo mais o SDK: não pode ler outros arquivos nem variáveis de ambiente, ligar bibliotecas ou conter assembly"),
		message.New("remove any include!, mod, #[path], env!, #[link(name)] or asm! from it",
			"remova dele todo include!, mod, #[path], env!, #[link(name)] ou asm!"))
)

// Errors in C.
var (
	NoFunction = refusal(message.New("there is no function {name}", "não existe a função {name}"),
		message.New("the nearest is {nearest}", "a mais parecida é {nearest}"))
	CapitalKeyword = refusal(message.New("there is no function {name}", "não existe a função {name}"),
		message.New("write {keyword}, in small letters", "escreva {keyword}, em minúsculas"))
	NoEntry = refusal(message.New("there is no function {name}", "não existe a função {name}"),
		message.New("add `void {name}(void) { }`, and not as static", "acrescente `void {name}(void) { }`, sem static"))
	CalledTooSoon = refusal(message.New("{name} is called before it is declared", "{name} é chamada antes de ser declarada"),
		message.New("move it above this function", "mova-a para antes desta função"))
	NeverDefined = refusal(message.New("{name} is declared but never defined", "{name} é declarada, mas nunca definida"),
		message.New("write its body, in this file or in a header", "escreva o corpo dela, neste arquivo ou em um cabeçalho"))
	RefusedCall = refusal(message.New("{name} is not allowed in a match", "{name} não é permitida em uma partida"),
		message.New("{why}", "{why}"))
	OtherGamesCall = refusal(message.New("{name} belongs to another game, {game}", "{name} é de outro jogo, {game}"),
		message.New("remove it, or add --game {game}", "remova-a, ou acrescente --game {game}"))
	NoHeader = refusal(message.New("there is no header {name}", "não existe o cabeçalho {name}"),
		message.New("a program may include the C library and its own team's .h files, but no link and nothing of another master's",
			"um programa pode incluir a biblioteca do C e os arquivos .h da própria equipe, mas nenhum link e nada de outro mestre"))
	TooManyHeaders = refusal(message.New("the program includes more than {n} headers or {size} MiB", "o programa inclui mais de {n} cabeçalhos ou de {size} MiB"),
		message.New("join or shorten them", "junte-os ou encurte-os"))
	CPlusPlus = refusal(message.New("{name} is C++, and a program is C even in a .cpp file", "{name} é C++, e um programa é C mesmo em um arquivo .cpp"),
		message.New("use printf for cout, and arrays for vectors", "use printf no lugar de cout, e vetores do C no lugar de vector"))
	WindowsOnly = refusal(message.New("there is no function {name}: a program runs in a sandbox, without Windows or its console",
		"não existe a função {name}: um programa roda em um ambiente isolado, sem o Windows nem o console dele"),
		message.New("remove the call", "remova a chamada"))
	CurlyQuote = refusal(message.New("a word processor has curled the quote {quote}", "um editor de texto curvou as aspas {quote}"),
		message.New(`type " or ' again in a code editor`, `digite " ou ' de novo em um editor de código`))
	Fence = refusal(message.New("``` marks code in a chat or in Markdown, and is not C", "``` marca código em um chat ou em Markdown, e não é C"),
		message.New("delete the lines with ```, and any text outside them", "apague as linhas com ```, e todo texto fora delas"))
	MissingBrace = refusal(message.New("a function begins inside another", "uma função começa dentro de outra"),
		message.New("look for a missing } above it", "procure um } que falta acima dela"))
	ParentsVariable = refusal(message.New("{name} is inside {parent}, and uses its local {variable}", "{name} está dentro de {parent}, e usa a variável local {variable} dela"),
		message.New("move the function out and pass the value to it, or make the variable global",
			"mova a função para fora e passe o valor a ela, ou torne a variável global"))
	NotConstant = refusal(message.New("outside a function, a variable can only start as a constant",
		"fora de uma função, o valor inicial de uma variável só pode ser uma constante"),
		message.New("give it its value in setup or loop", "dê o valor a ela no setup ou no loop"))
	NeedsAddress = refusal(message.New("this needs the address of a float", "aqui é preciso o endereço de um float"),
		message.New("take the address with &", "passe o endereço, com &"))
)

// About Python.
var (
	TooManyModules = refusal(message.New("the program is over the limit of {n} files or {size} KiB", "o programa passa do limite de {n} arquivos ou de {size} KiB"),
		message.New("make it smaller", "diminua-o"))
	TooLargeForPython = refusal(message.New("the program is too large or too deeply nested for Python to compile", "o programa é grande ou aninhado demais para o Python compilar"),
		message.New("make it smaller", "diminua-o"))
	OwnLoop = refusal(message.New("the program calls loop() before the round begins", "o programa chama loop() antes de a rodada começar"),
		message.New("delete this while: the game calls loop() for you", "apague este while: o jogo chama loop() por você"))
	NoDef = refusal(message.New("the program has no {name}()", "o programa não tem {name}()"),
		message.New(`add "def {name}():" at the start of a line`, `acrescente "def {name}():" no início de uma linha`))
	Undefined = warning(message.New("{name} is not defined", "o nome {name} não está definido"), nil)
)

// Warnings about C.
var (
	Assignment = warning(message.New("= sets the variable, and compares nothing", "= atribui um valor à variável, e não compara nada"),
		message.New("write == to compare", "escreva == para comparar"))
	Comparison = warning(message.New("== compares, and sets nothing", "== compara, e não atribui nada"),
		message.New("write = to set the variable", "escreva = para atribuir"))
	EmptyBody = warning(message.New("this ; ends the {keyword}, so what follows is not part of it", "este ; encerra o {keyword}, então o que vem depois não faz parte dele"),
		message.New("remove the ;", "remova o ;"))
	NoEffect = warning(message.New("this value is worked out and never used", "este valor é calculado e nunca usado"),
		message.New("assign it, or remove it", "atribua-o a uma variável, ou remova-o"))
	NotCalled = warning(message.New("{name} is not called here", "{name} não é chamada aqui"),
		message.New("add brackets, as in {name}()", "acrescente os parênteses, como em {name}()"))
	OnlyDeclared = warning(message.New("with a type in front, this declares {name} and does not call it", "com um tipo na frente, isto declara {name}, em vez de chamá-la"),
		message.New("to call it, remove the types", "para chamá-la, remova os tipos"))
	DecimalComma = warning(message.New("{whole},{fraction} is two numbers", "{whole},{fraction} são dois números"),
		message.New("write {whole}.{fraction}", "escreva {whole}.{fraction}"))
	Chain = warning(message.New("comparisons do not chain: this one compares the 0 or 1 that the first gives",
		"comparações não se encadeiam: esta compara o 0 ou 1 que a primeira dá"),
		message.New("write a < x && x < b", "escreva a < x && x < b"))
	ConstantSide = warning(message.New("one side of this {operator} is a bare number", "um lado deste {operator} é só um número"),
		message.New("compare on both sides, as in x == 1 || x == 2", "compare dos dois lados, como em x == 1 || x == 2"))
	WrongFormat = warning(message.New("the format expects {expected}, and the value is {given}", "o formato espera {expected}, e o valor é {given}"),
		message.New("use %d for a whole number, %f for a float and %s for text", "use %d para um inteiro, %f para um float e %s para texto"))
	FewValues = warning(message.New("the format has more gaps than there are values", "o formato tem mais lacunas do que há valores"),
		message.New("add the values, or write %% for a percent sign", "acrescente os valores, ou escreva %% para o sinal de porcentagem"))
	TextCompared = warning(message.New("this compares addresses, and not texts", "isto compara endereços, e não textos"),
		message.New("use strcmp", "use a função strcmp"))
	WholeAbs = warning(message.New("{name} drops the fraction", "{name} descarta a parte fracionária"),
		message.New("use fabs", "use a função fabs"))
	WholeOutput = warning(message.New("this variable is of type {type}, so it drops the fraction of what the call writes",
		"esta variável é do tipo {type}, então descarta a parte fracionária do que a chamada escreve"),
		message.New("declare it as float", "declare-a como float"))
	NoKeyboard = warning(message.New("{name} reads nothing: a program has no keyboard", "{name} não lê nada: um programa não tem teclado"),
		message.New("write the value in the program", "escreva o valor no programa"))
	NoShell = warning(message.New("system does nothing: a program runs in a sandbox", "system não faz nada: um programa roda em um ambiente isolado"),
		message.New("remove the call", "remova a chamada"))

	IndexOutside = warning(message.New("index {index} is outside an array of {n}", "o índice {index} fica fora de um vetor de {n}"),
		message.New("keep it from 0 to {last}", "mantenha-o entre 0 e {last}"))
	IndexOutsideVariable = warning(message.New("index {index} is outside its array", "o índice {index} fica fora do vetor"),
		message.New("keep it from 0 to one less than the length", "mantenha-o entre 0 e o tamanho menos um"))
)
