package class

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/BurntSushi/toml"

	"github.com/gladcode-arena/gladcode/engine/text"
	"github.com/gladcode-arena/gladcode/tournament/tomlfile"
)

// brief is an assignment as the teacher has set it: its briefFile.
type brief struct {
	// Title and Task may be empty: see Class.headingOf.
	Title string `json:"title"`
	Task  string `json:"task"`
	// Against has the paths of rivals and drills, from the class's folder. None means the game's ladder.
	Against  []string  `json:"against"`
	Deadline time.Time `json:"deadline,omitzero"`
}

const briefFile = "assignment.toml"

// deadlineLayout has an offset from UTC, so that a deadline is the same moment on any machine, in summer and in winter.
const deadlineLayout = "2006-01-02 15:04 -07:00"

var briefKind = tomlfile.Kind{MaxMiB: 1, Doubled: keepOneKey, Unquoted: quoteText}

func readBrief(path string) (brief, error) {
	content, err := briefKind.ReadText(path)
	if err != nil {
		return brief{}, err
	}
	top, err := briefKind.Parse(path, content)
	if err != nil {
		return brief{}, err
	}
	top.Allow("title", "task", "against", "deadline")
	if !top.Has("against") {
		top.Check("against", noAgainst.With())
	}
	b := brief{Title: top.Text("title", ""), Task: top.Text("task", "")}
	for _, item := range top.List("against") {
		b.Against = append(b.Against, strings.ReplaceAll(fmt.Sprint(item), `\`, "/"))
	}
	if typed, isText := top.Value("deadline").(string); top.Has("deadline") && (typed != "" || !isText) {
		if b.Deadline, err = time.Parse(deadlineLayout, strings.TrimSpace(typed)); err != nil {
			top.Check("deadline", badDeadline.With(strconv.Quote(time.Now().Format(deadlineLayout))))
		}
	}
	return b.cleaned(), top.Err()
}

func (b brief) cleaned() brief {
	b.Title, b.Task, b.Against = text.Name(b.Title), strings.TrimSpace(text.Decode([]byte(b.Task))), append([]string{}, b.Against...)
	b.Deadline = b.Deadline.Truncate(time.Minute)
	return b
}

func (b brief) equals(other brief) bool {
	return b.Title == other.Title && b.Task == other.Task && slices.Equal(b.Against, other.Against) && b.Deadline.Equal(other.Deadline)
}

// write puts last the one key that is required, so that a copy that is cut short anywhere is refused.
func (b brief) write(path string) error {
	file := struct {
		Title    string   `toml:"title"`
		Task     string   `toml:"task"`
		Deadline string   `toml:"deadline"`
		Against  []string `toml:"against"`
	}{Title: b.Title, Task: b.Task, Against: append([]string{}, b.Against...)}
	if !b.Deadline.IsZero() {
		file.Deadline = b.Deadline.Format(deadlineLayout)
	}
	data, err := toml.Marshal(file)
	if err != nil {
		return err
	}
	return writeFile(path, "# docs/class.md explains the keys. After a change here, start gladcode class again.\n"+string(data))
}
