// Package npm keeps the libraries that gladcode takes from npm, such as Python's runtime and
// the editor. Each package is pinned by version and hash, comes through the user's own npm,
// and is kept as the file that npm packs. None of it is run outside a sandbox or a browser.
package npm

import (
	"archive/tar"
	"bytes"
	"compress/gzip"
	"crypto/sha512"
	"encoding/base64"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"github.com/gladcode-arena/gladcode/engine/message"
)

// FolderVariable names the environment variable for the folder that has each library's folder.
const FolderVariable = "GLADCODE_LIBRARIES"

// Package is one version of one package.
type Package struct {
	Name, Version string
	// Integrity is the hash of its file, as "npm view NAME@VERSION dist.integrity" prints it.
	Integrity string
}

func (p Package) String() string { return p.Name + "@" + p.Version }

// File is the name that npm pack gives it.
func (p Package) File() string {
	return strings.NewReplacer("@", "", "/", "-").Replace(p.Name) + "-" + p.Version + ".tgz"
}

// read returns a file's content, which must be the package to the byte.
func (p Package) read(path string) ([]byte, error) {
	const mostBytes = 16 << 20
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	content, err := io.ReadAll(io.LimitReader(file, mostBytes))
	if err != nil {
		return nil, err
	}
	if sum := sha512.Sum512(content); "sha512-"+base64.StdEncoding.EncodeToString(sum[:]) != p.Integrity {
		return nil, fmt.Errorf(`%s is not %s, or is damaged: get it again with "npm pack %[2]s"`, path, p)
	}
	return content, nil
}

// Library is packages that are of use only together.
type Library struct {
	// Name is its word in gladcode setup, and the name of its folder, also beside the command in a release archive.
	Name string
	// Title names it within a sentence.
	Title *message.Key
	// Variable, if set, names an environment variable for this library's folder alone.
	Variable string
	Packages []Package
}

// Copy is a whole and sound copy of a library: the file of each package.
type Copy map[Package][]byte

// Folder is where Keep puts the library. It is not in the cache, which may be emptied at any time.
func (l *Library) Folder() (string, error) {
	if folder := os.Getenv(l.Variable); folder != "" {
		return folder, nil
	}
	if parent := os.Getenv(FolderVariable); parent != "" {
		return filepath.Join(parent, l.Name), nil
	}
	config, err := os.UserConfigDir()
	if err != nil {
		return "", fmt.Errorf("there is no folder to keep %s in (%w): name one in %s", l.Title.With().String(), err, FolderVariable)
	}
	return filepath.Join(config, "gladcode", l.Name), nil
}

// Missing is the error of Find on a machine that has not got the library.
func (l *Library) Missing() error { return notInstalled.With(l.Title, l.Name) }

// Find returns the library that is installed, or else the one beside the command, and its folder.
func (l *Library) Find() (found Copy, folder string, err error) {
	var folders []string
	if folder, err := l.Folder(); err == nil {
		folders = append(folders, folder)
	}
	if self, err := os.Executable(); err == nil {
		self, _ = filepath.EvalSymlinks(self) // A command on the PATH is often a link into its archive's folder.
		folders = append(folders, filepath.Join(filepath.Dir(self), l.Name))
	}
	err = l.Missing()
	for _, folder := range folders {
		found, readErr := l.readFolder(folder)
		if readErr == nil {
			return found, folder, nil
		}
		if !errors.Is(readErr, fs.ErrNotExist) {
			err = damaged.With(l.Title, folder, l.Name)
		}
	}
	return nil, "", err
}

func (l *Library) readFolder(folder string) (Copy, error) {
	found := Copy{}
	for _, p := range l.Packages {
		content, err := p.read(filepath.Join(folder, p.File()))
		if err != nil {
			return nil, err
		}
		found[p] = content
	}
	return found, nil
}

// Unpack returns the files that are wanted, by names such as "@lezer/lr/dist/index.js".
func (c Copy) Unpack(wanted func(name string) bool) (map[string][]byte, error) {
	files := map[string][]byte{}
	for p, content := range c {
		unzipped, err := gzip.NewReader(bytes.NewReader(content))
		if err != nil {
			return nil, err
		}
		for archive := tar.NewReader(unzipped); ; {
			header, err := archive.Next()
			if errors.Is(err, io.EOF) {
				break
			} else if err != nil {
				return nil, err
			}
			_, inPackage, _ := strings.Cut(header.Name, "/")
			if name := p.Name + "/" + inPackage; header.Typeflag == tar.TypeReg && wanted(name) {
				if files[name], err = io.ReadAll(archive); err != nil {
					return nil, err
				}
			}
		}
	}
	return files, nil
}
