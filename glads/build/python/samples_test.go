package python_test

import (
	"bytes"
	"io/fs"
	"path"
	"strings"
	"testing"

	"github.com/gladcode-arena/gladcode/engine"
	"github.com/gladcode-arena/gladcode/engine/gladiator"
	"github.com/gladcode-arena/gladcode/engine/testkit"
	"github.com/gladcode-arena/gladcode/glads"
	"github.com/gladcode-arena/gladcode/sandbox"
)

func sample(t testing.TB, file string) *sandbox.Module {
	content := testkit.Must(fs.ReadFile(glads.Files, file))(t)
	if path.Ext(file) == ".py" {
		content = build(t, gladiator.Game, files{"mine.py": string(content)})
	}
	return load(t, gladiator.Game, content)
}

func TestThePythonSamplesPlayTheSameLogsAsTheirTwinsInC(t *testing.T) {
	var rivals []*sandbox.Module
	for _, file := range glads.Modules(gladiator.Game) {
		rivals = append(rivals, sample(t, file))
	}
	sources := testkit.Must(fs.Glob(glads.Files, "src/python/*.py"))(t)
	if len(sources) < 3 {
		t.Fatalf("the samples are %q", sources)
	}
	for _, source := range sources {
		inPython, inC := sample(t, source), sample(t, strings.TrimSuffix(path.Base(source), ".py")+".wasm")
		for seed := range uint64(40) {
			var others []*sandbox.Module
			random := engine.NewRand(seed, "rivals")
			for _, i := range random.Perm(len(rivals))[:1+seed%4] {
				others = append(others, rivals[i])
			}
			log := func(twin *sandbox.Module) []byte {
				return round{game: gladiator.Game, seed: seed, logged: true}.play(t, append([]*sandbox.Module{twin}, others...)...).log
			}
			if want := log(inC); len(want) == 0 || !bytes.Equal(log(inPython), want) {
				t.Errorf("%s parts from its twin with seed %d", source, seed)
			}
		}
	}
}
