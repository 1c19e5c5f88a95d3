package trial

import "github.com/gladcode-arena/gladcode/engine/message"

// Findings, each with its mend.
var (
	unspentInSetup = message.New("setup leaves points unspent ({n})", "o setup deixa pontos sem gastar ({n})")
	spendInSetup   = message.New("give them to setSTR, setAGI or setINT", "gaste-os em setSTR, setAGI ou setINT")
	unspentLater   = message.New("it held upgrade points and did not spend them ({n})", "ele ficou com pontos a distribuir e não os gastou ({n})")
	spendLater     = message.New("call upgradeSTR, upgradeAGI or upgradeINT in loop", "chame upgradeSTR, upgradeAGI ou upgradeINT no loop")
	unsteady       = message.New("with some seeds only: look at what setup does by chance", "só com algumas sementes: veja o que o setup faz por sorteio")
	forfeited      = message.New("it forfeited in its trial", "foi desclassificado no teste")
)
