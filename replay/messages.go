package replay

import "github.com/gladcode-arena/gladcode/engine/message"

// Notes on a round that can be shown.
var (
	logCutOff    = message.New("{file} is cut off after {time} s, before the end of the round.", "{file} termina aos {time} s, antes do fim da rodada.")
	eventsCutOff = message.New("{file} is cut off after {time} s, so later hits are neither shown nor counted.",
		"{file} termina aos {time} s, então os golpes seguintes não são mostrados nem contados.")
	rowsOnlyNote = message.Fixed("Without an events file, damage dealt, kills and accuracy are unknown, and damage taken is the hp lost.",
		"Sem o arquivo de eventos, dano causado, abates e precisão são desconhecidos, e o dano sofrido é a vida perdida.")
	rowsOnlyEnergyNote = message.Fixed("Without an events file, damage dealt, kills and accuracy are unknown, and damage taken is the energy lost or spent.",
		"Sem o arquivo de eventos, dano causado, abates e precisão são desconhecidos, e o dano sofrido é a energia perdida ou gasta.")
)

// Why a file cannot be read. What a damaged line or record lacks is told in the terms of its format, in English.
var (
	noSuchPath = message.New("{path}: no such file or folder: name a log, a record or their folder; gladcode run and gladcode fight write them",
		"{path}: o arquivo ou a pasta não existe: indique um log, um registro ou a pasta deles; gladcode run e gladcode fight os escrevem")
	emptyFolder = message.New("{path} holds no tournament and no log: name the log folder, or play first with gladcode run or gladcode fight",
		"{path} não contém nenhum torneio nem log: indique a pasta dos logs, ou jogue antes com gladcode run ou gladcode fight")
	noSuchLog = message.New("{file}: no such log: keep a tournament's logs in the folder of its record",
		"{file}: o log não existe: mantenha os logs de um torneio na pasta do registro dele")
	wrongRound = message.New("{file} is not round {n} of {record}: get a fresh copy of both",
		"{file} não é a rodada {n} de {record}: obtenha uma nova cópia dos dois")
	newerFormat = message.New("{file} has format {n}, and this gladcode reads up to {most}: install a newer one",
		"{file} tem o formato {n}, e este gladcode lê até o {most}: instale um mais novo")
	errNotLog   = message.Fixed("not a log", "não é um log")
	emptyLog    = message.New("{file} is empty, and so {notLog}: get a fresh copy", "{file} está vazio, e por isso {notLog}: obtenha uma nova cópia")
	foreignFile = message.New("{file} is {notLog}, since line {n} is neither a header nor a row: give a {log} or {record} file from a log folder, or the folder",
		"{file} {notLog}, pois a linha {n} não é de cabeçalho nem de dados: indique um arquivo {log} ou {record} de uma pasta de logs, ou a pasta")
	noFirstTick = message.New("{file} is cut off at line {n}, before its first tick: get a fresh copy",
		"{file} termina na linha {n}, antes do primeiro tick: obtenha uma nova cópia")
	badLine    = message.New("{file}: line {n}: {cause}; {mend}", "{file}: linha {n}: {cause}; {mend}")
	mendLog    = message.New("mend or delete that line, or get a fresh copy", "corrija ou apague essa linha, ou obtenha uma nova cópia")
	mendEvents = message.New("get a fresh copy, or move the file away to read the log without events",
		"obtenha uma nova cópia, ou tire o arquivo da pasta para ler o log sem os eventos")
	editedRecord  = message.New("{file} was edited: {cause}; get a fresh copy", "{file} foi editado: {cause}; obtenha uma nova cópia")
	damagedRecord = message.New("{file} is damaged: {cause}; get a fresh copy", "{file} está danificado: {cause}; obtenha uma nova cópia")
	partialRecord = message.New("{file} is not a whole tournament record: give a file named like 270131120000{suffix} from the log folder",
		"{file} não é um registro de torneio completo: indique um arquivo da pasta dos logs com um nome como 270131120000{suffix}")
)

// The notes of standings. Records store their English, which [Standing.Said] reads back.
var (
	WithScore         = message.New("{said}, score {score}", "{said}, {score} pontos")
	Survived          = message.New("survived", "sobreviveu")
	OutAt             = message.New("out at {time} s", "eliminado aos {time} s")
	OutInRound        = message.New("out in round {round}, at {time} s", "eliminado na rodada {round}, aos {time} s")
	FellInStage       = message.New("fell in stage {stage}, at {time} s", "caiu na fase {stage}, aos {time} s")
	LastStanding      = message.New("last one standing", "último de pé")
	LastWithGladiator = message.New("last with a gladiator left", "último a ter um gladiador")
	PlaceInFinal      = message.New("place {place} in the final", "{place}º na final")
	PlaceInHeat       = message.New("place {place} in heat {heat}, stage {stage}", "{place}º no grupo {heat}, fase {stage}")
	OnePoint          = message.New("{n} point: {won} won, {drawn} drawn, {lost} lost", "{n} ponto: {won} V, {drawn} E, {lost} D")
	Points            = message.New("{n} points: {won} won, {drawn} drawn, {lost} lost", "{n} pontos: {won} V, {drawn} E, {lost} D")
	DisconnectedAt    = message.New("disconnected at {time} s", "desconectou-se aos {time} s")
	ForfeitedAt       = message.New("forfeited at {time} s: {said}", "desclassificado aos {time} s: {said}")
	StillInPlay       = message.New("in play when the server stopped", "em jogo quando o servidor parou")
	noValidBot        = message.New("no valid bot", "nenhum robô válido")
	noValidGladiator  = message.New("no valid gladiator", "nenhum gladiador válido")
	storedNotes       = []*message.Key{
		WithScore, Survived, OutAt, OutInRound, FellInStage, LastStanding, LastWithGladiator, PlaceInFinal, PlaceInHeat,
		OnePoint, Points, DisconnectedAt, ForfeitedAt, StillInPlay, noValidBot, noValidGladiator,
	}
)

// Said gives back the message of its note. A forfeit's cause in it is read by readCause.
func (s Standing) Said(readCause func(string) message.Message) message.Message {
	if said := message.Recognise(s.Note, storedNotes, func(inner string) message.Message { return Standing{Note: inner}.Said(readCause) }); said.Key() != nil {
		return said
	}
	return readCause(s.Note)
}
