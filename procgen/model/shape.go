package model

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"

	"nishiki/internal/lib/scalar"
)

// shape gives the distance inside an outline, in sprite widths, and the brightness there.
type shape func(p mgl32.Vec2) (inside, bright float32)

// golden is the angle between leaves that never lets two line up.
const golden = 2.39996

var centre = mgl32.Vec2{0.5, 0.5}

// leaf is pointed at both ends, with one half a little brighter. At angle 0 it grows along v, and curl bends it.
func leaf(root mgl32.Vec2, angle, length, halfWidth, curl, bright float32) shape {
	sin, cos := scalar.Sincos(angle)
	perLength := 1 / length
	return func(p mgl32.Vec2) (float32, float32) {
		x, y := p[0]-root[0], p[1]-root[1]
		along := (y*cos - x*sin) * perLength
		across := x*cos + y*sin - curl*along*along
		if scalar.Abs(across) > halfWidth+fieldReach {
			return -fieldReach, bright
		}
		t := scalar.Clamp(along, 0, 1)
		inside := 4*halfWidth*t*(1-t) - scalar.Hypot(across, (along-t)*length)
		return inside, bright * (0.9 + 0.2*t + 0.045*scalar.Clamp(across*90, -1, 1))
	}
}

// pile lays n shapes over one another, each shading those just under its edge. vary is a number from 0 to 1 for each.
func pile(n int, part func(i int, vary float32) shape) shape {
	parts := make([]shape, n)
	for i := range parts {
		parts[i] = part(i, scalar.Hash(i, n, 7))
	}
	return func(p mgl32.Vec2) (inside, bright float32) {
		inside = -1
		for _, part := range parts {
			d, b := part(p)
			if d > 0 || inside < 0 && d > inside {
				bright = b
			} else if inside > 0 {
				bright *= 1 - 0.12*scalar.Smoothstep(-0.03, 0, d)
			}
			if d > inside {
				inside = d
			}
		}
		return inside, bright
	}
}

// stamp is a shape that lies within a disc.
type stamp struct {
	at     mgl32.Vec2
	radius float32
	shape  shape
}

// heap is a pile of many small shapes. A point tries only those that are near it, and the field is steeper to suit.
func heap(stamps []stamp) shape {
	const side, steep, reach = 32, 4, fieldReach / 4
	var near [side * side][]shape
	for _, s := range stamps {
		within := s.radius + reach
		for i := max(0, int((s.at[1]-within)*side)) * side; i < min(side, int((s.at[1]+within)*side)+1)*side; i++ {
			x, y := (float32(i%side)+0.5)/side, (float32(i/side)+0.5)/side
			if scalar.Hypot(x-s.at[0], y-s.at[1]) < within {
				near[i] = append(near[i], s.shape)
			}
		}
	}
	return func(p mgl32.Vec2) (inside, bright float32) {
		inside, bright = -reach, 0.9
		for _, part := range near[min(int(p[1]*side), side-1)*side+min(int(p[0]*side), side-1)] {
			d, b := part(p)
			if d > 0 || inside < 0 && d > inside {
				bright = b
			} else if inside > 0 && d > -0.02 {
				bright *= 0.9 - 5*d
			}
			if d > inside {
				inside = d
			}
		}
		return inside * steep, bright
	}
}

func round(polar func(out, angle float32) (inside, bright float32)) shape {
	return func(p mgl32.Vec2) (float32, float32) {
		x, y := p[0]-0.5, p[1]-0.5
		return polar(scalar.Hypot(x, y), scalar.Atan2(y, x))
	}
}

// within skips a shape where a point is too far from a disc around it to matter, which is most of the sheet's work.
func within(at mgl32.Vec2, radius float32, s shape) shape {
	reach := (radius + fieldReach) * (radius + fieldReach)
	return func(p mgl32.Vec2) (float32, float32) {
		if x, y := p[0]-at[0], p[1]-at[1]; x*x+y*y > reach {
			return -fieldReach, 1
		}
		return s(p)
	}
}

// spoke is a point at some distance from the centre, in the direction in which a leaf at that angle grows.
func spoke(angle, out float32) mgl32.Vec2 {
	return step(centre, angle, out)
}

// step goes some way from a point, in the direction in which a leaf at that angle grows.
func step(from mgl32.Vec2, angle, length float32) mgl32.Vec2 {
	sin, cos := scalar.Sincos(angle)
	return from.Add(mgl32.Vec2{-sin, cos}.Mul(length))
}

func fraction(x float32) float32 { return x - float32(scalar.Floor(x)) }

// quickAtan2 is within 0.002 radians of the true angle, which is far less than a texel on any leaf.
func quickAtan2(y, x float32) float32 {
	across, along := scalar.Abs(y), scalar.Abs(x)
	slope := (across - along) / (across + along + 1e-9)
	angle := math.Pi/4 + slope*(0.995354+slope*slope*(0.079331*slope*slope-0.288679))
	if x < 0 {
		angle = math.Pi - angle
	}
	if y < 0 {
		return -angle
	}
	return angle
}
