package engine

import "math"

// The math package's trigonometry gives different bits on different CPUs. This
// file uses only operations that IEEE 754 defines to the bit. It is exact at right
// angles, and otherwise good to twelve digits.

// Wrap returns a finite angle in degrees as its equal in [0, 360).
func Wrap(degrees float64) float64 {
	if degrees > 0 && degrees < 360 {
		return degrees
	}
	return wrapOutlier(degrees)
}

func wrapOutlier(degrees float64) float64 {
	if math.Abs(degrees) >= 720 {
		degrees = math.Mod(degrees, 360)
	}
	for degrees <= 0 { // zero too, to be rid of -0
		degrees += 360
	}
	if degrees >= 360 {
		degrees -= 360
	}
	return degrees
}

// Direction returns the unit vector of a finite heading in degrees. Heading 0 is
// up, toward smaller Y, and headings grow clockwise.
func Direction(heading float64) Vec {
	heading = Wrap(heading)
	quarters := int((heading + 45) * (1.0 / 90))
	sin, cos := sinCos(float64((heading - float64(90*quarters)) * (math.Pi / 180)))
	switch quarters % 4 {
	case 0:
		return Vec{sin, -cos}
	case 1:
		return Vec{cos, sin}
	case 2:
		return Vec{-sin, cos}
	default:
		return Vec{-cos, -sin}
	}
}

// Heading is the inverse of Direction, in [0, 360), for a finite vector of any
// length. The zero vector has heading 0.
func (v Vec) Heading() float64 {
	across, up := math.Abs(v.X), math.Abs(v.Y)
	var heading float64
	switch {
	case across > up:
		heading = 90 - atanDegrees(up/across)
	case up > 0:
		heading = atanDegrees(across / up)
	}
	if v.Y > 0 {
		heading = 180 - heading
	}
	if v.X < 0 {
		heading = Wrap(360 - heading)
	}
	return heading
}

// sinCos sums the Taylor series, for x from -π/4 to π/4.
func sinCos(x float64) (sin, cos float64) {
	square := float64(x * x)
	for _, term := range [...]struct{ sin, cos float64 }{
		{1.0 / 6227020800, 1.0 / 479001600},
		{-1.0 / 39916800, -1.0 / 3628800},
		{1.0 / 362880, 1.0 / 40320},
		{-1.0 / 5040, -1.0 / 720},
		{1.0 / 120, 1.0 / 24},
		{-1.0 / 6, -1.0 / 2},
	} {
		sin = float64((sin + term.sin) * square)
		cos = float64((cos + term.cos) * square)
	}
	return x + float64(x*sin), 1 + cos
}

// atanOfEighths holds atan(k/8) in degrees.
var atanOfEighths = [...]float64{
	0, 7.125016348901798, 14.036243467926479, 20.556045219583467, 26.56505117707799,
	32.005383208083494, 36.86989764584402, 41.18592516570965, 45,
}

// atanDegrees takes a slope from 0 to 1. It starts from the nearest eighth, which
// leaves an angle so small that five terms of the series are enough.
func atanDegrees(slope float64) float64 {
	eighths := int(float64(slope*8) + 0.5)
	known := float64(float64(eighths) / 8)
	rest := (slope - known) / (1 + float64(slope*known))
	square := float64(rest * rest)
	sum := float64(square*(1.0/9)) - 1.0/7
	sum = float64(square*sum) + 1.0/5
	sum = float64(square*sum) - 1.0/3
	sum = float64(square*sum) + 1
	return atanOfEighths[eighths] + float64(float64(rest*sum)*(180/math.Pi))
}
