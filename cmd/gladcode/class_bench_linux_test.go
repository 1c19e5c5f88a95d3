package main

import (
	"bytes"
	"encoding/json"
	"fmt"
	"net/http"
	"os"
	"os/exec"
	"slices"
	"strconv"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/gladcode-arena/gladcode/engine/games"
	"github.com/gladcode-arena/gladcode/engine/testkit"
	"github.com/gladcode-arena/gladcode/glads"
	"github.com/gladcode-arena/gladcode/glads/sdk"
)

// hogs take all that the limits allow: of the compiler, of the memory's speed on each tick, and of setup.
var hogs = []string{
	"#define A(x) x x x x x x x x x x\nvoid setup() {}\nvoid loop() { A(A(A(A(A(A(A(A(A(turn(1);))))))))) }\n",
	`unsigned next[1 << 23], at;
void setup() { for (unsigned i = 0; i < 1 << 23; i++) next[i] = (i * 69069 + 1) % (1 << 23); }
void loop() { for (int i = 0; i < 200000; i++) at = next[at]; turn(at % 7); }
`,
	"volatile int n;\nvoid setup() { for (;;) n++; }\nvoid loop() {}\n",
	"volatile int n;\nvoid setup() {}\nvoid loop() { for (;;) n++; }\n",
}

// BenchmarkClass has every student save a program of their own at once, and ask for what their page would.
// The times are the longest from a save to its fight and to its ladder. The CPU time includes the compiler's.
func BenchmarkClass(b *testing.B) {
	binary := newBenchFolder(b).binary
	for _, lesson := range []struct {
		language *sdk.Language
		students int
		hogs     []string
	}{{sdk.C, 40, nil}, {sdk.Python, 40, nil}, {sdk.C, 40, hogs}, {sdk.C, 400, nil}, {sdk.Python, 400, nil}} {
		b.Run(fmt.Sprintf("%s/students=%d/hogs=%d", lesson.language.Name, lesson.students, len(lesson.hogs)), func(b *testing.B) {
			file := "mine" + lesson.language.Extensions[0]
			testkit.NeedCompiler(b, lesson.language.Extensions[0])
			starter := string(testkit.Must(lesson.language.Starter(games.All[0]))(b))
			texts := slices.Concat(slices.Repeat([]string{starter}, lesson.students), lesson.hogs)
			command := exec.Command(binary, "class", classFolder(b, file, texts))
			command.Env = append(os.Environ(), "GLADCODE_CACHE="+b.TempDir(), "TMPDIR="+b.TempDir())
			class := startClass(b, command)
			var desks []classBrowser
			for i := range texts {
				desks = append(desks, class.atDesk(b, i, file))
			}
			testkit.Check(b, desks[0].fight(starter)) // as when the first page opened

			var slowestFight, slowestLadder, cpuToFights time.Duration
			cpuBefore := class.cpu(b)
			for saves := 0; b.Loop(); {
				for i, hog := range lesson.hogs {
					go func() {
						if desk := desks[lesson.students+i]; desk.fight(hog) == nil {
							_ = desk.ask("POST", "/ladder", map[string]string{"text": hog}, nil) // it ends with the class
						}
					}()
				}
				var fights, rest sync.WaitGroup
				began, cpuAtSave := time.Now(), class.cpu(b)
				report := func(err error) {
					if err != nil {
						b.Error(err)
					}
				}
				for i, desk := range desks[:lesson.students] {
					saves++
					former, text := texts[i], strings.Replace(starter, "turn(", fmt.Sprintf("turn(%d / 1000.0 + ", saves), 1)
					texts[i] = text
					fights.Go(func() {
						report(desk.save(former, text))
						report(desk.fight(text))
						for _, path := range []string{"/ladder", "/check"} {
							rest.Go(func() { report(desk.ask("POST", path, map[string]string{"text": text}, nil)) })
						}
					})
				}
				fights.Wait()
				slowestFight, cpuToFights = max(slowestFight, time.Since(began)), cpuToFights+class.cpu(b)-cpuAtSave
				rest.Wait()
				slowestLadder = max(slowestLadder, time.Since(began))
			}
			b.ReportMetric(slowestFight.Seconds(), "s-to-fight")
			b.ReportMetric(slowestLadder.Seconds(), "s-to-ladder")
			b.ReportMetric(cpuToFights.Seconds()/float64(b.N), "cpu-s-to-fight")
			b.ReportMetric((class.cpu(b)-cpuBefore).Seconds()/float64(b.N), "cpu-s")
			b.ReportMetric(float64(class.numbers(b, "status", "VmHWM:", 1)[0]>>10), "MiB")
		})
	}
}

// BenchmarkTeacher refreshes the teacher's page, once all the marks are in. Each student has handed in three programs for each of four assignments.
func BenchmarkTeacher(b *testing.B) {
	testkit.NeedCompiler(b, ".c")
	binary := newBenchFolder(b).binary
	const assignments, teamSize = 4, 3
	for _, students := range []int{40, 400} {
		b.Run(fmt.Sprint("students=", students), func(b *testing.B) {
			files, handIns := map[string]string{"drills/east.toml": "seconds = 1\n[goals]\nvisit = [[12, 10]]\n"}, map[int]any{}
			for week := 1; week <= assignments; week++ {
				names := []string{}
				for n := week * teamSize; len(names) < teamSize; n++ {
					names = append(names, fmt.Sprintf("bot%d.c", n))
					for i := range students {
						files[fmt.Sprintf("students/%d/programs/bot%d.c", i, n)] = studentProgram(".c", n)
					}
				}
				files[fmt.Sprintf("assignments/%d/assignment.toml", week)] = "against = ['drills/east.toml']"
				handIns[week] = map[string]any{"files": names}
			}
			for i := range students {
				record := map[string]any{"name": fmt.Sprint("Student ", i), "key_hash": fmt.Sprint(i), "hand_ins": handIns}
				files[fmt.Sprintf("students/%d/student.json", i)] = string(testkit.Must(json.Marshal(record))(b))
			}
			command := exec.Command(binary, "class", testkit.Folder(b, files))
			command.Env = append(os.Environ(), "GLADCODE_CACHE="+b.TempDir())
			class := startClass(b, command)
			teacher := class.browser(new(http.Transport))
			testkit.Check(b, teacher.ask("GET", strings.TrimPrefix(class.Teacher, class.URL), nil, nil))
			var page json.RawMessage
			for ; page == nil || bytes.Contains(page, []byte(`"waiting":true`)); time.Sleep(2 * time.Second) {
				testkit.Check(b, teacher.ask("GET", "/teacher/overview", nil, &page))
			}
			cpuBefore := class.cpu(b)
			for b.Loop() {
				testkit.Check(b, teacher.ask("GET", "/teacher/overview", nil, nil))
			}
			b.ReportMetric((class.cpu(b)-cpuBefore).Seconds()/float64(b.N), "cpu-s")
			b.ReportMetric(float64(len(page)>>10), "KiB")
		})
	}
}

// fight plays a text against the first rung.
func (b classBrowser) fight(text string) error {
	var played struct{ Round, Findings json.RawMessage }
	err := b.ask("POST", "/round", map[string]any{"text": text, "rivals": glads.Ladder(games.All[0])[:1], "seed": "1"}, &played)
	if err == nil && played.Round == nil {
		return fmt.Errorf("no round: %s", played.Findings)
	}
	return err
}

// cpu sums the user and system time of the server and of its children that have ended.
func (c runningClass) cpu(t testing.TB) time.Duration {
	const clockTick = 10 * time.Millisecond
	ticks := c.numbers(t, "stat", ")", 15)[11:]
	return time.Duration(ticks[0]+ticks[1]+ticks[2]+ticks[3]) * clockTick
}

// numbers returns the fields after a mark in one of the server's files in /proc.
func (c runningClass) numbers(t testing.TB, file, mark string, count int) (numbers []int) {
	_, rest, _ := strings.Cut(string(testkit.Must(os.ReadFile(fmt.Sprintf("/proc/%d/%s", c.command.Process.Pid, file)))(t)), mark)
	for _, field := range strings.Fields(rest)[:count] {
		number, _ := strconv.Atoi(field) // a word counts as 0
		numbers = append(numbers, number)
	}
	return numbers
}
