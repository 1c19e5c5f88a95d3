package replay

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"testing"

	"github.com/gladcode-arena/gladcode/sandbox/atomicfile"
)

func TestRunsSharingAFolderLoseNothing(t *testing.T) {
	const runs, rounds = 4, 40
	dir := filepath.Join(t.TempDir(), "new", "log")
	var paths [runs][rounds]string
	var group sync.WaitGroup
	for run := range runs {
		group.Go(func() {
			folder := Folder{Dir: dir}
			for round := range rounds {
				content := fmt.Append(nil, run, round)
				var err error
				if paths[run][round], err = folder.AddRound(Files{content, content}); err != nil {
					t.Error(err)
				}
			}
		})
	}
	group.Wait()

	for run := range runs {
		for round, path := range paths[run] {
			log, _ := os.ReadFile(path)
			events, _ := os.ReadFile(EventsPath(path))
			if want := fmt.Sprint(run, round); string(log) != want || string(events) != want {
				t.Errorf("%s holds %q and %q, want %q", path, log, events, want)
			}
			if !logNamePattern.MatchString(filepath.Base(path)) || round > 0 && path <= paths[run][round-1] {
				t.Errorf("%s is misnamed or out of order", path)
			}
		}
	}
	if entries, _ := os.ReadDir(dir); len(entries) != 2*runs*rounds {
		t.Errorf("the folder has %d files, want %d", len(entries), 2*runs*rounds)
	}
}

func TestNamesMoveToTheNextFreeSecond(t *testing.T) {
	folder := Folder{Dir: t.TempDir()}
	for _, taken := range []string{"671231235959.txt", ".680101000000.txt.part"} {
		if err := os.WriteFile(filepath.Join(folder.Dir, taken), nil, 0o666); err != nil {
			t.Fatal(err)
		}
	}
	folder.ContinueAfter("671231235958.txt")
	if path, err := folder.AddRound(Files{}); err != nil || filepath.Base(path) != "680101000001.txt" {
		t.Errorf("got %s, %v", path, err)
	}
}

func TestReadRecordRefuses(t *testing.T) {
	const master = `"masters":[{"bots":[{}]}]`
	for content, want := range map[string]string{
		`#SETUP`:        "not a whole tournament record",
		`{"format":1,`:  "not a whole tournament record",
		`{"format":99}`: "install a newer one",
		`{"format":1,"masters":[{"bots":[{"module":"../../x"}]}]}`:                              "not SHA-256",
		`{"format":1,"rounds":[{"log":"../secret.txt"}]}`:                                       "log name",
		`{"format":1,"rounds":[{"log":"270101000000.txt","heat":1}]}`:                           "heat that is not listed",
		`{"format":1,` + master + `,"rounds":[{"log":"270101000000.txt","seats":[{"bot":1}]}]}`: "pick that is not listed",
		`{"format":1,` + master + `,"heats":[{"ranking":[-1]}]}`:                                "master that is not listed",
		`{"format":1,` + master + `,"standings":[{"index":1}]}`:                                 "master that is not listed",
	} {
		path := filepath.Join(t.TempDir(), "a"+RecordSuffix)
		if err := atomicfile.Write(path, []byte(content)); err != nil {
			t.Fatal(err)
		}
		if _, err := ReadRecord(path); err == nil || !strings.Contains(err.Error(), want) || !strings.Contains(err.Error(), path) {
			t.Errorf("%s: got %v, want %s", content, err, want)
		}
	}
}

func TestADamagedModuleIsStoredAgain(t *testing.T) {
	folder, wasm := Folder{Dir: t.TempDir()}, []byte("module")
	path := ModulePath(folder.Dir, Hash(wasm))
	if err := errors.Join(folder.AddModule(wasm), os.Truncate(path, 0), folder.AddModule(wasm)); err != nil {
		t.Fatal(err)
	}
	if kept, _ := os.ReadFile(path); string(kept) != "module" {
		t.Errorf("the folder has %q", kept)
	}
}
