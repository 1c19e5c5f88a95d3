package drill

import (
	"context"

	"github.com/gladcode-arena/gladcode/engine/message"
	"github.com/gladcode-arena/gladcode/tournament/arena"
	"github.com/gladcode-arena/gladcode/tournament/tomlfile"
)

// Reopen readies a drill that was kept: its text, and in place of whatever that names, its starters and all its rivals.
func Reopen(ctx context.Context, a *arena.Arena, path, text string, starters, rivals []arena.Source) (*Drill, error) {
	f, err := parse(path, text, func(t tomlfile.Table, key string) arena.Source { return arena.InMemory(t.Path(key, ""), nil) })
	if err != nil {
		return nil, err
	}
	f.Beside.Starters, f.Beside.Rivals = starters, nil
	top, _ := kind.Parse(path, text) // it was parsed just now
	if len(rivals) != len(top.Tables("rival")) {
		return nil, otherRivals.With(path)
	}
	d := &Drill{File: f, Arena: underRules(top, a)}
	if err := top.Err(); err != nil {
		return nil, err
	}
	if d.Rivals, err = d.Arena.AdmitAll(ctx, rivals, arena.Admission{}); err != nil {
		return nil, err
	}
	d.Identity = identityOf(text, d.Rivals)
	return d, nil
}

var otherRivals = message.New("{drill} has another number of rivals than were kept with it", "{drill} tem um número de rivais diferente do que foi guardado com ele")
