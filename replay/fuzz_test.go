package replay

import (
	"encoding/json"
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/gladcode-arena/gladcode/engine"
	"github.com/gladcode-arena/gladcode/engine/games"
)

// FuzzScan wants no panic, and nothing for the page or for --json that is not JSON.
func FuzzScan(f *testing.F) {
	f.Add(duel, duelEvents)
	f.Add(duel[len(duelHeader):], "")
	f.Add("0.1|3|Magus|1|2|4|9|1.40|0.90|1.40|6.6|4.4|0.0|0.00|140.00|280.00|"+noModifiers+"|8\r\n", "")
	f.Add("#GAME marines\n#FIELD 50\n#SETUP\n1\na|1|1|\n#BEGIN SIMULATION\n0.1|1|1.00|2.00|100|3|10|2.0\n", "")
	f.Fuzz(func(t *testing.T, log, events string) {
		summary, seen, err := scanText(log, events)
		if err != nil {
			if !strings.HasPrefix(err.Error(), "round.") {
				t.Errorf("the error names no file: %v", err)
			}
			return
		}
		for _, row := range seen.rows {
			if row.Unit >= len(summary.Names)*summary.Game.Log.UnitsPerSeat || row.Tick > summary.Ticks {
				t.Errorf("the row %v is outside the round", row)
			}
		}
		for _, event := range seen.events {
			if !json.Valid([]byte(event)) {
				t.Errorf("the event %s is not JSON", event)
			}
		}
		stats := summary.Stats()
		if _, err := json.Marshal([]any{stats, stats.Table(), stats.Cells()}); err != nil {
			t.Error(err)
		}
	})
}

// checkRows holds parsing by difference to parsing each row afresh.
func checkRows(t *testing.T, columns []engine.Column, rows []string) {
	t.Helper()
	var unit unitRows
	before := make([]int64, len(columns))
	for _, text := range rows {
		var fresh unitRows
		changed, err := unit.parse([]byte(text), columns)
		_, wantErr := fresh.parse([]byte(text), columns)
		if (err == nil) != (wantErr == nil) || err == nil && !slices.Equal(unit.values, fresh.values) {
			t.Fatalf("%q gives %v, %v, and alone %v, %v", text, unit.values, err, fresh.values, wantErr)
		}
		if err != nil {
			return
		}
		for i, value := range unit.values {
			if value != before[i] && changed>>i&1 == 0 {
				t.Fatalf("%q changes column %d unreported", text, i)
			}
		}
		copy(before, unit.values)
	}
}

func FuzzRows(f *testing.F) {
	f.Add("1.00|2.00|100|3|10|2.0\n1.50|2.00|100|3|10|1.9\n11.50|-2.0|99|3|10|inf")
	f.Add("1e+01|0.25|007|[3,4]|2.0\n1e+02|0.35|017|[3,5]|2.0")
	f.Fuzz(func(t *testing.T, rows string) {
		columns := []engine.Column{{Decimals: 2}, {Decimals: 2}, {}, {}, {}, {Decimals: 1}}
		checkRows(t, columns, strings.Split(rows, "\n"))
	})
}

func TestWrittenRowsAreReadBack(t *testing.T) {
	for seed := range uint64(20) {
		random := rand.New(rand.NewPCG(seed, 0))
		layout := &games.All[int(seed)%len(games.All)].Log
		want := make([]int64, len(layout.Columns))
		row := engine.NewRow(&want, func(values *[]int64, f engine.Fields) {
			for i, column := range layout.Columns {
				f = f.Add(column.Name, column.Label, column.Decimals, float64((*values)[i])/math.Pow10(column.Decimals))
			}
		})
		var unit unitRows
		var writer engine.RowWriter
		for range 300 {
			stride := []int64{2, 30, 4000}[random.IntN(3)]
			want[random.IntN(len(want))] += random.Int64N(2*stride) - stride/2
			line := row.Append(nil, &writer, 1, 0, &want)
			if _, err := unit.parse(line[len("0.1|0|"):len(line)-1], layout.Columns); err != nil || !slices.Equal(unit.values, want) {
				t.Fatalf("seed %d: %s was read as %v, %v", seed, line, unit.values, err)
			}
		}
	}
}
