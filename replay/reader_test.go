package replay

import (
	"errors"
	"fmt"
	"io"
	"reflect"
	"slices"
	"strings"
	"testing"
	"testing/iotest"

	"golang.org/x/text/encoding/unicode"
)

const (
	duelHeader  = "#SETUP\n2\nRam|12.5|22.5|ram.png\nEmber|12.5|2.5|\n#BEGIN SIMULATION\n"
	noModifiers = "[0.00,0.0],[0.00,0.0],[0.00,0.0],[0.00,0.0],[0.00,0.0]"
)

// row writes a gladiator's row with the fields that statistics use.
func row(time string, id int, hp string, action int) string {
	return fmt.Sprintf("%s|%d|1|9|4|2|1.40|0.90|0.70|12.5|22.4|0.0|0.00|%s|280.00|140.00|140.00|%s|%d\n", time, id, hp, noModifiers, action)
}

// duel has Ram charge for two ticks and strike once, while Ember casts a fireball and dies.
var duel = duelHeader +
	row("0.1", 0, "280.00", 2) + row("0.1", 1, "30.00", 0) +
	row("0.2", 0, "275.50", 2) + row("0.2", 1, "30.00", 9) +
	row("0.3", 0, "275.50", 6) + row("0.3", 1, "0.00", 9)

// recording keeps everything that a Scan shows its observer.
type recording struct {
	rows   []Row
	events []string
}

func (r *recording) Row(row *Row) {
	r.rows = append(r.rows, Row{Tick: row.Tick, Unit: row.Unit, Values: slices.Clone(row.Values)})
}

func (r *recording) Event(event *Event) { r.events = append(r.events, string(event.JSON)) }

// scanText reads a log, with events unless they are "".
func scanText(log, events string) (*Summary, *recording, error) {
	var eventsFile io.Reader
	if events != "" {
		eventsFile = strings.NewReader(events)
	}
	seen := new(recording)
	summary, err := Scan("round.txt", strings.NewReader(log), eventsFile, seen)
	return summary, seen, err
}

func mustScan(t *testing.T, log, events string) (*Summary, *recording) {
	t.Helper()
	summary, seen, err := scanText(log, events)
	if err != nil {
		t.Fatal(err)
	}
	return summary, seen
}

func TestReadsEveryField(t *testing.T) {
	const line = "12.3|1|2|9|4|3|1.40|0.90|0.70|12.5|2.4|359.9|1.10|80.25|280.00|14.00|160.00|[15.45,1.8],[0.65,2.0],[0.62,4.9],[0.00,0.6],[0.00,1.0]|10\n"
	summary, seen := mustScan(t, duelHeader+line, "")
	want := Row{Tick: 123, Unit: 1, Values: []int64{2, 9, 4, 3, 140, 90, 70, 125, 24, 3599, 110, 8025, 28000, 1400, 16000, 1545, 18, 65, 20, 62, 49, 0, 6, 0, 10, 10}}
	if !reflect.DeepEqual(seen.rows, []Row{want}) {
		t.Errorf("got %v, want %v", seen.rows, want)
	}
	if !slices.Equal(summary.Names, []string{"Ram", "Ember"}) || summary.Game.Name != "gladiator" {
		t.Errorf("the header is %+v", summary.Header)
	}
}

func TestReadsAnotherGame(t *testing.T) {
	summary, seen := mustScan(t, "#GAME grid\n#MAP ###\n#MAP #*#\n#SETUP\n2\na|1.0|1.0|\nb|2.0|1.0|\n#BEGIN SIMULATION\n0.1|0|1|1|100|1|0|0|1\n0.2|0|1|2|99|1|0|0|2\n0.2|1|2|1|100|0|0|0|1\n", "")
	if got := fmt.Sprint(summary.Game.Name, summary.Facts, seen.rows[1].Values); got != "grid[{MAP ###} {MAP #*#}] [1 2 99 1 0 0 2]" {
		t.Errorf("got %s", got)
	}
	if !summary.CutOff.IsZero() || summary.Tallies[0].TicksAlive != 2 || summary.Tallies[1].TicksAlive != 1 {
		t.Errorf("two survivors, one of them late, are read as %+v", summary)
	}
}

func TestFilesAsPeopleSaveThem(t *testing.T) {
	utf16, err := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(duel)
	if err != nil {
		t.Fatal(err)
	}
	want, wantSeen := mustScan(t, duel, "")
	for name, log := range map[string]string{
		"CRLF":             strings.ReplaceAll(duel, "\n", "\r\n"),
		"BOM":              "\ufeff" + duel,
		"UTF-16":           utf16,
		"no last line end": strings.TrimSuffix(duel, "\n"),
		"blank lines":      "\n" + strings.ReplaceAll(duel, "\n", " \n\n"),
		"other decimals":   strings.NewReplacer("275.50", "275.5", "|0.0|", "|0|", "1.40", "1.400").Replace(duel),
		"a very long line": strings.Replace(duel, "ram.png", strings.Repeat("x", 200_000), 1),
	} {
		seen := new(recording)
		got, err := Scan("round.txt", iotest.HalfReader(strings.NewReader(log)), nil, seen)
		if err != nil || !reflect.DeepEqual(got, want) || !reflect.DeepEqual(seen, wantSeen) {
			t.Errorf("%s: got %+v, %v", name, got, err)
		}
	}
}

func TestWhatTheOriginalWrote(t *testing.T) {
	odd := strings.Replace(row("0.2", 0, "-3.10", 9), "1.40|0.90|0.70|12.5|22.4|0.0|0.00", "inf|-nan|nan|12.5|22.4|725.5|-0.03", 1)
	summary, seen := mustScan(t, row("0.1", 1, "100.00", 8)+odd+row("0.1", 0, "20.00", 7)+row("0.3", 1, "100.00", 8)+
		row("0.3", 0, "-3.10", 6)+row("0.3", 0, "-3.10", 6), "")
	if got := seen.rows[1].Values[4:12]; !slices.Equal(got, []int64{0, 0, 0, 125, 224, 7255, -3, -310}) {
		t.Errorf("the odd numbers are %v", got)
	}
	want := Tally{Name: "gladiator 0", Rounds: 1, DamageTaken: 20, Deaths: 1, Attacks: 1, Abilities: map[string]int{}, TicksAlive: 2, rowsOnly: true}
	if !reflect.DeepEqual(summary.Tallies[0], want) || summary.Ticks != 3 || !summary.CutOff.IsZero() {
		t.Errorf("got %+v", summary)
	}
}

func TestEarlyLayout(t *testing.T) {
	early := func(time string, id int, name, hpAndAP string) string {
		return fmt.Sprintf("%s|%d|%s|1|9|4|2|1.40|0.90|0.70|12.5|22.4|0.0|0.00|%s|%s|8\r\n", time, id, name, hpAndAP, noModifiers)
	}
	summary, seen := mustScan(t, early("0.1", 1, "7 Up", "140.00|280.00")+early("0.1", 0, "Ram", "200.00|160.00")+early("0.2", 1, "7 Up", "-1.50|260.00"), "")
	if !slices.Equal(summary.Names, []string{"Ram", "7 Up"}) {
		t.Errorf("the names are %q", summary.Names)
	}
	if got := seen.rows[2].Values; !slices.Equal(got[11:15], []int64{-150, 14000, 26000, 28000}) || got[25] != 8 {
		t.Errorf("the last row is %v", got)
	}
}

func TestDamageNamesItsFirstLine(t *testing.T) {
	for _, c := range []struct{ from, to, want string }{
		{"275.50", "27x.50", `round.txt: line 8: the field "HP" is not a number`},
		{"275.50", "", `line 8: the field "HP" is not a number`},
		{"275.50", "1e300", `line 8: the field "HP" is not a number`},
		{"|2\n0.2|1", "\n0.2|1", `line 8: the row ends before the field "Action"`},
		{"|2\n0.2|1", "|2|3\n0.2|1", "line 8: the row goes on after its last field"},
		{"0.2|1|", "0.2|2|", "line 9: there is no gladiator with the id 2"},
		{"0.2|1|", "0.2|-1|", "line 9: expected an id"},
		{"0.2|1|", "-0.2|1|", "line 9: expected a row that begins with its time"},
		{"\n2\n", "\n999999999\n", "line 2: expected the number of gladiators"},
		{"\n2\n", "\n3\n", "line 5: expected name|x|y|sprite for each of 3 gladiators"},
		{"\n2\n", "\n1\n", "line 4: expected #BEGIN SIMULATION"},
		{"#SETUP", "#GAME chess\n#SETUP", `line 1: unknown game "chess"`},
		{"#SETUP", "#SIZE 3\nSETUP", "line 2: expected #SETUP"},
		{"#SETUP", "# Notes", "round.txt is not a log, since line 1"},
		{duel, "", "round.txt is empty"},
		{duel, duelHeader, "round.txt is cut off at line 5, before its first tick"},
		{duel, "#SETUP\n2\nRam|1", "round.txt is cut off at line 3, before its first tick"},
	} {
		if _, _, err := scanText(strings.Replace(duel, c.from, c.to, 1), ""); err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("with %q: got %v, want %s", c.to, err, c.want)
		}
	}
}

func TestACutAnywhereIsTold(t *testing.T) {
	firstRowEnd := len(duelHeader + row("0.1", 0, "280.00", 2))
	for _, events := range []string{"", duelEvents} {
		for length := firstRowEnd; length < len(duel)-1; length++ {
			summary, seen := mustScan(t, duel[:length], events)
			if whole := strings.Count(duel[len(duelHeader):length], "\n"); len(seen.rows) < whole || !strings.Contains(summary.CutOff.String(), "round.txt is cut off after 0.") {
				t.Fatalf("cut to %d bytes: %d rows of %d, and %q", length, len(seen.rows), whole, summary.CutOff)
			}
		}
	}
	for length := 1; length < len(duelEvents)-1; length++ {
		if summary, _ := mustScan(t, duel, duelEvents[:length]); !strings.Contains(summary.CutOff.String(), "round.events.jsonl is cut off") {
			t.Fatalf("events cut to %d bytes: %q", length, summary.CutOff)
		}
	}
}

func TestAFailingDiskIsNoCut(t *testing.T) {
	log := io.MultiReader(strings.NewReader(duel[:len(duel)-20]), iotest.ErrReader(io.ErrClosedPipe))
	if _, err := Scan("round.txt", log, nil, nil); !errors.Is(err, io.ErrClosedPipe) {
		t.Errorf("got %v", err)
	}
}
