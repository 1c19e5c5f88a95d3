package tune

import "github.com/gladcode-arena/gladcode/engine/message"

// What is wrong with a program's tags, each with its mend.
var (
	notASource = message.New("it is not a source file", "não é um arquivo de código-fonte")
	nameSource = message.New("name the source, with the numbers to tune tagged in it", "indique o código-fonte, com os números a ajustar marcados nele")

	noTags = message.New("no number is tagged", "nenhum número está marcado")
	tagOne = message.New("end a number's line with a comment such as {comment} tune 1..9, or add --attributes search",
		"termine a linha de um número com um comentário como {comment} tune 1..9, ou acrescente --attributes search")
	tooManyTags = message.New("it has more than {n} tags", "tem mais de {n} marcas")
	tagFewer    = message.New("tune a few numbers at a time", "ajuste poucos números de cada vez")

	noRange    = message.New("this tag has no range that can be read", "esta marca não tem um intervalo que se possa ler")
	writeRange = message.New("write it as tune 1..9 or tune 0.5..2", "escreva-a como tune 1..9 ou tune 0.5..2")
	notRising  = message.New("the range {range} does not rise", "o intervalo {range} não é crescente")
	lowFirst   = message.New("put the smaller number first", "ponha o número menor primeiro")
	wildRange  = message.New("the range {range} is too wide or too narrow", "o intervalo {range} é largo ou estreito demais")
	tameRange  = message.New("keep its ends within ±1e12, and at least 1e-9 apart", "mantenha os extremos dentro de ±1e12, e a pelo menos 1e-9 um do outro")

	noNumber     = message.New("no number comes before this tag on its line", "nenhum número vem antes desta marca na sua linha")
	tagAfter     = message.New("put the tag after the number, on the same line", "ponha a marca depois do número, na mesma linha")
	whichNumber  = message.New("this tag could be for {numbers}", "esta marca pode ser de {numbers}")
	ownLine      = message.New("give the number a line of its own", "ponha o número em uma linha só dele")
	notDecimal   = message.New("{number} is not a plain decimal number", "{number} não é um número decimal simples")
	writeDecimal = message.New("write it like 12 or 1.5", "escreva-o como 12 ou 1.5")
	outOfRange   = message.New("{number} is outside its range, {range}", "{number} está fora do seu intervalo, {range}")
	widenRange   = message.New("widen the range, or change the number", "alargue o intervalo, ou mude o número")
	wholeOnly    = message.New("{number} is of a whole type, and its range, {range}, has fractions", "{number} é de um tipo inteiro, e o seu intervalo, {range}, tem frações")
	wholeEnds    = message.New("give the range whole ends, or change the type", "use extremos inteiros, ou mude o tipo")

	tagElsewhere = message.New("this tag is not tuned, since only {file} is written again", "esta marca não é ajustada, pois só {file} é reescrito")
	moveToMain   = message.New("move it to {file}", "passe isso para {file}")
)

// Why the attributes cannot be searched.
var (
	noAttributes   = message.New("the game {game} has no attributes", "o jogo {game} não tem atributos")
	dropSearch     = message.New("take out --attributes search", "tire --attributes search")
	noSplits       = message.New("its calls leave no other split of the attributes to try", "as suas chamadas não deixam outra divisão dos atributos para tentar")
	callAllThree   = message.New("call setSTR, setAGI and setINT in setup, each with a whole number", "chame setSTR, setAGI e setINT no setup, cada uma com um número inteiro")
	unclearCall    = message.New("--attributes search cannot change this call of {function}", "--attributes search não consegue mudar esta chamada de {function}")
	callOnceInMain = message.New("call it once in {file}, with a whole number that has no tag", "chame-a uma só vez em {file}, com um número inteiro sem marca")
)

// What a tuning has to add.
var (
	tooFewMatches  = message.New("{n} matches are too few for these numbers: use at least {fewest}", "{n} partidas são poucas para estes números: use pelo menos {fewest}")
	failedOutright = message.New("{n} of {all} candidates did not build or always crashed, and lost. The first had the values {values}: {cause}",
		"{n} de {all} candidatos não compilaram ou sempre travaram, e perderam. O primeiro tinha os valores {values}: {cause}")
	atAnEnd = message.New("{name} came out at an end of its range, {range}: a wider one may gain more.", "{name} ficou em um extremo do seu intervalo, {range}: um mais largo pode render mais.")
)
