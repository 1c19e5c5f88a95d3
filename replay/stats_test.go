package replay

import (
	"encoding/json"
	"fmt"
	"reflect"
	"strings"
	"testing"
)

// In duelEvents Ram's charge misses and its melee kills. Ember's one fireball
// hits Ram twice, and burns Ember too.
const duelEvents = `{"kind":"round","format":1,"game":"gladiator","seed":7,"rules":{"hp":"100"},"seats":[{"name":"Ram","master":"=1+1"},{"name":"Ember","master":"Livia"}]}
{"tick":0,"kind":"print","id":1,"text":"olá \"you\"\n"}
{"tick":1,"kind":"ability","id":0,"what":"charge","at":[12.50,22.40]}
{"tick":1,"kind":"attack","id":0,"what":"charge","ref":1,"at":[12.50,22.40],"to":[12,-2.25]}
{"tick":1,"kind":"ability","id":1,"what":"fireball"}
{"tick":1,"kind":"attack","id":1,"what":"fireball","ref":2}
{"tick":2,"kind":"hit","id":0,"by":1,"what":"fireball","amount":4,"ref":2}
{"tick":2,"kind":"hit","id":0,"by":1,"what":"burn","amount":0.500,"ref":2}
{"tick":3,"kind":"hit","id":1,"by":1,"what":"burn","amount":2,"ref":2}
{"tick":3,"kind":"attack","id":0,"what":"melee","ref":3}
{"tick":3,"kind":"hit","id":1,"by":0,"what":"melee","amount":28,"ref":3}
{"tick":3,"kind":"death","id":1,"by":0,"what":"melee"}
{"tick":1,"kind":"fuel","id":0,"used":[250,0,40]}
{"tick":3,"kind":"end","id":-1}
`

func asJSON(value any) string { return string(mustMarshal(value)) }

func TestStatsFromEvents(t *testing.T) {
	summary, _ := mustScan(t, duel, duelEvents)
	const want = `{"rounds":1,"bots":[` +
		`{"name":"Ram","master":"=1+1","rounds":1,"damage_dealt":28,"damage_taken":4.5,"kills":1,"deaths":0,"attacks":2,"hits":1,"accuracy":0.5,"abilities":{"charge":1},"seconds_alive":0.3},` +
		`{"name":"Ember","master":"Livia","rounds":1,"damage_dealt":4.5,"damage_taken":30,"kills":0,"deaths":1,"attacks":1,"hits":1,"accuracy":1,"abilities":{"fireball":1},"seconds_alive":0.3}` +
		`],"notes":[]}`
	stats := summary.Stats()
	if got := asJSON(stats); got != want {
		t.Errorf("got  %s\nwant %s", got, want)
	}
	if got := strings.Join(stats.Table().Rows[1], ";"); got != "Ram;=1+1;28.0;4.5;1;2;50%;0.3 s;charge ×1" {
		t.Errorf("the table has %s", got)
	}
	if got := strings.Join(stats.Cells()[1], ";"); got != "Ram;'=1+1;1;28;4.5;1;0;2;1;0.5;0.3;1;0" {
		t.Errorf("the spreadsheet has %s", got)
	}
}

func TestStatsFromRowsSayWhatIsUnknown(t *testing.T) {
	summary, _ := mustScan(t, duel, "")
	stats := summary.Stats()
	const want = `{"name":"Ram","master":"","rounds":1,"damage_dealt":null,"damage_taken":4.5,"kills":null,"deaths":0,"attacks":1,"hits":null,"accuracy":null,"abilities":{"charge":1},"seconds_alive":0.3}`
	if got := asJSON(stats.Bots[0]); got != want {
		t.Errorf("got  %s\nwant %s", got, want)
	}
	if table := stats.Table(); strings.Join(table.Rows[2], ";") != "Ember;?;30.0;?;1;?;0.3 s;fireball ×1" || len(table.Notes) != 1 {
		t.Errorf("the table is %v", table)
	}
	if got := strings.Join(stats.Cells()[1], ";"); got != "Ram;;1;;4.5;;0;1;;;0.3;1;0" {
		t.Errorf("the spreadsheet has %s", got)
	}
}

func TestEventsMayBeRespelled(t *testing.T) {
	var sorted strings.Builder
	for line := range strings.Lines(duelEvents) {
		var event map[string]any
		if err := json.Unmarshal([]byte(line), &event); err != nil {
			t.Fatal(err)
		}
		event["unknown"] = true
		fmt.Fprintf(&sorted, "%s\r\n", strings.ReplaceAll(asJSON(event), ":", ": "))
	}
	want, _ := mustScan(t, duel, duelEvents)
	if got, _ := mustScan(t, duel, sorted.String()); !reflect.DeepEqual(got.Tallies, want.Tallies) || !got.CutOff.IsZero() {
		t.Errorf("got %+v", got)
	}
}

func TestDamagedEvents(t *testing.T) {
	for _, c := range []struct{ from, to, want string }{
		{`"amount":4,`, `"amount":4x,`, "round.events.jsonl: line 7: expected an event"},
		{`"amount":4,`, `"amount":1e308,`, "line 7: expected an event"},
		{`"to":[12,-2.25]`, `"to":"here"`, "line 4: expected an event"},
		{`[250,0,40]`, `[250,,40]`, "line 13: expected an event"},
		{`"kind":"round"`, `"kind":"hit"`, "line 1: expected the description of a round"},
		{`"format":1`, `"format":2`, "install a newer one"},
		{`"game":"gladiator"`, `"game":"grid"`, "line 1: it is not about the round of 2 gladiators"},
	} {
		if _, _, err := scanText(duel, strings.Replace(duelEvents, c.from, c.to, 1)); err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("with %s: got %v, want %s", c.to, err, c.want)
		}
	}
}
