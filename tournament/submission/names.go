package submission

import (
	"path/filepath"
	"slices"
	"strings"

	"golang.org/x/text/unicode/norm"
)

// toolFolders may hold programs, or copies of them, and yet are nobody's team.
var toolFolders = []string{
	"__MACOSX", "node_modules", ".git", ".hg", ".svn", ".github", ".vscode", ".vs", ".idea", ".history", ".ipynb_checkpoints",
	".cache", ".ccls-cache", ".zig-cache", ".venv", ".AppleDouble", ".TemporaryItems", ".Trash", ".Trashes", ".stversions", ".dropbox.cache",
}

// isToolMade reports whether only systems and tools make files of this name.
func isToolMade(name string) bool {
	return slices.Contains(toolFolders, name) || strings.HasPrefix(name, "._") || strings.HasPrefix(name, ".Trash-")
}

// isHidden reports whether files of this name are seldom made by people.
func isHidden(name string) bool { return strings.HasPrefix(name, ".") || isToolMade(name) }

// isClutter reports whether a name within the team's submission is passed over.
// There "target" is Rust's, but archives and the team's own name may start with a dot.
func (t Team) isClutter(name string) bool {
	if !isHidden(name) {
		return name == "target"
	}
	own := strings.TrimSuffix(fold(filepath.Base(t.Source)), ".zip")
	return isToolMade(name) || fold(name) != own && !isArchive(name)
}

// isHiddenBySource reports whether a module is just the build of a source beside it.
func isHiddenBySource(path string, files fileIndex) bool {
	return hasExtension(path, ".wasm") && files.sources[fold(stem(path))]
}

func isArchive(path string) bool {
	return hasExtension(path, ".zip", ".rar", ".7z", ".tar", ".gz", ".tgz", ".xz")
}

func hasExtension(path string, extensions ...string) bool {
	return slices.Contains(extensions, strings.ToLower(filepath.Ext(path)))
}

func stem(path string) string { return strings.TrimSuffix(path, filepath.Ext(path)) }

// fold makes the spellings of a path that Windows or macOS take for one file equal.
func fold(path string) string {
	return strings.ToLower(norm.NFC.String(strings.ReplaceAll(path, `\`, "/")))
}

func sortByName(paths []string) {
	slices.SortStableFunc(paths, func(a, b string) int { return strings.Compare(fold(a), fold(b)) })
}
