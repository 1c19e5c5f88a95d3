package replay

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/gladcode-arena/gladcode/engine/testkit"
)

func TestRecordsReadAlikeEverywhere(t *testing.T) {
	whole := string(encodeRecord(&Record{
		Format: RecordFormat, Config: Config{Rules: map[string]string{"hp": "1"}},
		Masters: []Master{{Name: "João"}}, Standings: []Standing{{Place: 1}},
	}))
	path := filepath.Join(t.TempDir(), "cup"+RecordSuffix)
	for _, c := range [][3]string{
		{`"seed"`, `"seed"`, ""},
		{`"standings"`, `"standings": [], "Standings"`, `no record has the key "/Standings"`},
		{`"standings"`, `"standings": [], "standings"`, `the key "/standings" twice`},
		{`"standings"`, `"standings": [], "\u0073tandings"`, `the key "/standings" twice`},
		{`"place"`, `"PLACE": 2, "place"`, `no record has the key "/standings/0/PLACE"`},
		{`"hp"`, `"hp": "9", "hp"`, `the key "/config/rules/hp" twice`},
		{`"seed"`, `"champion": "me", "seed"`, `no record has the key "/champion"`},
		{`"format": 1`, `"format": 2, "news": 1`, "install a newer one"},
		{"\n}", "\n}{}", "not a whole tournament record"},
	} {
		testkit.Check(t, os.WriteFile(path, []byte(strings.Replace(whole, c[0], c[1], 1)), 0o666))
		if _, err := ReadRecord(path); (err == nil) != (c[2] == "") || err != nil && !strings.Contains(err.Error(), c[2]) {
			t.Errorf("with %s: got %v, want %q", c[1], err, c[2])
		}
	}
}
