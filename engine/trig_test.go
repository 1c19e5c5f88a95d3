package engine

import (
	"math"
	"testing"
)

func TestRightAnglesAreExact(t *testing.T) {
	for heading, want := range map[float64]Vec{0: {0, -1}, 90: {1, 0}, 180: {0, 1}, 270: {-1, 0}} {
		if got := Direction(heading); got != want {
			t.Errorf("Direction(%v) = %v", heading, got)
		}
		if got := want.Scale(7).Heading(); got != heading {
			t.Errorf("%v has heading %v", want, got)
		}
	}
}

func TestTrigonometryAgreesWithMath(t *testing.T) {
	for heading := 0.001; heading < 360; heading += 0.0137 {
		sin, cos := math.Sincos(heading * math.Pi / 180)
		want := Vec{sin, -cos}
		if got := Direction(heading); got.Sub(want).Len() > 1e-12 {
			t.Fatalf("Direction(%v) = %v, want %v", heading, got, want)
		}
		if got := want.Scale(heading).Heading(); math.Abs(got-heading) > 1e-11 {
			t.Fatalf("%v has heading %v, want %v", want, got, heading)
		}
	}
}

func TestAnglesStayBelow360(t *testing.T) {
	for _, c := range [][2]float64{{360, 0}, {-360, 0}, {720, 0}, {-90, 270}, {719.5, 359.5}, {-719.5, 0.5}, {-1e-20, 0}, {math.Copysign(0, -1), 0}, {0x1p100, 16}} {
		if got := Wrap(c[0]); got != c[1] || math.Signbit(got) {
			t.Errorf("Wrap(%v) = %v, want %v", c[0], got, c[1])
		}
	}
	for _, v := range []Vec{{}, {-1e-300, -1}} {
		if got := v.Heading(); got != 0 {
			t.Errorf("%v has heading %v", v, got)
		}
	}
}
