package submission

import (
	"fmt"
	"io/fs"
	"math/rand/v2"
	"path/filepath"
	"slices"
	"strings"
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

func TestEachEntryOfMoodlesIsARow(t *testing.T) {
	expectAlsoZipped(t, map[string]string{
		"Turma A-Grupo 1_5_assignsubmission_file/a.c": "same", "Turma A-Grupo 2_6_assignsubmission_file/a.c": "same",
		"Default group_assignsubmission_file_a.c": "", "Default group_assignsubmission_file_b.c": "",
	}, "Default group: a.c b.c", "Turma A-Grupo 1: a.c", "Turma A-Grupo 2: a.c")
}

func TestCanvas(t *testing.T) {
	expectAlsoZipped(t, map[string]string{
		"limaana_4401_90012_a.py": "import util\ndef loop(): pass", "limaana_4401_90013_util-6f1c2b1e-7a53-4c0e-9a1d-2f3b4c5d6e7f.py": "",
		"souzabo_LATE_4402_90014_glad.c": "1", "souzabo_LATE_4402_90015_glad-2.c": "2",
		"tcy_4403_90016_glad-1.c": "", "tcy_4403_90017_glad-2.c": "", "tcy_4403_90020_b-1.c": "", "tcy_4403_90021_c-8.c": "",
		"udi_4404_90018_team-2.zip": packed(t, "a.c", ""), "udi_4404_90019_Makefile": "",
		"v_2024_11_12.c": "", "weva_4405_text.html": "",
	},
		"limaana: a.py", "souzabo: glad-2.c glad.c", "tcy: b.c c-8.c glad-1.c glad-2.c", "udi: a.c", "v_2024_11_12: v_2024_11_12.c", "weva:")
}

func TestPeoplesOwnNamesAreNoDownload(t *testing.T) {
	for _, names := range [][]string{
		{"tp_1_2026001_ana", "tp_1_2026002_bo", "tp_1_2026003_cy"},
		{"ex_2_2026003_cy", "tp_1_2026001_ana", "tp_1_2026002_bo"},
		{"ghost_2_100_10", "ghost_2_100_25", "ghost_3_100_10"},
		{"ghost_200_100_10", "ghost_200_100_25", "ram_300_200_10"},
		{"ana_2026_101_a", "bo_2026_102_a"},
	} {
		files, want := map[string]string{}, []string{}
		for _, name := range names {
			files[name+".c"], want = "", append(want, name+": "+name+".c")
		}
		expectAlsoZipped(t, files, want...)
	}
}

func TestTeamsDraftsDoNotPlay(t *testing.T) {
	expectAlsoZipped(t, map[string]string{
		"Submitted files/Ana/Lab/Version 9/old.c": "", "Submitted files/Ana/Lab/Version 10/a.c": "",
		"Working files/Ana/Lab/draft.c": "", "Working files/Bo/Lab/draft.c": "",
	}, "Ana: a.c ?Submitted files/Ana/Lab/Version 9: it is passed over for a later attempt", "Bo: !Working files/Bo: it has drafts, but nothing was turned in…")
}

func TestAttemptsInAnUnknownOrderAreNotGuessed(t *testing.T) {
	expect(t, map[string]string{"1-9 - Ana - 3 de out de 2024 0926/a.c": "new", "1-9 - Ana - 24 de set de 2024 0926/a.c": "old"},
		"Ana: !1-9 - Ana - 3 de out de 2024 0926/a.c: it was handed in twice, and the two differ…")
}

func TestALoneDocumentGetsARow(t *testing.T) {
	expectAlsoZipped(t, map[string]string{"ana.c": "", "ana_report.pdf": "", "bo.docx": "", "bo.pdf": "", "cy/a.c": "", "cy.docx": "", "README.pdf": ""},
		"ana: ana.c", "bo: !bo.docx: it is a document, not a program…", "cy: a.c")
}

// handIn is one file of a generated download. Attempts count from 9, so that they sort only as numbers.
type handIn struct {
	name, file          string
	id, fileID, attempt int
}

var generatedLayouts = []struct {
	site               string
	hasIDs, hasRetries bool
	path               func(h handIn) string
}{
	{"Moodle", true, false, func(h handIn) string { return fmt.Sprintf("%s_%d_assignsubmission_file/%s", h.name, h.id, h.file) }},
	{"Moodle", true, false, func(h handIn) string { return fmt.Sprintf("Participant_%d_assignsubmission_file_%s", h.id, h.file) }},
	{"Canvas", true, false, func(h handIn) string {
		return fmt.Sprintf("%s_%s%d_%d_%s", h.name, strings.Repeat("LATE_", h.id%2), h.id, h.fileID, h.file)
	}},
	{"Canvas", true, false, func(h handIn) string {
		return fmt.Sprintf("%sanon_%d_%d_%s", strings.Repeat("LATE_", h.id%2), h.id, h.fileID, h.file)
	}},
	{"Blackboard", true, true, func(h handIn) string {
		return fmt.Sprintf("Lab_1_2026_%d_attempt_2026-03-%02d-10-15-00_%s", h.id, h.attempt, h.file)
	}},
	{"Brightspace", true, true, func(h handIn) string {
		return fmt.Sprintf("%d-2557369 - %s - Sep 24, 2024 %d26 PM/%s", h.id, h.name, h.attempt, h.file)
	}},
	{"Microsoft Teams", false, true, func(h handIn) string {
		return fmt.Sprintf("Student Work/Submitted files/%s %d/Lab 1/Version %d/%s", h.name, h.id, h.attempt, h.file)
	}},
	{"Microsoft Teams", false, true, func(h handIn) string {
		return fmt.Sprintf("%s %d/Lab 1/Version %d/%s", h.name, h.id, h.attempt, h.file)
	}},
	{"", false, false, func(h handIn) string { return fmt.Sprintf("%s_%d/%s", h.name, h.id, h.file) }},
}

func TestEveryStudentOfADownloadGetsOneRow(t *testing.T) {
	names := []string{"Ana Lima", "Ana-Clara", "Ana-Maria", "Turma A-Grupo 1", "João da Conceição", "tp_1", "李雷", "O'Neil Jr."}
	fileNames := []string{"glad.c", "glad-2.c", "a_1_200_b.c", "Mago Azul.c", "report.docx"}
	for seed := range uint64(180) {
		random, layout := rand.New(rand.NewPCG(seed, 0)), generatedLayouts[int(seed)%len(generatedLayouts)]
		var entries, want []string
		for student := range 2 + random.IntN(10) {
			h := handIn{name: names[random.IntN(len(names))], id: 4400 + student}
			if student == 0 {
				h.name = "Zé" // not all are namesakes
			}
			attempts, row := 1, ""
			if layout.hasRetries {
				attempts += random.IntN(3)
			}
			for attempt := range attempts {
				var contents []string
				for _, i := range random.Perm(len(fileNames))[:1+random.IntN(3)] {
					h.file, h.fileID, h.attempt = fileNames[i], 90000+len(entries), 9+attempt
					entries = append(entries, layout.path(h), fmt.Sprint(h.fileID))
					if strings.HasSuffix(h.file, ".c") {
						contents = append(contents, fmt.Sprint(h.fileID))
					}
				}
				row = fmt.Sprint(contents)
			}
			if layout.hasIDs {
				row += fmt.Sprint(h.id)
			}
			want = append(want, row)
		}

		folder := testkit.Must(List(filepath.Join(testkit.Folder(t, map[string]string{"all.zip": packed(t, entries...)}), "all.zip")))(t)
		var got []string
		for _, s := range folder.Submissions {
			var contents []string
			for _, program := range s.Programs {
				contents = append(contents, string(testkit.Must(fs.ReadFile(program.Files, program.Main))(t)))
			}
			slices.Sort(contents)
			got = append(got, fmt.Sprint(contents)+s.SiteID)
		}
		slices.Sort(got)
		slices.Sort(want)
		if site := strings.Join(folder.Sites, " "); !slices.Equal(got, want) || site != layout.site {
			t.Fatalf("seed %d, read as %q: got %q, want %q, of %q", seed, site, got, want, entries)
		}
	}
}

func TestBlackboardsReceiptNamesItsStudent(t *testing.T) {
	expectAlsoZipped(t, map[string]string{
		"Lab_1_s_1_attempt_2026-03-02-10-15-00.txt": "Name: Ana Lima (s_1)\nFiles:\n\tOriginal filename: a.c", "Lab_1_s_1_attempt_2026-03-02-10-15-00_a.c": "",
		"Lab_1_s_2_attempt_2026-03-02-11-15-00_b.c": "", "Lab_1_s_3_attempt_2026-03-02-12-15-00.txt": "Name: Cy (s_3)",
	}, "Ana Lima: a.c", "Cy:", "s_2: b.c")
}

func TestADownloadAmongOtherSubmissions(t *testing.T) {
	download := packed(t, "Ana_1_assignsubmission_file_/a.c", "", "Bo_2_assignsubmission_file_/t.zip", packed(t, "b.c", ""))
	expectAlsoZipped(t, map[string]string{"download.zip": download, "Cy/c.c": ""}, "Ana: a.c", "Bo: b.c", "Cy: c.c")
}

func TestAZipOfTheZipOfSubmissions(t *testing.T) {
	dir := testkit.Folder(t, map[string]string{"mail.zip": packed(t, "teams.zip", packed(t, "teams/ana/a.c", "", "teams/bo.c", ""))})
	compare(t, describe(t, dir, "mail.zip"), []string{"ana: a.c", "bo: bo.c"})
}
