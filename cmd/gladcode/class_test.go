package main

import (
	"bytes"
	"crypto/sha256"
	"crypto/x509"
	"encoding/json"
	"encoding/pem"
	"fmt"
	"io"
	"net/http"
	"net/http/cookiejar"
	"net/http/httptest"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"sync"
	"sync/atomic"
	"testing"

	"github.com/gladcode-arena/gladcode/engine/testkit"
	"github.com/gladcode-arena/gladcode/tournament/classroom/workbench"
)

// runningClass is gladcode class, on loopback.
type runningClass struct {
	URL, Code, Teacher string
	command            *exec.Cmd
}

func startClass(t testing.TB, command *exec.Cmd) (class runningClass) {
	command.Args = append(command.Args, "--listen", "127.0.0.1:0", "--no-open", "--json")
	output := testkit.Must(command.StdoutPipe())(t)
	testkit.Check(t, command.Start())
	class.command = command
	t.Cleanup(class.kill)
	testkit.Check(t, json.NewDecoder(output).Decode(&class))
	return class
}

func (c runningClass) kill() {
	_ = c.command.Process.Kill() // it may be over already
	_ = c.command.Wait()
}

// classFolder has students who joined on another day, each with one program that is handed in.
func classFolder(t testing.TB, file string, sources []string) string {
	files := map[string]string{}
	for i, source := range sources {
		files[fmt.Sprintf("students/%d/programs/%s", i, file)] = source
		files[fmt.Sprintf("students/%d/student.json", i)] = fmt.Sprintf(`{"name": "Student %d", "key_hash": "%x", "handed_in": [%q]}`,
			i, sha256.Sum256(fmt.Append(nil, "KEY", i)), file)
	}
	return testkit.Folder(t, files)
}

// classBrowser has its own cookies and connections.
type classBrowser struct {
	client *http.Client
	url    string
}

func (c runningClass) browser(transport http.RoundTripper) classBrowser {
	jar, _ := cookiejar.New(nil) // it never fails
	return classBrowser{&http.Client{Jar: jar, Transport: transport}, c.URL}
}

// atDesk signs in a student of a classFolder, and opens their program.
func (c runningClass) atDesk(t testing.TB, student int, file string) classBrowser {
	b := c.browser(new(http.Transport))
	testkit.Check(t, b.ask("POST", "/return", map[string]string{"key": fmt.Sprint("KEY", student)}, nil))
	b.url += fmt.Sprintf("/as/%d/programs/%s/bench", student, file)
	return b
}

func (b classBrowser) ask(method, path string, body, answer any) error {
	encoded, _ := json.Marshal(body) // the tests' own values
	request, err := http.NewRequest(method, b.url+path, bytes.NewReader(encoded))
	if err != nil {
		return err
	}
	response, err := b.client.Do(request)
	if err != nil {
		return err
	}
	defer response.Body.Close()
	content, err := io.ReadAll(response.Body)
	switch {
	case response.StatusCode != http.StatusOK:
		return fmt.Errorf("%s %s: %s: %s", method, path, response.Status, content)
	case err != nil || answer == nil:
		return err
	}
	return json.Unmarshal(content, answer)
}

func (b classBrowser) save(former, text string) error {
	return b.ask("PUT", "/source", workbench.Edit{Text: text, Base: workbench.NewSource(former).Version}, nil)
}

func TestAKilledClassLosesNoAcknowledgedSave(t *testing.T) {
	const students, savesBeforeKill = 8, 60
	version := func(student, n int) string {
		return strings.Repeat(fmt.Sprintf("// version %d of student %d\n", n, student), 500)
	}
	var sources []string
	for i := range students {
		sources = append(sources, version(i, 0))
	}
	dir := classFolder(t, "mine.c", sources)
	class := startClass(t, gladcode(t, "class", dir))
	var desks []classBrowser
	for i := range students {
		desks = append(desks, class.atDesk(t, i, "mine.c"))
	}
	var saves atomic.Int32
	var saving sync.WaitGroup
	acknowledged := make([]int, students)
	for i, desk := range desks {
		saving.Go(func() {
			for desk.save(version(i, acknowledged[i]), version(i, acknowledged[i]+1)) == nil {
				acknowledged[i]++
				if saves.Add(1) == savesBeforeKill {
					class.kill()
				}
			}
		})
	}
	saving.Wait()
	if saves.Load() < savesBeforeKill {
		t.Fatalf("only %d saves were acknowledged", saves.Load())
	}

	class = startClass(t, gladcode(t, "class", dir))
	for i, last := range acknowledged {
		var kept workbench.Source
		testkit.Check(t, class.atDesk(t, i, "mine.c").ask("GET", "/source", nil, &kept))
		// One more save may have reached the disk, and not been acknowledged.
		if kept.Text != version(i, last) && kept.Text != version(i, last+1) {
			t.Errorf("student %d saved version %d, and has %d bytes of %.30q", i, last, len(kept.Text), kept.Text)
		}
		team := filepath.Join(dir, "teams", fmt.Sprint("Student ", i))
		files, handedIn := testkit.Must(os.ReadDir(team))(t), testkit.Must(os.ReadFile(filepath.Join(team, "mine.c")))(t)
		if len(files) != 1 || string(handedIn) != kept.Text {
			t.Errorf("student %d has handed in %v, with %.30q", i, files, handedIn)
		}
	}
}

func TestAClassSpeaksHTTPS(t *testing.T) {
	// The library's server lends its certificate, and a client that trusts it.
	lender := httptest.NewTLSServer(nil)
	defer lender.Close()
	key := testkit.Must(x509.MarshalPKCS8PrivateKey(lender.TLS.Certificates[0].PrivateKey))(t)
	dir := testkit.Folder(t, map[string]string{
		"lab.crt": string(pem.EncodeToMemory(&pem.Block{Type: "CERTIFICATE", Bytes: lender.Certificate().Raw})),
		"lab.key": string(pem.EncodeToMemory(&pem.Block{Type: "PRIVATE KEY", Bytes: key})),
	})
	class := startClass(t, gladcode(t, "class", filepath.Join(dir, "3B"), "--tls-cert", filepath.Join(dir, "lab.crt"), "--tls-key", filepath.Join(dir, "lab.key")))
	if !strings.HasPrefix(class.URL, "https://127.0.0.1:") || !strings.HasPrefix(class.Teacher, class.URL) {
		t.Fatalf("a class on loopback is at %s and %s", class.URL, class.Teacher)
	}

	student := class.browser(lender.Client().Transport)
	joined := testkit.Must(student.client.Post(class.URL+"/join", "", strings.NewReader(`{"name": "Ana", "code": "`+class.Code+`"}`)))(t)
	defer joined.Body.Close()
	if cookies := joined.Cookies(); len(cookies) != 1 || !cookies[0].Secure {
		t.Errorf("joining gave %s and the cookies %v", joined.Status, cookies)
	}
	var door struct{ Student string }
	testkit.Check(t, student.ask("GET", "/door", nil, &door))
	testkit.Check(t, student.ask("GET", "/as/"+door.Student+"/me", nil, nil))
	student.url = strings.Replace(class.URL, "https", "http", 1)
	if student.ask("GET", "/door", nil, nil) == nil {
		t.Error("it answers in plain HTTP too")
	}
}
