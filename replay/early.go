package replay

import (
	"bytes"

	"github.com/gladcode-arena/gladcode/engine"
)

// earlyLayout rewrites the rows of gladCode's first logs, which have a name
// after the id and no maxima. For each maximum it takes the highest value so far.
type earlyLayout struct {
	// hpField is where hp stands after the name. AP follows it.
	hpField int
	highest map[[2]int]int64
	fields  []byte
}

// detectEarlyLayout returns nil unless a row has the early layout's number of fields.
func detectEarlyLayout(row []byte, layout *engine.Layout) *earlyLayout {
	const earlyFields = 18
	if bytes.Count(row, []byte("|"))+1 != earlyFields {
		return nil
	}
	return &earlyLayout{hpField: layout.Index("hp"), highest: map[[2]int]int64{}}
}

// modernize takes a row from its name on. The fields are valid until the next call.
func (e *earlyLayout) modernize(id int, row []byte) (name, fields []byte) {
	const decimals, scale = 2, 100
	name, row, _ = bytes.Cut(row, []byte("|"))
	e.fields = e.fields[:0]
	for index := 0; len(row) > 0; index++ {
		var field []byte
		field, row, _ = bytes.Cut(row, []byte("|"))
		e.fields = append(append(e.fields, field...), '|')
		if index == e.hpField || index == e.hpField+1 {
			value, _ := parseField(field, decimals) // the row's own parsing reports a bad one
			key := [2]int{id, index}
			e.highest[key] = max(e.highest[key], value)
			e.fields = append(engine.AppendFixed(e.fields, float64(e.highest[key])/scale, decimals), '|')
		}
	}
	return name, e.fields
}
