package engine

import (
	"fmt"
	"testing"
)

// A row that is patched must read as one that is spelled afresh.
func TestRowsDoNotDependOnThoseBefore(t *testing.T) {
	row := NewRow(new([4]float64), func(v *[4]float64, f Fields) {
		f.Add("a", "A", 0, v[0]).
			AddAfter("|[", "b", "B", 1, v[1]).
			AddAfter(",", "c", "C", 2, v[2]).
			AddAfter("]|", "d", "D", 3, v[3])
	})
	random := NewRand(1, "rows")
	var writer RowWriter
	var units [3][4]float64
	for tick := range 20_000 {
		id := random.IntN(len(units))
		v := &units[id]
		v[random.IntN(4)] = (random.Float64() - 0.2) * []float64{0, 0.01, 1, 12, 130, 1e4, 1e9}[random.IntN(7)]
		want := fmt.Sprintf("%s|%d|%s|[%s,%s]|%s\n", AppendTime(nil, tick), id,
			AppendFixed(nil, v[0], 0), AppendFixed(nil, v[1], 1), AppendFixed(nil, v[2], 2), AppendFixed(nil, v[3], 3))
		if got := string(row.Append(nil, &writer, tick, id, v)); got != want {
			t.Fatalf("got %q, want %q", got, want)
		}
	}
}
