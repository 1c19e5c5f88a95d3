package toolchain

import (
	"fmt"
	"io/fs"
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"github.com/gladcode-arena/gladcode/glads/sdk"
)

const maxHeaders = 100

// ownHeadersOnly explains why a file that is there cannot be included.
const ownHeadersOnly = "A program may include the C library, and .h or .inc files in or below its own folder, but no link and nothing of another program's."

// gatherHeaders adds the program's own headers to the job. This search only
// chooses what to offer: the compiler can open nothing else, however it is asked.
func (j *job) gatherHeaders() error {
	include := regexp.MustCompile(`(?m)^[ \t]*#[ \t]*(?:include|embed)[ \t]*["<]([^">\n]+)[">]`)
	sdkStem := stem(sdk.C.File(j.API))
	totalBytes := 0
	for queue := []string{j.main}; len(queue) > 0; queue = queue[1:] {
		file := queue[0]
		var named []string
		j.files[file] = include.ReplaceAllStringFunc(j.files[file], func(directive string) string {
			directive = strings.ReplaceAll(directive, `\`, "/")
			name := include.FindStringSubmatch(directive)[1]
			if strings.EqualFold(stem(name), sdkStem) {
				return "" // the prelude includes it, however the user spells it
			}
			if strings.HasSuffix(directive, `"`) {
				named = append(named, path.Join(path.Dir(file), name))
			}
			return directive
		})
		slices.Sort(named)
		if named = slices.Compact(named); len(named)+len(j.headers) > 2*maxHeaders {
			return errTooManyHeaders()
		}
		for _, name := range named {
			if _, staged := j.files[name]; staged {
				continue
			}
			found, ok := j.findHeader(name)
			if !ok {
				continue
			}
			header, err := readSource(j.Files, found)
			if err != nil {
				return fmt.Errorf("%s: %w", name, err)
			}
			if totalBytes += len(header); totalBytes > maxSourceMiB<<20 || len(j.headers) == maxHeaders {
				return errTooManyHeaders()
			}
			j.files[name], j.headers, queue = header, append(j.headers, name), append(queue, name)
		}
	}
	return nil
}

func errTooManyHeaders() error {
	return fmt.Errorf("the program includes more than %d headers or %d MiB: join or shorten them", maxHeaders, maxSourceMiB)
}

// findHeader returns the path of a header, if it is the program's own. Rivals
// may share its folder, so a header named after another source is that source's,
// and so is everything in a subfolder that has sources.
func (j *job) findHeader(name string) (found string, ok bool) {
	if extension := strings.ToLower(path.Ext(name)); extension != ".h" && extension != ".inc" {
		return "", false
	}
	found = path.Dir(j.Main)
	for _, part := range strings.Split(name, "/") {
		// A listing has no "..", so the path cannot lead out.
		entries, _ := fs.ReadDir(j.Files, found) // no folder, no header
		namesake := func(entry fs.DirEntry) bool {
			return IsSource(entry.Name()) && strings.EqualFold(stem(entry.Name()), stem(part)) && !strings.EqualFold(stem(part), stem(filepath.Base(j.path)))
		}
		at := slices.IndexFunc(entries, func(entry fs.DirEntry) bool { return entry.Name() == part })
		if at < 0 { // Windows and macOS, where it may have been written, ignore case
			at = slices.IndexFunc(entries, func(entry fs.DirEntry) bool { return strings.EqualFold(entry.Name(), part) })
		}
		if at < 0 || entries[at].Type()&^fs.ModeDir != 0 || slices.ContainsFunc(entries, namesake) {
			return "", false
		}
		if found = path.Join(found, entries[at].Name()); entries[at].IsDir() && holdsSource(j.Files, found) {
			return "", false
		}
	}
	return found, true
}

func holdsSource(files fs.FS, dir string) (holds bool) {
	_ = fs.WalkDir(files, dir, func(path string, _ fs.DirEntry, _ error) error {
		if holds = IsSource(path); holds {
			return fs.SkipAll
		}
		return nil // what cannot be listed cannot be included either
	})
	return holds
}

func stem(name string) string {
	return strings.TrimSuffix(path.Base(name), path.Ext(name))
}
