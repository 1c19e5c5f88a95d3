package python_test

import (
	"fmt"
	"math/rand/v2"
	"os/exec"
	"strings"
	"testing"

	"github.com/gladcode-arena/gladcode/engine/testkit"
)

func TestARegularExpressionMatchesAsInCPythonOrRaises(t *testing.T) {
	atoms := strings.Fields(`a a b 1 é . . \d \d \D \w \W \s \S \. \n \t [ab] [^a] [a-c1] [\d.] [^\s,] [é] []a] [a\]] [a-] [^-a] [\W]
		(a|b) (\d) (.) (?:ab) (a)|b ^ $ \b \A \x61 (a)\1 (?=a) (?P<n>a) {x} , @`)
	repeats := strings.Split(",,,,,,,*,+,+,?,+?,*?,{2},{1;2},{2;},{;2},{1;2}?,++", ",")
	letters := strings.Split(`a,a,b,b,1,2, ,.,é,€,\n,-,@`, ",")
	random := rand.New(rand.NewPCG(1, 0))
	pick := func(from []string) string { return from[random.IntN(len(from))] }
	var cases strings.Builder
	for range 150 {
		pattern, text := "", ""
		for range 1 + random.IntN(2) {
			if atom := pick(atoms); strings.Contains(`^ $ \b \A`, atom) {
				pattern += atom
			} else {
				pattern += atom + strings.ReplaceAll(pick(repeats), ";", ",")
			}
		}
		for range random.IntN(9) {
			text += pick(letters)
		}
		fmt.Fprintf(&cases, "(r'%s', '%s'),\n", pattern, text)
	}
	source := "import re\nfor pattern, text in [" + cases.String() + `]:
    for use in (re.match, re.search, re.fullmatch, re.findall, re.split, lambda p, t: re.sub(p, r"<\g<0>>", t)):
        try:
            found = use(pattern, text)
            print(pattern, repr(text), repr(found.group(0) if hasattr(found, "group") else found))
        except Exception:
            print("raised")
`
	reference := exec.Command(testkit.Need(t, "python3"), "-X", "utf8", "-")
	reference.Stdin = strings.NewReader(source)
	want := strings.Split(strings.ReplaceAll(string(testkit.Must(reference.Output())(t)), "\r\n", "\n"), "\n")
	answered := 0
	for i, got := range strings.Split(script(t, source), "\n") {
		if got == want[i] && got != "raised" {
			answered++
		} else if got != "raised" {
			t.Errorf("use %d gave %s, want %s", i%6, got, want[i])
		}
	}
	if answered < len(want)/2 {
		t.Errorf("only %d of %d were answered", answered, len(want))
	}
}
