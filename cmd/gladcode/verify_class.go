package main

import (
	"errors"
	"fmt"

	"github.com/urfave/cli/v2"

	"github.com/gladcode-arena/gladcode/engine/wording"
	"github.com/gladcode-arena/gladcode/tournament/classroom/closing"
)

// closingVerification is what came of playing a closing again.
type closingVerification struct {
	Folder     string `json:"folder"`
	Verified   bool   `json:"verified"`
	Marks      int    `json:"marks"`
	Difference string `json:"difference,omitempty"`
}

// verifyClosings goes on past one that differs, since each stands alone. Open counts the assignments that have none.
func verifyClosings(c *cli.Context, closings []*closing.Closing, open int) error {
	if len(closings) == 0 {
		return badInputf("%s has no closed assignment: close one on the teacher's page, or name the log folder for a cup", c.Args().First())
	}
	var results []closingVerification
	var differences []error
	for _, kept := range closings {
		result := closingVerification{Folder: kept.Dir, Marks: len(kept.HandIns)}
		switch err := verifyClosing(c, kept); {
		case c.Err() != nil:
			return c.Err()
		case err != nil:
			result.Difference, differences = err.Error(), append(differences, fmt.Errorf("%s: %w", kept.Dir, err))
		case !c.Bool("json"):
			say(c, "Verified %s, %s: %s and %s match.", kept.Dir, kept.Title.Said, wording.Count(len(kept.HandIns), "mark"), wording.Count(len(kept.Files), "file"))
		}
		result.Verified = result.Difference == ""
		results = append(results, result)
	}
	if c.Bool("json") {
		differences = append(differences, printJSON(c, map[string]any{"closings": results, "not_closed": open}))
	} else if open > 0 {
		say(c, "Not closed yet, and so not verified: %s.", wording.Count(open, "assignment"))
	}
	return errors.Join(differences...)
}

func verifyClosing(c *cli.Context, kept *closing.Closing) error {
	terms, err := kept.Terms()
	if err != nil {
		return err
	}
	a, err := openArena(c, terms)
	if err != nil {
		return err
	}
	defer a.Close()
	bar := newProgress(c, "Verifying", 1)
	defer bar.clear()
	return kept.Verify(c.Context, a, bar.setOf)
}
