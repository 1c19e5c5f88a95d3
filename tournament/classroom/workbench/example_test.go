package workbench_test

import (
	"fmt"

	"github.com/gladcode-arena/gladcode/tournament/classroom/workbench"
)

// A save names the version that it was made from.
func ExampleEdit_Check() {
	edit := workbench.Edit{Text: "typed in the page", Base: workbench.NewSource("first").Version}
	fmt.Println(edit.Check("first"))
	fmt.Println(edit.Check("saved in another editor"))
	// Output:
	// <nil>
	// The file was saved elsewhere while you were editing here.
}
