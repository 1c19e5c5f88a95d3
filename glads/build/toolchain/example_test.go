package toolchain_test

import (
	"context"
	"fmt"
	"testing/fstest"

	"github.com/gladcode-arena/gladcode/engine/gladiator"
	"github.com/gladcode-arena/gladcode/glads/build/toolchain"
)

// A program's faults are in the result, and the error is only ever the machine's.
// This hand-in is refused before any compiler is needed.
func ExampleBuilder_Build() {
	var builder toolchain.Builder
	result, err := builder.Build(context.Background(), toolchain.Request{
		API:   gladiator.Game.API,
		Files: fstest.MapFS{"mago.c": {Data: []byte("\x7fELF\x02\x01\x00\x00")}},
		Main:  "mago.c",
	})
	fmt.Println(result.Module == nil, err)
	for _, d := range result.Diagnostics {
		fmt.Printf("%s\n%s\n%s\n", d.File, d.Message, d.Mend)
	}
	// Output:
	// true <nil>
	// mago.c
	// the file is not text
	// hand in the source, and not a compiled program, a document or an archive
}
