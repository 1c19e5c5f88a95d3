package class

import (
	"bytes"
	"encoding/csv"
	"errors"
	"strconv"

	"github.com/gladcode-arena/gladcode/engine/message"
	"github.com/gladcode-arena/gladcode/engine/text"
	"github.com/gladcode-arena/gladcode/replay/web"
)

// gradebook has every student's progress, by name.
func (c *Class) gradebook() ([]progress, error) {
	rows := []progress{}
	for _, member := range c.store.members() {
		row, err := c.progressOf(member.ID, true)
		if errors.Is(err, errNoStudent) {
			continue // removed just now
		} else if err != nil {
			return nil, err
		}
		rows = append(rows, row)
	}
	return rows, nil
}

// gradebookCSV says in its heading of each column that may still change.
func (c *Class) gradebookCSV(v visit) (any, error) {
	assignments := c.store.allAssignments()
	rows, err := c.gradebook()
	if err != nil {
		return nil, err
	}
	records := [][]string{{"student"}}
	for _, row := range rows {
		records = append(records, []string{text.Cell(row.Name)})
	}
	for _, a := range assignments {
		title, final := c.headingOf(a).Title.Said, a.isKept()
		for i, row := range rows {
			st, cell := row.standingIn(a), ""
			if st.Score != nil {
				cell = strconv.Itoa(*st.Score)
			}
			records[i+1], final = append(records[i+1], cell), final && st.Final && !st.Takes
		}
		if !final {
			title = notFinal.With(title)
		}
		records[0] = append(records[0], text.Cell(title.In(message.Language(v.URL.Query().Get("lang")))))
	}
	file := bytes.NewBufferString("\uFEFF") // without it, Excel reads accents in the system's code page
	err = csv.NewWriter(file).WriteAll(records)
	return web.Download{Name: "gradebook.csv", Content: file.Bytes()}, err
}
