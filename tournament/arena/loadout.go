package arena

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/gladcode-arena/gladcode/engine"
	"github.com/gladcode-arena/gladcode/engine/text"
	"github.com/gladcode-arena/gladcode/engine/wording"
	"github.com/gladcode-arena/gladcode/replay"
)

// Loadout is what a program is given beside its code, as typed: see [engine.Equipped].
type Loadout map[string]string

// LoadoutKeys are those of every game that takes a loadout.
var LoadoutKeys = []string{"attributes", "potions"}

// With returns a copy that has a key set.
func (l Loadout) With(key, typed string) Loadout {
	more := Loadout{}
	maps.Copy(more, l)
	more[key] = typed
	return more
}

// Give applies the loadout to a new player.
func (l Loadout) Give(player engine.Player) error {
	if len(l) == 0 {
		return nil
	}
	keys := slices.Sorted(maps.Keys(l))
	equipped, ok := player.(engine.Equipped)
	if !ok {
		return takesNoLoadout.With(keys[0])
	}
	for _, key := range keys {
		if err := equipped.Loadout().Set(key, l[key]); err != nil {
			return err
		}
	}
	return nil
}

// Identity is equal for programs that play alike: it is the Hash, unless there is a loadout.
func (p *Program) Identity() string {
	if len(p.Loadout) == 0 {
		return p.Hash
	}
	return replay.Hash(fmt.Append(nil, p.Hash, p.Loadout)) // which sorts the keys
}

// Remarks words the programs' remarks, with one line for all that share one.
func Remarks(programs []*Program) (lines []string) {
	const mostNamed = 5
	files := map[string][]string{}
	for _, p := range programs {
		if remark := p.Remark.String(); remark != "" && p.Valid() {
			files[remark] = append(files[remark], text.Printable(p.File))
		}
	}
	for _, remark := range slices.Sorted(maps.Keys(files)) {
		named := slices.Compact(files[remark])
		if len(named) > mostNamed {
			named = append(named[:mostNamed-1], "and "+wording.Count(len(named)-mostNamed+1, "other"))
		}
		lines = append(lines, strings.Join(named, ", ")+": "+remark)
	}
	return lines
}
