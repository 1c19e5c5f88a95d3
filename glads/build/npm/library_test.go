package npm

import (
	"archive/tar"
	"bytes"
	"compress/gzip"
	"crypto/sha512"
	"encoding/base64"
	"errors"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/gladcode-arena/gladcode/engine/message"
	"github.com/gladcode-arena/gladcode/engine/testkit"
)

// packed returns a library of two packages, and the folder above the one that has their files.
func packed(t *testing.T) (*Library, string) {
	t.Setenv(FolderVariable, t.TempDir())
	library, files := &Library{Name: "toy", Title: message.New("the toy", "o brinquedo")}, map[string]string{}
	for name, file := range map[string]string{"@toys/top": "toys-top-1.2.3.tgz", "string": "string-1.2.3.tgz"} {
		var content bytes.Buffer
		zipped := gzip.NewWriter(&content)
		archive := tar.NewWriter(zipped)
		testkit.Check(t, errors.Join(
			archive.AddFS(fstest.MapFS{"package/media/a.txt": {Data: []byte(name)}, "package/README": {}}), archive.Close(), zipped.Close()))
		sum := sha512.Sum512(content.Bytes())
		library.Packages = append(library.Packages, Package{name, "1.2.3", "sha512-" + base64.StdEncoding.EncodeToString(sum[:])})
		files["toy/"+file] = content.String()
	}
	return library, testkit.Folder(t, files)
}

func TestALibraryIsInstalledFromAFolderAndUnpacked(t *testing.T) {
	library, stick := packed(t)
	if _, _, err := library.Find(); !errors.Is(err, library.Missing()) {
		t.Fatalf("before it is installed: %v", err)
	}
	testkit.Must(library.Read(filepath.Join(stick, "toy")))(t)
	testkit.Must(library.Keep(testkit.Must(library.Read(stick))(t)))(t)
	found, _, err := library.Find()
	testkit.Check(t, err)
	files := testkit.Must(found.Unpack(func(name string) bool { return strings.Contains(name, "/media") }))(t)
	if len(files) != 2 || string(files["@toys/top/media/a.txt"]) != "@toys/top" {
		t.Errorf("got %q", files)
	}
}

func TestOnlyAWholeAndSoundCopyIsTaken(t *testing.T) {
	library, stick := packed(t)
	file := filepath.Join(stick, "toy", "string-1.2.3.tgz")
	refused := func(err error, words string) {
		t.Helper()
		if err == nil || !strings.Contains(err.Error(), words) {
			t.Errorf("got %v, want %q", err, words)
		}
	}
	_, err := library.Read(file)
	refused(err, "name their folder")

	testkit.Check(t, os.WriteFile(file, []byte("other"), 0o666))
	_, err = library.Read(stick)
	refused(err, "is not string@1.2.3, or is damaged")
	t.Setenv(FolderVariable, stick)
	_, _, err = library.Find()
	refused(err, `is damaged: run "gladcode setup toy"`)

	testkit.Check(t, os.Remove(file))
	_, err = library.Read(stick)
	refused(err, "lacks string-1.2.3.tgz")
}
