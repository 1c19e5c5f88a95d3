package drill

import "github.com/gladcode-arena/gladcode/engine/message"

// Reading a drill.
var (
	notAFile  = message.New("it is not a file: name a drill's .toml", "não é um arquivo: indique o .toml de um treino")
	notBeside = message.New("no such file beside the drill", "o arquivo não existe junto do treino")
	isAConfig = message.New("it is a tournament's config, not a drill: play it with gladcode run, or start a drill with gladcode new --drill",
		"é a configuração de um torneio, e não um treino: jogue-a com gladcode run, ou comece um treino com gladcode new --drill")
	belongsAtTop = message.New("{key} is for the whole drill: move it above the first [heading]", "{key} vale para o treino todo: ponha-a acima do primeiro [título]")
	keepOneKey   = message.New("keep one, or put a [[rival]] line before each rival", "fique com uma, ou ponha uma linha [[rival]] antes de cada rival")
	quoteText    = message.New(`put text and formulas in quotes, as in bot = "post"`, `ponha textos e fórmulas entre aspas, como em bot = "post"`)
	notALanguage = message.New("{tag} is no language: write {key}.en or {key}.pt", "{tag} não é um idioma: escreva {key}.en ou {key}.pt")
	notASource   = message.New("{file} cannot be a starter: name a source file, such as patrol.c", "{file} não serve de programa inicial: indique um código-fonte, como patrulha.c")
	otherGame    = message.New("the drill is for the game {own}, and this is {other}: play it with programs of its edition",
		"o treino é do jogo {own}, e o jogo aqui é {other}: jogue-o com programas da edição dele")
	onlyGladiators = message.New("drills are for gladiators, and the game is {game}", "treinos são para gladiadores, e o jogo é {game}")
	tooManyRivals  = message.New("a drill has at most {n} rivals", "um treino tem no máximo {n} rivais")
	noSuchRival    = message.New("no rung, sample or legend is called {name}: use a file's name with its extension, or {names}",
		"nenhum degrau, exemplo ou lenda se chama {name}: use o nome de um arquivo com a extensão, ou {names}")
	otherRivals    = message.New("{drill} has another number of rivals than were kept with it", "{drill} tem um número de rivais diferente do que foi guardado com ele")
	noGoal         = message.New("the drill has no goal: under [goals], set {keys}", "o treino não tem objetivo: sob [goals], defina {keys}")
	needsARival    = message.New("{key} needs a rival: add a [[rival]] table", "{key} precisa de um rival: acrescente uma tabela [[rival]]")
	notAnAbility   = message.New("{name} is no ability: use {names}", "{name} não é uma habilidade: use {names}")
	usedAndAvoided = message.New("{ability} is both to be used and avoided: keep one", "{ability} deve ser usada e evitada ao mesmo tempo: fique com um")
	tooManyItems   = message.New("{key} takes at most {n} items", "{key} aceita no máximo {n} itens")
	notAPoint      = message.New("visit takes a list of points, each an x and a y: visit = [[5, 5], [20, 5]]",
		"visit recebe uma lista de pontos, cada um com x e y: visit = [[5, 5], [20, 5]]")
	wordsToPrint = message.New("print takes numbers and formulas: for words, write print = { text = {words} }",
		"print recebe números e fórmulas: para palavras, escreva print = { text = {words} }")
	notOneLine = message.New("the text to print must be one line, and not empty", "o texto a imprimir deve ter uma linha, e não ser vazio")
)

// Values and formulas.
var (
	notAValue = message.New(`use a number, a range such as [3, 8], or a formula in quotes such as "start.x + 5"`,
		`use um número, uma faixa como [3, 8], ou uma fórmula entre aspas como "start.x + 5"`)
	notAFormula = message.New("{text} is no formula: use numbers with a decimal point, names such as start.x, + - * / %, comparisons and brackets",
		"{text} não é uma fórmula: use números com ponto decimal, nomes como start.x, + - * / %, comparações e parênteses")
	floorDivision     = message.New("formulas have no //: write floor(a / b)", "as fórmulas não têm //: escreva floor(a / b)")
	chainedComparison = message.New("a formula cannot chain comparisons: for a < b < c, write (a < b) * (b < c)",
		"uma fórmula não encadeia comparações: para a < b < c, escreva (a < b) * (b < c)")
	formulaTooLong  = message.New("a formula has at most {n} characters", "uma fórmula tem no máximo {n} caracteres")
	unknownName     = message.New("{name} is not set before this: set it first, or write a number", "{name} não foi definido antes: defina-o primeiro, ou escreva um número")
	unknownNameNear = message.New("{name} is not set before this: the nearest is {nearest}", "{name} não foi definido antes: o mais parecido é {nearest}")
	unknownFunction = message.New("there is no function {name}: use {names}", "não existe a função {name}: use {names}")
	wrongArguments  = message.New("write it as {form}", "escreva como {form}")
	notANumber      = message.New("{name} can be no number at all: look for a division by 0, or the root of a negative number",
		"{name} pode não dar um número: procure uma divisão por 0, ou a raiz de um número negativo")
	outsideArena = message.New("{name} comes to {value}, outside the arena: keep it from {low} to {high}",
		"{name} chega a {value}, fora da arena: mantenha-o de {low} a {high}")
	outsideBounds = message.New("{name} comes to {value}: keep it from {low} to {high}", "{name} chega a {value}: mantenha-o de {low} a {high}")
)

// Goals.
var (
	toVisitOne    = message.New("Reach the point", "Chegue ao ponto")
	toVisit       = message.New("Visit the {n} points in order", "Visite os {n} pontos em ordem")
	toPrintOne    = message.New("Print the answer", "Imprima a resposta")
	toPrint       = message.New("Print the {n} answers in order", "Imprima as {n} respostas em ordem")
	toPrintText   = message.New("Print {text}", "Imprima {text}")
	toWin         = message.New("Win", "Vença")
	toDefeatOne   = message.New("Defeat the rival within {seconds} s", "Derrote o rival em até {seconds} s")
	toDefeat      = message.New("Defeat every rival within {seconds} s", "Derrote todos os rivais em até {seconds} s")
	toSurvive     = message.New("Survive for {seconds} s", "Sobreviva por {seconds} s")
	toLoseAtMost  = message.New("Lose at most {hp} hp", "Perca no máximo {hp} de vida")
	toLoseNothing = message.New("Lose no hp", "Não perca vida")
	toUse         = message.New("Use {ability}", "Use {ability}")
	toAvoid       = message.New("Do not use {ability}", "Não use {ability}")
	toWriteOne    = message.New("Write at most {n} API call", "Escreva no máximo {n} chamada da API")
	toWrite       = message.New("Write at most {n} API calls", "Escreva no máximo {n} chamadas da API")
	toKeepRunning = message.New("Do not crash", "Não trave")
)

// Misses.
var (
	whenTimeRanOut = message.New("when time ran out", "quando o tempo acabou")
	whenItFell     = message.New("when your gladiator fell, at {seconds} s", "quando o seu gladiador caiu, aos {seconds} s")
	whenItCrashed  = message.New("when the program crashed", "quando o programa travou")
	afterSeconds   = message.New("after {seconds} s", "depois de {seconds} s")

	missedThePoint = message.New("was {paces} paces from the point {when}", "estava a {paces} passos do ponto {when}")
	missedPoints   = message.New("reached {n} of {all} points; {paces} paces from {point} {when}", "chegou a {n} de {all} pontos; estava a {paces} passos {point} {when}")
	ofPoint        = message.New("point {n}", "do ponto {n}")
	ofOrdinal      = []message.Message{
		message.Fixed("the first", "do primeiro"), message.Fixed("the second", "do segundo"), message.Fixed("the third", "do terceiro"),
		message.Fixed("the fourth", "do quarto"), message.Fixed("the fifth", "do quinto"), message.Fixed("the sixth", "do sexto"),
	}
	notPrinted   = message.New("had not printed {expected} {when}", "não tinha imprimido {expected} {when}")
	printedWrong = message.New("printed {printed} where {expected} was expected (every number printed counts as an answer)",
		"imprimiu {printed} onde se esperava {expected} (todo número impresso conta como resposta)")
	ofAnswer     = message.New("answer {n} of {all}: {miss}", "resposta {n} de {all}: {miss}")
	rivalStands  = message.New("the rival still had {hp} hp {when}", "o rival ainda tinha {hp} de vida {when}")
	rivalsStand  = message.New("{n} of {all} rivals still stood, with {hp} hp, {when}", "{n} de {all} rivais ainda de pé, com {hp} de vida, {when}")
	fellTogether = message.New("fell together with the last rival", "caiu junto com o último rival")
	didNotWin    = message.New("did not win", "não venceu")
	arenaDidIt   = message.New("a rival fell to the gas or to sudden death, not in the fight", "um rival caiu pelo gás ou pela morte súbita, e não na luta")
	tookTooLong  = message.New("the last rival fell after {seconds} s, and the limit is {limit} s", "o último rival caiu depois de {seconds} s, e o limite é {limit} s")
	lastedOnly   = message.New("fell after {seconds} of {limit} s", "caiu depois de {seconds} dos {limit} s")
	lostTooMuch  = message.New("lost {hp} hp, and the limit is {limit}", "perdeu {hp} de vida, e o limite é {limit}")
	neverUsed    = message.New("never used {ability}", "nunca usou {ability}")
	usedAt       = message.New("used {ability} at {seconds} s", "usou {ability} aos {seconds} s")
	crashedAt    = message.New("the program crashed at {seconds} s: {cause}", "o programa travou aos {seconds} s: {cause}")
	rivalFailed  = message.New("a rival of the drill could not start: {cause}", "um rival do treino não conseguiu começar: {cause}")

	wroteTooMany = message.New("has {n} API calls written, and the limit is {limit}: a loop or a function can repeat one",
		"tem {n} chamadas da API escritas, e o limite é {limit}: um laço ou uma função pode repetir uma")
	noSource = message.New("the calls written in a .wasm module cannot be counted: hand in the source",
		"não dá para contar as chamadas escritas em um módulo .wasm: entregue o código-fonte")
	unreadSource = message.New("the calls cannot be counted, since {file} could not be read whole", "não dá para contar as chamadas, pois {file} não pôde ser lido inteiro")
	hidesCalls   = message.New("{file}:{line}: the calls cannot be counted in a program with {word}: write them plainly",
		"{file}:{line}: não dá para contar as chamadas de um programa com {word}: escreva-as às claras")
)
