package ground

import "github.com/gladcode-arena/gladcode/engine"

// Action is a code in the log's "action" column.
type Action uint8

// The codes that both editions have.
const (
	Fireball Action = iota
	Teleport
	Charge
	Block
	Assassinate
	Ambush
	Melee
	Ranged
	Move
	Wait
	Idle

	// Abilities counts the actions that cost AP, which come first.
	Abilities = Ambush + 1
)

// Actions explains the codes.
var Actions = []engine.ActionCode{
	Fireball:    {Name: "fireball", Attack: true, Ability: true},
	Teleport:    {Name: "teleport", Ability: true},
	Charge:      {Name: "charge", Ability: true},
	Block:       {Name: "block", Ability: true},
	Assassinate: {Name: "assassinate", Attack: true, Ability: true},
	Ambush:      {Name: "ambush", Ability: true},
	Melee:       {Name: "melee", Attack: true},
	Ranged:      {Name: "arrow", Attack: true},
	Move:        {Name: "move"},
	Wait:        {Name: "wait"},
	Idle:        {Name: "idle"},
}

// String returns the What of the action's events.
func (a Action) String() string { return Actions[a].Name }

// WhatBurn is the What of the hits and deaths that burning causes.
const WhatBurn = "burn"

// The kinds of event that both editions add.
const (
	// EventLand: projectile Ref of ID, of sort What, ends At a point. It left in its
	// EventAttack's tick, which may be this one. A projectile that the round's end
	// overtakes has none.
	EventLand = "land"
	// EventBurst: fireball Ref of ID bursts At a point, with a radius of Amount
	// paces. It follows the fireball's EventLand.
	EventBurst = "burst"
	// EventTeleport: ID jumps from At and lands at To.
	EventTeleport = "teleport"
	// EventLevel: ID, standing At, reaches level Amount. In the first edition, Text is
	// the attribute that rose ("STR", "AGI" or "INT"), or empty if the point was lost.
	EventLevel = "level"
)

// Row is the values of a row in gladCode's log.
type Row struct {
	Body      *Body
	Modifiers *Modifiers
	Points    *Points

	Level, WaitTicks            int
	Speed, AttackRate, CastRate float64
	HP, MaxHP, AP, MaxAP        float64
	Action                      Action
}

// List declares the row's fields.
func (r *Row) List(f engine.Fields) engine.Fields {
	m := r.Modifiers
	return f.Add("level", "Level", 0, float64(r.Level)).
		Add("str", "STR", 0, float64(r.Points[STR])).
		Add("agi", "AGI", 0, float64(r.Points[AGI])).
		Add("int", "INT", 0, float64(r.Points[INT])).
		Add("speed", "Speed", 2, r.Speed).
		Add("attackSpeed", "Attack speed", 2, r.AttackRate).
		Add("castSpeed", "Cast speed", 2, r.CastRate).
		Add("x", "X", 1, r.Body.Pos.X).
		Add("y", "Y", 1, r.Body.Pos.Y).
		Add("heading", "Heading", 1, loggedHeading(r.Body.Facing.Degrees())).
		Add("wait", "Wait", 2, engine.Seconds(r.WaitTicks)).
		Add("hp", "HP", 2, loggedHP(r.HP)).
		Add("maxHp", "Max HP", 2, r.MaxHP).
		Add("ap", "AP", 2, r.AP).
		Add("maxAp", "Max AP", 2, r.MaxAP).
		AddAfter("|[", "burn", "Burn to come", 2, m.Burn.Value).
		AddAfter(",", "burnTime", "Burn time", 1, engine.Seconds(m.Burn.Ticks)).
		AddAfter("],[", "movement", "Speed multiplier", 2, m.Movement.Value).
		AddAfter(",", "movementTime", "Speed multiplier time", 1, engine.Seconds(m.Movement.Ticks)).
		AddAfter("],[", "block", "Block", 2, m.Block.Value).
		AddAfter(",", "blockTime", "Block time", 1, engine.Seconds(m.Block.Ticks)).
		AddAfter("],[", "invisible", "Invisible", 2, m.Invisible.Value).
		AddAfter(",", "invisibleTime", "Invisible time", 1, engine.Seconds(m.Invisible.Ticks)).
		AddAfter("],[", "stun", "Stun", 2, m.Stun.Value).
		AddAfter(",", "stunTime", "Stun time", 1, engine.Seconds(m.Stun.Ticks)).
		AddAfter("]|", "action", "Action", 0, float64(r.Action))
}

// loggedHeading never rounds up to 360.0.
func loggedHeading(degrees float64) float64 {
	if float64(degrees*10)+0.5 < 3600 {
		return degrees
	}
	return 0
}

// loggedHP never rounds down to 0.00, which means dead.
func loggedHP(hp float64) float64 {
	const least = 0.01
	if hp > 0 && hp < least {
		return least
	}
	return hp
}
