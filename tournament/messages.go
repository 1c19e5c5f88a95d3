package tournament

import "github.com/gladcode-arena/gladcode/engine/message"

// Finding a config.
var (
	twoConfigs        = message.New("these belong to two configs, {first} and {second}: take one at a time", "estes pertencem a duas configurações, {first} e {second}: use uma de cada vez")
	namedByTwoConfigs = message.New("{path} is in the masters_dir of several configs ({configs}): name one of them", "{path} está no masters_dir de várias configurações ({configs}): indique uma delas")
)

// Fields that do not fit their format.
var (
	tooFewMasters = message.New("a tournament needs at least 2 masters, and has {n}: add [[master]] tables, or fill a masters_dir",
		"um torneio precisa de pelo menos 2 mestres, e tem {n}: acrescente tabelas [[master]], ou preencha um masters_dir")
	tooManyForArena = message.New(`one arena holds at most {most} masters, not {n}: add --format groups, or format = "groups" in a config`,
		`em uma arena cabem no máximo {most} mestres, e não {n}: acrescente --format groups, ou format = "groups" na configuração`)
	tooManyForFormat = message.New("this format takes at most {most} masters, not {n}: rate a larger field with gladcode league",
		"este formato aceita no máximo {most} mestres, e não {n}: para classificar mais, use gladcode league")
)

// Reading a config.
var (
	noSuchConfig = message.New("{path}: no such file: name a config, or start one with gladcode init",
		"{path}: o arquivo não existe: indique uma configuração, ou comece uma com gladcode init")
	isADrill = message.New("{path} is a drill, not a config: name it after the bot in fight or edit, or after --against",
		"{path} é um treino, e não uma configuração: indique-o depois do robô em fight ou edit, ou depois de --against")
	anotherGame    = message.New("the game is {named}, not {asked}: leave out --game", "o jogo é {named}, e não {asked}: tire --game")
	namelessMaster = message.New(`this master has no name: add a line such as name = "Aurelia"`,
		`este mestre não tem nome: acrescente uma linha como name = "Aurelia"`)
	doubledMaster     = message.New("two masters are called {name}: rename one", "dois mestres se chamam {name}: mude o nome de um")
	botsAndGladiators = message.New("bots and gladiators mean the same: keep one", "bots e gladiators são a mesma coisa: fique com um")
	lacksFile         = message.New(`a file is missing: write "ram.wasm", or {file = "ram.wasm", sprite = "ram.png"}`,
		`falta um arquivo: escreva "ram.wasm", ou {file = "ram.wasm", sprite = "ram.png"}`)
)

// Admitting masters.
var (
	lacksPrograms = message.New("it holds no .wasm module or source file", "não contém nenhum módulo .wasm ou código-fonte")
	wrongTeamSize = message.New("it has {programs}, and a master brings {n}", "tem {programs}, e cada mestre traz {n}")
	addPrograms   = message.New("add a .wasm module or a source file for each", "acrescente um módulo .wasm ou um código-fonte para cada um")
	removeOthers  = message.New("remove the others", "remova os outros")
	machinesFault = message.New("{error}\nThe program may well be valid, so it is not passed over: mend this machine, or take the file out",
		"{error}\nO programa pode muito bem ser válido, então não é ignorado: conserte este computador, ou retire o arquivo")
	oneProblem      = message.New("{n} problem", "{n} problema")
	severalProblems = message.New("{n} problems", "{n} problemas")
	timesOver       = message.New("{n} times: {problem}", "{n} vezes: {problem}")
	tooFewValid     = message.New("{problems}\nMend the files: a tournament needs 2 masters with a valid {noun}",
		"{problems}\nCorrija os arquivos: um torneio precisa de 2 mestres com um {noun} válido")
	forfeitByFlag = message.New("{problems}\nMend the files, or play on without them: add --on-invalid forfeit",
		"{problems}\nCorrija os arquivos, ou jogue sem eles: acrescente --on-invalid forfeit")
	forfeitByKey = message.New("{problems}\nMend the files, or play on without them: put on_invalid = \"forfeit\" at the top of {config}",
		"{problems}\nCorrija os arquivos, ou jogue sem eles: ponha on_invalid = \"forfeit\" no alto de {config}")
)

// Slips in a config's TOML.
var (
	keepOneKey   = message.New("keep one, or put a [[master]] line before each master", "fique com uma, ou ponha uma linha [[master]] antes de cada mestre")
	quoteText    = message.New(`put text in quotes, as in pick = "order"`, `ponha o texto entre aspas, como em pick = "order"`)
	belongsAtTop = message.New("{key} is for the whole tournament: move it above the first [heading]",
		"{key} vale para o torneio todo: ponha-a acima do primeiro [título]")
)
