package submission

import "github.com/gladcode-arena/gladcode/engine/message"

// Downloads.
var (
	earlierAttempt = message.New("it is passed over for a later attempt", "isto foi ignorado, pois há uma tentativa mais recente")
	onlyDrafts     = message.New("it has drafts, but nothing was turned in", "há rascunhos, mas nada foi entregue")
	askToTurnIn    = message.New("have it turned in, or move the draft among the submitted files", "peça a entrega, ou mova o rascunho para os arquivos enviados")
	tooManyFiles   = message.New("it holds over {n} files", "contém mais de {n} arquivos")
	isADocument    = message.New("it is a document, not a program", "isto é um documento, não um programa")
	handInSource   = message.New("hand in the source file itself, or remove it", "entregue o próprio arquivo de código, ou remova-o")
)

// Folders of masters.
var (
	holdsNoBots = message.New("it holds no bots", "não contém nenhum robô")
	nameAClass  = message.New("name a folder or zip with a file, folder or zip for each master",
		"indique uma pasta ou um zip com um arquivo, pasta ou zip para cada mestre")
	unreadableFolder = message.New("cannot read the masters' folder", "não foi possível ler a pasta dos mestres")
	zipBesideFolder  = message.New("the folder beside it has the same name", "a pasta ao lado dele tem o mesmo nome")
	removeOneOfTwo   = message.New("remove one of the two", "remova um dos dois")
	onlyModulesPlay  = message.New("it has modules with their sources in src, so only those play", "há módulos com o código-fonte em src, então só eles jogam")
	nameThemToo      = message.New("to add {files}, name them too", "para incluir {files}, indique-os também")
	andTheLike       = message.New("and the like", "e outros")
	usedByRival      = message.New("it uses {file}, and so does {other}", "ele usa {file}, e {other} também")
	usedBySeveral    = message.New("several masters use it, so none may", "vários mestres o usam, então nenhum pode")
	ownFolders       = message.New("give each master a folder, with its own copy", "dê a cada mestre uma pasta, com a própria cópia")
)

// A master's files.
var (
	onlyPrograms   = message.New("hand in only the programs", "entregue só os programas")
	isALink        = message.New("it is a link, which could lead to a rival's file", "é um link, que poderia levar ao arquivo de um rival")
	putTheFile     = message.New("put the file itself there", "ponha ali o próprio arquivo")
	savedAsText    = message.New("it is a source that was saved as text", "é um código-fonte que foi salvo como texto")
	takeOffTxt     = message.New("take the .txt off the name of {file}", "tire o .txt do nome de {file}")
	lacksExtension = message.New("it reads as a source, but its name shows no language", "parece código-fonte, mas o nome não indica a linguagem")
	addExtension   = message.New("make its name end in .c or .py", "faça o nome terminar em .c ou .py")
	definesNoLoop  = message.New("it defines no loop, and no program imports it", "ele não define loop, e nenhum programa o importa")
	addLoop        = message.New("add def loop(): to it, or remove it", "acrescente def loop(): a ele, ou remova-o")
	handedInTwice  = message.New("it was handed in twice, and the two differ", "foi entregue duas vezes, e as duas são diferentes")
	keepTheOne     = message.New("keep the one that should play", "fique com o que deve jogar")
	namedAsCopies  = message.New("{files} are named as copies, and each counts", "{files} têm nomes de cópias, e cada um conta")
	removeAny      = message.New("remove any that should not play", "remova os que não devem jogar")
	areTheSame     = message.New("{files} are the same, and play once", "{files} são iguais, e jogam uma vez só")
	ambiguous      = message.New("it is ambiguous which should play: {files}", "não está claro qual deve jogar: {files}")
	removeOrList   = message.New("remove what should not play, or list what should in a team file",
		"remova o que não deve jogar, ou liste o que deve em um arquivo de equipe")
	spriteShape = message.New("a sprite sheet is a PNG of {side} × {side} frames, at most {pixels} pixels a side and {n} MiB",
		"uma folha de sprites é um PNG com quadros de {side} × {side}, com no máximo {pixels} pixels de lado e {n} MiB")
	exportAgain = message.New("export it again, or leave it out", "exporte-a de novo, ou deixe-a de fora")
)

// Team files.
var (
	takenForNotes = message.New("it is taken for notes, not for a team file", "foi lido como anotações, e não como arquivo de equipe")
	teamFileForm  = message.New("a team file has a name, a source and a sprite sheet on each line, with two spaces between them",
		"um arquivo de equipe tem em cada linha um nome, um código-fonte e uma folha de sprites, separados por dois espaços")
	teamFileLength = message.New("a team file lists at most {n} programs", "um arquivo de equipe lista no máximo {n} programas")
	teamFileStart  = message.New("a team file starts with the team's name", "um arquivo de equipe começa com o nome da equipe")
	twoTeamFiles   = message.New("{a} and {b} are both team files", "{a} e {b} são ambos arquivos de equipe")
	keepOne        = message.New("keep one", "fique com um")
	notListed      = message.New("it does not play, since the team file does not list it", "ele não joga, pois o arquivo de equipe não o lista")
	listedTwice    = message.New("{file} plays for two masters, since {other} lists it too", "{file} joga por dois mestres, pois {other} também o lista")
	notHandedIn    = message.New("{file} was not handed in", "{file} não foi entregue")
	addOrRename    = message.New("add it, or mend its name", "acrescente-o, ou corrija o nome")
	mayBeEither    = message.New("{word} may be {files}", "{word} pode ser {files}")
	removeTheOther = message.New("remove the one that should not play", "remova o que não deve jogar")
)

// Zips.
var (
	notAZip           = message.New("it is no zip, or is cut short ({error})", "não é um zip, ou está incompleto ({error})")
	packAgain         = message.New("pack it again", "compacte de novo")
	leadsOutside      = message.New("the entry {name} leads outside the zip", "o item {name} leva para fora do zip")
	packFolderAgain   = message.New("pack the folder again", "compacte a pasta de novo")
	hasPassword       = message.New("it has a password", "ele tem senha")
	packWithout       = message.New("pack it again without one", "compacte de novo, sem senha")
	unpacksTooLarge   = message.New("it unpacks to over {n} MiB", "descompactado, passa de {n} MiB")
	innerZipsTooLarge = message.New("the zips within zips come to over {n} MiB", "os zips dentro de zips passam de {n} MiB")
	unpackDownload    = message.New("unpack the download first", "descompacte antes o arquivo baixado")
	liesTooDeep       = message.New("it lies too deep in other zips", "está dentro de zips demais")
	unpackIt          = message.New("unpack it", "descompacte-o")
	onlyZips          = message.New("only zips can be opened", "só arquivos zip podem ser abertos")
	unpackAndRemove   = message.New("unpack it into a folder, and remove it", "descompacte-o em uma pasta, e remova-o")
)
