package marks

import "github.com/gladcode-arena/gladcode/engine/message"

var (
	forfeited       = message.New("it forfeited {n} of {matches} matches: {cause}", "foi desclassificado em {n} de {matches} partidas: {cause}")
	passedAllowance = message.New(
		"no score: it passed the fuel allowance of a mark, about {seconds} s of computing: make it compute less, or put allowance = {more} in the config (outside a class, --allowance {more} will do)",
		"sem nota: passou da cota de combustível de uma nota, cerca de {seconds} s de processamento: faça-o calcular menos, ou ponha allowance = {more} na configuração (fora de uma turma, basta --allowance {more})")
	aboutTheScore = message.New("Matches against each rung: {n}. The score is the percentage won by the best program of each master.",
		"Partidas contra cada degrau: {n}. A nota é a porcentagem vencida pelo melhor programa de cada mestre.")
	aboutDrills = message.New("For a drill they are the seeds passed, and all are needed. A drill counts if any of the master's programs passes it.",
		"Em um treino, são as sementes cumpridas, e todas são necessárias. Um treino conta se qualquer programa do mestre o cumprir.")
	aboutTheSeries = message.New("Each match has {size} fighters, and the seeds count up from {seed}.", "Cada partida tem {size} lutadores, e as sementes começam em {seed}.")
	aboutTheWins   = message.New("The numbers under each rung are wins, out of {n}. Blue and underlined means beaten: more than half were won.",
		"Os números sob cada degrau são vitórias, de {n}. Azul e sublinhado quer dizer vencido: mais da metade foi ganha.")
	noRungs     = message.New("there is nothing to play against: name .wasm modules, source files or drills", "não há contra o que jogar: indique módulos .wasm, códigos-fonte ou treinos")
	oneDuelLeft = message.New("no mark yet: {n} duel to play", "ainda sem nota: falta {n} duelo")
	duelsLeft   = message.New("no mark yet: {n} duels to play", "ainda sem nota: faltam {n} duelos")
)
