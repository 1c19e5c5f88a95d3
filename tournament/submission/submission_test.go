package submission

import (
	"archive/zip"
	"bytes"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/gladcode-arena/gladcode/engine/testkit"
)

// describe lists each team as "name: bot bot", or with its problem.
func describe(t *testing.T, dir string) (teams []string) {
	t.Helper()
	submissions, err := List(dir)
	if err != nil {
		t.Fatal(err)
	}
	for _, lend := range submissions {
		lend(func(team Team) {
			line := team.Name + ":"
			for _, bot := range team.Bots {
				switch _, err := os.Stat(bot.Path); {
				case bot.Problem != nil:
					line += " !" + team.Word(bot.Problem)
				case err != nil:
					t.Error(err)
				case bot.Name != "":
					line += fmt.Sprintf(" %s=%s+%s", bot.Name, filepath.Base(bot.Path), filepath.Base(bot.Sprite))
				default:
					line += " " + filepath.Base(bot.Path)
				}
			}
			if team.Problem != nil {
				line += " !" + team.Word(team.Problem)
			}
			teams = append(teams, strings.ReplaceAll(filepath.ToSlash(line), filepath.ToSlash(dir)+"/", ""))
		})
	}
	return teams
}

func expect(t *testing.T, files map[string]string, want ...string) {
	t.Helper()
	got := describe(t, testkit.Folder(t, files))
	if !slices.EqualFunc(got, want, func(got, want string) bool {
		start, cut := strings.CutSuffix(want, "…")
		return got == want || cut && strings.HasPrefix(got, start)
	}) {
		t.Errorf("got\n%s\nwant\n%s", strings.Join(got, "\n"), strings.Join(want, "\n"))
	}
}

func zipOf(t *testing.T, headers ...*zip.FileHeader) string {
	var buffer bytes.Buffer
	archive := zip.NewWriter(&buffer)
	for _, header := range headers {
		if _, err := archive.CreateRaw(header); err != nil {
			t.Fatal(err)
		}
	}
	if err := archive.Close(); err != nil {
		t.Fatal(err)
	}
	return buffer.String()
}

func named(names ...string) (headers []*zip.FileHeader) {
	for _, name := range names {
		headers = append(headers, &zip.FileHeader{Name: name})
	}
	return headers
}

func TestMessyFolders(t *testing.T) {
	expect(t, map[string]string{
		".DS_Store": "", "__MACOSX/x.c": "", "photo.jpg": "", "notes.txt": "Bring\nthe projector",
		"' OR 1=1--/Mago.c": "", "' OR 1=1--/mago.wasm": "", "' OR 1=1--/a.wasm": "", "' OR 1=1--/._Mago.c": "",
		"' OR 1=1--/gladCodeAPI.c": "", "' OR 1=1--/team.png": "", "' OR 1=1--/README.txt": "We\ntried hard.",
		"Role\u0302 v1.2/final/src/Mago.CPP": "",
		"Ooh, o primeiro ano chegou!.zip":    zipOf(t, named("t/", "t/b.c", `t\a.c`, "t/Rol\x88.c", "__MACOSX/t/._b.c")...),
		"late.rar":                           "", "lone.c": "", "lone.wasm": "",
	},
		"' OR 1=1--: a.wasm Mago.c",
		"late: !late.rar: only zips can be opened…",
		"lone: lone.c",
		"Ooh, o primeiro ano chegou!: a.c b.c Rolê.c",
		"Rolê v1.2: Mago.CPP",
	)
}

func TestATeamsNameMayStartWithADot(t *testing.T) {
	wrapped := zipOf(t, named(".Zip Ninjas/a.c", ".Zip Ninjas/.history/a_1.c", ".Zip Ninjas/._a.c")...)
	expect(t, map[string]string{
		".NET Ninjas/a.c": "", ".NET Ninjas/.git/b.c": "", ".NET Ninjas/.old/c.c": "", ".twice/.twice/a.c": "",
		".Zip Ninjas.zip": wrapped, "Ana/.Zip Ninjas.zip": wrapped, "Ana/._.Zip Ninjas.zip": "", ".late.rar": "",
		".git/hooks/a.c": "", ".DS_Store": "", "._Ana.zip": "", "._Ana/a.c": "", ".Trash-1000/files/a.c": "",
		".settings/editor.json": "", ".draft.c": "",
	},
		".late: !.late.rar: only zips can be opened…",
		".NET Ninjas: a.c",
		".twice: a.c",
		".Zip Ninjas: a.c",
		"Ana: a.c",
	)
}

func TestMoodlesFoldersAreNamedAfterTheStudent(t *testing.T) {
	expect(t, map[string]string{"Ana Lima_4711_assignsubmission_file_/a.c": "", "Team 7_12_assignsubmission_file/a.c": "", "x_1/a.c": ""},
		"Ana Lima: a.c", "Team 7: a.c", "x_1: a.c")
}

func TestTeamFiles(t *testing.T) {
	const list = "\ufeffOs Três\r\n\r\nMago Azul  MAGO.c  m.png\r\nB\tusr\\b.c\tstock.png \r\nC   c.c\r\n"
	const want = "Os Três: Mago Azul=mago.c+m.png B=b.c+. C=c.c+."
	expect(t, map[string]string{"x/team.txt": list, "x/mago.c": "", "x/b.c": "", "x/c.c": "", "x/old.c": "", "x/m.png": ""}, want)
	expect(t, map[string]string{"team.txt": list, "mago.c": "", "b.c": "", "c.c": "", "m.png": ""}, want)

	expect(t, map[string]string{"rival/secret.c": "", "x/t.txt": "X\nA  ../rival/secret.c  a.png\nB b.c b.png\n"},
		"rival: secret.c",
		"X: !x/t.txt:2: ../rival/secret.c was not handed in: add it, or mend its name !x/t.txt:3: write the name…")
	expect(t, map[string]string{"x/t.txt": "Rol\xea\nA  a.c\n", "x/a.c": ""}, "Rol\ufffd: A=a.c+. !x/t.txt:1: the text is not UTF-8…")
	expect(t, map[string]string{"x/1.txt": "X\nA  a.c", "x/2.txt": "Y\nA  a.c"}, "x: !x/1.txt and x/2.txt are both team files…")
}

func TestBadZips(t *testing.T) {
	many := make([]string, maxFiles+1)
	for i := range many {
		many[i] = fmt.Sprint(i)
	}
	for content, want := range map[string]string{
		"not a zip":                                                         "it is no zip",
		zipOf(t, named("../evil.c")...):                                     `the entry "../evil.c" leads outside`,
		zipOf(t, named(`a\..\..\evil.c`)...):                                `the entry "a/../../evil.c" leads outside`,
		zipOf(t, named("/evil.c")...):                                       `the entry "/evil.c" leads outside`,
		zipOf(t, named("a.c", "a.c")...):                                    `cannot unpack "a.c"`,
		zipOf(t, named(many...)...):                                         "it holds over 1000 files",
		zipOf(t, &zip.FileHeader{Name: "a.c", Flags: 1}):                    "it has a password",
		zipOf(t, &zip.FileHeader{Name: "a.c", UncompressedSize64: 1 << 40}): "it unpacks to over 128 MiB",
	} {
		expect(t, map[string]string{"x.zip": content}, "x: !x.zip: "+want+"…")
	}
	expect(t, map[string]string{"x/a.c": "", "x.zip": ""}, "x: a.c", "x: !x.zip: the folder beside it has the same name…")
}

func TestAZipEntryCannotOutgrowItsStatedSize(t *testing.T) {
	var buffer bytes.Buffer
	archive := zip.NewWriter(&buffer)
	entry, _ := archive.CreateRaw(&zip.FileHeader{Name: "a.c", UncompressedSize64: 1, CompressedSize64: 1 << 20})
	if _, err := entry.Write(make([]byte, 1<<20)); err != nil || archive.Close() != nil {
		t.Fatal(err)
	}
	expect(t, map[string]string{"x.zip": buffer.String()}, `x: !x.zip: cannot unpack "a.c"…`)
}

func TestLinksAreLeftOut(t *testing.T) {
	link := &zip.FileHeader{Name: "link.c"}
	link.SetMode(fs.ModeSymlink | 0o777)
	dir := testkit.Folder(t, map[string]string{"a/own.c": "", "b/secret.c": "", "c.zip": zipOf(t, link)})
	if os.Symlink("../b/secret.c", filepath.Join(dir, "a/stolen.c")) != nil || os.Symlink("b", filepath.Join(dir, "d")) != nil {
		t.Skip("this system makes no links")
	}
	if got, want := describe(t, dir), []string{"a: own.c", "b: secret.c", "c:", "d: secret.c"}; !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestAZipInAFolder(t *testing.T) {
	team := zipOf(t, named("a.c", "b.c")...)
	expect(t, map[string]string{
		"Ana_17_assignsubmission_file_/time.zip": team, "both/own.c": "", "both/old.zip": team,
		"rar/time.rar": "", "target/a.c": "", "target/target/a.wasm": "", "two/1.zip": team, "two/2.zip": team,
	},
		"Ana: a.c b.c",
		"both: own.c",
		"rar: !rar/time.rar: the programs may be in this archive…",
		"target: a.c",
		"two: !two/1.zip: the programs may be in this archive…",
	)
}

func TestOnlyTheMachinesFaultsHalt(t *testing.T) {
	dir := testkit.Folder(t, map[string]string{"x.zip": zipOf(t, named("a.c", "a.c/b.c")...)})
	halt := func() (err error) {
		lendZip(Team{Source: filepath.Join(dir, "x.zip")}, func(team Team) { err = team.Halt(team.Problem) })
		return err
	}
	if err := halt(); err != nil {
		t.Errorf("a bad zip halts the event: %v", err)
	}
	t.Setenv("TMPDIR", filepath.Join(dir, "none"))
	t.Setenv("TMP", filepath.Join(dir, "none"))
	if halt() == nil {
		t.Error("a team pays for a missing temporary folder")
	}
	if full, err := os.OpenFile("/dev/full", os.O_WRONLY, 0); err == nil {
		defer full.Close()
		if _, err := full.WriteString("x"); !isDiskFault(err) {
			t.Errorf("%v is not the disk's fault", err)
		}
	}
}

func TestAStrayEntryCannotSpoilAZip(t *testing.T) {
	strays := named("a.c", strings.Repeat("long", 99)+".png", "Captura 10:30?.png", "../up.jpg", "Thumbs.db", "Thumbs.db")
	expect(t, map[string]string{"x.zip": zipOf(t, strays...)}, "x: a.c")
}

func TestOnlyFilesAndFoldersAreOpened(t *testing.T) {
	dir := t.TempDir()
	if os.Symlink(os.DevNull, filepath.Join(dir, "device.zip")) != nil {
		t.Skip("this system makes no links")
	}
	if got := describe(t, dir); len(got) > 0 {
		t.Errorf("got %q", got)
	}
}
