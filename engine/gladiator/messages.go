package gladiator

import "github.com/gladcode-arena/gladcode/engine/message"

// What the game says to a programmer, or to whoever sets its rules.
var (
	noLock       = message.New("no locked target", "não há alvo travado")
	badAttribute = message.New("{attribute} is {n}: give set{attribute} a number from 0 to {most}",
		"{attribute} vale {n}: passe a set{attribute} um número de 0 a {most}")
	tooManyPoints = message.New("{points} make {n} points: spend at most {most} in setup", "{points} somam {n} pontos: gaste no máximo {most} no setup")
	roundTooLong  = message.New("with up to {hp} hp a round could last {time} s, and the limit is {limit} s: raise sudden_death_damage, or lower sudden_death_seconds, hp or hp_per_str",
		"com até {hp} de vida, uma rodada poderia durar {time} s, e o limite é {limit} s: aumente sudden_death_damage, ou diminua sudden_death_seconds, hp ou hp_per_str")
	ringEndsFirst = message.New("the ring wall would stop at {end} s, before it starts at {start} s: raise ring_end_seconds, or lower ring_start_seconds",
		"o muro pararia aos {end} s, antes de começar, aos {start} s: aumente ring_end_seconds, ou diminua ring_start_seconds")
)
