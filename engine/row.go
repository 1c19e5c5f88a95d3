package engine

import "slices"

// maxFields is the most columns in a row.
const maxFields = 32

// Row is a game's log row, for units of the type U. One function declares it by
// listing a unit's fields, and the writer and the reader's Columns both follow.
type Row[U any] struct {
	list func(*U, Fields)
	rowFormat
}

// rowFormat is the columns of a row, and the punctuation before each.
type rowFormat struct {
	columns []Column
	leads   []string
}

// NewRow learns the columns by listing the fields of a blank unit. The function
// must list the same fields for every unit, in one chain of calls.
func NewRow[U any](blank *U, list func(*U, Fields)) *Row[U] {
	row := &Row[U]{list: list}
	list(blank, Fields{values: new([maxFields]float64), format: &row.rowFormat})
	return row
}

// Columns returns the Columns of the row's Layout.
func (r *Row[U]) Columns() []Column { return r.columns }

// Fields collects a row. A chain of calls on a value keeps the count in a register,
// which is twice as fast as a table of functions.
type Fields struct {
	values *[maxFields]float64
	count  uint
	// format is nil except in NewRow.
	format *rowFormat
}

// Add lists a field that follows a bar. Its value must be finite.
func (f Fields) Add(name, label string, decimals int, value float64) Fields {
	return f.AddAfter("|", name, label, decimals, value)
}

// AddAfter lists a field that follows other punctuation, out of "|", ",", "[" and "]".
func (f Fields) AddAfter(lead, name, label string, decimals int, value float64) Fields {
	if format := f.format; format != nil {
		format.columns, format.leads = append(format.columns, Column{name, label, decimals}), append(format.leads, lead)
	}
	f.values[f.count] = value
	f.count++
	return f
}

// RowWriter writes the rows of one match. It keeps each unit's last row, and spells
// again only what has changed. The zero value is ready.
type RowWriter struct {
	values [maxFields]float64
	units  []rowText
}

type rowText struct {
	// text is the row without its time.
	text  []byte
	cells []cell
}

// cell is one value of a row, and where it stands in the text.
type cell struct {
	value      float64
	start, end int32
}

// Append appends a unit's row for a tick.
func (r *Row[U]) Append(log []byte, w *RowWriter, tick, id int, unit *U) []byte {
	r.list(unit, Fields{values: &w.values})
	for id >= len(w.units) {
		w.units = append(w.units, r.blank(len(w.units)))
	}
	last := &w.units[id]
	last.update(w.values[:len(r.columns)], r.columns)
	return append(AppendTime(log, tick), last.text...)
}

// blank returns a row of zeros.
func (r *rowFormat) blank(id int) rowText {
	const usualFieldBytes = 8
	text := appendWhole(append(make([]byte, 0, usualFieldBytes*(len(r.columns)+1)), '|'), uint64(id))
	cells := make([]cell, len(r.columns))
	for i, column := range r.columns {
		text = append(text, r.leads[i]...)
		cells[i].start = int32(len(text))
		text = AppendFixed(text, 0, column.Decimals)
		cells[i].end = int32(len(text))
	}
	return rowText{append(text, '\n'), cells}
}

func (t *rowText) update(values []float64, columns []Column) {
	cells := t.cells[:len(values)]
	for i, value := range values {
		if c := &cells[i]; value != c.value {
			c.value = value
			if !overwriteFixed(t.text[c.start:c.end], value, columns[i].Decimals) {
				t.resize(i, columns[i].Decimals)
			}
		}
	}
}

// resize spells a cell whose width may have changed.
func (t *rowText) resize(column, decimals int) {
	var room [24]byte
	c := &t.cells[column]
	digits := AppendFixed(room[:0], c.value, decimals)
	growth := int32(len(digits)) - (c.end - c.start)
	t.text = slices.Replace(t.text, int(c.start), int(c.end), digits...)
	c.end += growth
	for i := column + 1; i < len(t.cells); i++ {
		t.cells[i].start += growth
		t.cells[i].end += growth
	}
}
