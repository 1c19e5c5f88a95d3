package main

import (
	"cmp"
	"os"
	"strings"

	"github.com/urfave/cli/v2"

	"github.com/gladcode-arena/gladcode/sandbox/atomicfile"
	"github.com/gladcode-arena/gladcode/tournament/classroom/gradeupload"
	"github.com/gladcode-arena/gladcode/tournament/classroom/marks"
	"github.com/gladcode-arena/gladcode/tournament/userfile"
)

func fillFlags() []cli.Flag {
	return []cli.Flag{
		&cli.StringFlag{Name: "fill", Usage: "write the marks into a copy of Moodle's worksheet or Canvas's gradebook, `SHEET.csv`"},
		&cli.StringFlag{Name: "column", Usage: "with --fill, put them under the heading `NAME`"},
		&cli.Float64Flag{Name: "out-of", Usage: "with --fill, turn a score of 100 into `N`", DefaultText: "the sheet's full mark, or 100"},
	}
}

// chosenWorksheet finds before the matches what is wrong with the file of --fill. Without that flag, it returns nil.
func chosenWorksheet(c *cli.Context) (*gradeupload.Worksheet, error) {
	const largestMiB, largestMark = 16, 1e6
	path, outOf := c.String("fill"), c.Float64("out-of")
	isAMark := outOf > 0 && outOf <= largestMark
	switch {
	case !c.IsSet("fill") && (c.IsSet("column") || c.IsSet("out-of")):
		return nil, badInputf("--column and --out-of go with --fill: add --fill SHEET.csv")
	case !c.IsSet("fill"):
		return nil, nil
	case strings.TrimSpace(c.String("column")) == "":
		return nil, badInputf("--fill needs the heading that the marks go under: add it, as in --column Grade")
	case c.IsSet("out-of") && !isAMark:
		return nil, badInputf("--out-of cannot be %v: use the full mark, such as 10", outOf)
	case !exists(path):
		return nil, badInput(userfile.Missing(path))
	}
	file, err := os.Open(path)
	if err != nil {
		return nil, badInput(err)
	}
	content, err := userfile.ReadAtMost(file, largestMiB)
	if err != nil {
		return nil, badInputf("%s: %v", path, err)
	}
	w, err := gradeupload.Read(content, c.String("column"))
	if err != nil {
		return nil, badInputf("%s: %v", path, err)
	}
	return w, nil
}

// fillWorksheet writes the copy, and tells of it on stderr, since stdout has the sheet.
func fillWorksheet(c *cli.Context, w *gradeupload.Worksheet, sheet *marks.Sheet) error {
	var all []gradeupload.Mark
	for _, row := range sheet.Rows {
		all = append(all, gradeupload.Mark{ID: row.ID, Master: row.Master, Score: row.Score})
	}
	outOf := cmp.Or(c.Float64("out-of"), w.OutOf, 100)
	filled, err := w.Fill(all, outOf)
	if err != nil {
		return badInputf("%s: %v", c.String("fill"), err)
	}
	path, err := atomicfile.WriteNumbered(atomicfile.Beside(c.String("fill"), "-filled"), filled.Content)
	if err != nil {
		return err
	}
	note(c, "Wrote %s. Marks under %q, out of %v: %d.", path, w.Heading, outOf, filled.Marks)
	if w.OutOf == 0 && !c.IsSet("out-of") {
		note(c, "The sheet states no full mark that can be read. If it is not 100, run this again with --out-of.")
	}
	noteEach(c, filled.Notes)
	return nil
}
