package toolchain_test

import (
	"strings"
	"testing"

	"github.com/gladcode-arena/gladcode/engine/message"
	"github.com/gladcode-arena/gladcode/engine/testkit"
)

func TestABuildSpeaksPortugueseFromTheCacheToo(t *testing.T) {
	t.Parallel()
	testkit.NeedCompiler(t, ".c")
	for source, want := range map[string]string{
		"void setup() {}\nvoid loop() { charge; }\n":  "mine.c:2:15: aviso: charge não é chamada aqui: acrescente os parênteses, como em charge()",
		"void setup() {}\nvoid loop() { charg(); }\n": "mine.c:2:15: não existe a função charg: a mais parecida é charge",
	} {
		for range 2 {
			said := freshBuilder("", cacheDir).fromMemory(t, "mine.c", files{"mine.c": source}).Diagnostics.Said().In(message.Portuguese)
			if !strings.HasPrefix(said, want+"\n") {
				t.Errorf("got %s\nwant %s", said, want)
			}
		}
	}
}

func TestAMissingCompilerIsToldInPortuguese(t *testing.T) {
	t.Parallel()
	b := freshBuilder("no-such-cc", "")
	_, err := b.Build(t.Context(), b.request("mine.c", files{"mine.c": ""}))
	if said := message.Of(err).In(message.Portuguese); !strings.HasPrefix(said, `mine.c: o compilador de C "no-such-cc" não existe`) {
		t.Error(said)
	}
}

func TestAMarkdownFenceIsNamed(t *testing.T) {
	t.Parallel()
	testkit.NeedCompiler(t, ".c")
	_, err := build(t, freshBuilder("", cacheDir), "mine.c", files{"mine.c": "Here it is:\n```c\n" + hello + "```\n"})
	wantError(t, err, "mine.c:2:1: ``` marks code", "delete the lines with ```")
}
