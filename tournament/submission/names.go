package submission

import (
	"path"
	"path/filepath"
	"slices"
	"strings"

	"github.com/gladcode-arena/gladcode/engine/text"
	"github.com/gladcode-arena/gladcode/glads/build/toolchain"
	"github.com/gladcode-arena/gladcode/tournament/arena"
	"github.com/gladcode-arena/gladcode/tournament/userfile"
)

// toolFolders may hold programs, or copies of them, and yet are nobody's team.
var toolFolders = []string{
	"__MACOSX", "__pycache__", "node_modules", ".git", ".hg", ".svn", ".github", ".vscode", ".vs", ".idea", ".history", ".ipynb_checkpoints",
	".cache", ".ccls-cache", ".zig-cache", ".venv", ".AppleDouble", ".TemporaryItems", ".Trash", ".Trashes", ".stversions", ".dropbox.cache",
}

// isToolMade reports whether only systems and tools make files of this name.
func isToolMade(name string) bool {
	return slices.Contains(toolFolders, name) || strings.HasPrefix(name, "._") || strings.HasPrefix(name, ".Trash-")
}

// buildFolders are what Cargo, CMake and PyCharm add to a project, with sources of their own.
var buildFolders = []string{"target", "CMakeFiles", "venv", "site-packages"}

// isClutter reports whether a name within an item is passed over. Archives and the
// team's own name may start with a dot.
func (it *item) isClutter(name string) bool {
	if strings.HasPrefix(name, ".") && !isToolMade(name) {
		return !isArchive(name) && userfile.Fold(name) != strings.TrimSuffix(userfile.Fold(it.name), ".zip") && !it.hasZip(name)
	}
	return isToolMade(name) || slices.Contains(buildFolders, name)
}

func (it *item) hasZip(stem string) bool {
	return slices.ContainsFunc(it.files, func(f file) bool { return userfile.Fold(path.Base(f.path)) == userfile.Fold(stem)+".zip" })
}

// isHidden reports whether an item's name starts with a dot and it holds no hand-in. A team may be called ".NET Ninjas".
func (it *item) isHidden() bool {
	isHandedIn := func(f file) bool { return isArchive(f.path) || it.isFolder && arena.IsProgram(f.path) }
	return strings.HasPrefix(it.name, ".") && !slices.ContainsFunc(it.files, isHandedIn)
}

func isZip(name string) bool { return userfile.HasExtension(name, ".zip") }

func isArchive(name string) bool {
	return userfile.HasExtension(name, ".zip", ".rar", ".7z", ".tar", ".gz", ".tgz", ".xz")
}

// isDocument reports whether a file is one into which students paste their code. Word's lock files start with ~$.
func isDocument(name string) bool {
	return userfile.HasExtension(name, ".docx", ".doc", ".odt", ".rtf", ".pages", ".pdf") && !notesTitle().MatchString(name) && !strings.HasPrefix(name, "~$")
}

// bearsOnPlay reports whether a file's name is that of a program, a header, a zip or a team file, and not of a screenshot or the like.
func bearsOnPlay(name string) bool {
	return arena.IsProgram(name) || toolchain.IsHeader(name) || isZip(name) || userfile.HasExtension(name, ".txt")
}

func withoutExtension(name string) string { return strings.TrimSuffix(name, path.Ext(name)) }

// sortByName sorts as people do.
func sortByName[T any](things []T, name func(T) string) {
	keys := map[string]string{}
	for _, thing := range things {
		keys[name(thing)] = text.SortKey(filepath.ToSlash(name(thing)))
	}
	slices.SortStableFunc(things, func(a, b T) int { return strings.Compare(keys[name(a)], keys[name(b)]) })
}

// groupBy returns the things of each key together, in the order in which the keys first come.
func groupBy[T any](things []T, key func(T) string) (groups [][]T) {
	indexes := map[string]int{}
	for _, thing := range things {
		k := key(thing)
		if _, seen := indexes[k]; !seen {
			indexes[k], groups = len(groups), append(groups, nil)
		}
		groups[indexes[k]] = append(groups[indexes[k]], thing)
	}
	return groups
}

// filter returns the things that are wanted, in a new slice.
func filter[T any](things []T, wanted func(T) bool) []T {
	return slices.DeleteFunc(slices.Clone(things), func(thing T) bool { return !wanted(thing) })
}
