package workbench

import (
	"net/http"
	"strconv"

	"github.com/gladcode-arena/gladcode/engine"
	"github.com/gladcode-arena/gladcode/engine/message"
	"github.com/gladcode-arena/gladcode/glads/sdk"
	"github.com/gladcode-arena/gladcode/replay/web"
)

// about is what the page needs besides the source. page/wire.js declares the same.
type about struct {
	File     string  `json:"file"`
	Language string  `json:"language"`
	Entries  []entry `json:"entries"`
	Rivals   []Rival `json:"rivals"`
	// Blocks is nil where there can be none.
	Blocks *blockTable `json:"blocks,omitempty"`
	// Chosen has the ids of the first round's rivals.
	Chosen     []string `json:"chosen"`
	MostRivals int      `json:"mostRivals"`
	Seed       string   `json:"seed"`
	InCourse   bool     `json:"inCourse,omitempty"`
	HasEditor  bool     `json:"hasEditor"`
	Home       string   `json:"home,omitempty"`
	Student    string   `json:"student,omitempty"`
	Lesson     *Lesson  `json:"lesson,omitempty"`
}

// entry is one name that the editor completes and explains.
type entry struct {
	Name      string          `json:"name"`
	Signature string          `json:"signature"`
	Help      message.Message `json:"help"`
	// Function is the name that a trace has for it. It is empty for a constant.
	Function string `json:"function,omitempty"`
}

// firstRival is the lowest rung that comes to fight. A starter looks for those below it for over a minute.
const firstRival = 2

func (d *Desk) about(*http.Request) (any, error) {
	language := sdk.Of(d.Source.Main)
	answer := about{
		File: d.Source.File, Language: language.Name, Entries: entriesOf(d.Bench.Arena.Game.API, language), Rivals: d.allRivals(),
		MostRivals: d.Bench.MostRivals(), Seed: strconv.FormatUint(d.Seed, 10), HasEditor: web.CodeMirror.Installed(), Home: d.Home, Student: d.Student,
		Lesson: d.Lesson,
	}
	answer.InCourse = d.Passed != nil
	for _, rival := range answer.Rivals {
		if rival.Group == Files {
			answer.Chosen = append(answer.Chosen, rival.ID)
		}
	}
	if first := answer.Rivals[0]; first.Group == Drills {
		answer.Chosen = []string{first.ID}
	}
	if d.Lesson != nil && d.Lesson.ReadOnly && d.Lesson.Last != nil {
		answer.Chosen, answer.Seed = d.Lesson.Last.Rivals, d.Lesson.Last.Seed
	} else if d.Bench.ownRungs {
		answer.Chosen = []string{ownRungID(0)}
	} else if answer.Chosen == nil {
		answer.Chosen = []string{d.Bench.rivals[min(firstRival, len(d.Bench.rivals)-1)].ID}
	}
	answer.Blocks = d.blockTable()
	return answer, nil
}

func entriesOf(api *engine.API, language *sdk.Language) (entries []entry) {
	for _, f := range api.Funcs {
		if f.BareFormOf != "" {
			continue
		}
		names := []string{f.Name}
		if language == sdk.C {
			names = append(names, f.Aliases...)
		}
		for _, name := range names {
			spelt := f
			spelt.Name = name
			entries = append(entries, entry{Name: language.NameOf(spelt), Signature: language.Signature(spelt), Help: f.Help, Function: f.Name})
		}
	}
	for _, constant := range api.Constants {
		entries = append(entries, entry{Name: constant.Name, Signature: constant.Name + " = " + strconv.Itoa(constant.Value), Help: constant.Help})
	}
	return entries
}
