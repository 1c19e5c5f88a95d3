package league

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"slices"
	"strconv"
	"strings"

	"github.com/gladcode-arena/gladcode/engine/wording"
	"github.com/gladcode-arena/gladcode/tournament/userfile"
)

// Merge joins the results files of all of a league's shards. The report is the one
// that playing it on one machine gives. A FileError names every file at fault.
func Merge(ctx context.Context, paths []string) (*Report, error) {
	plan, err := commonPlan(paths)
	if err != nil {
		return nil, err
	}
	standings, schedule := newStandings(len(plan.Entrants), plan.Size), plan.schedule()
	var problems []string
	for _, path := range paths {
		if err := ctx.Err(); err != nil {
			return nil, err
		}
		if err := readShard(path, standings, &schedule); err != nil {
			problems = append(problems, err.Error())
		}
	}
	if problems != nil {
		return nil, refuse(problems)
	}
	plan.Shard = Whole
	return standings.report(plan), nil
}

func readShard(path string, standings *standings, schedule *schedule) error {
	r, err := openResults(path)
	if err != nil {
		return err
	}
	defer r.file.Close()
	count, err := r.readMatches(standings, schedule)
	if want := r.Shard.size(r.Matches); err == nil && count < want {
		return fmt.Errorf("%s: shard %v is unfinished, with %d of %d matches: run its league command again", path, r.Shard, count, want)
	}
	return err
}

// kin is files that belong to one league.
type kin struct {
	// plan is that of the lowest shard, so that the order of the files does not matter.
	plan    Plan
	path    string
	paths   []string
	byShard map[int][]string
}

// foreign words why a plan's file cannot join, or is empty.
func (k *kin) foreign(plan Plan) string {
	switch difference := plan.difference(k.plan); {
	case difference != "":
		return difference
	case plan.Matches != k.plan.Matches:
		return fmt.Sprintf("%d matches, not %d", plan.Matches, k.plan.Matches)
	case plan.Shard.Count != k.plan.Shard.Count:
		return fmt.Sprintf("%s, not %d", wording.Count(plan.Shard.Count, "shard"), k.plan.Shard.Count)
	}
	return ""
}

// commonPlan checks that the files are each shard of one league once. The league
// meant is the one that most of them belong to.
func commonPlan(paths []string) (Plan, error) {
	leagues, problems := sortIntoLeagues(paths)
	if leagues == nil {
		return Plan{}, refuse(problems)
	}
	meant := slices.MaxFunc(leagues, func(a, b *kin) int { return len(a.paths) - len(b.paths) })
	for _, other := range leagues {
		if other != meant {
			for _, path := range other.paths {
				problems = append(problems, fmt.Sprintf("%s is from another league than %s, with %s: leave it out", path, meant.path, meant.foreign(other.plan)))
			}
		}
	}
	for index := range meant.plan.Shard.Count {
		switch shard, holders := (Shard{index, meant.plan.Shard.Count}), meant.byShard[index]; {
		case holders == nil:
			problems = append(problems, fmt.Sprintf("shard %v is missing: name its file, or play it with --shard %[1]v", shard))
		case len(holders) > 1:
			problems = append(problems, fmt.Sprintf("shard %v is doubled, in %s: name only one", shard, strings.Join(holders, " and ")))
		}
	}
	if problems != nil {
		return Plan{}, refuse(problems)
	}
	return meant.plan, nil
}

func sortIntoLeagues(paths []string) (leagues []*kin, problems []string) {
	for _, path := range paths {
		r, err := openResults(path)
		if errors.Is(err, fs.ErrNotExist) {
			err = userfile.Missing(path)
		}
		if err != nil {
			problems = append(problems, err.Error())
			continue
		}
		r.file.Close()
		i := slices.IndexFunc(leagues, func(k *kin) bool { return k.foreign(r.Plan) == "" })
		if i < 0 {
			i, leagues = len(leagues), append(leagues, &kin{plan: r.Plan, path: path, byShard: map[int][]string{}})
		}
		k := leagues[i]
		if r.Shard.Index < k.plan.Shard.Index {
			k.plan, k.path = r.Plan, path
		}
		k.paths, k.byShard[r.Shard.Index] = append(k.paths, path), append(k.byShard[r.Shard.Index], path)
	}
	return leagues, problems
}

func refuse(problems []string) error {
	const mostShown = 50
	if more := len(problems) - mostShown; more > 0 {
		problems = append(problems[:mostShown], "and "+strconv.Itoa(more)+" more")
	}
	return fileErrorf("cannot merge:\n  %s", strings.Join(problems, "\n  "))
}
