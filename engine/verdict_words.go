package engine

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/gladcode-arena/gladcode/engine/message"
)

// Words gives the verdict as an English sentence, with a name for each seat.
func (v Verdict) Words(names []string) string {
	number := func(value float64) string { return strconv.FormatFloat(value, 'f', -1, 64) }
	winner := ""
	if v.Winner != Nobody {
		winner = names[v.Winner]
	}
	return strings.NewReplacer(
		"WINNER", winner, "TIED", v.tiedInWords(names), "TIME", Time(v.Ticks)+" s",
		"AMOUNT", number(v.Amount), "RIVAL", number(v.Rival),
	).Replace(sentences[v.Reason])
}

var sentences = map[Reason]string{
	LastStanding:         "WINNER wins after TIME, the last one standing.",
	RivalForfeited:       "WINNER wins after TIME: the last rival forfeited.",
	OutlastedSuddenDeath: "WINNER wins after TIME, outlasting sudden death with AMOUNT hp left.",
	SparedBySuddenDeath:  "WINNER wins after TIME: sudden death spared it for dealing the most damage, AMOUNT to RIVAL.",
	ScoreAtTimeOut:       "WINNER wins on score, AMOUNT to RIVAL: time ran out after TIME.",
	ScoreAtLastFall:      "WINNER wins on score, AMOUNT to RIVAL: the last ones fell together after TIME.",
	TimeOut:              "A draw between TIED: time ran out after TIME.",
	FellTogether:         "A draw between TIED: they fell together after TIME.",
	Abandoned:            "No winner: a player disconnected after TIME.",
	Stopped:              "No winner: the server stopped after TIME.",
	GoalsMet:             "The drill is over after TIME, with every goal met.",
	GoalsMissed:          "The drill is over after TIME, with a goal missed.",
	CutOff:               "No winner is known: the log ends after TIME.",
}

func (v Verdict) tiedInWords(names []string) string {
	const mostNamed = 4
	var tied []string
	for _, seat := range v.Tied {
		tied = append(tied, names[seat])
	}
	if len(tied) > mostNamed {
		tied = append(tied[:mostNamed-1], fmt.Sprint(len(tied)-mostNamed+1, " others"))
	}
	return message.And(tied).String()
}
