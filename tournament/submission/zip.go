package submission

import (
	"archive/zip"
	"bytes"
	"encoding/binary"
	"fmt"
	"hash/crc32"
	"io"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding/charmap"

	"github.com/gladcode-arena/gladcode/engine/diagnostic"
)

// The bounds of zips. Nothing is unpacked to disk, and only a zip in a zip is held in memory.
const (
	maxZipMiB      = 64
	maxUnpackedMiB = 128
	maxZipDepth    = 3
	maxInnerZipMiB = 1024
)

// unzipper opens the zips of one folder of submissions.
type unzipper struct {
	// heldBytes sums the zips in zips so far.
	heldBytes int64
}

// open lists a zip's files, by their paths within it.
func (u *unzipper) open(packed file) ([]file, error) {
	refuse := func(cause, mend any) ([]file, error) {
		return nil, diagnostic.Of(packed.shown, diagnostic.New(cause, mend))
	}
	var content io.ReaderAt = reopenedFile(packed.shown)
	if packed.zip != "" {
		if u.heldBytes+packed.info.Size() > maxInnerZipMiB<<20 {
			return refuse(innerZipsTooLarge.With(maxInnerZipMiB), unpackDownload)
		}
		data, err := packed.read(maxZipMiB)
		if err != nil {
			return nil, diagnostic.Of(packed.shown, err)
		}
		content, u.heldBytes = bytes.NewReader(data), u.heldBytes+int64(len(data))
	}
	archive, err := zip.NewReader(content, packed.info.Size())
	if err != nil {
		return refuse(notAZip.With(err), packAgain)
	}

	var files []file
	for _, entry := range archive.File {
		const encrypted = 1 // bit 0 of the flags
		name := entryName(entry)
		switch inside := fs.ValidPath(path.Clean(name)); {
		case !inside && bearsOnPlay(name):
			return refuse(leadsOutside.With(strconv.Quote(name)), packFolderAgain)
		case !inside || entry.Mode().IsDir() || strings.HasSuffix(name, "/") || slices.ContainsFunc(strings.Split(name, "/"), isToolMade):
		case entry.Flags&encrypted != 0:
			return refuse(hasPassword, packWithout)
		default:
			files = append(files, file{
				path: path.Clean(name), shown: filepath.Join(packed.shown, filepath.FromSlash(name)),
				info: entry.FileInfo(), open: entry.Open, zip: packed.shown,
			})
		}
	}
	return files, nil
}

// entryName returns an entry's path. One that is not UTF-8 is taken for code page
// 850, which Windows uses in Brazil and most of western Europe.
func entryName(entry *zip.File) string {
	name := unicodePath(entry)
	if !utf8.ValidString(name) {
		name, _ = charmap.CodePage850.NewDecoder().String(name) // every byte has a meaning
	}
	return strings.ReplaceAll(name, "\\", "/")
}

// unicodePath prefers Info-ZIP's Unicode Path field to the entry's plain name. The
// field has a version, the checksum of the name that it stands for, and the path.
func unicodePath(entry *zip.File) string {
	const fieldID, headBytes, pathStart = 0x7075, 4, 5
	for extra := entry.Extra; len(extra) >= headBytes; {
		id, size := binary.LittleEndian.Uint16(extra), int(binary.LittleEndian.Uint16(extra[2:]))
		field := extra[headBytes:min(headBytes+size, len(extra))]
		if id == fieldID && len(field) > pathStart && binary.LittleEndian.Uint32(field[1:]) == crc32.ChecksumIEEE([]byte(entry.Name)) {
			return string(field[pathStart:])
		}
		extra = extra[headBytes+len(field):]
	}
	return entry.Name
}

// reopenedFile is a path that is open only during each read, so that thousands of zips need no closing.
type reopenedFile string

func (path reopenedFile) ReadAt(buffer []byte, offset int64) (int, error) {
	opened, err := os.Open(string(path))
	if err != nil {
		return 0, err
	}
	defer opened.Close()
	return opened.ReadAt(buffer, offset)
}

// itemsIn returns the items among the files of a zip or a folder, whose shown name is folder.
func itemsIn(folder string, files []file) []item {
	items := splitByFolder(folder, files)
	// People pack the folder of submissions, rather than its content.
	if len(items) == 1 && items[0].isFolder && !isTeamsFolder(items[0]) && !mayBeUpload(items[0]) {
		return itemsIn(items[0].shown, items[0].files)
	}
	return items
}

// splitByFolder sorts files by the first part of their paths.
func splitByFolder(folder string, files []file) (items []item) {
	folders := map[string]int{}
	for _, f := range files {
		name, rest, inFolder := strings.Cut(f.path, "/")
		it := item{name: name, shown: filepath.Join(folder, name), folder: folder}
		if inFolder {
			it.isFolder, it.folder, f.path = true, it.shown, rest
		}
		key := fmt.Sprint(inFolder, name) // a zip may hold one entry twice
		if _, seen := folders[key]; !seen {
			folders[key], items = len(items), append(items, it)
		}
		items[folders[key]].files = append(items[folders[key]].files, f)
	}
	return items
}
