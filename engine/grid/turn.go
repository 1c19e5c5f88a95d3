package grid

import "github.com/gladcode-arena/gladcode/engine"

// A turn has three parts: beginTurn, scan, and one action. Whatever has a cost is
// paid for first, and does not happen if paying kills the bot.

// beginTurn takes the upkeep, which may kill the bot.
func (m *Match) beginTurn(b *bot) {
	cost := m.upkeep(b)
	b.turn++
	m.pay(b, cost, causeUpkeep)
	if b.dead() {
		return
	}
	raise(&b.Score, m.rules.turnScore)
	b.mayScan, b.mayAct = true, true
	m.announce(TurnBegan, b)
}

func (b *bot) endTurn() { b.mayScan, b.mayAct = false, false }

// upkeep is the cost of a bot's next turn.
func (m *Match) upkeep(b *bot) int {
	if b.turn == 0 {
		return 0
	}
	cost := m.rules.upkeep
	if b.Shield > 0 {
		cost += m.rules.shieldUpkeep
	}
	if b.Cloak > 0 {
		cost += m.rules.cloakUpkeep
	}
	return cost
}

// scan fills cells with the square around the bot, north row first, unless the cost kills it.
func (m *Match) scan(b *bot, radius int, cells []Cell) {
	b.mayScan = false
	m.pay(b, radius*m.rules.scanCost, causeScanning)
	if b.dead() {
		return
	}
	board, side := &m.board, 2*radius+1
	corner := Point{b.at.X - radius, b.at.Y + radius}
	west, east := max(corner.X, 0), min(b.at.X+radius, board.width-1)
	south, north := max(b.at.Y-radius, 0), min(corner.Y, board.height-1)
	if east-west+1 < side || north-south+1 < side {
		for i := range cells {
			cells[i] = Wall
		}
	}
	for y := north; y >= south; y-- {
		row := board.cells[y*board.width+west : y*board.width+east+1]
		seen := cells[(corner.Y-y)*side+west-corner.X:][:len(row)]
		for i, cell := range row {
			if cell == Bot && m.botAt(Point{west + i, y}).hiddenFrom(b.at) {
				cell = Empty
			}
			seen[i] = cell
		}
	}
	m.recordScan(b, radius, cells)
	m.announceScan(b, radius, cells)
}

func (m *Match) move(b *bot, direction Direction) {
	m.pay(b, m.rules.moveCost, causeMoving)
	if b.dead() {
		return
	}
	from, to := b.at, b.at.toward(direction)
	switch m.board.at(to) {
	case Wall:
		m.bump(b, to, m.rules.wallDamage, causeWall)
	case Bot:
		raise(&b.Score, m.rules.ramScore)
		m.hit(m.botAt(to), b, causeRam, m.recordAttack(b, causeRam, to))
		m.bump(b, to, m.rules.ramDamage, causeCollision)
	case Pod:
		m.eat(b, to)
		fallthrough
	default:
		m.board.set(from, Empty)
		m.stand(b, to)
		m.announceMove(b, from)
	}
}

func (m *Match) eat(b *bot, pod Point) {
	energy := 1 + m.random.IntN(m.rules.mostInPod(m.tick))
	raise(&b.Energy, energy)
	raise(&b.Score, m.rules.podScore)
	m.record(engine.Event{Kind: eventEat, ID: b.seat, Amount: float64(energy), At: pod.vec()})
	m.announceCell(PodTaken, pod)
}

// bump is what moving into a wall or a bot does to the mover.
func (m *Match) bump(b *bot, into Point, damage int, cause string) {
	if b.Shield > 0 {
		lower(&b.Shield, m.rules.bumpShield)
		damage = 0
	}
	m.wound(b, damage, engine.Event{By: engine.Nobody, What: cause, To: into.vec()})
}

func (m *Match) shield(b *bot, level int) {
	raise(&b.Energy, b.Shield*m.rules.shieldRefundPercent/100)
	b.Shield = 0
	m.pay(b, level*m.rules.shieldCost, causeShielding)
	if !b.dead() {
		b.Shield = level
		m.recordAbility(b, abilityShield, level, "")
	}
}

func (m *Match) cloak(b *bot, level int) {
	raise(&b.Energy, b.Cloak*m.rules.cloakRefundPercent/100)
	b.Cloak = 0
	m.pay(b, level*m.rules.cloakCost, causeCloaking)
	if !b.dead() {
		b.Cloak = level
		m.recordAbility(b, abilityCloak, level, "")
	}
}

func (m *Match) shoot(b *bot, direction Direction) {
	m.pay(b, m.rules.shotCost, causeShooting)
	if b.dead() {
		return
	}
	if b.turn == 1 {
		m.recordAttack(b, causeShot, b.at)
		m.hit(b, nil, causeBackfire, 0)
		return
	}
	end := b.at.toward(direction)
	for m.board.inner(end) && m.board.at(end) != Bot {
		end = end.toward(direction)
	}
	ref := m.recordAttack(b, causeShot, end)
	m.announceShot(b, direction, end)
	if m.board.at(end) != Bot {
		return
	}
	victim := m.botAt(end)
	shielded := victim.Shield > 0
	taken := m.hit(victim, b, causeShot, ref)
	switch {
	case victim.dead():
		raise(&b.Score, m.rules.killScore)
	case shielded:
		raise(&b.Score, taken)
	default:
		raise(&b.Score, m.rules.hitScore)
	}
}

// hit is what a shot or a ram does to its victim. It returns the energy taken.
// A backfire has no attacker.
func (m *Match) hit(victim, attacker *bot, cause string, ref int) int {
	damage := m.rules.hitDamage
	if victim.Shield > 0 {
		damage = m.rules.hitShield - lower(&victim.Shield, m.rules.hitShield)
	}
	damage = min(damage, victim.Energy)
	blow := engine.Event{By: engine.Nobody, What: cause, Ref: ref}
	if attacker != nil {
		blow.By = attacker.seat
		attacker.damage += damage
	}
	m.wound(victim, damage, blow)
	return damage
}

// wound drops the cloak and takes energy. blow says who or what did it.
func (m *Match) wound(b *bot, damage int, blow engine.Event) {
	b.Cloak = 0
	blow.Kind, blow.ID, blow.At = engine.EventHit, b.seat, b.at.vec()
	blow.Amount = float64(lower(&b.Energy, damage))
	m.record(blow)
	if b.Energy == 0 {
		m.kill(b, blow.By, blow.What, "")
	} else {
		m.announceLevels(b)
	}
}

// pay takes energy, and kills a bot that would have none left.
func (m *Match) pay(b *bot, cost int, cause string) {
	if cost >= b.Energy {
		m.kill(b, engine.Nobody, cause, "")
	} else {
		b.Energy -= cost
	}
}

// kill turns a bot into a pod.
func (m *Match) kill(b *bot, by int, cause, why string) {
	b.Energy = 0
	m.announceLevels(b)
	b.deathTick, b.deathCause = m.tick, cause
	b.endTurn()
	m.living--
	m.record(engine.Event{Kind: engine.EventDeath, ID: b.seat, By: by, What: cause, At: b.at.vec(), Text: why})
	m.announce(Died, b)
	m.addPod(b.at)
}

// refillPods brings the pods back up to their share, as far as there is room.
func (m *Match) refillPods() {
	for m.board.count[Pod] < m.rules.pods && m.board.count[Empty] > 0 {
		m.addPod(m.board.pickEmpty(&m.random))
	}
}

func (m *Match) addPod(at Point) {
	m.board.set(at, Pod)
	m.record(engine.Event{Kind: eventPod, ID: engine.Nobody, At: at.vec()})
	m.announceCell(PodAdded, at)
}
