package class

import (
	"slices"
	"strings"
	"testing"

	"github.com/gladcode-arena/gladcode/engine/testkit"
	"github.com/gladcode-arena/gladcode/replay/web/webtest"
	"github.com/gladcode-arena/gladcode/tournament/arena"
)

func TestEveryTextIsInTheCatalogue(t *testing.T) {
	if faults, err := webtest.TextFaults(studentPage, modules); err != nil || len(faults) > 0 {
		t.Errorf("%v\n%s", err, strings.Join(faults, "\n"))
	}
}

// A teacher with a release archive has Python and no C compiler, so the page must not suggest C.
func TestStudentsAreToldWhichLanguagesBuild(t *testing.T) {
	testkit.NeedCompiler(t, ".py")
	t.Setenv("PATH", "")
	l := openLesson(t, t.TempDir())
	l.Arena = testkit.Must(arena.New(l.Config.Terms, arena.Tools{}))(t)
	defer l.Arena.Close()
	if lacks := l.Lacks(t.Context()); len(lacks) != 1 || !strings.Contains(lacks[0].Error(), "cannot use C") {
		t.Errorf("it lacks %v, want only C", lacks)
	}
	if got := ask[me](l.student("Ana"), "GET", "/me", nil).Buildable; !slices.Equal(got, []string{".py"}) {
		t.Errorf("got %v, want only .py", got)
	}
}
