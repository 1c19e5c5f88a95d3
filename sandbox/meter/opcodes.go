package meter

// Value types, as the binary format spells them.
const (
	I32       = 0x7f
	I64       = 0x7e
	F32       = 0x7d
	F64       = 0x7c
	v128      = 0x7b
	funcRef   = 0x70
	externRef = 0x6f

	emptyBlock = 0x40
	funcType   = 0x60

	pageBytesLog = 16
)

const (
	sectionCustom = iota
	sectionType
	sectionImport
	sectionFunction
	sectionTable
	sectionMemory
	sectionGlobal
	sectionExport
	sectionStart
	sectionElement
	sectionCode
	sectionData
	sectionDataCount
	sectionTag
)

// The kinds of import and export.
const (
	kindFunction = 0
	kindMemory   = 2
	kindGlobal   = 3
)

// The opcodes that the meter writes or treats specially, and the ends of the
// ranges that it copies.
const (
	opUnreachable  = 0x00
	opNop          = 0x01
	opBlock        = 0x02
	opLoop         = 0x03
	opIf           = 0x04
	opElse         = 0x05
	opEnd          = 0x0b
	opBr           = 0x0c
	opBrIf         = 0x0d
	opBrTable      = 0x0e
	opReturn       = 0x0f
	opCall         = 0x10
	opCallIndirect = 0x11
	opDrop         = 0x1a
	opSelect       = 0x1b
	opSelectTyped  = 0x1c
	opLocalGet     = 0x20
	opLocalSet     = 0x21
	opLocalTee     = 0x22
	opGlobalGet    = 0x23
	opGlobalSet    = 0x24
	opTableGet     = 0x25
	opTableSet     = 0x26
	opI32Load      = 0x28
	opF32Load      = 0x2a
	opF64Load      = 0x2b
	opI32Store     = 0x36
	opF32Store     = 0x38
	opF64Store     = 0x39
	opI64Store32   = 0x3e
	opMemorySize   = 0x3f
	opMemoryGrow   = 0x40
	opI32Const     = 0x41
	opI64Const     = 0x42
	opF32Const     = 0x43
	opF64Const     = 0x44
	opI32Eqz       = 0x45
	opI32Eq        = 0x46
	opI32GeU       = 0x4f
	opI64Eq        = 0x51
	opI64Ne        = 0x52
	opI64LtS       = 0x53
	opI64GtU       = 0x56
	opI64GeS       = 0x59
	opF32Ge        = 0x60
	opF64Ge        = 0x66
	opI32Add       = 0x6a
	opI32Sub       = 0x6b
	opI32DivS      = 0x6d
	opI32RemU      = 0x70
	opI32And       = 0x71
	opI32ShrU      = 0x76
	opI32Rotr      = 0x78
	opI64Add       = 0x7c
	opI64Sub       = 0x7d
	opI64DivS      = 0x7f
	opI64RemU      = 0x82
	opI64And       = 0x83
	opI64Or        = 0x84
	opI64Shl       = 0x86
	opI64ShrU      = 0x88
	opI64Rotr      = 0x8a
	opF32Add       = 0x92
	opF32Copysign  = 0x98
	opF64Add       = 0xa0
	opF64Copysign  = 0xa6
	opI32WrapI64   = 0xa7
	opI32TruncF32S = 0xa8
	opI64ExtendU   = 0xad
	opI64TruncF64U = 0xb1
	opF64FromI32   = 0xb7
	opF64FromF32   = 0xbb
	opF32Bits      = 0xbc // i32.reinterpret_f32
	opF64Bits      = 0xbd
	opF32FromBits  = 0xbe
	opF64FromBits  = 0xbf
	opI64Extend32  = 0xc4
	opRefNull      = 0xd0
	opRefIsNull    = 0xd1
	opRefFunc      = 0xd2
	opMisc         = 0xfc
	opVector       = 0xfd
)

// What may follow opMisc.
const (
	miscMemoryInit = iota + 8 // after the saturating conversions
	miscDataDrop
	miscMemoryCopy
	miscMemoryFill
	miscTableInit
	miscElemDrop
	miscTableCopy
	miscTableGrow
	miscTableSize
	miscTableFill
)

// What may follow opVector.
const (
	vecStore        = 0x0b
	vecConst        = 0x0c
	vecShuffle      = 0x0d
	vecF32Splat     = 0x13
	vecF64Splat     = 0x14
	vecFirstLane    = 0x15
	vecF32Replace   = 0x20
	vecF64Replace   = 0x22
	vecF32Eq        = 0x41
	vecF64Eq        = 0x47
	vecBitselect    = 0x52
	vecLoad8Lane    = 0x54
	vecStore64Lane  = 0x5b
	vecLoad32Zero   = 0x5c
	vecLoad64Zero   = 0x5d
	vecLastStandard = 0xff
)

// vectorFloats returns the type of the lanes in which a vector instruction may
// leave a NaN of the CPU's own choosing, or 0.
func vectorFloats(op uint32) byte {
	switch op {
	case vecF32Splat, vecF32Replace,
		0x5e,                   // demote
		0x67, 0x68, 0x69, 0x6a, // ceil, floor, trunc, nearest
		0xe3, 0xe4, 0xe5, 0xe6, 0xe7, 0xe8, 0xe9: // sqrt, add, sub, mul, div, min, max
		return F32
	case vecF64Splat, vecF64Replace,
		0x5f,
		0x74, 0x75, 0x7a, 0x94,
		0xef, 0xf0, 0xf1, 0xf2, 0xf3, 0xf4, 0xf5:
		return F64
	}
	return 0
}
