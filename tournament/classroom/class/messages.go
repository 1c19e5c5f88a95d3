package class

import "github.com/gladcode-arena/gladcode/engine/message"

// Why a request is refused.
var (
	nameTakenSince = message.New("Somebody else has that name now: rename them first.",
		"Outra pessoa tem esse nome agora: renomeie-a antes.")
	othersPage = message.New("This page belongs to another student than the one now signed in here. Open your own programs from the class's address.",
		"Esta página é de outro estudante, e não de quem entrou agora neste navegador. Abra os seus programas pelo endereço da turma.")
	noPage = message.New("There is no such page.",
		"Essa página não existe.")
	signedOut = message.New("You are not signed in: open the class's address, and give your key.",
		"Você não está na turma: abra o endereço dela e digite a sua chave.")
	notTeacher = message.New("This is the teacher's page: open the link that gladcode class printed.",
		"Esta página é do professor: abra o link que o gladcode class mostrou.")
	wrongCode = message.New("That is not the class code: look at the projector.",
		"Esse não é o código da turma: veja no projetor.")
	wrongKey = message.New("That key lets nobody in: check it, or ask the teacher for a new one.",
		"Essa chave não é de ninguém: confira, ou peça uma nova ao professor.")
	tooFast = message.New("Too many requests: wait a few seconds.",
		"Pedidos demais: espere alguns segundos.")
	machineFailed = message.New("The teacher's machine could not do this: tell the teacher, whose terminal says why.",
		"O computador do professor não conseguiu fazer isso: avise o professor; o terminal dele diz o motivo.")
	joiningClosed = message.New("Joining is closed: ask the teacher.",
		"A entrada está fechada: fale com o professor.")
	classFull = message.New("The class is full, at {n} students.",
		"A turma está lotada, com {n} estudantes.")
	badName = message.New("Write a name of up to {n} letters, digits, spaces, dots, dashes and apostrophes.",
		"Escreva um nome com até {n} letras, algarismos, espaços, pontos, hifens e apóstrofos.")
	nameTaken = message.New("That name is taken. If it is yours, come back with your key; if not, add a surname.",
		"Esse nome já existe. Se for o seu, volte com a sua chave; se não, acrescente um sobrenome.")
	noStudent = message.New("There is no such student.",
		"Esse estudante não existe.")
	noFile = message.New("There is no such program.",
		"Esse programa não existe.")
	badFileName = message.New("Name it with up to {n} letters, digits and dashes, ending in .c or .py.",
		"Dê um nome com até {n} letras, algarismos e hifens, terminado em .c ou .py.")
	fileExists = message.New("You have a program of that name already.",
		"Você já tem um programa com esse nome.")
	notText = message.New("That file is not text: upload the source itself.",
		"Esse arquivo não é texto: envie o próprio código-fonte.")
	tooManyFiles = message.New("You have {n} programs, which is the limit: delete one.",
		"Você tem {n} programas, que é o limite: exclua um.")
	handInsClosed = message.New("Hand-ins are closed: ask the teacher.",
		"As entregas estão encerradas: fale com o professor.")
	stillHandedIn = message.New("It is handed in: take it back first.",
		"Ele está entregue: retire a entrega antes.")
	teamFull = message.New("A team has room for {n}: take one back first.",
		"Na equipe cabem {n}: retire uma entrega antes.")
	tooFewTeams = message.New("A cup needs 2 students who have handed in a program that plays.",
		"Uma copa precisa de 2 estudantes que tenham entregado um programa que jogue.")
	rulesChanged = message.New("The config has other rules now: start gladcode class again, so that the class plays by them too.",
		"A configuração agora tem outras regras: inicie o gladcode class de novo, para que a turma também jogue por elas.")
	picksNeedTerminal = message.New("The config asks for each pick, which needs a terminal: play the cup with gladcode run.",
		"A configuração pergunta cada escolha, o que exige um terminal: jogue a copa com gladcode run.")
)

// What the teacher's page says of a student whose files are not as the class left them.
var (
	broughtBack = message.New("{file} was missing from the student's folder, and was brought back from the hand-in.",
		"{file} faltava na pasta do estudante, e foi recuperado da entrega.")
	handInLost = message.New("{file} was handed in, but it and its copy are missing: ask the student to hand in again.",
		"{file} estava entregue, mas ele e a cópia sumiram: peça ao estudante que entregue de novo.")
	copyUnreadable = message.New("The handed-in copy of {file} cannot be read: bring it back to {folder}.",
		"Não foi possível ler a cópia entregue de {file}: devolva-a a {folder}.")
	teamNotUpdated = message.New("The hand-in is not up to date: {cause}",
		"A entrega não está atualizada: {cause}")
)

// What is said of assignments.
var (
	theLadder          = message.New("The ladder", "A escada")
	numberedAssignment = message.New("Assignment {id}", "Tarefa {id}")
	noAssignment       = message.New("There is no such assignment.",
		"Essa tarefa não existe.")
	tooManyAssignments = message.New("A class has at most {n} assignments.",
		"Uma turma tem no máximo {n} tarefas.")
	closedForGood = message.New("This assignment is closed, and nothing changes it now.",
		"Esta tarefa está encerrada, e nada mais a altera.")
	hasHandIns = message.New("This assignment has hand-ins, or is closed, so it stays.",
		"Esta tarefa tem entregas, ou está encerrada, e por isso fica.")
	lastAssignment = message.New("A class needs an assignment: make another first.",
		"Uma turma precisa de uma tarefa: crie outra antes.")
	notKeptYet = message.New("A late hand-in comes after the closing: wait until the marks are kept.",
		"Uma entrega atrasada vem depois do encerramento: espere as notas serem guardadas.")
	deadlinePassed = message.New("That deadline has passed: choose a later one, or close the assignment.",
		"Esse prazo já passou: escolha outro, ou encerre a tarefa.")
	courseIsSet = message.New("The course has no more drills for this class.",
		"O curso não tem mais treinos para esta turma.")
	noLoss = message.New("There is no such loss to watch.",
		"Não há essa derrota para assistir.")
	notOffered = message.New("{file} is not in the class's folder: upload it.",
		"{file} não está na pasta da turma: envie-o.")
	badRivalName = message.New("Name it with letters, digits and dashes, and upload a source, a .wasm module or a .toml drill.",
		"Dê um nome com letras, algarismos e hifens, e envie um código-fonte, um módulo .wasm ou um treino .toml.")
	rivalExists = message.New("The class has another file of that name, which an assignment may use: rename yours.",
		"A turma já tem outro arquivo com esse nome, que uma tarefa pode estar usando: renomeie o seu.")
	cannotBeMarked = message.New("This assignment cannot be marked just now: tell the teacher.",
		"No momento não é possível dar nota a esta tarefa: avise o professor.")
	nothingHandedIn = message.New("nothing is handed in", "nada foi entregue")
	notFinal        = message.New("{title} (not final)", "{title} (provisória)")
)

// What a workbench says of its program.
var (
	isHandedIn      = message.New("Handed in: each save counts.", "Entregue: cada salvamento conta.")
	isNotHandedIn   = message.New("This program is not handed in for this task.", "Este programa não está entregue nesta tarefa.")
	savesReplace    = message.New("Each save replaces your hand-in for “{title}”.", "Cada salvamento substitui a sua entrega de “{title}”.")
	savesDoNotCount = message.New("Hand-ins are closed. You can still edit, but your mark stays.",
		"As entregas estão encerradas. Você ainda pode editar, mas a sua nota não muda.")
)

// What is wrong with a class's files.
var (
	folderTooNew = message.New("{folder} has format {n}, and this gladcode reads up to {most}: use the newer gladcode that wrote it",
		"{folder} tem o formato {n}, e este gladcode lê até o {most}: use o gladcode mais novo que a gravou")
	badDeadline = message.New("the deadline needs a day, a time and the offset from UTC, in quotes: write it like {example}",
		"o prazo precisa de dia, hora e diferença para UTC, entre aspas: escreva como {example}")
	noAgainst = message.New(`it does not say what it is marked against, so it may be cut short: bring it back from a copy, or add against = ["drills/NAME.toml"], or against = [] for the ladder`,
		`não diz de onde vem a nota, e pode estar cortado: recupere-o de uma cópia, ou acrescente against = ["drills/NOME.toml"], ou against = [] para a escada`)
	briefMissing = message.New("{file} is missing: bring it back from a copy or, to drop the assignment, move its folder away",
		"falta {file}: recupere-o de uma cópia ou, para descartar a tarefa, tire a pasta dela daí")
	keepOneKey = message.New("keep one of the two", "deixe só uma das duas")
	quoteText  = message.New("put text in quotes", "ponha o texto entre aspas")
)
