package wording

import "testing"

func TestWording(t *testing.T) {
	for got, want := range map[string]string{
		Nearest("MOVETOO", []string{"turnTo", "moveTo"}): "moveTo",
		Count(1, "round"): "1 round",
		Count(0, "round"): "0 rounds",
	} {
		if got != want {
			t.Errorf("got %s, want %s", got, want)
		}
	}
}
