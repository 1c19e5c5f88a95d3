package engine

// Stages is what a tick of the match type M does once every seat has decided, in
// order. Each stage is a method named as on the game's page of rules.
type Stages[M any] []func(*M)

// Play plays every stage.
func (s Stages[M]) Play(match *M) {
	for _, stage := range s {
		stage(match)
	}
}
