package python

import (
	"bytes"
	"slices"
	"testing"

	"github.com/gladcode-arena/gladcode/engine/testkit"
	"github.com/gladcode-arena/gladcode/sandbox/meter"
)

func TestADraftPutsItsImportsFirstAndOpensAgain(t *testing.T) {
	made := draft{Listing: meter.Listing{
		Functions: []meter.Function{
			{Locals: anI32, Code: slices.Concat(set(0, i32(-70_000)), call(1))},
			{Import: meter.Import{Module: "game", Name: "act"}},
		},
		Table:   []uint32{0, 1},
		Globals: []meter.Global{{Value: 1 << 31, Mutable: true}},
	}, exportedFunctions: map[uint32]string{0: "loop"}}
	module := withData(made.encode(1), []meter.Segment{{Address: 200, Bytes: []byte("data")}})
	if _, exported := testkit.Must(meter.Parse(module))(t).Export("loop"); !exported {
		t.Error("loop is not exported")
	}

	opened := draft{Listing: *testkit.Must(meter.List(module))(t), exportedFunctions: map[uint32]string{1: "loop"}}
	body := opened.Functions[1].Code
	if opened.Functions[0].Name != "act" || int32(body[0].Operand()) != -70_000 || body[2].Operand() != 0 || opened.Table[0] != 1 {
		t.Errorf("it opened as %+v", opened)
	}
	if !bytes.Equal(withData(opened.encode(1), opened.Data), module) {
		t.Error("it encodes differently the second time")
	}
}
