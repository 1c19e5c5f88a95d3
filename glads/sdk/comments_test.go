package sdk

import (
	"strings"
	"testing"

	"github.com/gladcode-arena/gladcode/engine/games"
	"github.com/gladcode-arena/gladcode/engine/message"
	"github.com/gladcode-arena/gladcode/engine/testkit"
)

func TestAPortugueseStarterHasTheSameCodeAndNoEnglishComment(t *testing.T) {
	for _, game := range games.All {
		for file, mark := range map[string]string{"a.c": "// ", "a.py": "# "} {
			starter := testkit.Must(Of(file).Starter(game))(t)
			portuguese := strings.Split(string(WithCommentsIn(message.Portuguese, starter)), "\n")
			for i, line := range strings.Split(string(starter), "\n") {
				if isComment := strings.Contains(line, mark); isComment == (portuguese[i] == line) {
					t.Errorf("%s, %s: %q became %q", game.Name, file, line, portuguese[i])
				}
			}
		}
	}
}
