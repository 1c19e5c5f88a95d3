package league

import (
	"strings"
	"testing"
)

func TestParseShard(t *testing.T) {
	const slurm = "SLURM_ARRAY_TASK_"
	for _, c := range [][3]string{
		{"0/1", "", "0/1"},
		{"7/8", "", "7/8"},
		{"8/8", "", "I counts from 0 to N-1"},
		{"-1/8", "", "I counts from 0"},
		{"0/0", "", "there is no shard 0/0"},
		{"3", "", "write I/N"},
		{"3 of 8", "", "write I/N"},
		{"auto", "", "neither SLURM_ARRAY_TASK_ID nor JOB_COMPLETION_INDEX"},
		{"auto", "ID=3 MIN=0 MAX=7 STEP=1 COUNT=8", "3/8"},
		{"Auto", "ID=8 MIN=1 MAX=8 STEP=1 COUNT=8", "7/8"},
		{"auto", "ID=13 MIN=10 MAX=16 STEP=3 COUNT=3", "1/3"},
		{"auto", "ID=2 MIN=1 MAX=7 STEP=1 COUNT=3", "not one even range"},
		{"auto", "ID=5 MIN=5 MAX=5 STEP=1 COUNT=1", "would play the whole league"},
		{"auto/8", "ID=7 MIN=1 MAX=7 STEP=1 COUNT=3", "7/8"},
		{"auto/8", "JOB_COMPLETION_INDEX=5", "5/8"},
		{"auto/4", "JOB_COMPLETION_INDEX=5", "there is no shard 5/4"},
		{"auto", "JOB_COMPLETION_INDEX=5", "write auto/N"},
	} {
		env := map[string]string{}
		for _, pair := range strings.Fields(c[1]) {
			key, value, _ := strings.Cut(pair, "=")
			env[key], env[slurm+key] = value, value
		}
		if shard, err := ParseShard(c[0], func(key string) string { return env[key] }); err != nil {
			expectText(t, err, c[2])
		} else if shard.String() != c[2] {
			t.Errorf("%s with %s is %v, want %s", c[0], c[1], shard, c[2])
		}
	}
}
