package meter

import (
	"bytes"
	"testing"

	"github.com/gladcode-arena/gladcode/engine/testkit"
)

func TestADraftPutsItsImportsFirstAndOpensAgain(t *testing.T) {
	draft := &Draft{
		Functions: []Function{
			{Locals: string(rune(I32)), Code: []Instruction{I32Const(-70_000), NewInstruction(opLocalSet, 0), NewInstruction(opCall, 1)}, Export: "loop"},
			{Import: Import{Module: "game", Name: "act"}},
		},
		Table:   []uint32{0, 1},
		Globals: []Global{{Value: 1 << 31, Mutable: true}},
	}
	module := WithData(draft.Encode(1), []Segment{{Address: 200, Bytes: []byte("data")}})
	if _, exported := testkit.Must(Parse(module))(t).Export("loop"); !exported {
		t.Error("loop is not exported")
	}

	opened := testkit.Must(Open(module))(t)
	code := opened.Functions[1].Code
	if opened.Functions[0].Name != "act" || int32(code[0].Operand()) != -70_000 || code[2].Operand() != 0 || opened.Table[0] != 1 {
		t.Errorf("it opened as %+v", opened)
	}
	opened.Functions[1].Export = "loop"
	if !bytes.Equal(WithData(opened.Encode(1), opened.Data), module) {
		t.Error("it encodes differently the second time")
	}
}
