package tournament

import (
	"archive/zip"
	"bytes"
	"fmt"
	"io"
	"path/filepath"
	"strings"
	"testing"

	"github.com/gladcode-arena/gladcode/engine/gladiator"
	"github.com/gladcode-arena/gladcode/engine/testkit"
	"github.com/gladcode-arena/gladcode/tournament/arena/arenatest"
)

// download returns a zip in which students have handed in these numbers of programs.
func download(t *testing.T, name string, programs ...int) string {
	var buffer bytes.Buffer
	archive := zip.NewWriter(&buffer)
	for student, count := range programs {
		for i := range count {
			entry := testkit.Must(archive.Create(fmt.Sprintf("%s_%d_assignsubmission_file_/%d.wasm", name, student, i)))(t)
			testkit.Must(io.WriteString(entry, quitter(1+student, 0)))(t)
		}
	}
	testkit.Check(t, archive.Close())
	return filepath.Join(testkit.Folder(t, map[string]string{"class.zip": buffer.String()}), "class.zip")
}

func TestAFolderHasTheTeamSizeOfMost(t *testing.T) {
	for want, classes := range map[int][][]int{1: {{1, 1, 2}, {1, 2}, {1, 1, 3}}, 2: {{2, 2, 1, 3}}, 3: {{3, 2}, {1, 3}, {4, 5, 1}}} {
		for _, class := range classes {
			if got := testkit.Must(FolderConfig(download(t, "Ana", class...), gladiator.Game))(t).TeamSize; got != want {
				t.Errorf("%v: got %d, want %d", class, got, want)
			}
		}
	}
}

func TestNamesakesAreToldApartByTheSitesID(t *testing.T) {
	config := testkit.Must(FolderConfig(download(t, "Participant", 1, 1), gladiator.Game))(t)
	masters := testkit.Must(Admit(t.Context(), arenatest.Open(t, gladiator.Game, 1), config.Submissions, Admission{}))(t)
	expect(t, masters[0].Name+" "+masters[1].Name+" "+masters[1].SiteID, "Participant (0) Participant (1) 1")
}

func TestLongNamesakesStayApartAndADraftIsNoSecondLife(t *testing.T) {
	name := strings.Repeat("ã", 200)
	config := testkit.Must(FolderConfig(download(t, name, 1, 1, 2), gladiator.Game))(t)
	field := testkit.Must(Assemble(t.Context(), config, arenatest.Open(t, gladiator.Game, 2), 1, nil))(t)
	recording := testkit.Must(StartRecording(field, t.TempDir()))(t)
	testkit.Must(recording.Run(t.Context(), nobody))(t)
	expect(t, strings.ReplaceAll(standings(recording.Record), name, "A"),
		"1 A (2) (1 won, last one standing); 2 A (0 won, out in round 1, at 0.1 s); 3 A (3) (0 won, no valid gladiator)")
}
