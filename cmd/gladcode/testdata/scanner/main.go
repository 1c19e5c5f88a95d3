// Command scanner plays a virus scanner for .ci/checks/windows: it runs a command,
// and meanwhile keeps opening the records in a folder for a moment.
//
//	scanner FOLDER PROGRAM ARG...
package main

import (
	"log"
	"os"
	"os/exec"
	"path/filepath"
	"sync/atomic"
	"time"
)

func main() {
	var opened atomic.Int32
	go func() {
		for ; ; time.Sleep(time.Millisecond) {
			records, _ := filepath.Glob(filepath.Join(os.Args[1], "*.tournament.json")) // the pattern is sound
			for _, path := range records {
				// On Windows, a file that os.Open holds cannot be replaced.
				if file, err := os.Open(path); err == nil {
					opened.Add(1)
					time.Sleep(100 * time.Millisecond)
					file.Close()
					time.Sleep(200 * time.Millisecond)
				}
			}
		}
	}()
	command := exec.Command(os.Args[2], os.Args[3:]...)
	command.Stdout, command.Stderr = os.Stdout, os.Stderr
	if err := command.Run(); err != nil {
		log.Fatal(err)
	}
	if opened.Load() == 0 {
		log.Fatal("the command ended before a record could be held")
	}
}
