package gladiator2

import (
	"github.com/gladcode-arena/gladcode/engine"
	"github.com/gladcode-arena/gladcode/engine/message"
)

// Notes on calls.
var (
	failed   = message.New("{call} failed, and cost a tick: {why}", "{call} falhou, e custou um tick: {why}")
	noTarget = message.New("no target is locked and in sight; call a finder such as getCloseEnemy first",
		"não há alvo travado e à vista; chame antes uma busca, como getCloseEnemy")
	outside        = message.New("the point is outside the arena", "o ponto fica fora da arena")
	shotOutside    = new(failed.With("attackRanged", outside))
	thrownOutside  = new(failed.With("fireball", outside))
	jumpedOutside  = new(failed.With("teleport", outside))
	nobodyToKill   = new(failed.With("assassinate", noTarget))
	nobodyToCharge = new(failed.With("charge", noTarget))
	nobodyToFollow = new(engine.DidNothing.With("moveToTarget", noTarget))
	nobodyToFace   = new(engine.DidNothing.With("turnToTarget", noTarget))
	noPaces        = didNothing("moveForward", "give it more than 0 paces, or call stepBack",
		"peça mais de 0 passos, ou chame stepBack")
	noAngle       = didNothing("turn", "its angle is 0", "o ângulo é 0")
	unknownPotion = didNothing("useItem", "no potion has that name; they are like pot-hp-2",
		"nenhuma poção tem esse nome; eles são como pot-hp-2")
	potionNotHeld = didNothing("useItem", "no slot holds that potion; slots are empty unless the gladiator is given potions",
		"o gladiador não carrega essa poção; ele só tem as que receber")
	spokeInSetup = didNothing("speak", "it works in loop, not in setup", "funciona no loop, não no setup")
	slotsIgnored = didNothing("setSlots", "potions come from the config, a team file or --potions",
		"as poções vêm da configuração, de um arquivo de equipe ou de --potions")
	editorOnly = message.Fixed("it is a test call of the site's editor: take it out", "é uma chamada de teste do editor do site: retire-a")
)

// Attributes, potions and rules.
var (
	upgradeHelp = message.New("Spends up to so many upgrade points on {attribute}, and tells whether you had any. Each level gives 5.",
		"Gasta em {attribute} até essa quantidade de pontos a distribuir, e diz se você tinha algum. Cada nível dá 5.")
	attributesForm = message.Fixed(`STR/AGI/INT, such as "20/4/2"`, `STR/AGI/INT, como "20/4/2"`)
	potionsForm    = message.Fixed(`up to four potions with commas between, such as "pot-hp-2, pot-xp-1": pot-hp-1 to 5, pot-ap-1 to 5, pot-high-1 to 4, pot-low-1 to 4, pot-xp-1 to 3, or any`,
		`até quatro poções separadas por vírgulas, como "pot-hp-2, pot-xp-1": pot-hp-1 a 5, pot-ap-1 a 5, pot-high-1 a 4, pot-low-1 a 4, pot-xp-1 a 3, ou any`)
	badAttribute = message.New("{attribute} is {n}: give it 0 or more, so that the three attributes cost exactly {budget}",
		"{attribute} vale {n}: use 0 ou mais, de modo que os três atributos custem exatamente {budget}")
	wrongCost = message.New("{points} cost {cost}, and must cost exactly {budget}: the first {n} points of each cost 1, the next {n} cost 2, and so on, as in {example}",
		"{points} custam {cost}, e devem custar exatamente {budget}: os primeiros {n} pontos de cada um custam 1, os {n} seguintes custam 2, e assim por diante, como em {example}")
	attributesUnused = message.New("the attributes {points} go unused, since the program sets its own",
		"os atributos {points} não são usados, pois o programa define os seus")
	attributesAssumed = message.New("no attributes are set, so the default is {points}: set others in a setup function, in the config, in a team file or with --attributes",
		"nenhum atributo foi definido, então vale o padrão, {points}: defina outros em uma função setup, na configuração, em um arquivo de equipe ou com --attributes")
	gasTooSlow = message.New("the gas could take {time} s to end a round, and the limit is {limit} s: raise gas_speed or gas_share, or lower gas_start_seconds",
		"o gás poderia levar {time} s para encerrar uma rodada, e o limite é {limit} s: aumente gas_speed ou gas_share, ou diminua gas_start_seconds")
)

func didNothing(call, english, portuguese string) *message.Message {
	return new(engine.DidNothing.With(call, message.New(english, portuguese)))
}
