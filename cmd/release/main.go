// Command release builds gladcode's archives for every system into dist/, with
// their checksums. Run it from the top of a clone: go run ./cmd/release [-only linux-amd64] [DIR]
package main

import (
	"archive/tar"
	"archive/zip"
	"bytes"
	"cmp"
	"compress/gzip"
	"context"
	"crypto/sha256"
	_ "embed"
	"errors"
	"flag"
	"fmt"
	"io/fs"
	"log"
	"maps"
	"os"
	"os/exec"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"github.com/gladcode-arena/gladcode/docs"
	"github.com/gladcode-arena/gladcode/glads/build/npm"
	"github.com/gladcode-arena/gladcode/glads/build/python"
	"github.com/gladcode-arena/gladcode/tournament/classroom/workbench"
)

// pythonLicence goes beside the runtime, whose package names its licence but lacks the text.
//
//go:embed MicroPython-LICENSE.txt
var pythonLicence []byte

// blocklyLicence does the same for Blockly.
//
//go:embed Blockly-LICENSE.txt
var blocklyLicence []byte

var platforms = []string{"linux-amd64", "linux-arm64", "darwin-amd64", "darwin-arm64", "windows-amd64", "windows-arm64"}

func main() {
	log.SetFlags(0)
	only := flag.String("only", "", "build the archive of one `platform`: "+strings.Join(platforms, ", "))
	flag.Parse()
	chosen := platforms
	if slices.Contains(platforms, *only) {
		chosen = []string{*only}
	} else if *only != "" {
		log.Fatalf("release: -only cannot be %s: use one of %s", *only, strings.Join(platforms, ", "))
	}
	if err := release(cmp.Or(flag.Arg(0), "dist"), chosen); err != nil {
		log.Fatal("release: ", err)
	}
}

func release(dist string, platforms []string) error {
	if err := os.MkdirAll(dist, 0o777); err != nil {
		return err
	}
	libraries := map[string]npm.Copy{}
	for _, library := range workbench.Libraries {
		found, _, err := library.Find()
		if err != nil {
			found, err = library.Download(context.Background())
		}
		if err != nil {
			return err
		}
		libraries[library.Name] = found
	}
	var sums []byte
	for _, platform := range platforms {
		system, cpu, _ := strings.Cut(platform, "-")
		name, archive, err := build(system, cpu, libraries)
		if err == nil {
			err = os.WriteFile(filepath.Join(dist, name), archive, 0o666)
		}
		if err != nil {
			return fmt.Errorf("%s: %w", platform, err)
		}
		sums = fmt.Appendf(sums, "%x  %s\n", sha256.Sum256(archive), name)
		fmt.Println(filepath.Join(dist, name))
	}
	return os.WriteFile(filepath.Join(dist, "SHA256SUMS"), sums, 0o666)
}

// build returns an archive of one folder, with the binary, the manual, the licences and the libraries.
func build(system, cpu string, libraries map[string]npm.Copy) (name string, archive []byte, err error) {
	stage, err := os.MkdirTemp("", "gladcode-release-")
	if err != nil {
		return "", nil, err
	}
	defer os.RemoveAll(stage)
	name = "gladcode-" + system + "-" + cpu
	folder := filepath.Join(stage, name)

	compile := exec.Command("go", "build", "-trimpath", "-buildvcs=true", "-ldflags=-s -w", "-o", folder+string(filepath.Separator), "./cmd/gladcode")
	compile.Env = append(os.Environ(), "GOOS="+system, "GOARCH="+cpu, "GOAMD64=v1", "CGO_ENABLED=0")
	compile.Stderr = os.Stderr
	if err := compile.Run(); err != nil {
		return "", nil, err
	}
	if err := errors.Join(copyManual(folder), copyLicences(folder, compile.Env), addLibraries(folder, libraries)); err != nil {
		return "", nil, err
	}
	if system == "windows" {
		archive, err = zipped(os.DirFS(stage))
		return name + ".zip", archive, err
	}
	archive, err = tarred(os.DirFS(stage))
	return name + ".tar.gz", archive, err
}

func copyManual(folder string) error {
	for _, page := range []string{"README.md", "CHANGELOG.md"} {
		content, err := os.ReadFile(page)
		if err == nil {
			err = os.WriteFile(filepath.Join(folder, page), content, 0o666)
		}
		if err != nil {
			return err
		}
	}
	return os.CopyFS(filepath.Join(folder, "docs"), docs.Files)
}

// copyLicences gathers those of Go and of each module in the binary, which ask to be passed on with it.
func copyLicences(folder string, env []string) error {
	list := exec.Command("go", "list", "-deps", "-f",
		`{{if eq .ImportPath "runtime"}}Go {{.Root}}{{else if not (or .Standard .Module.Main)}}{{.Module.Path}} {{.Module.Dir}}{{end}}`, "./cmd/gladcode")
	list.Env, list.Stderr = env, os.Stderr
	output, err := list.Output()
	if err != nil {
		return err
	}
	var all []byte
	for _, line := range slices.Compact(slices.Sorted(strings.Lines(string(output)))) {
		module, dir, _ := strings.Cut(strings.TrimSpace(line), " ")
		for _, pattern := range []string{"LICENSE*", "License*", "COPYING*", "NOTICE*"} {
			names, _ := fs.Glob(os.DirFS(dir), pattern) // the patterns are valid
			for _, name := range names {
				content, err := os.ReadFile(filepath.Join(dir, name))
				if err != nil {
					return err
				}
				all = fmt.Appendf(all, "== %s: %s\n\n%s\n", module, name, content)
			}
		}
	}
	return os.WriteFile(filepath.Join(folder, "THIRD-PARTY-LICENSES.txt"), all, 0o666)
}

// addLibraries gives each a folder, with its packages and their licences.
func addLibraries(folder string, libraries map[string]npm.Copy) error {
	for name, packages := range libraries {
		licences, err := licencesOf(packages)
		if err == nil {
			err = packages.Write(filepath.Join(folder, name))
		}
		if err == nil {
			err = os.WriteFile(filepath.Join(folder, name, "LICENSE.txt"), licences, 0o666)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

func licencesOf(packages npm.Copy) (all []byte, err error) {
	files, err := packages.Unpack(func(name string) bool { return path.Base(name) == "LICENSE" })
	if err != nil {
		return nil, err
	}
	files[python.Runtime.Packages[0].Name+"/LICENSE"] = pythonLicence
	files["blockly/LICENSE"] = blocklyLicence
	for _, p := range slices.SortedFunc(maps.Keys(packages), func(a, b npm.Package) int { return cmp.Compare(a.Name, b.Name) }) {
		licence, found := files[p.Name+"/LICENSE"]
		if !found {
			return nil, fmt.Errorf("%s has no LICENSE: add its text to cmd/release, as for MicroPython", p)
		}
		all = fmt.Appendf(all, "== %s\n\n%s\n", p, licence)
	}
	return all, nil
}

func zipped(files fs.FS) ([]byte, error) {
	var out bytes.Buffer
	archive := zip.NewWriter(&out)
	err := errors.Join(archive.AddFS(files), archive.Close())
	return out.Bytes(), err
}

func tarred(files fs.FS) ([]byte, error) {
	var out bytes.Buffer
	compressed := gzip.NewWriter(&out)
	archive := tar.NewWriter(compressed)
	err := errors.Join(archive.AddFS(files), archive.Close(), compressed.Close())
	return out.Bytes(), err
}
