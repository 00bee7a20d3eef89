package model

import (
	"github.com/go-gl/mathgl/mgl32"

	"nishiki/internal/lib/scalar"
)

// lichened is old granite: speckled, stained, and spotted with pale lichen that has a darker rim.
func lichened() shape {
	return func(p mgl32.Vec2) (float32, float32) {
		x, y := 0.8*p[0]+0.6*p[1], 0.8*p[1]-0.6*p[0]
		speck, blotch, stain := grain(p, 5), scalar.Noise(x*23, y*23, 2), scalar.Noise(p[0]*7, p[1]*7, 3)
		growth := 0.52*blotch + 0.33*stain + 0.15*speck
		lichen := 0.12*scalar.Smoothstep(0.67, 0.73, growth) - 0.03*scalar.Smoothstep(0.55, 0.65, growth)
		return fieldReach, 0.86 + 0.15*speck + 0.1*stain + lichen - 0.05*scalar.Smoothstep(0.33, 0.2, growth)
	}
}

// timber has its grain along v.
func timber() shape {
	return func(p mgl32.Vec2) (float32, float32) {
		across := p[0] + 0.05*scalar.Noise(p[0]*4, p[1]*5, 2)
		grain := 0.11*scalar.Noise(across*38, p[1]*3, 1) + 0.06*scalar.Noise(across*110, p[1]*9, 4)
		return fieldReach, 0.84 + grain + 0.14*scalar.Noise(across*11, p[1]*2, 3)
	}
}

// thatch is straw that lies along v, in bundles.
func thatch() shape {
	return func(p mgl32.Vec2) (float32, float32) {
		straws, bundles := scalar.Noise(p[0]*56, p[1]*9, 1), scalar.Noise(p[0]*15, p[1]*6, 2)
		layer := fraction(p[1]*4 + 0.35*straws + 0.3*bundles)
		return fieldReach, 0.78 + 0.24*straws + 0.13*bundles + 0.09*scalar.Abs(2*layer-1)
	}
}

// shingles lie in rows along u.
func shingles() shape {
	const rows, columns = 8, 9
	return func(p mgl32.Vec2) (float32, float32) {
		down := p[1]*rows + 0.3*scalar.Noise(p[0]*6, p[1]*3, 4)
		across := p[0]*columns + 3*scalar.Hash(int(down), 0, 1)
		lap := scalar.Smoothstep(0.28, 0.5, scalar.Abs(fraction(down)-0.5))
		gap := scalar.Smoothstep(0.38, 0.5, scalar.Abs(fraction(across)-0.5))
		return fieldReach, 0.95 + 0.16*scalar.Hash(int(across), int(down), 2) - 0.22*lap - 0.08*gap
	}
}

// strawCourse is one layer of thatch, whose bundles hang toward the frayed edge where v is 0.
func strawCourse() shape {
	return func(p mgl32.Vec2) (float32, float32) {
		across := p[0] + 0.012*scalar.Noise(p[0]*9, p[1]*3, 4)
		straws, bundles := scalar.Noise(across*110, p[1]*4, 1), scalar.Noise(across*17, p[1]*1.5, 2)
		inside := p[1] - 0.015 - 0.13*(1-straws) - 0.12*(1-bundles)
		return 0.5 * inside, 0.84 + 0.24*straws + 0.14*bundles - 0.26*scalar.Smoothstep(0.45, 0.9, p[1])
	}
}

// shingleCourse is two rows of uneven shingles, whose ends point to where v is 0. Each row shades the one under it.
func shingleCourse() shape {
	const columns, rowV = 10, 0.38
	shingle := func(p mgl32.Vec2, row int) (inside, bright float32) {
		across := p[0]*columns + 0.5*float32(row) + 0.7*scalar.Noise(p[0]*7, 0, uint32(row))
		own, aside := scalar.Hash(int(across), row, 2), 2*scalar.Abs(fraction(across)-0.5)
		inside = p[1] - rowV*float32(row) - 0.02 - 0.06*own - 0.04*eighthPower(aside)
		grain := 0.08 * scalar.Noise(p[0]*90, p[1]*3, uint32(row))
		shade := 0.24*scalar.Smoothstep(0.2, 0.36, inside) + 0.24*scalar.Smoothstep(0.82, 0.96, aside)
		return inside, 0.96 + 0.2*fraction(7*own) + grain - shade
	}
	return func(p mgl32.Vec2) (float32, float32) {
		inside, bright := shingle(p, 0)
		upperInside, upper := shingle(p, 1)
		return 0.5 * inside, scalar.Mix(bright, upper, scalar.Smoothstep(-0.005, 0.005, upperInside))
	}
}

// hoops is paper over thin ribs that run along u.
func hoops() shape {
	return func(p mgl32.Vec2) (float32, float32) {
		rib := scalar.Smoothstep(0.25, 0.5, scalar.Abs(fraction(p[1]*18)-0.5))
		return fieldReach, 1 + 0.05*scalar.Noise(p[0]*20, p[1]*9, 1) - 0.13*rib
	}
}

// pleats is the paper of a parasol, folded over ribs that spread from the centre.
func pleats() shape {
	const ribs = 32
	return round(func(out, angle float32) (float32, float32) {
		fold := scalar.Abs(2*fraction(angle*ribs/scalar.Tau) - 1)
		return fieldReach, 0.96 + (0.26*fold*fold-0.08)*scalar.Smoothstep(0.04, 0.22, out)
	})
}

// smooth is for snow, lacquer and cloth.
func smooth() shape {
	return func(p mgl32.Vec2) (float32, float32) {
		return fieldReach, 0.97 + 0.06*scalar.Noise(p[0]*12, p[1]*12, 1)
	}
}
