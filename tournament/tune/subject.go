package tune

import (
	"io/fs"
	"path/filepath"

	"github.com/gladcode-arena/gladcode/engine/diagnostic"
	"github.com/gladcode-arena/gladcode/glads/build/toolchain"
	"github.com/gladcode-arena/gladcode/glads/sdk"
	"github.com/gladcode-arena/gladcode/tournament/arena"
)

// knob is one thing that the search can change. Its values are text, as the report shows them.
type knob interface {
	// describe fills in what is known before the search.
	describe() Number
	// origin is where the original value lies, with each coordinate from 0 to 1, and at the value at such a point.
	origin() []float64
	at(point []float64) string
	// extremes are the values that show whether it matters.
	extremes() []string
	set(value string, d *draft)
}

// draft is how a candidate differs from the original.
type draft struct {
	edits   []edit
	loadout arena.Loadout
}

// Subject is a program with the knobs that were found in it.
type Subject struct {
	// Ignored tells of tags in other files than its own.
	Ignored diagnostic.List

	program *arena.Program
	file    []byte
	decoded string
	knobs   []knob
}

// Read finds the tags of a valid program and, if asked, its attributes. An error is a [diagnostic.List] of all problems.
func Read(terms arena.Terms, program *arena.Program, attributes bool) (*Subject, error) {
	if program.Language == nil {
		return nil, diagnostic.Of(program.File, diagnostic.New(notASource, nameSource))
	}
	file, err := fs.ReadFile(program.Files, program.Main)
	if err != nil {
		return nil, diagnostic.Of(program.File, err)
	}
	main := readCode(program.File, file)
	s, codes := &Subject{program: program, file: file, decoded: main.text}, []code{main}
	for _, path := range toolchain.Needs(program.Files, program.Main) {
		if content, err := fs.ReadFile(program.Files, path); err == nil && path != program.Main {
			other := readCode(filepath.Join(program.Folder, path), content)
			codes = append(codes, other)
			if tags := other.tags(); tags != nil {
				s.Ignored = append(s.Ignored, other.problem(tags[0].line, tagElsewhere.With(main.file), moveToMain.With(main.file)))
			}
		}
	}

	numbers, problems := main.numbers()
	for _, n := range numbers {
		s.knobs = append(s.knobs, n)
	}
	if attributes {
		found, err := splitOf(terms, program, codes, numbers)
		s.knobs, problems = append(s.knobs, found), append(problems, diagnostic.Of(main.file, err)...)
	}
	switch {
	case len(problems) > 0:
		return nil, problems
	case s.knobs != nil:
		return s, nil
	case s.Ignored != nil:
		return nil, s.Ignored
	case program.Language == sdk.Python:
		return nil, diagnostic.List{main.problem(0, noTags, tagOne.With("#"))}
	}
	return nil, diagnostic.List{main.problem(0, noTags, tagOne.With("//"))}
}

// with returns the program with a value for each knob, and the content of its file.
func (s *Subject) with(values []string) (arena.Source, []byte) {
	d := draft{loadout: s.program.Loadout}
	for i, k := range s.knobs {
		k.set(values[i], &d)
	}
	source, content := s.program.Source, edited(s.file, s.decoded, d.edits)
	source.Files, source.Loadout = overlay{source.Files, source.Main, content}, d.loadout
	return source, content
}
