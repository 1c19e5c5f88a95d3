package npm

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"time"

	"github.com/gladcode-arena/gladcode/sandbox/atomicfile"
)

const (
	nameASource = `name the unpacked folder of this version's release archive, or one that "gladcode setup" filled`
	elsewhere   = `or unpack a release archive and run "gladcode setup --from FOLDER"; a copy of the folder that setup filled on another machine serves too`
)

// Available reports whether Download has an npm to ask.
func Available() bool {
	_, err := exec.LookPath("npm")
	return err == nil
}

// Download gets the library through the user's npm, and so from the user's registry.
func (l *Library) Download(ctx context.Context) (Copy, error) {
	if !Available() {
		return nil, errors.New("npm is not installed: install Node.js with npm (Debian, Ubuntu: `sudo apt install npm`), " + elsewhere)
	}
	folder, err := os.MkdirTemp("", "gladcode-npm-")
	if err != nil {
		return nil, err
	}
	defer os.RemoveAll(folder)
	// By default npm tries for minutes, which a lab without internet would wait for at each start.
	args := []string{"pack", "--ignore-scripts", "--loglevel=error", "--prefer-offline", "--fetch-retries=0", "--fetch-timeout=20000"}
	for _, p := range l.Packages {
		args = append(args, p.String())
	}
	pack := exec.CommandContext(ctx, "npm", args...)
	pack.Dir, pack.WaitDelay = folder, time.Second
	if output, err := pack.CombinedOutput(); err != nil {
		return nil, fmt.Errorf("npm could not get %s: check the network, %s\n%s", l.Title.With().String(), elsewhere, strings.TrimSpace(string(output)))
	}
	return l.readFolder(folder)
}

// Read takes the library from a folder of packages, or from the folder above that,
// such as an unpacked release archive. A library of one package may be given as its file.
func (l *Library) Read(path string) (Copy, error) {
	info, err := os.Stat(path)
	if errors.Is(err, fs.ErrNotExist) {
		return nil, fmt.Errorf("%s: no such file or folder: %s", path, nameASource)
	} else if err != nil {
		return nil, err
	}
	if !info.IsDir() {
		if len(l.Packages) > 1 {
			return nil, fmt.Errorf("%s is one file, and %s has %d: name their folder", path, l.Title.With().String(), len(l.Packages))
		}
		content, err := l.Packages[0].read(path)
		return Copy{l.Packages[0]: content}, err
	}
	if inner, err := os.Stat(filepath.Join(path, l.Name)); err == nil && inner.IsDir() {
		path = filepath.Join(path, l.Name)
	}
	found, err := l.readFolder(path)
	if lacking, ok := errors.AsType[*fs.PathError](err); ok && errors.Is(err, fs.ErrNotExist) {
		return nil, fmt.Errorf("%s lacks %s: %s", path, filepath.Base(lacking.Path), nameASource)
	}
	return found, err
}

// Keep installs what Download or Read gave, and returns its folder.
func (l *Library) Keep(c Copy) (string, error) {
	folder, err := l.Folder()
	if err != nil {
		return "", err
	}
	return folder, c.Write(folder)
}

// Write puts the packages' files in a folder, which it makes if need be.
func (c Copy) Write(folder string) error {
	if err := os.MkdirAll(folder, 0o777); err != nil {
		return err
	}
	for p, content := range c {
		// A file that a power cut spoils fails its hash, and is then installed again.
		if err := atomicfile.Replace(filepath.Join(folder, p.File()), content, false); err != nil {
			return err
		}
	}
	return nil
}
