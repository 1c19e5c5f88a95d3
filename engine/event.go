package engine

// Nobody stands for a unit in an event that has none.
const Nobody = -1

// Event is something that a log row cannot hold. Games add kinds of their own
// for the viewer; statistics count the kinds declared here, in every game.
type Event struct {
	Kind string
	// ID is the unit that the event is about, as numbered in the log.
	ID int
	// By is the unit that caused it. It counts only in EventHit and EventDeath,
	// where it may be Nobody.
	By int
	// What names the attack, ability or cause in a lower-case word or two.
	What   string
	Amount float64
	// Seconds is how long it goes on.
	Seconds float64
	// Ref ties an attack to its flight and its hits. It counts from 1; 0 is none.
	Ref    int
	At, To Vec
	// Text is free text, which may come from a program.
	Text string
}

// The kinds of event that all games share.
const (
	// EventAttack: ID starts attack Ref, of sort What, from At toward To.
	EventAttack = "attack"
	// EventAbility: ID uses ability What. One that can hit is an EventAttack too.
	EventAbility = "ability"
	// EventHit: ID loses Amount to attack Ref of By, or to the cause What.
	EventHit = "hit"
	// EventDeath: ID dies of What, and By has the kill. For CauseForfeit, Text says why.
	EventDeath = "death"
)

// The kinds of event that bear on a Verdict, in the games that have them.
const (
	// EventSpared: sudden death spares ID, which has dealt Amount, from this tick on.
	// ID is Nobody when the lead is lost to a tie.
	EventSpared = "spared"
	// EventAbandon: the player of ID disconnects, which ends the round.
	EventAbandon = "leave"
	// EventStop: the server stops after this tick.
	EventStop = "stop"
)

// The What of the deaths that bear on a Verdict.
const (
	// CauseForfeit is a death by Match.Forfeit, and CauseDisconnect one by Leaver.Leave.
	CauseForfeit     = "forfeit"
	CauseDisconnect  = "disconnect"
	CauseSuddenDeath = "sudden death"
)
