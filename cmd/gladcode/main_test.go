package main

import (
	"errors"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"testing"

	"github.com/rogpeppe/go-internal/testscript"

	"github.com/gladcode-arena/gladcode/engine/testkit"
)

// TestMain puts the test binary on PATH as gladcode.
func TestMain(m *testing.M) {
	testscript.Main(m, map[string]func(){"gladcode": main})
}

// TestScripts runs testdata/script. Scripts find the checkout in $ROOT, and have
// two commands of our own:
//
//	need PROGRAM...        skip without these, or fail under CI=true; .py stands for what builds that
//	status N PROGRAM ARG... run a program that must exit with status N
func TestScripts(t *testing.T) {
	root, err := filepath.Abs("../..")
	if err != nil {
		t.Fatal(err)
	}
	cache := t.TempDir()
	testscript.Run(t, testscript.Params{
		Dir:                 "testdata/script",
		RequireExplicitExec: true,
		UpdateScripts:       os.Getenv("UPDATE_SCRIPTS") != "",
		Setup: func(env *testscript.Env) error {
			env.Setenv("ROOT", root)
			env.Setenv("GLADCODE_CACHE", cache)
			env.Setenv("GLADCODE_PYTHON", testkit.PythonFolder)
			env.Values["t"] = env.T()
			return nil
		},
		Cmds: map[string]func(*testscript.TestScript, bool, []string){"need": need, "status": status},
	})
}

func need(ts *testscript.TestScript, _ bool, programs []string) {
	for _, program := range programs {
		if t := ts.Value("t").(testing.TB); program == filepath.Ext(program) {
			testkit.NeedCompiler(t, program)
		} else {
			testkit.Need(t, program)
		}
	}
}

func status(ts *testscript.TestScript, _ bool, args []string) {
	got := 0
	var exit *exec.ExitError
	if err := ts.Exec(args[1], args[2:]...); errors.As(err, &exit) {
		got = exit.ExitCode()
	} else {
		ts.Check(err)
	}
	if strconv.Itoa(got) != args[0] {
		ts.Fatalf("exit status %d, want %s", got, args[0])
	}
}
