package submission

import (
	"archive/zip"
	"cmp"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"syscall"
	"unicode/utf8"

	"golang.org/x/text/encoding/charmap"

	"github.com/gladcode-arena/gladcode/glads/toolchain"
	"github.com/gladcode-arena/gladcode/tournament/arena"
)

// The bounds of one zip.
const (
	maxZipMiB      = 64
	maxUnpackedMiB = 128
)

// lendZip unpacks a team's zip for as long as use runs.
func lendZip(team Team, use func(Team)) {
	dir, err := os.MkdirTemp("", "gladcode-zip-")
	if err != nil {
		err = toolchain.MachineError{Err: fmt.Errorf("it cannot be unpacked in the temporary folder: %w", err)}
	} else {
		defer os.RemoveAll(dir)
		team.unpacked = dir
		err = team.unzip(dir)
	}
	if err != nil {
		team.Problem = fmt.Errorf("%s: %w", team.Source, err)
		use(team)
		return
	}
	use(readFolder(team, dir))
}

func (t Team) unzip(dir string) error {
	if info, err := os.Stat(t.Source); err == nil && info.Size() > maxZipMiB<<20 {
		return fmt.Errorf("it is over the limit of %d MiB: hand in only the programs", maxZipMiB)
	}
	archive, err := zip.OpenReader(t.Source)
	if err != nil {
		return fmt.Errorf("it is no zip, or is cut short (%w): pack it again", err)
	}
	defer archive.Close()

	files, room := 0, uint64(maxUnpackedMiB<<20)
	for _, file := range archive.File {
		name := entryName(file)
		const encrypted = 1 // bit 0 of the flags
		switch {
		case !filepath.IsLocal(name) && isNeeded(name):
			return fmt.Errorf("the entry %q leads outside the zip: pack the folder again", name)
		case !filepath.IsLocal(name) || !file.Mode().IsRegular() || strings.HasSuffix(name, "/"):
			continue
		case slices.ContainsFunc(strings.Split(filepath.ToSlash(filepath.Clean(name)), "/"), t.isClutter):
			continue
		case file.Flags&encrypted != 0:
			return errors.New("it has a password: pack it again without one")
		case file.UncompressedSize64 > room: // the reader fails on an entry that outgrows this size
			return fmt.Errorf("it unpacks to over %d MiB: hand in only the programs", maxUnpackedMiB)
		}
		if files += 1 + strings.Count(name, "/"); files > maxFiles {
			return errTooManyFiles
		}
		room -= file.UncompressedSize64
		if err := extract(file, filepath.Join(dir, name)); isDiskFault(err) {
			return toolchain.MachineError{Err: fmt.Errorf("the temporary folder %s has no room for it: %w", os.TempDir(), errors.Unwrap(err))}
		} else if err != nil && isNeeded(name) {
			return fmt.Errorf("cannot unpack %q (%w): pack it again", name, err)
		}
	}
	return nil
}

// isNeeded reports whether an entry can bear on what plays. Any other, such as a
// screenshot with a name that this system refuses, may stay packed.
func isNeeded(name string) bool { return arena.IsBot(name) || hasExtension(name, ".h", ".inc", ".txt") }

// entryName returns an entry's path. The zip format's own encoding is code page 437.
func entryName(file *zip.File) string {
	name := file.Name
	if !utf8.ValidString(name) {
		name, _ = charmap.CodePage437.NewDecoder().String(name) // every byte has a meaning
	}
	return strings.ReplaceAll(name, `\`, "/")
}

func extract(file *zip.File, path string) error {
	content, err := file.Open()
	if err != nil {
		return err
	}
	defer content.Close()
	if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil {
		return err
	}
	out, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o600)
	if err != nil {
		return err
	}
	_, err = io.Copy(out, content)
	return cmp.Or(err, out.Close())
}

// isDiskFault tells a disk that takes no more from an entry that is damaged or oddly named.
func isDiskFault(err error) bool {
	failed, ok := errors.AsType[*fs.PathError](err)
	return ok && (failed.Op == "write" || failed.Op == "close" || errors.Is(err, syscall.ENOSPC) || errors.Is(err, syscall.EDQUOT))
}
