package drill

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/gladcode-arena/gladcode/engine"
	"github.com/gladcode-arena/gladcode/engine/diagnostic"
	"github.com/gladcode-arena/gladcode/engine/games"
	"github.com/gladcode-arena/gladcode/engine/ground"
	"github.com/gladcode-arena/gladcode/engine/message"
	"github.com/gladcode-arena/gladcode/engine/text"
	"github.com/gladcode-arena/gladcode/glads/sdk"
	"github.com/gladcode-arena/gladcode/tournament/arena"
	"github.com/gladcode-arena/gladcode/tournament/tomlfile"
)

const (
	defaultSeconds = 60
	// mostItems bounds the points to visit and the values to print.
	mostItems = 100
	// stillTarget is the rival of a table that names none: both editions' first rung.
	stillTarget = "post"
)

// parser reads one file.
type parser struct {
	*File
	// known lists the names that a formula may use: those of the values above it.
	known []string
}

func parse(path, content string, source func(tomlfile.Table, string) arena.Source) (*File, error) {
	top, err := kind.Parse(path, content)
	if err != nil {
		return nil, err
	}
	if top.Has("master") || top.Has("masters_dir") {
		return nil, diagnostic.Of(path, isAConfig.With())
	}
	top.Allow(append([]string{"rules", "start", "rival", "goals"}, kind.TopKeys...)...)
	p := parser{File: &File{Path: path, Text: content, source: source}}
	p.Title, p.Task, p.Hint = readWords(top, "title", text.Name), readWords(top, "task", text.Printable), readWords(top, "hint", text.Printable)
	if p.Title.IsZero() {
		p.Title = message.Of(p.Name())
	}
	p.readGame(top)
	p.ticks = engine.Ticks(readNumber(top, "seconds", defaultSeconds, 0.1, ground.MaxRoundSeconds))
	p.readStarters(top)

	own := top.Table("start")
	own.Allow(startKeys...)
	p.readStart(own, "start")
	p.readRivals(top)
	p.readGoals(top.Table("goals"))
	if top.Err() == nil {
		p.checkDraws()
	}
	if err := top.Err(); err != nil {
		return nil, err
	}
	return p.File, nil
}

var languageTag = text.Pattern(`^(?i)([a-z]{2})([-_][a-z0-9]{2,8})?$`)

// readWords takes one text, or a table of them by language. A reader whose language is lacking gets English, or else the first.
func readWords(t tomlfile.Table, key string, clean func(string) string) message.Message {
	values, several := t.Value(key).(map[string]any)
	if !several {
		return message.Of(clean(strings.TrimSpace(t.Text(key, ""))))
	}
	byTag := t.Inline(key, values)
	first, words := "", map[string]string{}
	for _, tag := range byTag.Keys() {
		parts, typed := languageTag().FindStringSubmatch(tag), strings.TrimSpace(byTag.Text(tag, ""))
		if parts == nil {
			t.Check(key, notALanguage.With(strconv.Quote(tag), key))
		} else if typed != "" {
			first, words[strings.ToLower(parts[1])] = cmp.Or(first, clean(typed)), clean(typed)
		}
	}
	if first == "" {
		return message.Message{}
	}
	english := cmp.Or(words["en"], first)
	return message.Translated(map[message.Language]string{message.English: english, message.Portuguese: cmp.Or(words["pt"], english)})
}

func readNumber(t tomlfile.Table, key string, fallback, low, high float64) float64 {
	t.Read(engine.Number(key, &fallback, low, high, ""))
	return fallback
}

func (p *parser) readGame(top tomlfile.Table) {
	if !top.Has("game") {
		return
	}
	var names []string
	for _, game := range games.Editions {
		names = append(names, game.Name)
	}
	p.Game = games.Editions[slices.Index(names, tomlfile.Choose(top, "game", names))]
}

func (p *parser) readStarters(top tomlfile.Table) {
	for _, item := range top.List("starters") {
		source := p.source(top.Inline("starters", map[string]any{"starters": item}), "starters")
		if sdk.Of(source.Main) == nil {
			top.Check("starters", notASource.With(strconv.Quote(fmt.Sprint(item))))
		} else if source.Problem != nil {
			top.Check("starters", diagnostic.Of(source.File, source.Problem))
		}
		p.Beside.Starters = append(p.Beside.Starters, source)
	}
}

func (p *parser) readRivals(top tomlfile.Table) {
	for i, rival := range top.Tables("rival") {
		if i == ground.MaxBodies-1 {
			rival.Check("", tooManyRivals.With(i))
			return
		}
		rival.Allow(slices.Concat([]string{"bot"}, startKeys, arena.LoadoutKeys)...)
		p.readStart(rival, fmt.Sprint("rival", i+1))
		if isFile(rival) {
			source := p.source(rival, "bot")
			rival.Check("bot", diagnostic.Of(source.File, source.Problem).Err())
			p.Beside.Rivals = append(p.Beside.Rivals, source)
		}
	}
}

// isFile tells a rival's file from the name of a sample or a rung, which has no extension.
func isFile(rival tomlfile.Table) bool {
	name, _ := rival.Value("bot").(string)
	return strings.ContainsAny(name, `./\`)
}
