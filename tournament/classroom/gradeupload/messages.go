package gradeupload

import "github.com/gladcode-arena/gladcode/engine/message"

var (
	notCSV     = message.New("it is a workbook or a zip: use the CSV file that the website gives", "é uma pasta de trabalho ou um zip: use o arquivo CSV que o site fornece")
	isEmpty    = message.New("it is empty: download it from the website again", "está vazio: baixe-o do site de novo")
	strayQuote = message.New("line {line} has a quotation mark out of place: mend it, or download the file again",
		"a linha {line} tem aspas fora do lugar: corrija-a, ou baixe o arquivo de novo")
	noSuchColumn   = message.New(`it has no column "{name}": use {headings}`, `não tem a coluna "{name}": use {headings}`)
	severalColumns = message.New(`several columns are called "{name}": use {headings}, or rename one`, `várias colunas se chamam "{name}": use {headings}, ou renomeie uma`)
	notForMarks    = message.New(`the column "{name}" holds something else than marks: choose another`, `a coluna "{name}" contém algo que não são notas: escolha outra`)
	noIDs          = message.New(
		`it has no students' ids: use Moodle's grading worksheet, whose rows start like "Participant 101", or Canvas's gradebook, which has a column "ID"`,
		`não tem os identificadores dos alunos: use a planilha de notas do Moodle, cujas linhas começam como "Participante 101", ou o boletim do Canvas, que tem uma coluna "ID"`)
	noMatch = message.New(
		"none of its ids is in the hand-ins: mark the website's own download of the same assignment, with its files' names unchanged",
		"nenhum de seus identificadores está nas entregas: avalie o download da mesma tarefa feito no próprio site, sem mudar os nomes dos arquivos")

	notHandedIn    = message.New("Only in the sheet, and left as they were: {names}", "Só na planilha, e deixados como estavam: {names}")
	notInSheet     = message.New("Only in the hand-ins, so their marks are not in the sheet: {names}", "Só nas entregas, por isso suas notas não estão na planilha: {names}")
	noScore        = message.New("Without a score, and left as they were: {names}", "Sem nota, e deixados como estavam: {names}")
	sharedID       = message.New("With several hand-ins under one id, and left as they were: {names}", "Com várias entregas sob um só identificador, e deixados como estavam: {names}")
	hadAMark       = message.New("Marks that were replaced: {names}", "Notas que foram substituídas: {names}")
	namedOtherwise = message.New("Not in the sheet, since the row of their id is somebody else's, as when the id is a group's. Enter these marks yourself: {names}",
		"Fora da planilha, pois a linha de seu identificador é de outra pessoa, como quando o identificador é de um grupo. Lance você estas notas: {names}")
	otherScale = message.New("The marks are out of {chosen}, but the sheet says {stated}.", "As notas vão até {chosen}, mas a planilha diz {stated}.")
)
