package main

import (
	"encoding/json"
	"errors"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/gladcode-arena/gladcode/engine/testkit"
)

// TestJobManifest runs the manifest's arguments once for each of its completions,
// as Kubernetes would, but with fewer matches.
func TestJobManifest(t *testing.T) {
	manifest, err := os.ReadFile("../../docs/cluster/job.yaml")
	if err != nil {
		t.Fatal(err)
	}
	value := func(key string) string {
		return regexp.MustCompile(`(?m)^ +` + key + `: (\d+|\[.*\])`).FindStringSubmatch(string(manifest))[1]
	}
	dir := t.TempDir()
	gladcode := func(index string, args ...string) string {
		command := exec.Command("gladcode", args...)
		command.Dir, command.Stderr = dir, t.Output()
		command.Env = append(os.Environ(), "GLADCODE_CACHE="+dir, "SLURM_ARRAY_TASK_ID=", "JOB_COMPLETION_INDEX="+index)
		output, err := command.Output()
		if err != nil {
			t.Fatalf("%v: %v", args, err)
		}
		return string(output)
	}
	for _, name := range []string{"ram.wasm", "ember.wasm", "hawk.wasm"} {
		wasm, err := os.ReadFile("../../glads/" + name)
		if err := errors.Join(err, os.MkdirAll(filepath.Join(dir, "glads"), 0o777), os.WriteFile(filepath.Join(dir, "glads", name), wasm, 0o666)); err != nil {
			t.Fatal(err)
		}
	}

	var args []string
	completions, _ := strconv.Atoi(value("completions"))
	for i := range completions {
		index := strconv.Itoa(i)
		if err := json.Unmarshal([]byte(strings.ReplaceAll(value("args"), "$(JOB_COMPLETION_INDEX)", index)), &args); err != nil {
			t.Fatal(err)
		}
		args = append(args, "--matches=50")
		gladcode(index, args...)
	}
	alone := slices.DeleteFunc(args, regexp.MustCompile("^--(shard|out)=").MatchString)
	shards, _ := filepath.Glob(filepath.Join(dir, "shards", "*.jsonl"))
	if got, want := gladcode("", append([]string{"merge"}, shards...)...), gladcode("", alone...); got != want {
		t.Errorf("the pods give\n%s\nand one machine\n%s", got, want)
	}
}

func TestOneTaskOfTheSlurmScriptCanBeRunAgain(t *testing.T) {
	bash, project := testkit.Need(t, "bash"), testkit.Must(filepath.Abs("../.."))(t)
	command := exec.Command(bash, filepath.Join(project, "docs/cluster/league.sbatch"), filepath.Join(project, "glads"), "--seed=7", "--matches=80", "--shard", "auto/8")
	command.Dir, command.Env = t.TempDir(), append(os.Environ(), "GLADCODE_CACHE="+t.TempDir(), "SLURM_ARRAY_TASK_COUNT=1")
	for _, name := range []string{"ID", "MIN", "MAX"} {
		command.Env = append(command.Env, "SLURM_ARRAY_TASK_"+name+"=5")
	}
	if output, err := command.CombinedOutput(); err != nil {
		t.Fatalf("%v: %s", err, output)
	}
	results := string(testkit.Must(os.ReadFile(filepath.Join(command.Dir, "shards", "5.jsonl")))(t))
	if !strings.Contains(results, `"shard":{"index":5,"count":8}`) || strings.Count(results, "\n") != 1+10 {
		t.Errorf("it wrote\n%s", results)
	}
}
