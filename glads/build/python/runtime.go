package python

import (
	"archive/tar"
	"bytes"
	"compress/gzip"
	"context"
	"crypto/sha256"
	"encoding/hex"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
)

// The runtime is MicroPython's own package on npm, which is kept as npm packs it.
const (
	Version     = "1.27.0"
	Package     = "@micropython/micropython-webassembly-pyscript@" + Version
	PackageFile = "micropython-micropython-webassembly-pyscript-" + Version + ".tgz"

	packageSHA256   = "303919763c8ebfe5923b9da66226c20dce44ad72b604b225fb39338ea15367af"
	interpreterFile = "package/micropython.wasm"
)

// FolderVariable names the environment variable that overrides where the runtime is kept.
const FolderVariable = "GLADCODE_PYTHON"

// BundledFolder is where a release archive has the runtime, beside the command.
const BundledFolder = "python"

// ErrNoRuntime is the fault of a machine that cannot build Python yet.
var ErrNoRuntime = errors.New(`the Python runtime is not installed: run "gladcode setup python"`)

// keptFolder is where Keep puts the runtime. It is not in the cache, which may be emptied at any time.
func keptFolder() (string, error) {
	if folder := os.Getenv(FolderVariable); folder != "" {
		return folder, nil
	}
	folder, err := os.UserConfigDir()
	if err != nil {
		return "", fmt.Errorf("there is no folder to keep Python's runtime in (%w): name one in %s", err, FolderVariable)
	}
	return filepath.Join(folder, "gladcode", "python"), nil
}

// Find returns the path and the content of a sound copy of the runtime.
func Find() (path string, content []byte, err error) {
	var folders []string
	if folder, err := keptFolder(); err == nil {
		folders = append(folders, folder)
	}
	if self, err := os.Executable(); err == nil {
		self, _ = filepath.EvalSymlinks(self) // A command on the PATH is often a link into its archive's folder.
		folders = append(folders, filepath.Join(filepath.Dir(self), BundledFolder))
	}
	err = ErrNoRuntime
	for _, folder := range folders {
		path = filepath.Join(folder, PackageFile)
		content, readErr := ReadPackage(path)
		if readErr == nil {
			return path, content, nil
		}
		if !errors.Is(readErr, fs.ErrNotExist) {
			err = fmt.Errorf(`the Python runtime in %s is damaged: run "gladcode setup python"`, folder)
		}
	}
	return "", nil, err
}

// ReadPackage reads a file, which must be the pinned package to the byte.
func ReadPackage(path string) ([]byte, error) {
	const mostBytes = 1 << 20
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	content, err := io.ReadAll(io.LimitReader(file, mostBytes))
	if err != nil {
		return nil, err
	}
	if sum := sha256.Sum256(content); hex.EncodeToString(sum[:]) != packageSHA256 {
		return nil, fmt.Errorf(`%s is not MicroPython %s, or is damaged: get it again with "npm pack %s"`, path, Version, Package)
	}
	return content, nil
}

// Download gets the package through the user's npm, and so from the user's registry. It runs none of it.
func Download(ctx context.Context) ([]byte, error) {
	const elsewhere = `or run "npm pack ` + Package + `" on another machine and pass its file with --from`
	if _, err := exec.LookPath("npm"); err != nil {
		return nil, errors.New("npm is not installed: install Node.js with npm (Debian, Ubuntu: `sudo apt install npm`), " + elsewhere)
	}
	folder, err := os.MkdirTemp("", "gladcode-python-")
	if err != nil {
		return nil, err
	}
	defer os.RemoveAll(folder)
	pack := exec.CommandContext(ctx, "npm", "pack", Package, "--ignore-scripts", "--loglevel=error")
	pack.Dir = folder
	if output, err := pack.CombinedOutput(); err != nil {
		return nil, fmt.Errorf("npm could not get %s: check the network, %s\n%s", Package, elsewhere, strings.TrimSpace(string(output)))
	}
	return ReadPackage(filepath.Join(folder, PackageFile))
}

// Keep installs what ReadPackage or Download gave, and returns its path.
func Keep(content []byte) (string, error) {
	folder, err := keptFolder()
	if err != nil {
		return "", err
	}
	if err := os.MkdirAll(folder, 0o777); err != nil {
		return "", err
	}
	// A file that is cut short fails its hash, and is then installed again.
	path := filepath.Join(folder, PackageFile)
	return path, os.WriteFile(path, content, 0o666)
}

func loadInterpreter() ([]byte, error) {
	_, content, err := Find()
	if err != nil {
		return nil, err
	}
	unzipped, err := gzip.NewReader(bytes.NewReader(content))
	if err != nil {
		return nil, err
	}
	for archive := tar.NewReader(unzipped); ; {
		header, err := archive.Next()
		if err != nil {
			return nil, err
		}
		if header.Name == interpreterFile {
			return io.ReadAll(archive)
		}
	}
}
