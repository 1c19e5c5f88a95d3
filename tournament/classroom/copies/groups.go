package copies

import (
	"slices"
	"strings"

	"github.com/gladcode-arena/gladcode/engine/text"
	"github.com/gladcode-arena/gladcode/tournament"
	"github.com/gladcode-arena/gladcode/tournament/report"
)

// group keeps each link that joins masters who are not yet joined, and sorts those into Groups.
func (r *Report) group(masters []tournament.Master, links []link) {
	// Following leaders from a master ends at the first master of its group.
	leaders := make([]int, len(masters))
	for i := range leaders {
		leaders[i] = i
	}
	firstOf := func(i int) int {
		for leaders[i] != i {
			i, leaders[i] = leaders[i], leaders[leaders[i]]
		}
		return i
	}
	var kept []link
	isLinked := make([]bool, len(masters))
	for _, l := range links {
		if a, b := firstOf(l.a.master), firstOf(l.b.master); a != b {
			leaders[max(a, b)], kept = min(a, b), append(kept, l)
			isLinked[a], isLinked[b] = true, true
		}
	}
	for i, master := range masters {
		if !isLinked[i] {
			continue
		}
		if firstOf(i) == i {
			r.Groups = append(r.Groups, Group{})
			r.Masters[i].Group = len(r.Groups)
		}
		r.Masters[i].Group = r.Masters[firstOf(i)].Group
		group := &r.Groups[r.Masters[i].Group-1]
		group.Masters = append(group.Masters, master.Name)
	}
	listings := map[string]int{}
	sideOf := func(e, other *entry, l link) Side {
		side := Side{Master: masters[e.master].Name, File: text.Printable(e.File), Percent: 100}
		within, _ := other.phrases.sift(e.own)
		if !l.same {
			side.Percent = 100 * weightOf(within) / e.weight
		}
		for _, f := range within {
			for line := f.firstLine; line <= f.lastLine; line++ {
				side.Lines = append(side.Lines, line)
			}
		}
		slices.Sort(side.Lines)
		side.Lines = slices.Compact(side.Lines)
		listing := e.listing()
		if _, ok := listings[listing]; !ok {
			listings[listing], r.Listings = len(r.Listings), append(r.Listings, listing)
		}
		side.Listing = listings[listing]
		return side
	}
	for _, l := range kept {
		group := &r.Groups[r.Masters[l.a.master].Group-1]
		group.Pairs = append(group.Pairs, Pair{l.same, [2]Side{sideOf(l.a, l.b, l), sideOf(l.b, l.a, l)}})
	}
}

// listing has the program's files one below the other. Each but the first has its name on the line above it.
func (p *program) listing() string {
	var all strings.Builder
	for i, content := range p.texts {
		if i > 0 {
			all.WriteString(" ── " + strings.ReplaceAll(p.files[i].Name, "\n", " ") + " ──\n")
		}
		all.WriteString(content)
	}
	return text.Printable(all.String())
}

// HTML returns the groups as one page that needs no other file. It quotes the programs, so it is for a teacher alone.
func (r *Report) HTML() ([]byte, error) { return report.HTML("copies", r) }
