package gladiator

import (
	"crypto/sha256"
	"fmt"
	"testing"

	"github.com/gladcode-arena/gladcode/engine"
)

// The hash was made by rules version 1, at commit 4589bc0.
func TestSwitchesGiveTheRoundsOfVersion1(t *testing.T) {
	const want = "657bc039425eff445559293b80fec78d16abfbdcf34a6db56d5a2ff753972f1f"
	if got := hashLongRounds(t, "ring=none sudden_death_spares=nobody"); got != want {
		t.Errorf("with both rules off, logs and events hash to %s", got)
	}
	for _, oneOff := range []string{"ring=none", "sudden_death_spares=nobody"} {
		if hashLongRounds(t, oneOff) == want {
			t.Errorf("with only %s nothing changes, so these rounds prove nothing", oneOff)
		}
	}
}

// hashLongRounds plays brawls in which two back away, and so last into sudden death.
func hashLongRounds(t *testing.T, changes string) string {
	r, hash := rulesWith(t, changes), sha256.New()
	for seed := range uint64(6) {
		lineup := lineupOf(t, r, seed, 3+int(seed)*3)
		lineup.Emit = func(e engine.Event) {
			fmt.Fprintln(hash, e.Kind, e.ID, e.By, e.What, e.Amount, e.Ref, e.At, e.To, e.Text)
		}
		b := &brawl{match: r.NewMatch(lineup).(*match)}
		for goesOn := true; goesOn; {
			for seat, ok := b.Next(); ok; seat, ok = b.Next() {
				if seat < 2 {
					call(lineup.Players[seat], "moveBackwards")
				} else {
					b.decide(seat)
				}
			}
			goesOn = b.Step()
			hash.Write(b.AppendFrame(nil))
		}
	}
	return fmt.Sprintf("%x", hash.Sum(nil))
}
