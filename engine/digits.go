package engine

import (
	"math"
	"strconv"
)

var powersOfTen = [...]float64{1, 10, 100, 1000}

// AppendFixed appends a finite value with 0 to 3 decimals, halves rounded away
// from zero and never as "-0". It is several times faster than strconv.AppendFloat.
func AppendFixed(dst []byte, value float64, decimals int) []byte {
	scaled := allDigits(value, decimals)
	if value < 0 && scaled != 0 {
		dst = append(dst, '-')
	}
	switch decimals {
	case 0:
		return appendWhole(dst, scaled)
	case 1:
		return append(appendWhole(dst, scaled/10), '.', digit(scaled))
	case 2:
		return append(appendWhole(dst, scaled/100), '.', digit(scaled/10), digit(scaled))
	default:
		return append(appendWhole(dst, scaled/1000), '.', digit(scaled/100), digit(scaled/10), digit(scaled))
	}
}

// Hundredths rounds a value to two decimals, as logs and records hold hp and damage.
func Hundredths(value float64) float64 { return math.Round(float64(value*100)) / 100 }

// allDigits returns a value rounded to its decimals, without sign or point.
func allDigits(value float64, decimals int) uint64 {
	return uint64(int64(float64(math.Abs(value)*powersOfTen[decimals]) + 0.5))
}

// overwriteFixed changes the digits of a number that AppendFixed wrote. It reports
// false, and leaves them spoilt, if the value is negative or has another width.
func overwriteFixed(number []byte, value float64, decimals int) bool {
	rest, point := allDigits(value, decimals), len(number)-1-decimals
	if decimals == 0 {
		point = len(number)
	}
	for at := len(number) - 1; at > 0; at-- {
		if at != point {
			tens := rest / 10
			number[at], rest = '0'+byte(rest-10*tens), tens
		}
	}
	number[0] = '0' + byte(rest)
	return value >= 0 && rest < 10 && (rest > 0 || point == 1)
}

// AppendTime appends a count of ticks as seconds: "12.3".
func AppendTime(dst []byte, ticks int) []byte {
	return append(appendWhole(dst, uint64(ticks)/TicksPerSecond), '.', digit(uint64(ticks)))
}

func appendWhole(dst []byte, n uint64) []byte {
	switch {
	case n < 10:
		return append(dst, digit(n))
	case n < 100:
		return append(dst, digit(n/10), digit(n))
	case n < 1000:
		return append(dst, digit(n/100), digit(n/10), digit(n))
	default:
		return strconv.AppendUint(dst, n, 10)
	}
}

func digit(n uint64) byte { return byte('0' + n%10) }
