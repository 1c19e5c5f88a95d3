package marines

import (
	"slices"

	"github.com/gladcode-arena/gladcode/engine"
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
		{Name: "SQUAD", Value: SquadSize, Help: "Marines a side. Yours are 0 and 1."},
		{Name: "ENEMY", Value: firstEnemy, Help: "The enemy's marines are ENEMY and ENEMY + 1."},
		{Name: "UNKNOWN", Value: unknown, Help: "The answer about a marine or a report that you know nothing of."},
		{Name: "STATUS_IDLE", Value: int(Idle), Help: "Standing still."},
		{Name: "STATUS_RUNNING", Value: int(Running), Help: "Running to its target."},
		{Name: "STATUS_FLARING", Value: int(Flaring), Help: "Firing a flare."},
		{Name: "STATUS_SHOOTING", Value: int(Shooting), Help: "Firing its gun."},
		{Name: "STATUS_DEAD", Value: int(Dead), Help: "Dead."},
		{Name: "ROLE_NORMAL", Value: int(Normal), Help: "The report is not of a hit."},
		{Name: "ROLE_ATTACKER", Value: int(Attacker), Help: "This marine's bullet hit."},
		{Name: "ROLE_INJURED", Value: int(Injured), Help: "This marine was hit."},
		{Name: "ORDER_OK", Value: int(CodeOK), Help: "The order is carried out."},
		{Name: "ORDER_NOT_YOURS", Value: int(CodeNotYours), Help: "That is not one of your marines."},
		{Name: "ORDER_DEAD", Value: int(CodeDead), Help: "That marine is dead."},
		{Name: "ORDER_COOLING_DOWN", Value: int(CodeCoolingDown), Help: "Its gun is not ready."},
		{Name: "ORDER_NO_FLARES", Value: int(CodeNoFlares), Help: "It has no flares left."},
		{Name: "ORDER_OFF_FIELD", Value: int(CodeOffField), Help: "The point is off the field."},
		{Name: "ORDER_NOT_STARTED", Value: int(CodeNotStarted), Help: "Orders do not work in setup."},
	},
}

var (
	marineParam    = []engine.Param{{Name: "marine", Type: engine.Int}}
	reportParam    = []engine.Param{{Name: "report", Type: engine.Int}}
	marineAndPoint = []engine.Param{marineParam[0], {Name: "x", Type: engine.Float}, {Name: "y", Type: engine.Float}}
)

var orderFuncs = []engine.Func{
	orderFunc("runTo", marineAndPoint, (*soldier).run, "Sends a marine running to a point. Like every order, it returns an ORDER_ code at once."),
	orderFunc("shootAt", marineAndPoint, (*soldier).shoot, "Stops a marine and fires its gun toward a point. The enemy sees the shooter."),
	orderFunc("fireFlare", marineParam, (*soldier).flare, "Stops a marine and fires a flare: you see everyone, now and 1 s later. The enemy sees this marine."),
	orderFunc("halt", marineParam, (*soldier).stop, "Stops a marine."),
}

var marineFuncs = []engine.Func{
	ofMarine("getX", engine.Float, readX, "A marine's x: yours as it is, an enemy's as last reported, or UNKNOWN."),
	ofMarine("getY", engine.Float, readY, "A marine's y, likewise. The network protocol calls it z."),
	ofMarine("getHp", engine.Int, readHP, "A marine's hit points, likewise."),
	ofMarine("getStatus", engine.Int, readStatus, "A marine's STATUS_, likewise."),
	ofMarine("getAge", engine.Float, readAge, "Seconds since those four were true: 0 for yours, UNKNOWN for an enemy never seen."),
	ofOwn("getFlares", engine.Int, func(s *soldier) float64 { return float64(s.Flares) }, "Flares that one of your marines has left."),
	ofOwn("getCooldown", engine.Float, (*soldier).cooldownSeconds, "Seconds until one of your marines can shoot: 0 if it can now."),
}

var reportFuncs = []engine.Func{
	gauge("getReportCount", "Reports", engine.Int, func(p *Player) float64 { return float64(p.inbox.count) },
		"Reports received in this battle, one for each marine shown. They count from 0, and the last 128 can be read."),
	ofReport("getReportMarine", engine.Int, readNumber, "Which marine a report shows, or UNKNOWN if there is no such report."),
	ofReport("getReportX", engine.Float, readX, "That marine's x in the report."),
	ofReport("getReportY", engine.Float, readY, "That marine's y in the report."),
	ofReport("getReportHp", engine.Int, readHP, "That marine's hit points in the report."),
	ofReport("getReportStatus", engine.Int, readStatus, "That marine's STATUS_ in the report."),
	ofReport("getReportRole", engine.Int, readRole, "That marine's ROLE_ in the report."),
	ofReport("getReportAge", engine.Float, readAge, "Seconds since the report was true."),
}

var battleFuncs = []engine.Func{
	gauge("getTime", "Battle", engine.Float, func(p *Player) float64 { return engine.Seconds(p.ticksPlayed()) }, "Seconds since the battle began."),
	gauge("getFieldSize", "Battle", engine.Float, func(p *Player) float64 { return float64(p.rules.fieldSize) }, "Side of the square field, whose bottom left corner is (0, 0)."),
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

func orderFunc(name string, params []engine.Param, do order, help string) engine.Func {
	return engine.Func{Name: name, Group: "Orders", Params: params, Result: engine.Int, Help: help,
		Run: func(p engine.Player, c *engine.Call) {
			c.Result = float64(p.(*Player).command(int(c.Args[0]), do, engine.Vec{X: c.Args[1], Y: c.Args[2]}))
		}}
}

func ofMarine(name string, result engine.Type, read reading, help string) engine.Func {
	return engine.Func{Name: name, Group: "Marines", Params: marineParam, Result: result, Help: help,
		Run: func(player engine.Player, c *engine.Call) {
			p := player.(*Player)
			c.Result = read.of(p.known(int(c.Args[0])), p)
		}}
}

func ofOwn(name string, result engine.Type, read func(*soldier) float64, help string) engine.Func {
	return engine.Func{Name: name, Group: "Marines", Params: marineParam, Result: result, Help: help,
		Run: func(player engine.Player, c *engine.Call) {
			c.Result = unknown
			if p, number := player.(*Player), int(c.Args[0]); p.match != nil && number >= 0 && number < SquadSize {
				c.Result = read(&p.squad[number])
			}
		}}
}

func ofReport(name string, result engine.Type, read reading, help string) engine.Func {
	return engine.Func{Name: name, Group: "Reports", Params: reportParam, Result: result, Help: help,
		Run: func(player engine.Player, c *engine.Call) {
			p := player.(*Player)
			c.Result = read.of(p.inbox.sighting(int(c.Args[0])), p)
		}}
}

func gauge(name, group string, result engine.Type, read func(*Player) float64, help string) engine.Func {
	return engine.Func{Name: name, Group: group, Kind: engine.Gauge, Result: result, Help: help,
		Run: func(p engine.Player, c *engine.Call) { c.Result = read(p.(*Player)) }}
}
