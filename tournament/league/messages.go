package league

import "github.com/gladcode-arena/gladcode/engine/message"

// The verdicts of a report.
var (
	twoShareFirst  = message.New("{a} and {b} share first place.", "{a} e {b} dividem o primeiro lugar.")
	manyShareFirst = message.New("{a} shares first place with {n} others.", "{a} divide o primeiro lugar com outros {n}.")
	notClearOfOne  = message.New("{a} leads, but is not clear of {b}.", "{a} lidera, mas sem vantagem clara sobre {b}.")
	notClearOfTwo  = message.New("{a} leads, but is not clear of {b} or {c}.", "{a} lidera, mas sem vantagem clara sobre {b} ou {c}.")
	notClearOfMany = message.New("{a} leads, but is not clear of {n} others.", "{a} lidera, mas sem vantagem clara sobre outros {n}.")
	leadsByRepeats = message.New("{a} leads, but many matches were repeats.", "{a} lidera, mas muitas partidas foram repetidas.")
	clearlyFirst   = message.New("{a} is clearly first, {n} Elo ahead of {b}.", "{a} é claramente o primeiro, {n} Elo à frente de {b}.")
)

// What was played.
var (
	botsSummary     = message.New("{n} bots, {matches} of {size}, seed {seed}", "{n} robôs, {matches} de {size}, semente {seed}")
	mastersSummary  = message.New("{n} masters, {matches} of {size}, seed {seed}", "{n} mestres, {matches} de {size}, semente {seed}")
	oneMatch        = message.New("{n} match", "{n} partida")
	manyMatches     = message.New("{n} matches", "{n} partidas")
	oneTournament   = message.New("{n} tournament", "{n} torneio")
	manyTournaments = message.New("{n} tournaments", "{n} torneios")
)

// The warnings.
var (
	onlyAShard = message.New("This is only shard {shard} of the league. Join all its shards' --out files with gladcode merge.",
		"Esta é só a parte {shard} da liga. Junte os arquivos --out de todas as partes com gladcode merge.")
	sameRounds = message.New("Many seeds played the very same round: {n}% of the matches repeat another, and add no evidence. Use rules that vary the start, or bots that use randomness.",
		"Muitas sementes jogaram exatamente a mesma rodada: {n}% das partidas repetem outra e nada acrescentam. Use regras que variem o início, ou robôs que usem sorteios.")
	unlinkedField = message.New("No chain of results links the whole field, so the ratings cannot be compared: play more --matches.",
		"Nenhuma cadeia de resultados liga todos os participantes, então não dá para compará-los: aumente --matches.")
	alwaysFirst    = message.New("Always first, so perhaps far stronger than rated: {names}.", "Sempre em primeiro, então talvez bem mais forte do que parece: {names}.")
	neverFirst     = message.New("Never first, so perhaps far weaker than rated: {names}.", "Nunca em primeiro, então talvez bem mais fraco do que parece: {names}.")
	farFromTheRest = message.New("Too far from the rest to count toward the average of {n}: {names}.", "Longe demais dos outros para entrar na média de {n}: {names}.")
	namesAndMore   = message.New("{names} and {n} more", "{names} e mais {n}")
	forfeitedIn    = message.New("{name} forfeited in {matches}, first in match {first}: {cause}", "{name} foi desclassificado em {matches}, pela primeira vez na de número {first}: {cause}")
	wasLeftOut     = message.New("Left out: {problem}", "Ficou de fora: {problem}")
)
