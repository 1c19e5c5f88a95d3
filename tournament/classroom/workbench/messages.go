package workbench

import "github.com/gladcode-arena/gladcode/engine/message"

// Why a request is refused.
var (
	savedElsewhere = message.New("The file was saved elsewhere while you were editing here.",
		"O arquivo foi salvo em outro lugar enquanto você editava aqui.")
	roundOutdated = message.New("A file of this round has changed: save to play it again.",
		"Um arquivo desta rodada mudou: salve para jogá-la de novo.")
	badSeed = message.New("The seed must be a whole number, such as 7.",
		"A semente deve ser um número inteiro, como 7.")
	rivalGone = message.New("That rival is no longer there: choose another.",
		"Esse rival não está mais disponível: escolha outro.")
	rivalCount = message.New("Choose from 1 to {n} rivals.",
		"Escolha de 1 a {n} rivais.")
	tookTooLong = message.New("This took over a minute: make the program do less on each tick.",
		"Isto levou mais de um minuto: faça o programa trabalhar menos a cada tick.")
	drillPlaysAlone = message.New("A drill brings its own rivals: choose it alone.",
		"Um treino traz os próprios rivais: escolha-o sozinho.")
)

// Why there is no round or no mark.
var (
	needsAProgram      = message.New("The ladder needs a program that builds and starts.", "A escada precisa de um programa que compile e inicie.")
	drillNeedsAProgram = message.New("The drill needs a program that builds and starts. Mend the error that is shown in red, and save again.",
		"O treino precisa de um programa que compile e inicie. Corrija o erro mostrado em vermelho, e salve de novo.")
	neverStarted    = message.New("That match never started, since a setup failed. {cause}", "Essa partida nem começou, pois um setup falhou. {cause}")
	rivalCannotPlay = message.New("this rival cannot play just now", "este rival não pode jogar agora")
	chooseAnother   = message.New("choose another", "escolha outro")
)

// What is wrong with a file or its history.
var (
	notASource = message.New("{file} is not a file of at most {limit} MiB: name your program's source",
		"{file} não é um arquivo de no máximo {limit} MiB: indique o código-fonte do seu programa")
	readOnly = message.New("{file} is read-only: allow writing to it, or edit a copy",
		"{file} é somente leitura: permita a gravação ou edite uma cópia")
	notInEncoding = message.New("{file} is not in UTF-8, and cannot hold the “{letter}” on line {line}: take it out, or save the file as UTF-8 in the editor that made it",
		"{file} não está em UTF-8 e não comporta o “{letter}” da linha {line}: retire-o ou salve o arquivo como UTF-8 no editor que o criou")
	unsavedDamaged = message.New("{file} is damaged: take what you need from it, and delete it",
		"{file} está danificado: copie dele o que precisar e apague-o")
	versionGone = message.New("That version is gone: only the last {count} are kept.",
		"Essa versão não existe mais: só as últimas {count} são guardadas.")
)
