package wasmtest

import (
	"strings"
	"sync"
)

// opcodes maps the instructions that tests use to their bytes.
var opcodes = sync.OnceValue(func() map[string]string {
	table := map[string]string{}
	// run adds instructions with consecutive opcodes.
	run := func(prefix string, first int, family, names, suffix string) {
		for i, name := range strings.Fields(names) {
			opcode := string([]byte{byte(first + i)})
			if prefix != "" {
				opcode = prefix + unsigned(first+i)
			}
			table[family+name] = opcode + suffix
		}
	}
	const noOffset = "\x00\x00"
	const integers = "clz ctz popcnt add sub mul div_s div_u rem_s rem_u and or xor shl shr_s shr_u rotl rotr"
	const floats = "abs neg ceil floor trunc nearest sqrt add sub mul div min max copysign"
	const comparisons = "eqz eq ne lt_s lt_u gt_s gt_u le_s le_u ge_s ge_u"

	run("", 0x00, "", "unreachable nop block loop if else", "")
	run("", 0x0b, "", "end br br_if br_table return call call_indirect", "")
	run("", 0x1a, "", "drop select", "")
	run("", 0x20, "", "local.get local.set local.tee global.get global.set table.get table.set", "")
	run("", 0x28, "", "i32.load i64.load f32.load f64.load i32.load8_s i32.load8_u", noOffset)
	run("", 0x36, "", "i32.store i64.store f32.store f64.store i32.store8", noOffset)
	run("", 0x3f, "", "memory.size memory.grow", "\x00")
	run("", 0x41, "", "i32.const i64.const f32.const f64.const", "")
	run("", 0x45, "i32.", comparisons, "")
	run("", 0x50, "i64.", comparisons, "")
	run("", 0x67, "i32.", integers, "")
	run("", 0x79, "i64.", integers, "")
	run("", 0x8b, "f32.", floats, "")
	run("", 0x99, "f64.", floats, "")
	run("", 0xa7, "i32.", "wrap_i64 trunc_f32_s", "")
	run("", 0xb2, "f32.", "convert_i32_s convert_i32_u convert_i64_s convert_i64_u demote_f64", "")
	run("", 0xbb, "", "f64.promote_f32 i32.reinterpret_f32 i64.reinterpret_f64 f32.reinterpret_i32 f64.reinterpret_i64", "")
	run("", 0xd0, "", "ref.null", "\x70")
	run("", 0xd1, "", "ref.is_null ref.func", "")
	run("\xfc", 8, "", "memory.init data.drop", "")
	run("\xfc", 10, "", "memory.copy", "\x00\x00")
	run("\xfc", 11, "", "memory.fill", "\x00")
	run("\xfc", 12, "", "table.init elem.drop table.copy table.grow table.size table.fill", "")
	run("\xfd", 0x00, "", "v128.load", noOffset)
	run("\xfd", 0x0b, "", "v128.store", noOffset)
	run("\xfd", 0x13, "", "f32x4.splat f64x2.splat", "")
	run("\xfd", 0xe3, "f32x4.", "sqrt add sub mul div min max", "")
	run("\xfd", 0xef, "f64x2.", "sqrt add sub mul div min max", "")
	return table
})
