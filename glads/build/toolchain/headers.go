package toolchain

import (
	"fmt"
	"path"
	"slices"
	"strings"

	"github.com/gladcode-arena/gladcode/engine/diagnostic"
	"github.com/gladcode-arena/gladcode/glads/build/advice"
	"github.com/gladcode-arena/gladcode/glads/build/tokens"
	"github.com/gladcode-arena/gladcode/glads/sdk"
)

const (
	maxHeaders = 100
	// maxHeaderSearches also counts the names that lead to no file of the program's.
	maxHeaderSearches = 1000
	emptyHeader       = "gladcode-empty.h"
)

var (
	// absentHeaders are those that the original games' compilers had and WASI lacks. Most includes of them are habit.
	absentHeaders = []string{"conio.h", "windows.h", "dos.h", "process.h", "winsock2.h", "netdb.h", "pthread.h", "signal.h", "setjmp.h", "sys/wait.h"}
	// siteFiles are the stems of what gladCode's site includes for a program.
	siteFiles = []string{"gladcodeapi", "gladcodecore"}
)

// headerSearch gathers a program's headers. It only chooses what to offer: the
// compiler can open nothing else, however it is asked.
type headerSearch struct {
	*job
	// jobNames has the name in the job of each path that was looked for, or "".
	jobNames   map[string]string
	queue      []string
	totalBytes int
}

// gatherHeaders adds the program's headers to the job, and makes each include name its header as the job does.
func (j *job) gatherHeaders() error {
	j.files[emptyHeader] = ""
	s := headerSearch{job: j, jobNames: map[string]string{}, queue: []string{j.main}}
	for ; len(s.queue) > 0; s.queue = s.queue[1:] {
		if err := s.redirectIncludes(s.queue[0]); err != nil {
			return err
		}
	}
	return nil
}

func (s *headerSearch) redirectIncludes(name string) error {
	file := s.originals[name]
	var edited strings.Builder
	copied := 0
	for _, header := range includesOf(file.text) {
		target, err := s.resolve(file.path, header.Text)
		if err != nil {
			problem := diagnostic.Of(name, err)
			problem[0].Line, problem[0].Column = header.Line, header.Column
			return problem
		}
		if target != "" {
			continuations := strings.Repeat("\\\n", strings.Count(file.text[header.Offset:header.End], "\n"))
			fmt.Fprintf(&edited, "%s%s%q", file.text[copied:header.Offset], continuations, target)
			copied = header.End
		}
	}
	s.files[name] = edited.String() + file.text[copied:]
	return nil
}

// includesOf returns the "name" or <name> of each header that a source asks for.
func includesOf(source string) (headers []tokens.Token) {
	list := tokens.C(source)
	for i, token := range list {
		if i < 2 || !token.InDirective || token.Kind != tokens.String || len(token.Text) < len(`"a"`) {
			continue
		}
		if lead := list[i-2].Text + list[i-1].Text; lead == "#include" || lead == "#embed" || lead == "__has_include(" {
			headers = append(headers, token)
		}
	}
	return headers
}

// resolve returns the job's name for a header that the file at from includes, or "" to leave it to the compiler.
func (s *headerSearch) resolve(from, quoted string) (string, error) {
	name := strings.ReplaceAll(quoted[1:len(quoted)-1], `\`, "/")
	// The prelude includes the SDK, however the user spells it and whatever copy lies beside the source.
	if lower := strings.ToLower(stem(name)); lower == strings.ToLower(stem(sdk.C.File(s.API))) || s.API.LooseC && slices.Contains(siteFiles, lower) {
		return emptyHeader, nil
	}
	if wanted := ownHeader(from, quoted); wanted != "" {
		if own, err := s.addHeader(wanted); own != "" || err != nil {
			return own, err
		}
	}
	if slices.Contains(absentHeaders, strings.ToLower(name)) {
		return emptyHeader, nil
	}
	return "", nil
}

// addHeader returns "" if the request's files lack it.
func (s *headerSearch) addHeader(wanted string) (jobName string, err error) {
	if jobName, searched := s.jobNames[wanted]; searched {
		return jobName, nil
	}
	found, ok := findFile(s.Files, wanted)
	jobName = s.jobNames[found]
	if ok && jobName == "" {
		header, err := readSource(s.Files, found)
		if err != nil {
			return "", err
		}
		jobName = fmt.Sprintf("gladcode-header-%d.h", len(s.originals))
		s.originals[jobName], s.jobNames[found] = original{found, header}, jobName
		s.queue, s.totalBytes = append(s.queue, jobName), s.totalBytes+len(header)
	}
	s.jobNames[wanted] = jobName
	if len(s.originals) > 1+maxHeaders || len(s.jobNames) > maxHeaderSearches || s.totalBytes > maxSourceMiB<<20 {
		return "", advice.TooManyHeaders.Say(maxHeaders, maxSourceMiB)
	}
	return jobName, nil
}

func stem(name string) string {
	return strings.TrimSuffix(path.Base(name), path.Ext(name))
}
