package submission

import (
	"testing"

	"github.com/gladcode-arena/gladcode/engine/testkit"
)

func TestMoodle(t *testing.T) {
	expectAlsoZipped(t, map[string]string{
		"Ana Lima_4711_assignsubmission_file_/a.c": "", "Ana Lima_4711_assignsubmission_onlinetext/onlinetext.html": "",
		"Ana Lima_4712_assignsubmission_file/b.c": "",
		"Bo_2_assignsubmission_file_a_1.c":        "", "Bo_2_assignsubmission_file_b.c": "", "Bo_2_assignsubmission_file_report.pdf": "",
		"Cy_3_assignsubmission_file_team.zip":           packed(t, "t/a.c", "", "t/b.c", ""),
		"Di_4_assignsubmission_onlinetext_/online.html": "",
		"Eva_5_assignsubmission_file_t.txt":             "As Feras\nLeoa  a.c  a.png", "Eva_5_assignsubmission_file_a.c": "",
		"x_1/a.c": "",
	},
		"Ana Lima: a.c", "Ana Lima: b.c", "Bo: a_1.c b.c", "Cy: a.c b.c", "Di:", "As Feras: Leoa=a.c", "x_1: a.c")
}

func TestAMoodleGroupPlaysOnce(t *testing.T) {
	expectAlsoZipped(t, map[string]string{
		"Time-A-Ana_1_assignsubmission_file_/a.c": "same", "Time-A-Bo-Jo_2_assignsubmission_file_/a.c": "same",
		"Time-B-Cy_3_assignsubmission_file_a.c": "same", "Time-B-Di_4_assignsubmission_file_a.c": "same",
		"Ana-Maria_5_assignsubmission_file_/a.c": "hers", "Ana-Clara_6_assignsubmission_file_/a.c": "another",
		"Copycat_7_assignsubmission_file_/a.c": "same",
	},
		"Ana-Clara: a.c", "Ana-Maria: a.c", "Copycat: a.c",
		"Time-A: a.c ?Time-A-Ana_1_assignsubmission_file_: Ana, Bo-Jo handed in the same files as a group, which plays once",
		"Time-B: a.c ?…")
}

func TestClassmatesWithDoubleNamesAreNoGroup(t *testing.T) {
	expect(t, map[string]string{
		"Maria-Clara Sá_1_assignsubmission_file_a.c": "starter", "Maria-Luísa Sá_2_assignsubmission_file_a.c": "starter",
		"Úrsula_3_assignsubmission_file_a.c": "", "Zé_4_assignsubmission_file_a.c": "", "Álvaro_5_assignsubmission_file_a.c": "",
	},
		"Álvaro: a.c",
		"Maria-Clara Sá: a.c ?Maria-Clara Sá_1_assignsubmission_file_*: Maria-Luísa Sá handed in the same files, and plays too",
		"Maria-Luísa Sá: a.c", "Úrsula: a.c", "Zé: a.c")
}

func TestCanvas(t *testing.T) {
	expectAlsoZipped(t, map[string]string{
		"limaana_4401_90012_a.c": "", "limaana_4401_90013_b-1.c": "",
		"souzabo_LATE_4402_90014_a.c": "old", "souzabo_LATE_4402_90015_a-1.c": "new",
		"tcy_4403_90016_glad-1.c": "", "tcy_4403_90017_glad-2.c": "",
		"udi_4404_90018_team-2.zip": packed(t, "a.c", ""),
		"udi_4404_90019_Makefile":   "",
		"v_2024_11_12.c":            "",
	},
		"limaana: a.c b.c",
		"souzabo: a.c ?souzabo_LATE_4402_90014_a.c: it is passed over for the later upload a-1.c",
		"tcy: glad-1.c glad-2.c", "udi: a.c", "v_2024_11_12: v_2024_11_12.c")
}

func TestADownloadAmongOtherSubmissions(t *testing.T) {
	download := packed(t, "Ana_1_assignsubmission_file_/a.c", "", "Bo_2_assignsubmission_file_/t.zip", packed(t, "b.c", ""))
	expectAlsoZipped(t, map[string]string{"download.zip": download, "Cy/c.c": ""}, "Ana: a.c", "Bo: b.c", "Cy: c.c")
}

func TestAZipOfTheZipOfSubmissions(t *testing.T) {
	dir := testkit.Folder(t, map[string]string{"mail.zip": packed(t, "teams.zip", packed(t, "teams/ana/a.c", "", "teams/bo.c", ""))})
	compare(t, describe(t, dir, "mail.zip"), []string{"ana: a.c", "bo: bo.c"})
}
