package league

import (
	"context"
	"errors"
	"fmt"
	"io"
	"regexp"
	"slices"

	"github.com/gladcode-arena/gladcode/replay"
	"github.com/gladcode-arena/gladcode/replay/inorder"
	"github.com/gladcode-arena/gladcode/tournament"
	"github.com/gladcode-arena/gladcode/tournament/arena"
)

// Terms returns the game, rules and limits by which the matches were played.
func (c Conditions) Terms() (arena.Terms, error) {
	return tournament.TermsOf(&replay.Record{Game: c.Game, RulesVersion: c.RulesVersion, Config: replay.Config{Rules: c.Rules, Limits: c.Limits}})
}

// Verification is what came of playing a results file again.
type Verification struct {
	Results  string `json:"results"`
	Verified bool   `json:"verified"`
	Finished bool   `json:"finished"`
	// Matches counts those that went as the file says.
	Matches    int    `json:"matches"`
	Difference string `json:"difference,omitempty"`
	// Rebuilt names the entrants whose sources now give other modules than those that played.
	// Such a module may burn other fuel, so its matches' digests are not compared.
	Rebuilt []string `json:"rebuilt,omitempty"`
}

// Verify plays every match of a results file again, and stops at the first difference.
// The roster is on the file's terms, and has its entrants in any order, among any
// others. Progress hears how many matches agree. A FileError says that an entrant is missing.
func Verify(ctx context.Context, path string, roster *Roster, progress func(matches int)) (Verification, error) {
	v := Verification{Results: path}
	r, err := openResults(path)
	if err != nil {
		return v, err
	}
	defer r.file.Close()
	if roster, v.Rebuilt, err = roster.arrangedAs(r.Entrants); err != nil {
		return v, fileErrorf("%s: %w", path, err)
	}

	l, schedule := League{r.Plan, roster}, r.schedule()
	err = l.playInOrder(ctx, l.ShardMatches(), l.Shard.number, nil, nil, func(played match) error {
		recorded, err := r.next(&schedule)
		if errors.Is(err, io.EOF) {
			return inorder.ErrEnough
		} else if err != nil {
			return err
		}
		if slices.ContainsFunc(played.Lineup, func(entrant int) bool { return slices.Contains(v.Rebuilt, l.Plan.Entrants[entrant].Name) }) {
			played.Digest = recorded.Digest
		}
		v.Difference = l.mismatch(recorded, played)
		if v.Difference != "" {
			return inorder.ErrEnough
		}
		v.Matches++
		progress(v.Matches)
		return nil
	})
	v.Finished = v.Matches == l.ShardMatches()
	if _, end := r.lines.Peek(1); v.Finished && end == nil {
		v.Difference = "it goes on after its last match"
	}
	if errors.As(err, new(FileError)) {
		v.Difference, err = fmt.Sprintf("line %d is damaged", v.Matches+2), nil
	}
	v.Verified = err == nil && v.Difference == ""
	return v, err
}

// namesakeMark matches the ending that tells namesakes apart, such as " (Ana)". It depends on who else is in the field.
var namesakeMark = regexp.MustCompile(` (\(.*\)|#\d+)$`)

// arrangedAs returns the roster of just these entrants, in their order. Each must have its
// name as well as its hash, or swapping two names in a file would swap their results.
// Only a source, which another gladcode or compiler builds differently, may go by its name alone.
func (r *Roster) arrangedAs(entrants []Entrant) (_ *Roster, rebuilt []string, _ error) {
	order := make([]int, len(entrants))
	for i, wanted := range entrants {
		sameProgram := func(e Entrant) bool { return e.Hash == wanted.Hash }
		order[i] = slices.IndexFunc(r.Entrants, func(e Entrant) bool {
			return sameProgram(e) && namesakeMark.ReplaceAllString(e.Name, "") == namesakeMark.ReplaceAllString(wanted.Name, "")
		})
		switch other := slices.IndexFunc(r.Entrants, sameProgram); {
		case other < 0 && r.built[wanted.Name]:
			order[i] = slices.IndexFunc(r.Entrants, func(e Entrant) bool { return e.Name == wanted.Name })
			rebuilt = append(rebuilt, wanted.Name)
		case other < 0:
			return nil, nil, fmt.Errorf("the %s %s is missing, or has changed: after the file, name what its league command did", r.noun(), wanted.Name)
		case order[i] < 0:
			return nil, nil, fmt.Errorf("what it calls %s is %s: the file was edited, or the %s renamed", wanted.Name, r.Entrants[other].Name, r.noun())
		}
	}
	arranged := *r
	arranged.Entrants, arranged.contest = entrants, r.contest.among(order)
	return &arranged, rebuilt, nil
}

// mismatch words how a file's match differs from the same one played again, or is empty.
func (p *Plan) mismatch(recorded, played match) string {
	for i, entrant := range played.Lineup {
		if recorded.Places[i] != played.Places[i] {
			return fmt.Sprintf("match %d gives %s place %d, not the %d on record", played.Number, p.Entrants[entrant].Name, played.Places[i], recorded.Places[i])
		}
	}
	sameEntrant := func(a, b forfeit) bool { return a.Entrant == b.Entrant } // a later gladcode may word a cause better
	if recorded.BotTicks != played.BotTicks || recorded.Digest != played.Digest || !slices.EqualFunc(recorded.Forfeits, played.Forfeits, sameEntrant) {
		return fmt.Sprintf("match %d gives the places on record, but other ticks, forfeits or another digest", played.Number)
	}
	if p.isEdited(recorded) {
		return fmt.Sprintf("match %d went as on record, but its check or a bot's name has been changed", played.Number)
	}
	return ""
}
