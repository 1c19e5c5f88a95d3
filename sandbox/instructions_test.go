package sandbox

import (
	"encoding/binary"
	"fmt"
	"hash/crc32"
	"math"
	"strings"
	"testing"
)

// awkwardOperands returns vectors whose lanes, of any width, are at the edges of arithmetic.
func awkwardOperands() (data []byte) {
	for _, bits := range []uint64{
		0, 1, 1 << 63, math.MaxUint64, math.MaxInt64, 0x8000_8000_8080_8080, 0x0123_4567_89ab_cdef,
		0x7ff0_0000_0000_0000, 0x7ff0_0000_0000_0001, 0xfff8_0000_0000_0123, // infinity and NaNs as f64
		0x7f80_0000_ff80_0000, 0x7f80_0001_7f80_0001, 0xffc0_0123_8000_0000, 0x8000_0000_ffc0_0123, // and as f32
		math.Float64bits(-0.5), math.Float64bits(2.5), math.Float64bits(1 << 32), 0xbf00_0000_4020_0000, 0x4f00_0000_4f80_0000,
	} {
		data = binary.LittleEndian.AppendUint64(binary.LittleEndian.AppendUint64(data, bits), bits)
	}
	return data
}

// arithmetic lists every instruction that computes from its operands alone and cannot trap.
func arithmetic() (instructions []string) {
	for op := 0x45; op <= 0xc4; op++ {
		divides := op >= 0x6d && op <= 0x70 || op >= 0x7f && op <= 0x82
		truncates := op >= 0xa8 && op <= 0xab || op >= 0xae && op <= 0xb1
		if !divides && !truncates {
			instructions = append(instructions, fmt.Sprintf("#%02x", op))
		}
	}
	for op := range 8 {
		instructions = append(instructions, fmt.Sprint("#fc ", op))
	}
	for op := 0x0e; op <= 0xff; op++ {
		if op >= 0x15 && op <= 0x22 {
			instructions = append(instructions, fmt.Sprint("#fd ", op, " 1")) // a lane
		} else if op < 0x54 || op > 0x5d {
			instructions = append(instructions, fmt.Sprint("#fd ", op))
		}
	}
	return instructions
}

// TestArithmeticIsTheSameOnBothEngines runs each instruction on every pair of
// awkward operands, and compares the bits that the program can see.
func TestArithmeticIsTheSameOnBothEngines(t *testing.T) {
	if testing.Short() {
		t.Skip("compiles thousands of modules")
	}
	const resultsAt = 1024
	operands := awkwardOperands()
	types := map[rune]string{'i': "i32", 'I': "i64", 'f': "f32", 'F': "f64", 'v': "v128"}
	shapes := map[bool]string{
		false: "i:i ii:i I:i II:i I:I II:I i:I f:f ff:f ff:i F:F FF:F FF:i f:i F:i f:I F:I i:f I:f F:f i:F I:F f:F",
		true:  "vv:v v:v vi:v v:i vvv:v vI:v vf:v vF:v v:I v:f v:F i:v I:v f:v F:v",
	}
	sandboxes := []*Sandbox{newSandbox(t, Options{Interpreter: true}), newSandbox(t, Options{})}
	tested, all := 0, crc32.NewIEEE()
	for _, instruction := range arithmetic() {
		// Validation tells which shape is the instruction's.
		for shape := range strings.FieldsSeq(shapes[strings.HasPrefix(instruction, "#fd")]) {
			params, result, _ := strings.Cut(shape, ":")
			code := fmt.Sprintf("loop i32.const 0 local.set 1 loop global.get 0 i32.const %d i32.add ", resultsAt)
			for i, param := range params {
				code += fmt.Sprintf("local.get %d %s.load ", i%2, types[param])
			}
			again := fmt.Sprintf("local.get N i32.const 16 i32.add local.tee N i32.const %d i32.lt_u br_if 0 end", len(operands))
			code += fmt.Sprintf("%s %s.store global.get 0 i32.const 16 i32.add global.set 0 %s %s", instruction, types[rune(result[0])],
				strings.ReplaceAll(again, "N", "1"), strings.ReplaceAll(again, "N", "0"))
			module := program(code, "")
			module.Data, module.Imports = string(operands), nil

			var results []string
			for _, s := range sandboxes {
				m, err := s.Compile(t.Context(), module.Bytes())
				if err != nil {
					break
				}
				guest := sit(t, m, Start{})
				results = append(results, string(guest.memory.bytes[resultsAt:][:len(operands)*len(operands)/16]))
				guest.Close()
			}
			if len(results) == 0 {
				continue
			}
			tested++
			all.Write([]byte(results[0]))
			if len(results) == 1 || results[0] != results[1] {
				t.Errorf("%s (%s) differs", instruction, shape)
			}
			break
		}
	}
	// WebAssembly 2.0 has 112 such instructions for numbers, 8 saturating conversions and 212 for vectors.
	if tested != 112+8+212 {
		t.Errorf("%d instructions were tested", tested)
	}
	t.Logf("the checksum of all results is %08x", all.Sum32())
}

func TestASelectKeepsItsSecondFloat(t *testing.T) {
	// The first float is on the stack after a call, and is later an argument: wazero alone then loses the second.
	for _, choose := range []string{"select", "#1c 1 #7d"} {
		module := program("", `f32.const 6 call $half local.set 0 f32.const 10 call $half local.set 1
			local.get 0 local.get 1 i32.const 0 i32.load `+choose+` local.set 1
			local.get 0 call $half drop local.get 1 i32.trunc_f32_s call $say`)
		module.Funcs[1].Locals = "ff"
		if got := playEveryWay(t, DefaultLimits(), module.Bytes(), 1)[0].heard; got != "say 5" {
			t.Errorf("%s: got %q, want the half of 10", choose, got)
		}
	}
}
