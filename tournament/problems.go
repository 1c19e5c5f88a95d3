package tournament

import (
	"slices"
	"strings"

	"github.com/gladcode-arena/gladcode/engine/diagnostic"
	"github.com/gladcode-arena/gladcode/engine/message"
)

// Problem is one thing that keeps some of a master's submission from playing.
type Problem struct {
	Master string
	// Diagnostics is never empty. A program that fails to build may have several.
	Diagnostics diagnostic.List
}

// Said words it with its master's name first.
func (p Problem) Said() message.Message { return message.Join[any](": ", p.Master, p.Diagnostics) }

func (p Problem) String() string { return p.Said().String() }

// kind words a problem without its places, and without the source lines that it quotes.
func (p Problem) kind() message.Message {
	placeless := slices.Clone(p.Diagnostics)
	for i, d := range placeless {
		placeless[i] = diagnostic.New(d.Message, d.Mend)
		if d.Line == 0 {
			placeless[i].Detail = d.Detail
		}
	}
	return placeless.Said()
}

// Problems lists the submission's problems, and then one for each invalid program.
func (m Master) Problems() (problems []Problem) {
	for _, d := range slices.Concat(diagnostic.Of(m.Path, m.Refusal), m.Diagnostics.Only(diagnostic.Error)) {
		problems = append(problems, Problem{m.Name, diagnostic.List{d}})
	}
	for _, program := range m.Programs {
		if !program.Valid() {
			problems = append(problems, Problem{m.Name, program.Diagnostics.Only(diagnostic.Error)})
		}
	}
	return problems
}

// ListProblems words problems as an indented list, in which three or more of a kind share their words.
func ListProblems(problems []Problem) message.Message {
	const fewestInGroup = 3
	indent := strings.NewReplacer("\n", "\n    ").Replace
	kinds := map[string][]Problem{}
	for _, problem := range problems {
		kind := problem.kind().String()
		kinds[kind] = append(kinds[kind], problem)
	}
	var lines []any
	told := map[string]bool{}
	for _, problem := range problems {
		switch kind := problem.kind().String(); {
		case len(kinds[kind]) < fewestInGroup:
			lines = append(lines, problem.Said().Map(indent))
		case !told[kind]:
			told[kind], lines = true, append(lines, timesOver.With(len(kinds[kind]), problem.kind().Map(indent)))
			for _, alike := range kinds[kind] {
				lines = append(lines, "    "+alike.Master+": "+alike.Diagnostics[0].Position())
			}
		}
	}
	return message.Join[any]("", "  ", message.Join("\n  ", lines...))
}
