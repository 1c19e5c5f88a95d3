package main

import (
	"bufio"
	"errors"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"runtime"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/urfave/cli/v2"

	"github.com/gladcode-arena/gladcode/engine/testkit"
)

// TestDocs does what each page tells its reader to, in order, in an empty folder.
//
//	```sh            Lines that begin with gladcode, wat2wasm, cd, mkdir, cp or mv are run. They may
//	                 have quotes, globs, "> FILE" and a closing "\". A comment with "exit status N"
//	                 expects that status. A command that serves is stopped once it is listening.
//	```c file=NAME   The block is written to that file, in any language.
//	```text output   Each line must be in what the last sh block printed; "…" matches anything.
func TestDocs(t *testing.T) {
	if testing.Short() {
		t.Skip("it runs every command in the docs")
	}
	project, cache := os.DirFS("../.."), t.TempDir()
	for _, pattern := range []string{"*.md", "docs/*.md", "docs/*/*.md"} {
		pages, _ := fs.Glob(project, pattern)
		for _, name := range pages {
			for title, page := range readings(strings.TrimPrefix(name, "docs/"), string(testkit.Must(fs.ReadFile(project, name))(t))) {
				t.Run(title, func(t *testing.T) {
					t.Parallel()
					reader := pageReader{t: t, dir: t.TempDir(), cache: cache}
					reader.follow(page)
				})
			}
		}
	}
}

// readings returns a page by its title. Each tutorial gives its programs in C and in
// Python, and is read once for each: the second time with .py for .c, as it says.
func readings(title, page string) map[string]string {
	if !strings.HasPrefix(title, "tutorial.") {
		return map[string]string{title: page}
	}
	inPython := strings.ReplaceAll(page, "```c file=", "```c ")
	return map[string]string{
		title:                strings.ReplaceAll(page, "```python file=", "```python "),
		title + " in Python": regexp.MustCompile(`\.c\b`).ReplaceAllString(inPython, ".py"),
	}
}

// pageReader is someone at a terminal, with a page open.
type pageReader struct {
	t          *testing.T
	dir, cache string
	// printed is the output of the last sh block.
	printed string
}

func (r *pageReader) must(err error) {
	r.t.Helper()
	if err != nil {
		r.t.Fatal(err)
	}
}

func (r *pageReader) follow(page string) {
	for _, block := range regexp.MustCompile("(?ms)^ *```([^\n]*)\n(.*?)^ *```$").FindAllStringSubmatch(page, -1) {
		switch _, file, isFile := strings.Cut(block[1], " file="); {
		case isFile:
			testkit.NeedCompiler(r.t, filepath.Ext(file))
			r.write(file, []byte(block[2]))
		case block[1] == "text output":
			r.expect(block[2])
		case block[1] == "sh":
			r.printed = ""
			for line := range strings.Lines(strings.ReplaceAll(block[2], "\\\n", " ")) {
				r.enter(strings.TrimSpace(line))
			}
		}
	}
}

func (r *pageReader) path(name string) string { return filepath.Join(r.dir, name) }

func (r *pageReader) write(name string, content []byte) {
	r.must(errors.Join(os.MkdirAll(filepath.Dir(r.path(name)), 0o777), os.WriteFile(r.path(name), content, 0o666)))
}

func (r *pageReader) expect(output string) {
	squeeze := func(text string) string { return strings.Join(strings.Fields(filepath.ToSlash(text)), " ") }
	for line := range strings.Lines(output) {
		pattern := strings.NewReplacer("…", ".*", `\.\.\.`, ".*").Replace(regexp.QuoteMeta(squeeze(line)))
		if !regexp.MustCompile(pattern).MatchString(squeeze(r.printed)) {
			r.t.Errorf("the page shows %q, but the output was:\n%s", strings.TrimSpace(line), r.printed)
		}
	}
}

// split does the shell's part: quotes, globs and comments.
func (r *pageReader) split(line string) (words []string, comment string) {
	quoted := regexp.MustCompile(`'([^']*)'|"([^"]*)"`)
	for _, word := range regexp.MustCompile(`#.*|(?:'[^']*'|"[^"]*"|\S)+`).FindAllString(line, -1) {
		matches, _ := fs.Glob(os.DirFS(r.dir), word)
		switch {
		case word[0] == '#':
			comment = word
		case len(matches) > 0:
			words = append(words, matches...)
		default:
			words = append(words, quoted.ReplaceAllString(word, "$1$2"))
		}
	}
	return words, comment
}

func (r *pageReader) enter(line string) {
	words, comment := r.split(line)
	if len(words) < 2 {
		return
	}
	operands := slices.DeleteFunc(slices.Clone(words[1:]), func(word string) bool { return strings.HasPrefix(word, "-") })
	switch words[0] {
	case "gladcode":
		r.t.Log(line)
		r.gladcode(words[1:], comment)
	case "wat2wasm":
		assemble := exec.Command(testkit.Need(r.t, words[0]), words[1:]...)
		assemble.Dir = r.dir
		r.must(assemble.Run())
	case "cd":
		// A folder that is not there is one that a skipped line, such as git clone, made.
		r.dir = r.path(operands[0])
		r.must(os.MkdirAll(r.dir, 0o777))
	case "mkdir":
		for _, name := range operands {
			r.must(os.MkdirAll(r.path(name), 0o777))
		}
	case "cp", "mv":
		for _, from := range operands[:len(operands)-1] {
			r.transfer(from, operands[len(operands)-1], words[0] == "mv")
		}
	}
}

func (r *pageReader) transfer(from, to string, move bool) {
	if info, err := os.Stat(r.path(to)); err == nil && info.IsDir() {
		to = filepath.Join(to, filepath.Base(from))
	}
	if move {
		r.must(os.Rename(r.path(from), r.path(to)))
	} else if content, err := os.ReadFile(r.path(from)); err == nil {
		r.write(to, content)
	} else {
		r.must(os.CopyFS(r.path(to), os.DirFS(r.path(from))))
	}
}

func (r *pageReader) gladcode(args []string, comment string) {
	var redirect string
	if at := slices.Index(args, ">"); at >= 0 {
		args, redirect = args[:at], args[at+1]
	}
	for _, arg := range args {
		testkit.NeedCompiler(r.t, filepath.Ext(arg))
	}
	cmd := exec.CommandContext(r.t.Context(), "gladcode", args...)
	cmd.Dir, cmd.Env = r.dir, append(os.Environ(), "GLADCODE_CACHE="+r.cache)
	if takesFlag(args[0], "listen") && !slices.Contains(args, "--help") {
		r.serveBriefly(cmd)
		return
	}
	var stdout, stderr strings.Builder
	cmd.Stdout, cmd.Stderr = &stdout, &stderr
	if err := cmd.Run(); !errors.As(err, new(*exec.ExitError)) {
		r.must(err)
	}
	r.printed += stdout.String() + stderr.String()
	if redirect != "" {
		r.write(redirect, []byte(stdout.String()))
	}
	want := "0"
	if stated := regexp.MustCompile(`exit status (\d)`).FindStringSubmatch(comment); stated != nil {
		want = stated[1]
	}
	if got := strconv.Itoa(cmd.ProcessState.ExitCode()); got != want {
		r.t.Fatalf("exit status %s, want %s:\n%s%s", got, want, &stdout, &stderr)
	}
}

func takesFlag(command, flag string) bool {
	return slices.ContainsFunc(commands(), func(c *cli.Command) bool { return c.Name == command && hasFlag(c, flag) })
}

// serveBriefly starts a server on a free port, and interrupts it once it prints its address.
func (r *pageReader) serveBriefly(cmd *exec.Cmd) {
	if takesFlag(cmd.Args[1], "no-open") {
		cmd.Args = append(cmd.Args, "--no-open")
	}
	cmd.Args = append(cmd.Args, "--listen", "127.0.0.1:0")
	pipe, err := cmd.StdoutPipe()
	r.must(err)
	cmd.Stderr = cmd.Stdout
	r.must(cmd.Start())
	stop := os.Interrupt
	if runtime.GOOS == "windows" {
		stop = os.Kill
	}
	address, served := regexp.MustCompile(`(127\.0\.0\.1|localhost):\d+`), false
	for lines := bufio.NewScanner(pipe); lines.Scan(); {
		r.printed += lines.Text() + "\n"
		if !served && address.MatchString(lines.Text()) {
			served = true
			r.must(cmd.Process.Signal(stop))
		}
	}
	if err := cmd.Wait(); !served {
		r.t.Fatalf("it ended without serving (%v):\n%s", err, r.printed)
	}
}
