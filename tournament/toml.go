package tournament

import (
	"os"

	"github.com/gladcode-arena/gladcode/engine/text"
	"github.com/gladcode-arena/gladcode/tournament/tomlfile"
)

var configKind = &tomlfile.Kind{
	MaxMiB:       16,
	TopKeys:      []string{"game", "seed", "format", "log_dir", "masters_dir", "team_size", "on_invalid", "allowance"},
	BelongsAtTop: belongsAtTop, Doubled: keepOneKey, Unquoted: quoteText,
}

func readTOML(path string) (tomlfile.Table, error) {
	content, err := configKind.ReadText(path)
	if err != nil {
		return tomlfile.Table{}, err
	}
	return configKind.Parse(path, content)
}

var mastersDirLine = text.Pattern(`(?m)^[ \t]*["']?masters_dir\b.*`)

// readMastersDir returns a config's masters_dir, or "". It reads that line alone, so that a
// config with a slip elsewhere is still found, and the slip reported.
func readMastersDir(path string) string {
	if info, err := os.Stat(path); err != nil || !info.Mode().IsRegular() { // opening a pipe would wait for ever
		return ""
	}
	content, _ := configKind.ReadText(path)                                     // what cannot be read names nothing
	top, _ := configKind.Parse(path, mastersDirLine().FindString(content)+"\n") // nor does a broken line
	return top.Path("masters_dir", "")
}
