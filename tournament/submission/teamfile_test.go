package submission

import (
	"bytes"
	"image"
	"image/png"
	"testing"

	"github.com/gladcode-arena/gladcode/engine/testkit"
)

func TestTeamFilesAsPeopleTypeThem(t *testing.T) {
	var sheet bytes.Buffer
	testkit.Check(t, png.Encode(&sheet, image.NewGray(image.Rect(0, 0, 64, 64))))
	const want = "Os Três: Mago Azul=mago.c+m.png B=b.c C=c.c"
	for _, list := range []string{
		"\ufeffOs Três\r\n\r\nMago Azul  MAGO.c  m.png\r\nB\tusr\\b.c\tstock.png \r\nC   c.c\r\n",
		"Os Tr\xeas\nMago Azul mago.c m.png\nB b.c  b.png\nC  c.c c.png",
	} {
		expect(t, map[string]string{"x/team.txt": list, "x/mago.c": "", "x/b.c": "", "x/c.c": "", "x/old.c": "", "x/m.png": sheet.String()},
			want+" ?x/old.c: it does not play, since the team file does not list it")
		expectAlsoZipped(t, map[string]string{"team.txt": list, "mago.c": "", "b.c": "", "c.c": "", "m.png": sheet.String()}, want)
	}
	expect(t, map[string]string{"rival/secret.c": "", "x/t.txt": "X\nA  ../rival/secret.c  a.png\n"},
		"rival: secret.c", "X: !x/t.txt:2: ../rival/secret.c was not handed in: add it, or mend its name")
	expect(t, map[string]string{"x/1.txt": "X\nA  a.c", "x/2.txt": "Y\nA  a.c"}, "x: !x: 1.txt and 2.txt are both team files…")
}

func TestLooseTeamFilesDropAndDoubleNothingSilently(t *testing.T) {
	expect(t, map[string]string{"x.txt": "X\nA  a.c\nB  b.wasm", "y.txt": "Y\nA  a.c", "a.c": "", "a.rs": "", "a.wasm": "", "b.c": "", "b.wasm": ""},
		"a: a.rs", "X: A=a.c B=b.wasm", "Y: A=a.c ?y.txt: a.c plays for two masters, since x.txt lists it too")
}

func TestNotesAreNoTeamFiles(t *testing.T) {
	const named = ": it is taken for notes, not for a team file"
	for _, c := range [][3]string{
		{"README.txt", "Files in this submission:\n  a.c\n  b.c\n  c.c", ""},
		{"about.txt", "Files in this submission:\n-  a.c\n-  b.c\n-  c.c", ""},
		{"about.txt", "Our files\n1.  a.c\n2.  b.c\n3.  c.c", ""},
		{"about.txt", "Our files\na.c  the wizard\nb.c  the brute", ""},
		{"CMakeLists.txt", "project(x)\nadd_executable(x  a.c\n)", ""},
		{"about.txt", "Files in this submission:\nWizard  a.c\nBrute  b.c\nThief  c.c", " ?x/about.txt" + named},
		{"ideas.txt", "Left to do\nfix  a.c", " ?x/ideas.txt" + named},
		{"team.txt", "Os Três\nMago a.c\nBrutus b.c\nSombra c.c", " ?x/team.txt:2" + named},
		{"team.txt", "Os Três\nMago  a.c  a.png\nBrutus, b.c, b.png", " ?x/team.txt:3" + named},
		{"team.txt", "Mago  a.c  a.png\nBrutus  b.c  b.png", " ?x/team.txt:1" + named},
	} {
		expect(t, map[string]string{"x/a.c": "", "x/b.c": "", "x/c.c": "", "x/" + c[0]: c[1]}, "x: a.c b.c c.c"+c[2])
	}
}
