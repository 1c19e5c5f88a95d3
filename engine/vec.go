package engine

import "math"

// Vec is a point or a displacement.
//
// Go may fuse a multiplication with an addition, which rounds once instead of
// twice, on some CPUs only. An explicit float64(a*b) forbids it, so every
// product in a game is written that way.
type Vec struct {
	X, Y float64
}

// Add returns v + w.
func (v Vec) Add(w Vec) Vec { return Vec{v.X + w.X, v.Y + w.Y} }

// Sub returns v - w.
func (v Vec) Sub(w Vec) Vec { return Vec{v.X - w.X, v.Y - w.Y} }

// Scale returns v times k.
func (v Vec) Scale(k float64) Vec { return Vec{float64(v.X * k), float64(v.Y * k)} }

// Dot returns the dot product.
func (v Vec) Dot(w Vec) float64 { return float64(v.X*w.X) + float64(v.Y*w.Y) }

// LenSq returns the squared length.
func (v Vec) LenSq() float64 { return v.Dot(v) }

// Len returns the length.
func (v Vec) Len() float64 { return math.Sqrt(v.LenSq()) }

// NearPath finds where a straight path passes closest to v. The path leaves from
// along the unit vector direction. It returns how far along that is, and the
// squared distance from there to v.
func (v Vec) NearPath(from, direction Vec, length float64) (along, distanceSq float64) {
	offset := v.Sub(from)
	along = min(max(offset.Dot(direction), 0), length)
	return along, offset.Sub(direction.Scale(along)).LenSq()
}
