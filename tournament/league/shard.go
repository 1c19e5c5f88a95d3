package league

import (
	"errors"
	"fmt"
	"strconv"
	"strings"
)

const maxShards = 100_000

// Shard is one share of a league: every Count-th match, from number Index+1 on.
type Shard struct {
	Index int `json:"index"`
	Count int `json:"count"`
}

// Whole is the shard that has every match.
var Whole = Shard{0, 1}

func (s Shard) String() string { return fmt.Sprintf("%d/%d", s.Index, s.Count) }

func (s Shard) valid() bool { return 0 <= s.Index && s.Index < s.Count && s.Count <= maxShards }

// size returns how many of a league's matches fall to the shard.
func (s Shard) size(matches int) int { return (matches - s.Index + s.Count - 1) / s.Count }

// number returns the league's number for the shard's match with this index.
func (s Shard) number(index int) int { return index*s.Count + s.Index + 1 }

// ParseShard reads "I/N". "auto/N" takes I from the environment of a Slurm job array
// or a Kubernetes Indexed Job. "auto" takes N too, which only Slurm tells.
func ParseShard(typed string, getenv func(string) string) (Shard, error) {
	index, count, hasCount := strings.Cut(typed, "/")
	if strings.EqualFold(index, "auto") {
		slurmIndex, kubernetesIndex := getenv("SLURM_ARRAY_TASK_ID"), getenv("JOB_COMPLETION_INDEX")
		switch {
		case slurmIndex != "" && !hasCount:
			return slurmShard(getenv)
		case slurmIndex != "":
			index = slurmIndex
		case kubernetesIndex != "" && !hasCount:
			return Shard{}, errors.New("a Kubernetes Job does not tell its pods how many they are: write auto/N, with its completions as N")
		case kubernetesIndex != "":
			index = kubernetesIndex
		default:
			return Shard{}, errors.New("neither SLURM_ARRAY_TASK_ID nor JOB_COMPLETION_INDEX is set: use sbatch --array, a Job with completionMode: Indexed, or I/N")
		}
	}
	i, indexErr := strconv.Atoi(index)
	n, countErr := strconv.Atoi(count)
	switch shard := (Shard{i, n}); {
	case indexErr != nil || countErr != nil:
		return Shard{}, errors.New("write I/N, such as 0/8 for the first of eight, or auto, or auto/N")
	case !shard.valid():
		return Shard{}, fmt.Errorf("there is no shard %v: I counts from 0 to N-1, and N is at most %d", shard, maxShards)
	default:
		return shard, nil
	}
}

// slurmShard counts the tasks of a job array from 0, whatever their ids.
func slurmShard(getenv func(string) string) (Shard, error) {
	task := func(what string) int {
		n, _ := strconv.Atoi(getenv("SLURM_ARRAY_TASK_" + what)) // a 0 fails the check below
		return n
	}
	first, step := task("MIN"), max(task("STEP"), 1)
	shard := Shard{(task("ID") - first) / step, task("COUNT")}
	if shard.Count == 1 {
		// It is most likely one task of a larger array, run again.
		return Shard{}, errors.New("the job array has one task, which would play the whole league: write auto/N, with the number of shards as N")
	}
	if !shard.valid() || first+(shard.Count-1)*step != task("MAX") {
		return Shard{}, errors.New("the job array is not one even range: write auto/N, with the number of shards as N, and use task ids from 0")
	}
	return shard, nil
}
