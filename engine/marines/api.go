package marines

import (
	"slices"

	"github.com/gladcode-arena/gladcode/engine"
	"github.com/gladcode-arena/gladcode/engine/message"
)

// firstEnemy is the API's number for the enemy's first marine. A program's own
// are 0 and 1 in either seat.
const firstEnemy = SquadSize

// unknown answers a question about what the player has not been told.
const unknown = -1

var api = &engine.API{
	Module: "marines",
	Funcs:  slices.Concat([]engine.Func{engine.SetName}, orderFuncs, marineFuncs, reportFuncs, battleFuncs),
	Constants: []engine.Constant{
		{Name: "SQUAD", Value: SquadSize, Help: message.Fixed("Marines a side. Yours are 0 and 1.", "Fuzileiros de cada lado. Os seus são 0 e 1.")},
		{Name: "ENEMY", Value: firstEnemy, Help: message.Fixed("The enemy's marines are ENEMY and ENEMY + 1.", "Os fuzileiros do inimigo são ENEMY e ENEMY + 1.")},
		{Name: "UNKNOWN", Value: unknown, Help: message.Fixed("The answer about a marine or a report that you know nothing of.",
			"A resposta sobre um fuzileiro ou um relato de que você nada sabe.")},
		{Name: "STATUS_IDLE", Value: int(Idle), Help: message.Fixed("Standing still.", "Parado.")},
		{Name: "STATUS_RUNNING", Value: int(Running), Help: message.Fixed("Running to its target.", "Correndo até o destino.")},
		{Name: "STATUS_FLARING", Value: int(Flaring), Help: message.Fixed("Firing a flare.", "Disparando um sinalizador.")},
		{Name: "STATUS_SHOOTING", Value: int(Shooting), Help: message.Fixed("Firing its gun.", "Atirando.")},
		{Name: "STATUS_DEAD", Value: int(Dead), Help: message.Fixed("Dead.", "Morto.")},
		{Name: "ROLE_NORMAL", Value: int(Normal), Help: message.Fixed("The report is not of a hit.", "O relato não é de um acerto.")},
		{Name: "ROLE_ATTACKER", Value: int(Attacker), Help: message.Fixed("This marine's bullet hit.", "A bala deste fuzileiro acertou.")},
		{Name: "ROLE_INJURED", Value: int(Injured), Help: message.Fixed("This marine was hit.", "Este fuzileiro foi atingido.")},
		{Name: "ORDER_OK", Value: int(CodeOK), Help: message.Fixed("The order is carried out.", "A ordem é cumprida.")},
		{Name: "ORDER_NOT_YOURS", Value: int(CodeNotYours), Help: message.Fixed("That is not one of your marines.", "Esse fuzileiro não é seu.")},
		{Name: "ORDER_DEAD", Value: int(CodeDead), Help: message.Fixed("That marine is dead.", "Esse fuzileiro está morto.")},
		{Name: "ORDER_COOLING_DOWN", Value: int(CodeCoolingDown), Help: message.Fixed("Its gun is not ready.", "A arma dele não está pronta.")},
		{Name: "ORDER_NO_FLARES", Value: int(CodeNoFlares), Help: message.Fixed("It has no flares left.", "Ele não tem mais sinalizadores.")},
		{Name: "ORDER_OFF_FIELD", Value: int(CodeOffField), Help: message.Fixed("The point is off the field.", "O ponto fica fora do campo.")},
		{Name: "ORDER_NOT_STARTED", Value: int(CodeNotStarted), Help: message.Fixed("Orders do not work in setup.", "Ordens não funcionam no setup.")},
	},
}

var (
	marineParam    = []engine.Param{{Name: "marine", Type: engine.Int}}
	reportParam    = []engine.Param{{Name: "report", Type: engine.Int}}
	marineAndPoint = []engine.Param{marineParam[0], {Name: "x", Type: engine.Float}, {Name: "y", Type: engine.Float}}
)

var orderFuncs = []engine.Func{
	orderFunc("runTo", marineAndPoint, (*soldier).run, message.Fixed("Sends a marine running to a point. Like every order, it returns an ORDER_ code at once.",
		"Manda um fuzileiro correr até um ponto. Como toda ordem, retorna na hora um código ORDER_.")),
	orderFunc("shootAt", marineAndPoint, (*soldier).shoot, message.Fixed("Stops a marine and fires its gun toward a point. The enemy sees the shooter.",
		"Faz um fuzileiro parar e atirar rumo a um ponto. O inimigo vê quem atirou.")),
	orderFunc("fireFlare", marineParam, (*soldier).flare, message.Fixed("Stops a marine and fires a flare: you see everyone, now and 1 s later. The enemy sees this marine.",
		"Faz um fuzileiro parar e disparar um sinalizador: você vê todos, agora e 1 s depois. O inimigo vê este fuzileiro.")),
	orderFunc("halt", marineParam, (*soldier).stop, message.Fixed("Stops a marine.", "Faz um fuzileiro parar.")),
}

var marineFuncs = []engine.Func{
	ofMarine("getX", engine.Float, readX, message.Fixed("A marine's x: yours as it is, an enemy's as last reported, or UNKNOWN.",
		"O x de um fuzileiro: o atual, se for seu; o do último relato, se for inimigo; ou UNKNOWN.")),
	ofMarine("getY", engine.Float, readY, message.Fixed("A marine's y, likewise. The network protocol calls it z.",
		"O y de um fuzileiro, do mesmo modo. O protocolo de rede o chama de z.")),
	ofMarine("getHp", engine.Int, readHP, message.Fixed("A marine's hit points, likewise.", "Os pontos de vida de um fuzileiro, do mesmo modo.")),
	ofMarine("getStatus", engine.Int, readStatus, message.Fixed("A marine's STATUS_, likewise.", "O STATUS_ de um fuzileiro, do mesmo modo.")),
	ofMarine("getAge", engine.Float, readAge, message.Fixed("Seconds since those four were true: 0 for yours, UNKNOWN for an enemy never seen.",
		"Há quantos segundos esses quatro valores valiam: 0 para os seus, UNKNOWN para um inimigo nunca visto.")),
	ofOwn("getFlares", engine.Int, func(s *soldier) float64 { return float64(s.Flares) }, message.Fixed("Flares that one of your marines has left.", "Os sinalizadores que restam a um dos seus fuzileiros.")),
	ofOwn("getCooldown", engine.Float, (*soldier).cooldownSeconds, message.Fixed("Seconds until one of your marines can shoot: 0 if it can now.",
		"Os segundos até um dos seus fuzileiros poder atirar: 0 se já pode.")),
}

var reportFuncs = []engine.Func{
	gauge("getReportCount", "Reports", engine.Int, func(p *Player) float64 { return float64(p.inbox.count) },
		message.Fixed("Reports received in this battle, one for each marine shown. They count from 0, and the last 128 can be read.",
			"Os relatos recebidos nesta batalha, um por fuzileiro mostrado. São contados a partir de 0, e os últimos 128 podem ser lidos.")),
	ofReport("getReportMarine", engine.Int, readNumber, message.Fixed("Which marine a report shows, or UNKNOWN if there is no such report.",
		"Qual fuzileiro um relato mostra, ou UNKNOWN se o relato não existe.")),
	ofReport("getReportX", engine.Float, readX, message.Fixed("That marine's x in the report.", "O x desse fuzileiro no relato.")),
	ofReport("getReportY", engine.Float, readY, message.Fixed("That marine's y in the report.", "O y desse fuzileiro no relato.")),
	ofReport("getReportHp", engine.Int, readHP, message.Fixed("That marine's hit points in the report.", "Os pontos de vida desse fuzileiro no relato.")),
	ofReport("getReportStatus", engine.Int, readStatus, message.Fixed("That marine's STATUS_ in the report.", "O STATUS_ desse fuzileiro no relato.")),
	ofReport("getReportRole", engine.Int, readRole, message.Fixed("That marine's ROLE_ in the report.", "O ROLE_ desse fuzileiro no relato.")),
	ofReport("getReportAge", engine.Float, readAge, message.Fixed("Seconds since the report was true.", "Há quantos segundos o relato valia.")),
}

var battleFuncs = []engine.Func{
	gauge("getTime", "Battle", engine.Float, func(p *Player) float64 { return engine.Seconds(p.ticksPlayed()) }, message.Fixed("Seconds since the battle began.", "Os segundos desde o início da batalha.")),
	gauge("getFieldSize", "Battle", engine.Float, func(p *Player) float64 { return float64(p.rules.fieldSize) }, message.Fixed("Side of the square field, whose bottom left corner is (0, 0).",
		"O lado do campo quadrado, cujo canto inferior esquerdo é (0, 0).")),
}

// reading is one fact of a sighting, for a reader whose clock shows nowTicks.
type reading func(seen sighting, nowTicks int) float64

func readNumber(seen sighting, _ int) float64     { return float64(seen.number) }
func readX(seen sighting, _ int) float64          { return seen.position.X }
func readY(seen sighting, _ int) float64          { return seen.position.Y }
func readHP(seen sighting, _ int) float64         { return float64(seen.hp) }
func readStatus(seen sighting, _ int) float64     { return float64(seen.status) }
func readRole(seen sighting, _ int) float64       { return float64(seen.role) }
func readAge(seen sighting, nowTicks int) float64 { return engine.Seconds(nowTicks - seen.atTicks) }

func (read reading) of(seen sighting, reader *Player) float64 {
	if !seen.valid {
		return unknown
	}
	return read(seen, reader.ticksPlayed())
}

func orderFunc(name string, params []engine.Param, do order, help message.Message) engine.Func {
	return engine.Func{Name: name, Group: "Orders", Params: params, Result: engine.Int, Help: help,
		Run: func(p engine.Player, c *engine.Call) {
			c.Result = float64(p.(*Player).command(int(c.Args[0]), do, engine.Vec{X: c.Args[1], Y: c.Args[2]}))
		}}
}

func ofMarine(name string, result engine.Type, read reading, help message.Message) engine.Func {
	return engine.Func{Name: name, Group: "Marines", Params: marineParam, Result: result, Help: help,
		Run: func(player engine.Player, c *engine.Call) {
			p := player.(*Player)
			c.Result = read.of(p.known(int(c.Args[0])), p)
		}}
}

func ofOwn(name string, result engine.Type, read func(*soldier) float64, help message.Message) engine.Func {
	return engine.Func{Name: name, Group: "Marines", Params: marineParam, Result: result, Help: help,
		Run: func(player engine.Player, c *engine.Call) {
			c.Result = unknown
			if p, number := player.(*Player), int(c.Args[0]); p.match != nil && number >= 0 && number < SquadSize {
				c.Result = read(&p.squad[number])
			}
		}}
}

func ofReport(name string, result engine.Type, read reading, help message.Message) engine.Func {
	return engine.Func{Name: name, Group: "Reports", Params: reportParam, Result: result, Help: help,
		Run: func(player engine.Player, c *engine.Call) {
			p := player.(*Player)
			c.Result = read.of(p.inbox.sighting(int(c.Args[0])), p)
		}}
}

func gauge(name, group string, result engine.Type, read func(*Player) float64, help message.Message) engine.Func {
	return engine.Func{Name: name, Group: group, Kind: engine.Gauge, Result: result, Help: help,
		Run: func(p engine.Player, c *engine.Call) { c.Result = read(p.(*Player)) }}
}
