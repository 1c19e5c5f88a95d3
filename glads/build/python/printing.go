package python

import (
	"slices"
)

// These changes make texts and floats print as they do in CPython.

// padByCharacters makes a width count characters, not bytes, so that accented names line up in a table.
func (a *adapter) padByCharacters() {
	const text, length, width = 1, 2, 5
	extraBytes := do(opSubtract, get(length), call(fnCountCharacters, get(text), get(length)))
	a.Functions[fnPrintPadded].Code = slices.Concat(
		when(get(width), set(width, do(opAdd, get(width), extraBytes))), a.Functions[fnPrintPadded].Code)
}

// showAccentsInRepr prints a character past Latin-1's controls as it is, where the interpreter would print an escape.
func (a *adapter) showAccentsInRepr() {
	const atCharacter, firstShown = atScratch, 0xa1
	const address = 0
	a.redirect(fnPrintStr, fnReadCharacter, a.define(anI32, anI32, "",
		store(atCharacter, get(address)),
		call(fnReadCharacter, get(address))))

	const output, format, args = 0, 1, 2
	length := do(opSubtract, call(fnSkipCharacter, load(atCharacter)), load(atCharacter))
	a.redirect(fnPrintStr, fnPrintf, a.define(anI32+anI32+anI32, anI32, "",
		when(do(opAtLeast, field(get(args), 0), i32(firstShown)),
			do(opReturn, call(fnPrintPadded, get(output), load(atCharacter), length, zeros(anI32+anI32+anI32)))),
		call(fnPrintf, get(output), get(format), get(args))))
}

// printShortestFloats makes 8.2 print as that. The interpreter adds digits until the text
// reads back as the same float, but starts from min(wanted, 16), and so stops at 8.199999999999999.
func (a *adapter) printShortestFloats() {
	const firstDigits = 16
	body := a.Functions[fnFormatFloat].Code
	isFirstDigits := func(at int) bool { return body[at].Op() == opConst && body[at].Operand() == firstDigits }
	for at := range len(body) - 2 {
		if isFirstDigits(at) && body[at+1].Op() == opLocalGet && isFirstDigits(at+2) {
			body[at], body[at+2] = i32(firstDigits - 1)[0], i32(firstDigits - 1)[0]
		}
	}
}

// roundTiesToEven makes "%.1f" of 7.25 give 7.2. A float is exactly halfway
// between two numbers of n decimals if 2ⁿ times it is halfway between two integers.
func (a *adapter) roundTiesToEven() {
	const x, format, precision, mostDecimals = 1, 2, 6, 10
	const doubled, scale, decimals = 7, 8, 9
	printFloat := a.original(fnPrintFloat)
	offWhole := do(opAbsF64, do(opSubtractF64, get(doubled), do(opNearestF64, get(doubled))))
	a.replace(fnPrintFloat, anF64+anF64+anI32,
		when(do(opAnd, do(opEqual, get(format), i32('f')), do(opAtMost, get(precision), i32(mostDecimals))),
			set(doubled, get(x)),
			set(scale, f64(1)),
			when(get(precision), repeat([]code{
				set(doubled, do(opMultiplyF64, get(doubled), f64(2))),
				set(scale, do(opMultiplyF64, get(scale), f64(10))),
				set(decimals, plus(get(decimals), 1)),
			}, do(opUnequal, get(decimals), get(precision)))),
			when(do(opEqualF64, offWhole, f64(0.5)),
				set(x, do(opDivideF64, do(opNearestF64, do(opMultiplyF64, get(x), get(scale))), get(scale))))),
		call(printFloat, params(precision+1)))
}

// groupThousands makes "{:,.2f}" heed its comma, as it does for an int.
func (a *adapter) groupThousands() {
	const output, text, length, flags, fill, width = 0, 1, 2, 3, 4, 5
	const point, from, to = 6, 7, 8
	const separatorShift, separatorBits = 9, 0xff << 9 // in the flags
	byteAt := func(place code) code { return access(opLoadByte, 0, do(opAdd, get(text), place)) }
	isDigit := func(place code) code { return do(opAtMost, plus(byteAt(place), -'0'), i32(9)) }
	put := func(b code) code {
		return append(access(opStoreByte, atScratch, get(to), b), set(to, plus(get(to), 1))...)
	}
	digitsLeft := do(opSubtract, get(point), get(from))
	endsGroup := do(opAnd, do(opAtMost, plus(get(from), 1), get(point)), do(opIsZero, do(opRemainder, digitsLeft, i32(3))))
	a.redirect(fnPrintFloat, fnPrintPadded, a.define(anI32+anI32+anI32+anI32+anI32+anI32, anI32, anI32+anI32+anI32,
		when(do(opIsZero, do(opAnd, get(flags), i32(separatorBits))), do(opReturn, call(fnPrintPadded, params(width+1)))),
		// The text starts with a sign or a digit, and ends with a NUL.
		repeat([]code{set(point, plus(get(point), 1))}, isDigit(get(point))),
		repeat([]code{
			put(byteAt(get(from))),
			set(from, plus(get(from), 1)),
			when(do(opAnd, endsGroup, isDigit(plus(get(from), -1))), put(do(opShiftRight, get(flags), i32(separatorShift)))),
		}, do(opUnequal, get(from), get(length))),
		call(fnPrintPadded, get(output), i32(atScratch), get(to), do(opAnd, get(flags), i32(^separatorBits)), get(fill), get(width))))
}
