package submission

import (
	"archive/zip"
	"bytes"
	"encoding/binary"
	"fmt"
	"hash/crc32"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/gladcode-arena/gladcode/engine/testkit"
	"github.com/gladcode-arena/gladcode/glads/build/toolchain"
)

// describe lists each submission as "name: program program", with "!" before a
// problem, "?" before a warning and "~" before an unusable file.
func describe(t *testing.T, dir, path string) (lines []string) {
	t.Helper()
	folder := testkit.Must(List(filepath.Join(dir, path)))(t)
	for _, s := range folder.Submissions {
		line := s.Name + ":"
		for _, program := range s.Programs {
			switch {
			case program.Problem != nil:
				line += " !" + program.Problem.Error()
			case program.DefaultName != "":
				line += " " + program.DefaultName + "=" + strings.TrimSuffix(filepath.Base(program.Main)+"+"+program.Sprite.Name, "+")
			default:
				line += " " + filepath.Base(program.Main)
			}
		}
		if s.Refusal != nil {
			line += " !" + s.Refusal.Error()
		}
		for _, d := range s.Unusable {
			line += " ~" + d.Error()
		}
		for _, d := range s.Diagnostics {
			line += " ?" + d.Position() + ": " + d.Message.String()
		}
		lines = append(lines, line)
	}
	for _, d := range folder.Notes {
		lines = append(lines, "?"+d.Position()+": "+d.Message.String())
	}
	for i, line := range lines {
		lines[i] = strings.ReplaceAll(filepath.ToSlash(line), filepath.ToSlash(dir)+"/", "")
	}
	return lines
}

// packed returns a zip of these paths and contents.
func packed(t *testing.T, pathsAndContents ...string) string {
	var buffer bytes.Buffer
	archive := zip.NewWriter(&buffer)
	for pair := range slices.Chunk(pathsAndContents, 2) {
		testkit.Must(io.WriteString(testkit.Must(archive.Create(pair[0]))(t), pair[1]))(t)
	}
	testkit.Check(t, archive.Close())
	return buffer.String()
}

// expectAlsoZipped holds a folder and a zip of it to the same.
func expectAlsoZipped(t *testing.T, files map[string]string, want ...string) {
	t.Helper()
	expect(t, files, want...)
	for _, wrapper := range []string{"", "turma/"} {
		var entries []string
		for path, content := range files {
			entries = append(entries, wrapper+path, content)
		}
		got := describe(t, testkit.Folder(t, map[string]string{"all.zip": packed(t, entries...)}), "all.zip")
		for i := range got {
			got[i] = strings.ReplaceAll(got[i], "all.zip/"+wrapper, "")
		}
		compare(t, got, want)
	}
}

func expect(t *testing.T, files map[string]string, want ...string) {
	t.Helper()
	compare(t, describe(t, testkit.Folder(t, files), ""), want)
}

func compare(t *testing.T, got, want []string) {
	t.Helper()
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
	expectAlsoZipped(t, map[string]string{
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
	program := testkit.Must(List(testkit.Folder(t, map[string]string{"x.zip": buffer.String()})))(t).Submissions[0].Programs[0]
	if data, err := fs.ReadFile(program.Files, program.Main); err == nil {
		t.Errorf("read %d bytes", len(data))
	}
}

func TestLinksAreLeftOut(t *testing.T) {
	link := &zip.FileHeader{Name: "link.c"}
	link.SetMode(fs.ModeSymlink | 0o777)
	dir := testkit.Folder(t, map[string]string{"a/own.c": "", "b/secret.c": "", "c.zip": zipOf(t, link)})
	if os.Symlink("../b/secret.c", filepath.Join(dir, "a/stolen.c")) != nil || os.Symlink("b", filepath.Join(dir, "d")) != nil {
		t.Skip("this system makes no links")
	}
	compare(t, describe(t, dir, ""), []string{"a: own.c ~a/stolen.c: it is a link…", "b: secret.c", "c: !c.zip/link.c: it is a link…", "d: secret.c"})
}

func TestZipsWithinATeam(t *testing.T) {
	team := packed(t, "a.c", "A", "b.c", "B")
	expectAlsoZipped(t, map[string]string{
		"deep.zip": packed(t, "final.zip", team), "folder.zip/a.c": "",
		"rar/time.rar": "", "stray/test.c": "", "stray/final.zip": team, "target/a.c": "", "target/target/a.wasm": "",
		"twice 1.zip": packed(t, "a.c", "A", "a.c", "A"), "twice 2.zip": packed(t, "a.c", "old", "a.c", "new"),
		"unpacked/a.c": "A", "unpacked/b.c": "B", "unpacked/z.zip": team,
	},
		"deep: a.c b.c",
		"folder: a.c",
		"rar: !rar/time.rar: only zips can be opened…",
		"stray: !stray: it is ambiguous which should play: final.zip/a.c, final.zip/b.c or test.c…",
		"target: a.c",
		"twice 1: a.c",
		"twice 2: !twice 2.zip/a.c: it was handed in twice, and the two differ…",
		"unpacked: a.c b.c ?unpacked: a.c and z.zip/a.c are the same, and play once…",
	)
}

func TestNamesInZips(t *testing.T) {
	unicodePath := func(plain, checked, path string) *zip.FileHeader {
		field := binary.LittleEndian.AppendUint32([]byte{0x75, 0x70, byte(5 + len(path)), 0, 1}, crc32.ChecksumIEEE([]byte(checked)))
		return &zip.FileHeader{Name: plain, Extra: append(field, path...)}
	}
	entries := append(named("drag\xc6o.c"), unicodePath("__.c", "__.c", "竜王.c"), unicodePath("renamed.c", "old.c", "old.c"))
	expect(t, map[string]string{"x.zip": zipOf(t, entries...)}, "x: dragão.c renamed.c 竜王.c")
}

func TestWhatIsAmbiguousInATeam(t *testing.T) {
	expectAlsoZipped(t, map[string]string{
		"10/10.c": "", "10/2.c": "", "10/1.c": "", "2/old/a.c": "old", "2/new/a.c": "new",
		"3/old/a.c": "old", "3/new/a.c": "new", "3/t.txt": "Three\nA  a.c  a.png\nB  new/a.c  b.png",
		"go/a/main.go": "a", "go/b/main.go": "b", "java/Mago.java": "", "loose.java": "", "mixed/a.c": "", "mixed/B.cs": "",
	},
		"2: !2: it is ambiguous which should play: new/a.c or old/a.c…",
		"Three: !3/t.txt:2: a.c may be new/a.c or old/a.c…",
		"10: 1.c 2.c 10.c",
		"go: main.go main.go",
		"java: !java/Mago.java: it is Java, which gladcode cannot build…",
		"loose: !loose.java: it is Java…",
		"mixed: a.c ~mixed/B.cs: it is C#…",
	)
}

func TestProjectsAndDrafts(t *testing.T) {
	expectAlsoZipped(t, map[string]string{
		"clion/a.c": "", "clion/cmake-build-debug/CMakeFiles/3.2/CMakeCCompilerId.c": "",
		"copy/a.c": "", "copy/a (1).c": "", "copy/b.c": "", "copy/b - Cópia.c": "",
		"final/final/a/main.c": "a", "final/final/b/main.c": "b",
		"pycharm/a.c": "", "pycharm/venv/Scripts/activate_this.py": "", "pycharm/env/Lib/site-packages/pip/x.py": "",
		"versions/v1/main.c": "1", "versions/v2/main.c": "2",
	},
		"clion: a.c",
		"copy: a (1).c a.c b - Cópia.c b.c ?copy: a (1).c and a.c are named as copies, and each counts ?copy: b - Cópia.c and b.c…",
		"final: main.c main.c",
		"pycharm: a.c",
		"versions: !versions: it is ambiguous which should play: v1/main.c or v2/main.c…")
}

func TestASourceWithNoLanguageInItsNameIsNamed(t *testing.T) {
	const c, python = "setup(){}\r\nvoid loop()\r\n{ }", "def loop():\n  pass"
	expectAlsoZipped(t, map[string]string{
		"ana/final.txt": c, "ana/test.c": "", "bo/gladiador": python, "cy/README": c, "cy/why.txt": "My loop() turns.", "cy/a.c": "", "di.txt": c,
	},
		"ana: test.c ~ana/final.txt: it reads as a source…", "bo: !bo/gladiador: it reads as a source…", "cy: a.c", "di: !di.txt: it reads as a source…")
}

// readable lists the headers that each submission's first program may read.
func readable(t *testing.T, folder Folder) (lines []string) {
	for _, s := range folder.Submissions {
		line := s.Name + ":"
		testkit.Check(t, fs.WalkDir(s.Programs[0].Files, ".", func(path string, _ fs.DirEntry, err error) error {
			if toolchain.IsHeader(path) {
				line += " " + path + "=" + string(testkit.Must(fs.ReadFile(s.Programs[0].Files, path))(t))
			}
			return err
		}))
		lines = append(lines, line)
	}
	return lines
}

func TestNoMasterReadsAnothersHeader(t *testing.T) {
	dir := testkit.Folder(t, map[string]string{
		"ana.c": `#include "comum.h"`, "ana.h": "1", "Ana_moves.h": "2", "bo.c": "#include \"ana.h\"\n#include \"comum.h\"", "comum.h": "3",
		"cy.c": `#include "mago.h"`, "mago.h": "4", "di/src/a.c": "", "di/comum.h": "5",
		"Eva_1_assignsubmission_file_a.c": "", "Eva_1_assignsubmission_file_mago.h": "6",
	})
	others := []string{"cy: mago.h=4", "di: comum.h=5", "Eva: mago.h=6"}
	compare(t, readable(t, testkit.Must(List(dir))(t)), append([]string{"ana: Ana_moves.h=2 ana.h=1", "bo:"}, others...))
	compare(t, readable(t, testkit.Must(ListPrograms(dir))(t)), append([]string{"ana: Ana_moves.h=2 ana.h=1 comum.h=3", "bo: comum.h=3"}, others...))
	compare(t, describe(t, dir, "")[1:2], []string{"bo: bo.c ?comum.h: several masters use it, so none may"})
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
	if got := describe(t, dir, ""); len(got) > 0 {
		t.Errorf("got %q", got)
	}
}
