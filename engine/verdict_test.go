package engine

import (
	"slices"
	"testing"
)

func TestVerdicts(t *testing.T) {
	names := []string{"Ann", "Bo", "TIME", "Di", "Ed"}
	judge := func(results ...Result) Verdict { return Judge(results, 90) }
	fell := func(tick int, cause string) Result { return Result{DeathTick: tick, Cause: cause, Damage: 7} }
	for _, c := range []struct {
		got    Verdict
		reason Reason
		places []int
		words  string
	}{
		{judge(fell(5, CauseForfeit), fell(90, "arrow"), Result{HP: 3}, fell(90, CauseForfeit)), LastStanding, []int{4, 2, 1, 2}, "TIME wins after 9.0 s, the last one standing."},
		{judge(Result{HP: 3}, fell(90, CauseDisconnect)), RivalForfeited, []int{1, 2}, "Ann wins after 9.0 s: the last rival forfeited."},
		{judge(fell(90, CauseSuddenDeath), Result{HP: 19.999}), OutlastedSuddenDeath, []int{2, 1}, "Bo wins after 9.0 s, outlasting sudden death with 20 hp left."},
		{
			judge(fell(90, CauseSuddenDeath), Result{HP: 1, Damage: 12.5, Spared: true}), SparedBySuddenDeath, []int{2, 1},
			"Bo wins after 9.0 s: sudden death spared it for dealing the most damage, 12.5 to 7.",
		},
		{judge(Result{Score: 4}, Result{Score: 9}, Result{DeathTick: 90, Score: 99}), ScoreAtTimeOut, []int{2, 1, 3}, "Bo wins on score, 9 to 4: time ran out after 9.0 s."},
		{judge(Result{DeathTick: 90, Score: 2}, fell(90, "")), ScoreAtLastFall, []int{1, 2}, "Ann wins on score, 2 to 0: the last ones fell together after 9.0 s."},
		{judge(make([]Result, 5)...), TimeOut, []int{1, 1, 1, 1, 1}, "A draw between Ann, Bo, TIME and 2 others: time ran out after 9.0 s."},
		{judge(fell(90, ""), fell(90, ""), fell(1, "")), FellTogether, []int{1, 1, 3}, "A draw between Ann and Bo: they fell together after 9.0 s."},
		{judge(Result{HP: 1}), LastStanding, []int{1}, "Ann wins after 9.0 s, the last one standing."},
		{Unfinished(Stopped, []Result{{Score: 1}, fell(3, ""), {}}, 90), Stopped, []int{1, 3, 1}, "No winner: the server stopped after 9.0 s."},
	} {
		if words := c.got.Words(names); c.got.Reason != c.reason || !slices.Equal(c.got.Places, c.places) || words != c.words || !c.got.Fits(len(c.places)) {
			t.Errorf("got %+v, %q; want %s, %v, %q", c.got, words, c.reason, c.places, c.words)
		}
	}
}

func TestDamagedVerdictsDoNotFit(t *testing.T) {
	for _, v := range []Verdict{
		{Reason: "luck", Places: []int{1, 2}},
		{Reason: LastStanding, Places: []int{1}},
		{Reason: LastStanding, Winner: 2, Places: []int{1, 2}},
		{Reason: TimeOut, Winner: Nobody, Tied: []int{0, -1}, Places: []int{1, 1}},
	} {
		if v.Fits(2) {
			t.Errorf("%+v fits two seats", v)
		}
	}
}
