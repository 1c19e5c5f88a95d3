package toolchain

import (
	"errors"
	"io/fs"
	"maps"
	"path"
	"slices"
	"strings"

	"github.com/gladcode-arena/gladcode/glads/build/python"
	"github.com/gladcode-arena/gladcode/glads/sdk"
)

// Needs returns the path of a program and those of the headers or Python modules that it asks
// for, directly or through each other. A header that would lie above the files is listed
// too, as "../x.h". What cannot be read is left out: the build will tell.
func Needs(files fs.FS, main string) []string {
	switch sdk.Of(main) {
	case sdk.C:
		return withHeaders(files, main)
	case sdk.Python:
		source, _ := readSource(files, main)
		if sources, _ := python.Sources(main, source, moduleReader(files)); sources != nil {
			return slices.Sorted(maps.Keys(sources))
		}
	}
	return []string{main}
}

func withHeaders(files fs.FS, main string) (needs []string) {
	asked := map[string]bool{}
	for queue := []string{main}; len(queue) > 0; queue = queue[1:] {
		file := queue[0]
		source, err := readSource(files, file)
		if err != nil || slices.Contains(needs, file) {
			continue
		}
		needs = append(needs, file)
		for _, header := range includesOf(source) {
			wanted := ownHeader(file, header.Text)
			if wanted == "" || asked[wanted] || len(asked) == maxHeaderSearches {
				continue
			}
			asked[wanted] = true
			if strings.HasPrefix(wanted, "../") {
				needs = append(needs, wanted)
			} else if found, ok := findFile(files, wanted); ok && len(needs)+len(queue) <= 1+maxHeaders {
				queue = append(queue, found)
			}
		}
	}
	return needs
}

// ownHeader returns the path that the file at from means by an include, or "" if that can be no header of the program's.
func ownHeader(from, quoted string) string {
	name := strings.ReplaceAll(quoted[1:len(quoted)-1], `\`, "/")
	if quoted[0] != '"' || sdk.IsFile(path.Base(name)) || path.IsAbs(name) || !IsHeader(name) {
		return ""
	}
	return path.Join(path.Dir(from), name)
}

// IsHeader reports whether a file's name is that of one that C programs include.
func IsHeader(name string) bool {
	return slices.Contains([]string{".h", ".hpp", ".inc"}, strings.ToLower(path.Ext(name)))
}

// moduleReader reads what a program imports. Unlike C's includes, that must match in letter case.
func moduleReader(files fs.FS) func(path string) (string, error) {
	return func(path string) (string, error) {
		if found, ok := findFile(files, path); !ok || found != path {
			return "", fs.ErrNotExist
		}
		source, err := readSource(files, path)
		if errors.Is(err, errNoSuchFile) {
			err = fs.ErrNotExist
		}
		return source, err
	}
}
