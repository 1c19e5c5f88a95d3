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
		return nil, mergeError(problems)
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
	err = r.addTo(standings, schedule)
	if want := r.ShardMatches(); err == nil && r.matchesRead < want {
		return fmt.Errorf("%s: shard %v is unfinished, with %d of %d matches: run its league command again", path, r.Shard, r.matchesRead, want)
	}
	return err
}

// shardFiles is the files that belong to one league.
type shardFiles struct {
	// plan is that of the lowest shard, so that the order of the files does not matter.
	plan    Plan
	path    string
	paths   []string
	byShard map[int][]string
}

// difference words why a file with this plan is of another league, or is empty.
func (files *shardFiles) difference(plan Plan) string {
	switch difference := plan.difference(files.plan); {
	case difference != "":
		return difference
	case plan.Matches != files.plan.Matches:
		return fmt.Sprintf("%d matches, not %d", plan.Matches, files.plan.Matches)
	case plan.Shard.Count != files.plan.Shard.Count:
		return fmt.Sprintf("%s, not %d", wording.Count(plan.Shard.Count, "shard"), files.plan.Shard.Count)
	}
	return ""
}

// commonPlan checks that the files are each shard of one league once. The league
// meant is the one that most of them belong to.
func commonPlan(paths []string) (Plan, error) {
	leagues, problems := sortIntoLeagues(paths)
	if leagues == nil {
		return Plan{}, mergeError(problems)
	}
	meant := slices.MaxFunc(leagues, func(a, b *shardFiles) int { return len(a.paths) - len(b.paths) })
	for _, other := range leagues {
		if other != meant {
			for _, path := range other.paths {
				problems = append(problems, fmt.Sprintf("%s is from another league than %s, with %s: leave it out", path, meant.path, meant.difference(other.plan)))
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
		return Plan{}, mergeError(problems)
	}
	return meant.plan, nil
}

func sortIntoLeagues(paths []string) (leagues []*shardFiles, problems []string) {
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
		i := slices.IndexFunc(leagues, func(files *shardFiles) bool { return files.difference(r.Plan) == "" })
		if i < 0 {
			i, leagues = len(leagues), append(leagues, &shardFiles{plan: r.Plan, path: path, byShard: map[int][]string{}})
		}
		files := leagues[i]
		if r.Shard.Index < files.plan.Shard.Index {
			files.plan, files.path = r.Plan, path
		}
		files.paths, files.byShard[r.Shard.Index] = append(files.paths, path), append(files.byShard[r.Shard.Index], path)
	}
	return leagues, problems
}

func mergeError(problems []string) error {
	const mostShown = 50
	if more := len(problems) - mostShown; more > 0 {
		problems = append(problems[:mostShown], "and "+strconv.Itoa(more)+" more")
	}
	return fileErrorf("cannot merge:\n  %s", strings.Join(problems, "\n  "))
}
